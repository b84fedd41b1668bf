"""Tells an ending card by card: how it goes after each of two moves, with best play."""

from collections.abc import Iterator

from trainer.core.cards import Card, Cards
from trainer.core.reason import Reason
from trainer.games.zandari.coach.endings import COUNTED, hardest_line
from trainer.games.zandari.coach.explain.comparison import (
    POINTS,
    Case,
    Comparison,
    Facts,
    case,
    played,
    taken,
)
from trainer.games.zandari.coach.kernels.masks import cards_in
from trainer.games.zandari.coach.kernels.search import Continuation
from trainer.games.zandari.coach.labels import seat_name
from trainer.games.zandari.coach.weighing import ending_prospects
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.options import ZandariRules

TOLD_IN_FULL = 4  # cards left to play; of a longer ending only the captures that decide are told
_COUNTED = {prize: set(cards_in(cards)) for prize, cards in COUNTED.items()}


def ending_case(pair: Comparison) -> tuple[str, Case]:
    """The prize that decides, and how the deal goes for it."""
    prize, good, poor = _deciding_lines(pair)
    counted, rules = _COUNTED[prize], pair.view.rules
    swing = counted & set(good.piles[0]) - set(poor.piles[0])
    if not swing:  # of three players, the prize passes between the other two
        swing = counted & set(good.piles[1]) ^ counted & set(poor.piles[1])
    by_leftovers = swing & {*good.leftovers, *poor.leftovers}
    last_decides = by_leftovers and good.last_capture == 0 != poor.last_capture
    return prize, case(
        "win-the-last-capture" if last_decides else "count-it-out",
        "ending",
        1,
        worse=_line_told(poor, swing, rules, ours=False, missed=pair.good.takes),
        better=_line_told(good, swing, rules, ours=True),
        result=_result(good, poor, prize),
    )


def _deciding_lines(pair: Comparison) -> tuple[str, Continuation, Continuation]:
    """Of prizes that weigh the same, a point card is the plainest."""
    position, moves = pair.weighing.position, (pair.good.move, pair.poor.move)
    for aim in sorted(pair.gaps, key=lambda prize: (-pair.gaps[prize], prize not in POINTS)):
        good, poor = (hardest_line(position, move, aim) for move in moves)
        ahead, behind = ending_prospects(good), ending_prospects(poor)
        gaps = {prize: ahead[prize].lead - behind[prize].lead for prize in ahead}
        if gaps[aim] > 0:
            return aim, good, poor
    # Equal lines may trade one prize for another.
    return max(gaps, key=gaps.__getitem__), good, poor


def _line_told(
    line: Continuation, swing: set[Card], rules: ZandariRules, ours: bool, missed: Cards = ()
) -> Reason:
    """`swing` is the cards that change sides, and `ours` whether we win them in this line.

    `missed` is what the other line takes at once.
    """
    first, turns = line.moves[0], range(1, len(line.moves))
    leftovers = bool(swing & set(line.leftovers))
    if ours and first.takes and swing <= {first.card, *first.takes}:
        told = []
    elif not ours or len(line.moves) > TOLD_IN_FULL:
        told = sorted(_deciding_turns(line, swing, rules.sides, ours, leftovers))
        if told and told[0] > 1 and set(missed) & set(line.moves[1].takes):
            told = [1, told[-1]]
        if ours and not told and not leftovers:  # a total with no capture behind it says nothing
            captures = [turn for turn in turns if line.moves[turn].takes and not turn % rules.sides]
            told = captures[-1:]
    else:
        told = [turn for turn in turns if _captures_after(line, turn - 1)]
    later = bool(told) and told[0] > 1
    steps = [
        _step(line.moves[turn], turn, rules.players, later and turn == told[0]) for turn in told
    ]
    count = len(line.leftovers)
    if leftovers and told and line.moves[told[-1]].takes and not _captures_after(line, told[-1]):
        steps[-1] = Reason("zandari-part-with-leftovers", step=steps[-1], count=count)
    elif leftovers:
        whose, quiet = "them" if line.last_capture else "us", not _captures_after(line, -1)
        steps.append(Reason("zandari-part-leftovers", whose=whose, count=count, quiet=quiet))
    if not steps and not ours:
        steps = [Reason("zandari-part-no-more")]
    return Reason("zandari-part-line", move=played(line.moves[0]), steps=tuple(steps))


def _captures_after(line: Continuation, turn: int) -> bool:
    return any(move.takes for move in line.moves[turn + 1 :])


def _deciding_turns(
    line: Continuation, swing: set[Card], sides: int, ours: bool, leftovers: bool
) -> Iterator[int]:
    """At most two captures: the last one if it wins the leftovers, and those that swing most."""
    swung = {
        turn: len(swing & {move.card, *move.takes})
        for turn, move in enumerate(line.moves)
        if turn and move.takes and (turn % sides == 0) == ours
    }
    last = [max(swung)] if leftovers and swung else []
    most = sorted(filter(swung.__getitem__, swung), key=lambda turn: -swung[turn])
    chosen = list(dict.fromkeys(last + most))[: 1 if leftovers else 2]
    plain = {line.moves[0].card, *POINTS.values()}  # the card just laid, or a point
    if 1 in swung and 1 not in chosen and plain & {line.moves[1].card, *line.moves[1].takes}:
        chosen = [1, *chosen[:1]]
    yield from chosen


def _step(move: Move, turn: int, players: int, later: bool) -> Reason:
    whose = seat_name(turn % players, players)
    if move.takes:
        facts: Facts = {"whose": whose, "card": move.card, "takes": taken(move), "later": later}
        return Reason("zandari-part-takes", **facts)
    return Reason("zandari-part-lays", whose=whose, card=move.card)


def _result(good: Continuation, poor: Continuation, prize: str) -> Reason:
    counted = _COUNTED[prize]
    if len(counted) == 1:
        return Reason("zandari-part-point-won", prize=next(iter(counted)))
    (more, *rivals), (fewer, *others) = (
        [len(counted & set(pile)) for pile in line.piles] for line in (good, poor)
    )
    if len(rivals) == 1:
        return Reason(
            "zandari-part-race-won", race=prize, more=more, fewer=fewer, tied=more in rivals
        )
    facts = {"more": more, "rival": max(rivals), "fewer": fewer, "other": max(others)}
    return Reason("zandari-part-race-of-three", race=prize, **facts)
