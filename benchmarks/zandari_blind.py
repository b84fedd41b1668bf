"""Writes a sheet of Žandari verdicts on wrong moves, for a scorer who knows only the rules.

python -m benchmarks.zandari_blind [--seed S] [--verdicts N] > sheet.md

Each is a wrong move of the beginner bot, in its own deal between two to four intermediate bots.
"""

from random import Random

from benchmarks.blind_sheet import print_sheet
from benchmarks.judged_deals import views_of_deal
from trainer.core.advice import Level
from trainer.core.cards import Cards, without
from trainer.games.zandari import ZANDARI
from trainer.language import language

HEAD = """# Žandari: a coach's verdicts on wrong moves

Standard rules. Each position shows all that the learner could see. Four play as two teams.
"""


def entry(seed: int) -> str | None:
    say, coach = language().of(ZANDARI), ZANDARI.coach
    rules = ZANDARI.rules.read({"players": (2, 2, 3, 4)[seed % 4]})

    def listed(cards: Cards) -> str:
        return " ".join(map(say.fact, sorted(cards))) or "nothing"

    views = list(views_of_deal(rules, seed))
    for view in Random(seed).sample(views, len(views)):
        move = ZANDARI.bot_move(view, Level.BEGINNER, seed)
        if coach.grade(view, move).grade.good:
            continue
        sides = [(view.seat + step) % rules.sides for step in range(rules.sides)]
        names = ("you", "left", "right") if rules.sides == 3 else ("you", "them")
        named = dict(zip(sides, names, strict=True))
        place = (view.seat - view.dealer - 1) % rules.players + 1
        shown = without(sum(view.shown, ()), view.hand)
        return "\n".join(
            [
                f"{rules.players} players; you are number {place} after the dealer.",
                f"Stock: {view.stock_size}. Last capture: {named.get(view.last_capture, 'none')}.",
                *(f"Pile of {name}: {listed(view.piles[side])}." for side, name in named.items()),
                f"Jacks seen at the cut, now in another hand: {listed(shown)}.",
                f"Table: {listed(view.table)}. You hold {listed(view.hand)}.",
                f"The learner played {say.fact(move.card)}, taking {listed(move.takes)}.",
                f"> {say.all(coach.explanation(view, move).with_better_move)}\n",
            ]
        )
    return None


if __name__ == "__main__":
    print_sheet(__doc__, HEAD, entry)
