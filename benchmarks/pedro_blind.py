"""Writes a sheet of Pedro verdicts on wrong moves, for a scorer who knows only the rules.

python -m benchmarks.pedro_blind [--seed S] [--verdicts N] > sheet.md

Each comes from its own deal between intermediate bots. In every other deal it is a wrong move of
the beginner bot. That bot never overbids, so in the rest it is any of a turn's four least bad
wrong moves.
"""

from collections.abc import Iterator
from random import Random

from benchmarks.blind_sheet import print_sheet
from benchmarks.judged_deals import views_of_deal
from trainer.core.cards import Cards
from trainer.games.pedro import PEDRO
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.counting import piles_won, points_taken
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase, View
from trainer.language import language

NAMES = ("You", "Left", "Partner", "Right")
HEAD = """# Pedro: a coach's verdicts on wrong moves

Standard rules, at 0 to 0. Play goes You, Left, Partner, Right. Each position shows all that the
learner could see. A player's "known" trumps are those kept at the draw, less those played since,
or more where the others cannot hold all that are out.
"""


def wrong_move(seed: int) -> tuple[View, Move] | None:
    views = list(views_of_deal(PedroRules(), seed))
    rng = Random(seed)
    for view in rng.sample(views, len(views)):
        if view.phase in (Phase.BID, Phase.NAME, Phase.PLAY):
            wrong = [one.move for one in PEDRO.coach.advise(view).moves if not one.grade.good]
            if not wrong:
                continue
            move = rng.choice(wrong[:4]) if seed % 2 else simple_move(view)
            if move in wrong:
                return view, move
    return None


def position(view: View) -> Iterator[str]:
    say = language().of(PEDRO)

    def name(seat: int) -> str:
        return NAMES[(seat - view.seat) % SEATS]

    def listed(cards: Cards) -> str:
        return " ".join(map(say.fact, cards))

    calls = (f"{name(view.dealer + 1 + at)} {call}" for at, call in enumerate(view.calls))
    yield f"Dealer: {name(view.dealer)}. Calls: {', '.join(calls) or 'none yet'}."
    if view.phase is not Phase.PLAY:
        asked = "call" if view.phase is Phase.BID else "name trumps"
        yield f"You hold {listed(by_suit(view.hand))}, and must {asked}."
        return
    trumps, dealt = view.trumps, view.rules.spec.dealt
    draws = (
        f"{name(seat)} kept {dealt - view.discarded[seat]}, drew {view.drawn[seat]}"
        for seat in range(SEATS)
    )
    yield f"Trumps: {say.fact(trumps.suit)}. The draw: {'; '.join(draws)}."
    for number, trick in enumerate((*view.tricks, *filter(None, [view.trick])), 1):
        plays = (
            f"{name(trick.leader + at)} {say.fact(card)}"
            + (
                f" (burying {listed(trick.buried[at])})"
                if trick.buried and trick.buried[at]
                else ""
            )
            for at, card in enumerate(trick.cards)
        )
        now = " (this one)" if trick is view.trick else ""
        yield f"Trick {number}{now}: {', '.join(plays) or 'you lead'}."
    taken = points_taken(piles_won(view.tricks, trumps), trumps)
    yield f"Points so far: you {taken[view.seat % 2]}, they {taken[1 - view.seat % 2]}."
    yield f"You hold {listed(trumps.sorted(view.hand))}."


def entry(seed: int) -> str | None:
    if (found := wrong_move(seed)) is None:
        return None
    view, move = found
    say, coach = language().of(PEDRO), PEDRO.coach
    verdict = say.all(coach.explanation(view, move).with_better_move)
    chosen = f"The learner chose: {say.fact(coach.explainer.named(move))}."
    return "\n".join((*position(view), chosen, f"> {verdict}", ""))


if __name__ == "__main__":
    print_sheet(__doc__, HEAD, entry)
