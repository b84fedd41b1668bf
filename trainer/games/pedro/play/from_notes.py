"""A hand of Pedro from memory, and what to ask of it next."""

from dataclasses import replace

from trainer.core.cards import PACK, Cards, Suit
from trainer.core.notes import FORGOTTEN, Completion, Notes, NotesPrompt, cards_after
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.games.pedro.play import story
from trainer.games.pedro.play.completion import PICKS, completed
from trainer.games.pedro.play.frames import actor
from trainer.games.pedro.play.story import DISCARDED, DREW, HAND, Story
from trainer.games.pedro.play.table import in_order
from trainer.games.pedro.questions.layout import seat_label
from trainer.games.pedro.rules import bidding, exchange
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import to_bury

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
SEAT_LINES, MOVE_LINES, read_moves = story.SEAT_LINES, story.MOVE_LINES, story.read_moves
check_lines = story.check_tricks
DEAL_LINES = ("stock",)
_FORGOT = Reason("notes-forgot")


def seat_name(seat: int, rules: PedroRules) -> Reason:
    return seat_label(seat)


def meant(deal: Deal, move: Move) -> Move:
    return move


def complete(notes: Notes) -> Completion:
    return completed(Story(notes))


def prompt(notes: Notes) -> NotesPrompt | None:
    if not notes.find(HAND, LEARNER):
        size = notes.rules.spec.dealt
        return NotesPrompt(
            Reason("notes-ask-hand", count=size), (), cards_after("hand 1:"), size, size
        )
    told = Story(notes)
    deal = completed(told).deals[-1]
    assert isinstance(deal, Deal)
    if deal.over:
        return None
    if told.trumps is None:
        return _in_auction(told, deal)
    if not told.plays and (asked := _about_the_draw(told)):
        return asked
    if deal.phase in PICKS:
        choice = deal.view(LEARNER).selection
        return _picking(PICKS[deal.phase], choice.least, choice.most, in_order(choice.pool, deal))
    return _in_play(told, deal)


def _in_auction(told: Story, deal: Deal) -> NotesPrompt:
    start, who = f"seat {deal.turn + 1}:", actor(deal.turn)
    if len(told.calls) == bidding.SEATS:
        suits = tuple((Reason("pedro-suit-button", suit=s), f"{start} {Name(s)}") for s in Suit)
        return NotesPrompt(Reason("notes-ask-suit", **who), suits, deal=deal)
    hand = told.players[deal.turn].cards.get(HAND, PACK)
    calls = bidding.legal_calls(told.calls, hand, told.rules)
    choices = tuple((bidding.told_call(call), f"{start} {Bid(call)}") for call in calls)
    return NotesPrompt(Reason("notes-ask-call", **who), choices, deal=deal)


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
        start, robbed = f"drew {seat + 1}:", seat == told.robber
        counts = range(spec.hand_size + 1 + 2 * robbed)
        choices = [(Reason("just", fact=count), f"{start} {count}") for count in counts]
        asked = Reason("notes-ask-count", robbed=robbed, **actor(seat))
        return NotesPrompt(asked, (*choices, (_FORGOT, f"{start} {FORGOTTEN}")))
    if robs and not notes.find("stock"):
        skip, used = ((_FORGOT, f"stock: {FORGOTTEN}"),), ours[HAND] + ours[DREW]
        asking = NotesPrompt(Reason("notes-ask-stock"), skip, cards_after("stock:"), 0, len(PACK))
        return replace(asking, used=used)
    return None


def _in_play(told: Story, deal: Deal) -> NotesPrompt:
    seat, hand = deal.turn, deal.hands[LEARNER]

    def line(cards: Cards) -> str:
        return f"seat {seat + 1}: {Play(cards[0], cards[1:])}"

    asking = NotesPrompt(Reason("notes-ask-card", **actor(seat)), (), line, deal=deal)
    burying = replace(asking, question=Reason("notes-ask-burial", **actor(seat)))
    if seat == LEARNER:
        count = 1 + to_bury(hand, deal.trumps)
        pool = in_order(hand, deal)
        return replace(burying if count > 1 else asking, pool=pool, least=count, most=count)
    used = (*hand, *(card for played in told.plays for card in played.cards))
    if not told.rules.rob_discards:
        used += deal.discards[LEARNER]
    if deal.tricks or not told.rules.buries:
        return replace(asking, used=used)
    burying = replace(burying, used=used, least=2, most=len(deal.trumps.all()))
    return replace(asking, used=used, choices=((Reason("notes-buried-too"), burying),))
