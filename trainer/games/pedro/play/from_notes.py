"""A hand of Pedro from memory, and what to ask of it next."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from trainer.core.cards import PACK, Cards, Suit, without
from trainer.core.notes import FORGOTTEN, Completion, Noted, Notes, NotesPrompt, cards_after
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason
from trainer.games.pedro.play import move_lines, story
from trainer.games.pedro.play.completion import PICKS, completed
from trainer.games.pedro.play.forgotten import with_stand_ins
from trainer.games.pedro.play.frames import actor
from trainer.games.pedro.play.move_lines import WINNER, Mark
from trainer.games.pedro.play.story import DISCARDED, DREW, HAND, Story
from trainer.games.pedro.play.table import in_order
from trainer.games.pedro.questions.layout import seat_label
from trainer.games.pedro.rules import bidding, exchange
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import to_bury, winning_card

EXAMPLE = """\
game: pedro
dealer: 4
hand 1: 9S KC 9C 3C KD QD 5D 4D 3D
bids: pass pass 7 8
trump: S
drew 1: 2S AH 4H 2H 9D
drew 2: 4
drew 3: 3
drew 4: 2
trick: AS 2S 10S 3S
trick: 8D 9D 8S JH
"""
SEAT_LINES, MOVE_LINES, read_moves = story.SEAT_LINES, move_lines.MOVE_LINES, move_lines.read_moves
check_lines = move_lines.check_tricks
DEAL_LINES = ("stock",)
_FORGOT = Reason("notes-forgot")


def seat_name(seat: int, rules: PedroRules) -> Reason:
    return seat_label(seat)


def meant(deal: Deal, move: Move | Mark) -> Move:
    if isinstance(move, Mark):
        raise BadInput(Reason("notes-pack-or-hands"))
    return move


def complete(notes: Notes) -> Completion:
    return _read(notes)[1]


@lru_cache(maxsize=16)
def _read(notes: Notes) -> tuple[Story, Completion]:
    told = Story(notes)
    return told, with_stand_ins(told) if told.blanks else completed(told)


def prompt(notes: Notes) -> NotesPrompt | None:
    if not notes.find(HAND, LEARNER):
        size = notes.rules.spec.dealt
        return NotesPrompt(
            Reason("notes-ask-hand", count=size), (), cards_after("hand 1:"), size, size
        )
    told, found = _read(notes)
    deal = found.deals[-1]
    assert isinstance(deal, Deal)
    if told.may_have_won:
        seats = tuple((seat_label(s), f"{WINNER}: {s + 1}") for s in told.may_have_won)
        return NotesPrompt(Reason("notes-ask-winner"), seats, is_optional=_is_settled(told, deal))
    if deal.over:
        return None
    if told.trumps is None:
        return _or_trumps(_in_auction(told, deal), deal)
    if not told.turns and (asked := _about_the_draw(told)):
        return asked
    if deal.phase in PICKS:
        choice = deal.view(LEARNER).selection
        return _picking(PICKS[deal.phase], choice.least, choice.most, in_order(choice.pool, deal))
    return replace(_in_play(told, deal), is_optional=_is_settled(told, deal))


def _is_settled(told: Story, deal: Deal) -> bool:
    """Whether we have no choice left that bears on the points."""
    hand, trumps = deal.hands[LEARNER], deal.trumps
    if len(hand) < 2 or told.rules.spec.counting == "high-low":
        return len(hand) < 2
    led = len(told.turns) - len(told.turns) % bidding.SEATS
    has_played = any(turn.seat == LEARNER for turn in told.turns[led:])
    past = told.turns if has_played else told.turns[:led]
    gone = [turn.move.card for turn in past if isinstance(turn.move, Play)]
    at_stake = [card for card in trumps.point_cards(PACK) if not trumps.stays_home(card)]
    is_spent = bool(told.turns) and not trumps.among(hand) and not _may_lead(told, deal)
    return is_spent or not without(at_stake, gone)


def _may_lead(told: Story, deal: Deal) -> bool:
    """Next. Even with no trump, the suit that we lead decides who can trump."""
    if told.may_have_won:
        return LEARNER in told.may_have_won
    if not (cards := deal.trick_cards):
        return deal.turn == LEARNER
    winner = deal.turn - len(cards) + cards.index(winning_card(cards, deal.trumps))
    return winner % bidding.SEATS == LEARNER


def _in_auction(told: Story, deal: Deal) -> NotesPrompt:
    start, who = f"seat {deal.turn + 1}:", actor(deal.turn)
    if len(deal.calls) == bidding.SEATS:
        return NotesPrompt(Reason("notes-ask-suit", **who), _suits(f"{start} name"), deal=deal)
    hand = told.players[deal.turn].cards.get(HAND, PACK)
    calls = bidding.legal_calls(deal.calls, hand, told.rules)
    choices = tuple((bidding.told_call(call), f"{start} {Bid(call)}") for call in calls)
    only = choices[0][1] if len(choices) == 1 else None
    return NotesPrompt(Reason("notes-ask-call", **who), choices, deal=deal, only=only)


def _or_trumps(asked: NotesPrompt, deal: Deal) -> NotesPrompt:
    """Once someone has bid, a tap on a suit stands for the passes too."""
    left = bidding.SEATS - len(deal.calls)
    if not left or bidding.highest(deal.calls) is None:
        return asked
    suits = _suits("bids:" + f" {bidding.PASS}" * left + "\ntrump:")
    question = Reason("notes-or-trumps", question=asked.question)
    return replace(asked, question=question, choices=(*asked.choices, *suits))


def _suits(start: str) -> tuple[tuple[Reason, str], ...]:
    return tuple((Reason("pedro-suit-button", suit=suit), f"{start} {suit}") for suit in Suit)


def _picking(name: str, least: int, most: int, pool: Cards = PACK) -> NotesPrompt:
    answer = cards_after(f"{name.replace('_', ' ')} 1:")
    return NotesPrompt(Reason("notes-ask-ours", what=name), (), answer, least, most, pool)


def _about_the_draw(told: Story) -> NotesPrompt | None:
    assert told.trumps is not None
    notes, ours, spec = told.notes, told.players[LEARNER].cards, told.rules.spec
    if told.discards(LEARNER) and DISCARDED not in ours:
        choice = exchange.discarding(ours[HAND], told.trumps)
        return _picking(DISCARDED, choice.least, choice.most, told.trumps.sorted(choice.pool))
    robs, most_trumps = told.robber == LEARNER, len(told.trumps.all())
    due = spec.hand_size - spec.dealt + len(ours.get(DISCARDED, ()))
    if DREW not in ours and (robs or due > 0):
        # The stock may run short, and a robbing dealer takes every trump.
        return replace(_picking(DREW, 0, most_trumps if robs else due), used=ours[HAND])
    lines = {seat: notes.find(DREW, seat) for seat in told.order if seat != LEARNER}
    forgot = any(line and line.text == FORGOTTEN for line in lines.values())
    for seat in (seat for seat, line in lines.items() if not line and not forgot):
        return _counting(told, seat)
    if robs and not notes.find("stock"):
        skip, used = ((_FORGOT, f"stock: {FORGOTTEN}"),), ours[HAND] + ours[DREW]
        asking = NotesPrompt(Reason("notes-ask-stock"), skip, cards_after("stock:"), 0, len(PACK))
        return replace(asking, used=used)
    return None


def _counting(told: Story, seat: int) -> NotesPrompt:
    start, robbed = f"drew {seat + 1}:", seat == told.robber
    counts = range(told.rules.spec.hand_size + 1 + 2 * robbed)
    choices = [(Reason("just", fact=count), f"{start} {count}") for count in counts]
    asked = Reason("notes-ask-count", robbed=robbed, **actor(seat))
    return NotesPrompt(asked, (*choices, (_FORGOT, f"{start} {FORGOTTEN}")))


def _in_play(told: Story, deal: Deal) -> NotesPrompt:
    seat, hand = deal.turn, deal.hands[LEARNER]

    def line(cards: Cards) -> str:
        return f"seat {seat + 1}: {Play(cards[0], cards[1:])}"

    asking = NotesPrompt(Reason("notes-ask-card", **actor(seat)), (), line, deal=deal)
    burying = replace(asking, question=Reason("notes-ask-burial", **actor(seat)))
    if seat == LEARNER:
        count = 1 + to_bury(hand, deal.trumps)
        pool = in_order(hand, deal)
        forced = [line((m.card, *m.buried)) for m in deal.moves() if isinstance(m, Play)]
        asking = replace(burying if count > 1 else asking, pool=pool, least=count, most=count)
        # A forgotten lead leaves open what we could play.
        is_sure = not deal.trick_cards or isinstance(
            told.turns[bidding.SEATS * len(deal.tricks)].move, Play
        )
        return replace(asking, only=forced[0] if len(forced) == 1 and is_sure else None)
    used = (*hand, *(card for played in told.plays for card in played.cards))
    if not told.rules.rob_discards:
        used += deal.discards[LEARNER]
    choices: list[tuple[Reason, str | NotesPrompt]] = [
        (_told_mark(mark), f"seat {seat + 1}: {mark}") for mark in Mark
    ]
    if not deal.tricks and told.rules.buries:
        burying = replace(burying, used=used, least=2, most=len(deal.trumps.all()))
        choices.append((Reason("notes-buried-too"), burying))
    return replace(asking, used=used, choices=tuple(choices))


def _told_mark(mark: Mark) -> Reason:
    return _FORGOT if mark is Mark.ANY else Reason("notes-mark", mark=mark.name.lower())


def noted(notes: Notes) -> list[Noted]:
    told, found = _read(notes)
    return [*_noted_calls(told, found), *_noted_counts(told), *_noted_cards(told, found)]


def _noted_calls(told: Story, found: Completion) -> Iterator[Noted]:
    for (line, move), deal in zip(told.auction, found.deals, strict=False):
        if isinstance(move, Bid):
            label = bidding.told_call(move.call)
        else:
            label = Reason("pedro-suit-button", suit=deal.play(move).trump)
        text, ask = f"seat {deal.turn + 1}: {move}", partial(_in_auction, told, deal)
        yield Noted(
            line, text, Reason("notes-part", name="bids"), seat_label(deal.turn), None, label, ask
        )


def _noted_counts(told: Story) -> Iterator[Noted]:
    for line in told.notes.lines:
        if line.name == DREW and line.seat and (line.text.isdigit() or line.text == FORGOTTEN):
            text, part = f"{DREW} {line.seat + 1}: {line.text}", Reason("notes-part", name="draws")
            count = told.players[line.seat].counts.get(DREW, FORGOTTEN)
            label, ask = Reason("just", fact=count), partial(_counting, told, line.seat)
            yield Noted(line.number, text, part, seat_label(line.seat), None, label, ask)


def _noted_cards(told: Story, found: Completion) -> Iterator[Noted]:
    first = len(found.moves) - len(told.turns)
    for at, turn in enumerate(told.turns):
        part = Reason("notes-part-trick", number=at // bidding.SEATS + 1)
        ask = partial(_in_play, told, found.deals[first + at])
        text, who = f"seat {turn.seat + 1}: {turn.move}", seat_label(turn.seat)
        if isinstance(turn.move, Play):
            yield Noted(turn.line, text, part, who, turn.move.card, None, ask)
        else:
            label = Reason("notes-mark", mark=turn.move.name.lower())
            yield Noted(turn.line, text, part, who, None, label, ask)
