"""Steps through one typical deal, after the learner's move and then after the best one."""

from collections.abc import Iterator

import numpy as np

from trainer.coaching.demonstrating import branch, narrowed, typical_deal
from trainer.core.cards import Cards, put, without
from trainer.core.reason import Reason
from trainer.core.scene import Row, Scene
from trainer.games.zandari.coach.aftermath import RACES, Aftermath, Trace, count
from trainer.games.zandari.coach.endings import COUNTED
from trainer.games.zandari.coach.kernels.masks import cards_in
from trainer.games.zandari.coach.labels import (
    open_seats,
    pile_told,
    score_told,
    seat_name,
    short_move_told,
    side_names,
    step_told,
)
from trainer.games.zandari.rules.deal import HAND_SIZE, Move
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs, deal_points

MOST_TURNS = 8  # shown of each line, unless a few more would end the deal
MOST_TO_FINISH = 12
MOST_OPEN_HANDS = 4  # more would not fit a phone


def scenes(good: Aftermath, poor: Aftermath, prize: str) -> tuple[Scene, ...]:
    """`prize` is what the verdict is about."""
    turns = _turns(poor)
    deal = _typical(good, poor, prize, turns)
    after_poor = list(_line(poor, deal, turns, "" if poor.line else "zandari-coach-show-suppose"))
    after_good = list(_line(good, deal, turns, "zandari-coach-show-best"))
    poor_turn, good_turn = _deciding_turns(good.trace, poor.trace, deal, turns, prize)
    return (
        *branch(after_poor, short_move_told(poor.move), False, poor_turn),
        *branch(after_good, short_move_told(good.move), True, good_turn),
    )


def _deciding_turns(good: Trace, poor: Trace, deal: int, turns: int, prize: str) -> tuple[int, int]:
    """After the poor move and after the good one. The turn after the last is the final count."""

    def gains(trace: Trace) -> np.ndarray:
        signs = np.where(np.arange(turns) % trace.sides, -1, 1)
        by_turn = count(trace.won[deal, :turns], COUNTED[prize]) * signs
        at_end = trace.net(COUNTED[prize])[deal] - by_turn.sum()
        return np.append(by_turn, at_end if turns == trace.cards.shape[1] else 0)

    worse, better = gains(poor), gains(good)
    widest = int((better - worse).argmax()) if (better > worse).any() else turns
    if prize in RACES:
        return widest, widest
    # A point card falls once in each line, and not always at the same turn.
    first, second = (int(abs(line).argmax()) if line.any() else widest for line in (worse, better))
    return first, second


def _turns(aftermath: Aftermath) -> int:
    trace = aftermath.trace
    played = int(trace.cards.shape[1])
    if aftermath.line or (trace.finished and played <= MOST_TO_FINISH):
        return played
    return min(played, MOST_TURNS, max(trace.in_hand, trace.players + 1))


def _typical(good: Aftermath, poor: Aftermath, prize: str, turns: int) -> int:
    """Of the deals on which the reason shows, the one where the gap is nearest to their median."""
    counted = COUNTED[prize]

    def shown_lead(trace: Trace) -> np.ndarray:
        if trace.finished and turns == trace.cards.shape[1]:
            return trace.net(counted)
        return count(trace.until(turns), counted) - count(trace.until(turns, False), counted)

    gaps = good.trace.values - poor.trace.values
    shown = shown_lead(good.trace) - shown_lead(poor.trace)
    wishes = [shown > 0, gaps > 0]
    return typical_deal(narrowed(np.ones(len(gaps), bool), wishes), [gaps, shown])


def _line(aftermath: Aftermath, deal: int, turns: int, opening: str) -> Iterator[Scene]:
    position, trace = aftermath.position, aftermath.trace
    players, names = trace.players, side_names(trace.sides)
    cards = [cards_in(card)[0] for card in trace.cards[deal].tolist()]
    table, last = cards_in(position.table), position.last_capture
    piles = before = tuple(map(cards_in, position.piles))

    def scene(prompt: Reason, hands: tuple[Cards, ...]) -> Scene:
        rows = (
            Row(Reason("row-table"), table),
            *([Row(Reason("row-hand"), hands[0], "hand")] if hands and hands[0] else ()),
        )
        seats = open_seats(hands, trace.sides) if any(hands) and players <= MOST_OPEN_HANDS else ()
        return Scene(prompt, rows, seats, facts=tuple(map(pile_told, piles, names)))

    dealt, hands = 0, tuple[Cards, ...]()
    for turn, card in enumerate(cards[:turns]):
        seat = turn % players
        move = Move(card, without(cards_in(int(trace.won[deal, turn])), [card]))
        told = step_told(move, seat_name(seat, players))
        if turn == dealt:
            # A play-out stops only between hands, so the cards played tell who held what.
            dealt = trace.in_hand if not turn else min(len(cards), turn + HAND_SIZE * players)
            hands = tuple(
                tuple(sorted(cards[at] for at in range(turn, dealt) if at % players == holder))
                for holder in range(players)
            )
            if lead_in := ("zandari-coach-show-dealt" if turn else opening):
                told = Reason(lead_in, step=told)
        yield scene(told, hands)
        hands = put(hands, seat, without(hands[seat], [card]))
        table = without(table, move.takes) if move.takes else (*table, card)
        if move.takes:
            last = seat % len(piles)
            piles = put(piles, last, (*piles[last], card, *move.takes))
    over = trace.finished and turns == len(cards)
    rest = table if over and last >= 0 else ()
    piles = put(piles, last, piles[last] + rest) if rest else piles
    # A position that leaves out captured cards has no true score to end with.
    if over and not position.unseen & ~int(trace.cards[deal].sum()):
        end = Reason("zandari-coach-step-end", score=score_told(deal_points(piles)))
    else:
        won = [without(now, then) for now, then in zip(piles, before, strict=True)]
        end = Reason("zandari-coach-show-tally", ours=_haul(won[0]), theirs=_haul(sum(won[1:], ())))
    if rest:
        end = Reason("zandari-coach-show-leftovers", whose=names[last], rest=rest, end=end)
    yield scene(end, hands)


def _haul(won: Cards) -> Reason:
    held = tuple(card for card in (SMALL_ONE, BIG_ONE) if card in won)
    return Reason("zandari-coach-haul", cards=len(won), clubs=clubs(won), held=held)
