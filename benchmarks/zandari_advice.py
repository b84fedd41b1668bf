"""How long Žandari's advice and bots take, and how well the grades hold up.

python -m benchmarks.zandari_advice
"""

import time
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from trainer.core.advice import Level
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.kernels.masks import Position, likeness
from trainer.games.zandari.coach.kernels.playout import WHOLE_DEAL, sampled_leads
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.questions.coached import simulated
from trainer.games.zandari.rules.deal import View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.language import language

COACH = load_coach()
SEED = 800_000
TABLES = {
    "2 players": ZandariRules(),
    "3 players": ZandariRules(players=3),
    "4 players": ZandariRules(players=4),
    "12 players": ZandariRules(players=12),
    "2, big captures": ZandariRules(ace_eleven=True, multiple_captures=True),
}
RECHECK_DEALS = 6000


def decisions(rules: ZandariRules, deals: int, seed: int) -> Iterator[View]:
    rng = Random(seed)
    for _ in range(deals):
        for deal in simulated(rng, rules):
            if len(deal.moves()) > 1:
                yield deal.view(deal.turn)


def p95(work: Callable[[View], object], views: list[View]) -> float:
    """In milliseconds of CPU time."""
    times = []
    for view in views:
        start = time.process_time()
        work(view)
        times.append(time.process_time() - start)
    return 1000 * float(np.percentile(times, 95))


def advise_and_explain(view: View) -> None:
    """The best move's reasons and the worst move's, which is more than any one page asks for."""
    moves = COACH.advise(view).moves
    language().all(COACH.explain(view, moves[0].move) + COACH.explain(view, moves[-1].move))


def speed() -> None:
    for name, rules in TABLES.items():
        views = list(decisions(rules, 3, SEED))
        advice = p95(advise_and_explain, views)
        expert = p95(lambda view: COACH.bot_move(view, Level.EXPERT, 0), views)
        print(f"{name:16} {len(views)} moves, p95: advice {advice:.0f} ms, expert {expert:.0f} ms")


def grades() -> None:
    """Sets each verdict beside fresh deals that are played to the last card."""
    right, wrong = [], []
    for view in list(decisions(ZandariRules(), 18, SEED + 1))[::4]:
        if not view.stock_size:
            continue
        position = Position.of(view)
        unlike = list({likeness(v.move): v for v in COACH.advise(view).moves}.values())
        deals = sample_deals(position, RECHECK_DEALS, SEED)
        leads = sampled_leads(position, [joined(v.move) for v in unlike], deals, WHOLE_DEAL)
        values = leads.sum(axis=2).mean(axis=1)
        for valued, value in zip(unlike, values, strict=True):
            (right if valued.grade.good else wrong).append(values.max() - value)
    print(f"{len(wrong)} moves marked wrong: {sum(x < 0.05 for x in wrong)} then lose under 0.05")
    print(f"{len(right)} moves marked right: {sum(x > 0.4 for x in right)} then lose over 0.4")


if __name__ == "__main__":
    COACH.warm_up()
    speed()
    grades()
