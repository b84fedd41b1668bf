"""Checks the reasons that the Žandari coach gives against its values.

python -m benchmarks.zandari_reasons [--mistakes N] [--positions N]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from random import Random

from trainer.core.reason import Reason
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.advisor import FACTORS
from trainer.games.zandari.coach.kernels.masks import Position, likeness
from trainer.games.zandari.coach.kernels.playout import PRIZES, sampled_leads
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.questions.coached import simulated
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs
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
    """What the coach says of a move that its values, or the cards, do not bear out."""
    advice, reasons = COACH.advise(view), COACH.explain(view, move)
    valued, best = COACH.grade(view, move), advice.best
    parts = {factor.id: factor.amount for factor in COACH.because(view, move)}
    if abs(sum(parts.values()) - round(best.value, 3) + round(valued.value, 3)) > 1e-6:
        yield "the parts do not add up to the gap"
    if [*parts.values()] != sorted(parts.values(), reverse=True):
        yield "the parts are out of order"
    for code in language_codes():
        language(code).all(reasons)
    ours = 1 if valued.grade.good else -1  # a figure for our side is higher after the better move
    for reason in reasons:
        name, facts = reason.id.removeprefix("zandari-coach-"), reason.facts
        if isinstance(figure := facts.get("figure"), Reason):
            theirs = name.startswith("they-") or facts.get("whose") == "them"
            way = ours * (-1 if theirs else 1)
            if way * (figure.facts["this"] - figure.facts["that"]) <= 0:
                yield f"{name} favors the wrong move"
            if "second" in facts and way * (facts["this"] - facts["that"]) <= 0:
                yield f"{name} favors the wrong move in its second part"
        if not _holds(name, facts, view, move, parts):
            yield f"{name} is untrue"
        if name.endswith("-seen") and not valued.grade.good:
            yield f"{name} praises an error"


def _holds(name: str, facts: dict, view: View, move: Move, parts: dict[str, float]) -> bool:
    advice = COACH.advise(view)
    valued, best = COACH.grade(view, move), advice.best.move
    won, more = ((made.card, *made.takes) if made.takes else () for made in (move, best))
    prize = facts.get("prize")
    race = prize.facts["prize"] if isinstance(prize, Reason) else facts.get("unit")
    part = parts.get({SMALL_ONE: "small-one", BIG_ONE: "big-one"}.get(prize, race), 0)
    match name:
        case "better-is" | "as-good":
            return facts["move"] == COACH.explainer.named(best) and valued.loss > 0
        case "costs":
            return abs(facts["points"] - valued.loss) <= 0.0501
        case "all-equal":
            return not any(other.loss for other in advice.moves)
        case "all-close":
            return all(other.grade.good for other in advice.moves)
        case "not-enough":
            return part < 0
        case "race-settled":
            return valued.grade.good or abs(part) < 0.11
        case "take-more-cards":
            return (facts["ours"], facts["more"]) == (len(won), len(more)) and len(more) > len(won)
        case "take-the-clubs":
            return (facts["ours"], facts["more"]) == (clubs(won), clubs(more)) and parts[
                "clubs"
            ] > 0
        case "take-what-is-there":
            return not won and facts["takes"] == best.takes
        case "keep-the-jack":
            later = facts["why"] in ("spare", "prize") or facts["later"] > len(move.takes)
            return later and facts["jack"] == move.card
        case "use-the-jack":
            return facts["jack"] == best.card and facts["later"] < len(best.takes)
        case "deal-ends-worse":
            now, could = (facts[key].facts for key in ("score", "best"))
            leads = [s["ours"] - sum(s["theirs"]) / len(s["theirs"]) for s in (could, now)]
            return leads[0] - leads[1] == valued.loss
    # Any other complaint about a prize needs a loss in that prize.
    return valued.grade.good or not (prize or name == "final-count") or part > 0


def sweep(each: int) -> None:
    judged, found, ideas = 0, Counter[str](), Counter[str]()
    for seed, rules in enumerate(VARIANTS, SEED):
        for view in islice(positions(rules, seed, 4), each):
            unlike = {likeness(valued.move): valued for valued in COACH.advise(view).moves}
            for valued in list(unlike.values())[:MOST_MOVES]:
                judged += 1
                found.update(contradictions(view, valued.move))
                if not valued.grade.good:
                    ideas[COACH.idea_missed(view, valued.move).missed.id] += 1
    print(f"{judged} verdicts under {len(VARIANTS)} sets of rules: {found.total()} contradictions")
    print(dict(found), "\nideas named first:", dict(ideas.most_common()), flush=True)


def largest_first(mistakes: int) -> None:
    """Exact endings have no sample to check, so every mistake here has hidden cards."""
    streams = [positions(ZandariRules(players=n), SEED + 100 + n, 8) for n in (2, 3, 4)]
    rng, checked, strict, tied = Random(SEED), 0, Counter[str](), Counter[str]()
    for seed in count(SEED):
        view = next(rng.choices(streams, (2, 1, 1))[0])
        deals, poor = (
            COACH.analyse(view).deals,
            [error.move for error in COACH.analyse(view).errors][:3],
        )
        if not deals or not poor:
            continue
        position, poor = Position.of(view), poor[: mistakes - checked]
        moves = [joined(move) for move in (COACH.advise(view).best.move, *poor)]
        best, *others = sampled_leads(position, moves, sample_deals(position, 10 * deals, seed))
        for move, leads in zip(poor, others, strict=True):
            gaps, first = best - leads, COACH.because(view, move)[0].id
            named = {
                "because": [*FACTORS.values()].index(first),
                "the sentence": PRIZES.index(COACH.idea_missed(view, move).prize),
            }
            for where, place in named.items():
                short = gaps[:, gaps.mean(axis=0).argmax()] - gaps[:, place]
                strict[where] += not short.any()
                tied[where] += bool(short.mean() <= 2 * short.std() / deals**0.5)
        if (checked := checked + len(poor)) == mistakes:
            break
    for where in tied:
        print(
            f"first in {where}, of {checked}: the largest in {strict[where] / checked:.1%},"
            f" and within twice the coach's standard error of it in {tied[where] / checked:.1%}"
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
