"""Checks the reasons that the Žandari coach gives against its values.

python -m benchmarks.zandari_reasons [--mistakes N] [--positions N]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from random import Random

from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.advisor import FACTORS
from trainer.games.zandari.coach.explain.deciding import decide
from trainer.games.zandari.coach.explain.explainer import against_a_good_move
from trainer.games.zandari.coach.kernels.masks import Position, likeness
from trainer.games.zandari.coach.kernels.playout import sampled_leads
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.questions.coached import simulated
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules
from trainer.language import language, language_codes

COACH = load_coach()
SEED = 820_000
VARIANTS = [
    ZandariRules(
        players=players,
        ace_eleven=eleven,
        multiple_captures=multiple,
        opening_jacks="bottom" if eleven != multiple else "cutter",
        show_bottom_card=multiple,
    )
    for eleven, multiple, players in product((False, True), (False, True), PLAYER_COUNTS)
]
MOST_MOVES = 6  # judged in one position


def positions(rules: ZandariRules, seed: int, each: int) -> Iterator[View]:
    """So many choices from each deal, one of them from its last eight moves."""
    rng = Random(seed)
    while True:
        turns = [deal for deal in simulated(rng, rules) if len(deal.moves()) > 1]
        for deal in (*rng.sample(turns[:-8], each - 1), rng.choice(turns[-8:])):
            yield deal.view(deal.turn)


def contradictions(view: View, move: Move) -> Iterator[str]:
    """What the coach says of a move that its values, or the playbook, do not bear out."""
    graded, told = COACH.graded(view, move), COACH.explanation(view, move)
    valued, best = graded.valued, graded.best
    parts = {factor.id: factor.amount for factor in COACH.because(view, move)}
    if abs(sum(parts.values()) - round(best.value, 3) + round(valued.value, 3)) > 1e-6:
        yield "the parts do not add up to the gap"
    if [*parts.values()] != sorted(parts.values(), reverse=True):
        yield "the parts are out of order"
    for code in language_codes():
        language(code).strictly().all((*told.with_better_move, *told.clue, COACH.hint(view)))
    kept = move in PLAYBOOK.allowed(view)
    if told.broken and (kept or valued.grade.good):
        yield "a habit is called broken by a right move, or by the playbook's own"
    if told.exception != (kept and not valued.grade.good):
        yield "an exception is missed, or made up"
    if not valued.grade.good:
        pair = against_a_good_move(graded)
        if pair.good.move not in graded.advice.good:
            yield "a wrong move is held up as the better"
        if pair.gaps[decide(pair).prize] <= 0:
            yield "the fact is about a prize that the move does not lose"


def sweep(each: int) -> None:
    judged, found, ideas = 0, Counter[str](), Counter[str]()
    for seed, rules in enumerate(VARIANTS, SEED):
        for view in islice(positions(rules, seed, 4), each):
            unlike = {likeness(valued.move): valued for valued in COACH.advise(view).moves}
            for valued in list(unlike.values())[:MOST_MOVES]:
                judged += 1
                found.update(contradictions(view, valued.move))
                if not valued.grade.good:
                    ideas[COACH.rule_missed(view, valued.move)] += 1
    print(f"{judged} verdicts under {len(VARIANTS)} sets of rules: {found.total()} contradictions")
    print(dict(found), "\nrules named:", dict(ideas.most_common()), flush=True)


def largest_first(mistakes: int) -> None:
    """Exact endings have no sample to check, so every mistake here has hidden cards."""
    streams = [positions(ZandariRules(players=n), SEED + 100 + n, 8) for n in (2, 3, 4)]
    rng, checked, strict, tied = Random(SEED), 0, 0, 0
    for seed in count(SEED):
        view = next(rng.choices(streams, (2, 1, 1))[0])
        weighing = COACH.analyse(view)
        deals, poor = weighing.deals, [error.move for error in weighing.errors[:3]]
        if not deals or not poor:
            continue
        position, poor = Position.of(view), poor[: mistakes - checked]
        moves = [joined(move) for move in (COACH.advise(view).best.move, *poor)]
        best, *others = sampled_leads(position, moves, sample_deals(position, 10 * deals, seed))
        for move, leads in zip(poor, others, strict=True):
            gaps, first = best - leads, COACH.because(view, move)[0].id
            place = [*FACTORS.values()].index(first)
            short = gaps[:, gaps.mean(axis=0).argmax()] - gaps[:, place]
            strict += not short.any()
            tied += bool(short.mean() <= 2 * short.std() / deals**0.5)
        if (checked := checked + len(poor)) == mistakes:
            break
    print(
        f"first in because, of {checked}: the largest in {strict / checked:.1%},"
        f" and within twice the coach's standard error of it in {tied / checked:.1%}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--mistakes", type=int, default=500)
    parser.add_argument("--positions", type=int, default=20, help="under each set of rules")
    given = parser.parse_args()
    if given.positions:
        sweep(given.positions)
    if given.mistakes:
        largest_first(given.mistakes)
