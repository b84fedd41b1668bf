"""One question in each hand, for a learner who has hidden the running count."""

from random import Random

from trainer.core.cards import Cards, without
from trainer.core.play import LEARNER, Quiz, number_options
from trainer.core.reason import Reason
from trainer.core.scene import Row
from trainer.games.pedro.play.count import told_points
from trainer.games.pedro.rules.counting import awards, piles_won
from trainer.games.pedro.rules.view import Phase, View

_OPTIONS = 4


def quiz(view: View, rng: Random) -> Quiz | None:
    if view.phase is not Phase.PLAY or len(view.tricks) != rng.randint(2, 4):
        return None
    kinds = [_trumps_played, _highest_out, _points_taken]
    rng.shuffle(kinds)
    return next(filter(None, (kind(view, rng) for kind in kinds)))


def _played(view: View) -> Cards:
    tricks = filter(None, (*view.tricks, view.trick))
    cards = (card for trick in tricks for card in sum(trick.buried, trick.cards))
    return view.trumps.sorted(view.trumps.among(cards))


def _played_row(view: View) -> tuple[Row]:
    return (Row(Reason("play-pedro-quiz-played"), _played(view), "pile"),)


def _trumps_played(view: View, rng: Random) -> Quiz:
    count, every = len(_played(view)), len(view.trumps.all())
    held = len(view.trumps.among(view.hand))
    why = Reason(
        "play-pedro-quiz-trumps-why", count=count, all=every, held=held, out=every - count - held
    )
    options, right = number_options(count, every, rng)
    buried = any(view.tricks[0].buried)
    prompt = Reason("play-pedro-quiz-trumps", buried=buried, led=bool(view.trick_cards))
    return Quiz(prompt, options, right, (why,), _played_row(view))


def _highest_out(view: View, rng: Random) -> Quiz | None:
    trumps = view.trumps
    elsewhere = without(trumps.all(), view.hand + view.discards + view.stock)
    out = without(elsewhere, _played(view))
    if not out or len(elsewhere) < _OPTIONS:
        return None
    place = elsewhere.index(out[0])
    first = min(max(0, place - rng.randrange(_OPTIONS)), len(elsewhere) - _OPTIONS)
    options = tuple(Reason("just", fact=card) for card in elsewhere[first : first + _OPTIONS])
    why = Reason("play-pedro-quiz-highest-why", card=out[0], gone=elsewhere[:place])
    prompt = Reason("play-pedro-quiz-highest")
    return Quiz(prompt, options, place - first, (why,), _played_row(view))


def _points_taken(view: View, rng: Random) -> Quiz | None:
    spec = view.rules.spec
    if spec.counting == "high-low":
        return None  # known only when the hand is over
    won, side = awards(piles_won(view.tricks, view.trumps), view.trumps), rng.randrange(2)
    ours = [award for award in won if award.side == side]
    points = sum(award.points for award in ours)
    label = Reason("play-pedro-took", ours=side == LEARNER, points=points)
    row = Row(label, tuple(award.card for award in ours if award.card), "pile")
    options, right = number_options(points, spec.top_bid, rng)
    prompt = Reason("play-pedro-quiz-points", ours=side == LEARNER)
    return Quiz(prompt, options, right, (told_points(won, side),), (row,))
