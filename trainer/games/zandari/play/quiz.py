"""A question in every two hands, for a learner who has hidden the running counts."""

from random import Random

from trainer.core.cards import JACK, PACK, Card, Cards, Suit
from trainer.core.play import Quiz, number_options
from trainer.core.reason import Reason
from trainer.core.scene import Row
from trainer.games.zandari.play.table import in_order, told_pile
from trainer.games.zandari.questions.layout import side_label
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import View
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

_STRETCH, _EARLIEST = 8, 3  # the learner's turns for each question, and the first that has one
_JACKS, _CLUBS = 4, 13


def quiz(view: View, rng: Random) -> Quiz | None:
    turns = (len(PACK) - TABLE_SIZE) // view.rules.players
    played = sum(seat == view.seat for seat, _ in view.plays)
    due = [
        rng.randrange(start + _EARLIEST, min(start + _STRETCH, turns))
        for start in range(0, turns, _STRETCH)
    ]
    if played not in due:
        return None
    kinds = rng.sample([_clubs_taken, _jacks_played, _point_card], 3)
    return kinds[due.index(played) % len(kinds)](view, rng)


def _clubs_taken(view: View, rng: Random) -> Quiz:
    side = rng.randrange(view.rules.sides)
    pile = view.piles[side]
    clubs = in_order(tuple(card for card in pile if card.suit is Suit.CLUBS))
    why = Reason("play-zandari-quiz-clubs-why", count=len(clubs), sure=_CLUBS // 2 + 1)
    row = Row(told_pile(pile, side, view.rules), clubs, "pile")
    options, right = number_options(len(clubs), _CLUBS, rng)
    prompt = Reason("play-zandari-quiz-clubs", **side_label(side, view.rules.sides).facts)
    return Quiz(prompt, options, right, (why,), (row,))


def _jacks_played(view: View, rng: Random) -> Quiz:
    jacks = tuple(move.card for _, move in view.plays if move.card.rank == JACK)
    held = sum(card.rank == JACK for card in view.hand)
    why = Reason("play-zandari-quiz-jacks-why", cards=jacks, out=_JACKS - len(jacks) - held)
    row = Row(Reason("play-zandari-quiz-jacks-row"), jacks, "pile")
    options, right = number_options(len(jacks), _JACKS, rng)
    return Quiz(Reason("play-zandari-quiz-jacks"), options, right, (why,), (row,))


def _point_card(view: View, rng: Random) -> Quiz:
    in_sight: Cards = sum(view.shown, view.hand + view.table + view.under)
    cards = [card for card in (SMALL_ONE, BIG_ONE) if card not in in_sight]
    if not cards:
        return _clubs_taken(view, rng)
    card, sides = rng.choice(cards), view.rules.sides
    options = (*(side_label(side, sides) for side in range(sides)), Reason("play-zandari-quiz-out"))
    right = next((side for side, pile in enumerate(view.piles) if card in pile), sides)
    why = Reason("play-zandari-quiz-out-why", card=card)
    rows: tuple[Row, ...] = ()
    if right < sides:
        capture = _capture_of(card, view)
        side = Reason("zandari-for-side", **options[right].facts)
        why = Reason("play-zandari-quiz-taken-why", card=card, side=side, by=capture[0])
        rows = (Row(Reason("play-zandari-quiz-capture"), capture, "pile"),)
    return Quiz(Reason("play-zandari-quiz-card", card=card), options, right, (why,), rows)


def _capture_of(card: Card, view: View) -> Cards:
    captures = ((move.card, *move.takes) for _, move in view.plays if move.takes)
    return next(cards for cards in captures if card in cards)
