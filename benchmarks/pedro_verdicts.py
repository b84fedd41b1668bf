"""Whether the Pedro coach's verdicts say what its values say.

python -m benchmarks.pedro_verdicts factors [--count N]   the factor named first, on fresh deals
python -m benchmarks.pedro_verdicts sweep [--count N]     sentences that contradict the values
python -m benchmarks.pedro_verdicts read [--count N]      verdicts to read
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import numpy as np

from trainer.core.advice import Grade, Level
from trainer.core.cards import written
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.styles import STYLES
from trainer.games.pedro.coach.values import analysis
from trainer.games.pedro.coach.values.factors import REST
from trainer.games.pedro.rules.bidding import PASS, height
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move
from trainer.games.pedro.rules.options import VARIANTS, PedroRules
from trainer.games.pedro.rules.view import Phase, View
from trainer.language import language

COACH = load_coach()
FRESH = 10  # samples, each as large as the coach's own
STRENGTHS = ("pedro-top-trumps", "pedro-fives-guarded", "pedro-long-suit")
# The factor that each sentence tells of. A point's sentence stands for any of the points.
TELLS = {
    "contract": ("set-more", "set-often", "bid-fares", "count"),
    "outbid": ("outbid", "they-name", "let-them", "tempt-them"),
    "partner": (
        *("partner-surer", "partner-makes", "partner-bids"),
        *("your-suit-better", "partner-takes-over"),
    ),
    "push": ("push-them",),
    "bonus": ("earns-bonus",),
    "point": ("point-fares",),
}
# Sentences whose first chance is of a good thing, when they speak of the best move.
GOOD_THINGS = ("pedro-bid-fares", "pedro-partner-surer", "pedro-push-them")


def turns(rng: Random, variant: str | None = None) -> Iterator[tuple[View, str]]:
    """The turns of one hand between club bots, a fifth of the hands near the end of a match."""
    rules = PedroRules.read({"variant": variant or rng.choice(list(VARIANTS))})
    late = rng.random() < 0.2
    score = (rules.target - rng.randint(1, 14), rules.target - rng.randint(1, 14))
    deal = Deal.shuffled(rules, rng, score=score if late else (0, 0))
    style = rng.choice(STYLES)
    while not deal.over:
        view = deal.view(deal.turn)
        yield view, style
        deal = deal.play(COACH.bot_move(view, Level.CLUB, rng.getrandbits(32), style))


def mistakes(seed: int, variant: str | None = None) -> Iterator[tuple[View, Move, str]]:
    """Up to two of a hand's turns, each with one of its three least poor moves."""
    for rng in map(Random, count(seed)):
        hand = list(turns(rng, variant))
        early = [turn for turn in hand[:-10] if turn[0].phase in (Phase.NAME, Phase.PLAY)]
        for view, style in (rng.choice(hand[:4]), rng.choice(early)):
            if poor := [v.move for v in COACH.advise(view, style).moves if not v.grade.good]:
                yield view, rng.choice(poor[:3]), style


def sentences(reasons: Reasons) -> Iterator[Reason]:
    """In the order in which they are told."""
    for reason in reasons:
        inner = (reason.facts.get("first"), reason, reason.facts.get("why"))
        yield from (one for one in inner if isinstance(one, Reason))


def named_first(reasons: Reasons) -> str | None:
    told = (reason.id.removeprefix("pedro-") for reason in sentences(reasons))
    return next((factor for id in told for factor, ids in TELLS.items() if id in ids), None)


def contradictions(rng: Random) -> Iterator[str]:
    """Every move of every turn of one hand."""
    for view, style in turns(rng):
        advice = COACH.advise(view, style)
        for valued in advice.moves:
            told = COACH.explain(view, valued.move, style)
            for fault in _faults(view, valued.move, style, told):
                yield f"{fault}: {language().all(told)} {COACH.because(view, valued.move, style)}"


def _faults(view: View, move: Move, style: str, told: Reasons) -> Iterator[str]:
    best, valued = COACH.advise(view, style).best, COACH.grade(view, move, style)
    because, good = COACH.because(view, move, style), valued.grade.good
    gap = best.value - valued.value if best.win is None else best.win - valued.win
    if valued.grade is not Grade.BEST and abs(sum(part.amount for part in because) - gap) > 2e-3:
        yield "the parts do not add up"
    if because and because[0].id == REST:
        yield "the remainder is first"
    if not good:
        largest = because[0].id if because[0].id in TELLS else "point"
        if because[0].amount > 0 and named_first(told) not in (largest, None):
            yield "a smaller part is told first"
    ids = [reason.id for reason in sentences(told)]
    if isinstance(move, Bid) and not good:
        too_bold = height(move.call) > height(best.move.call)
        if too_bold and set(ids) & set(STRENGTHS):
            yield "a strength is the case against a bid"
        if ids[0] != "bid-against-score" and too_bold == (ids[0] in ("missed-bid", "underbid")):
            yield "the wrong direction"
        if (best.move.call == PASS) and ids[0] in ("overbid", "needless-raise"):
            yield "a lower bid is asked for, where a pass is best"
    for reason in sentences(told):
        if "other" in reason.facts:
            first, second = (reason.facts[name].facts["times"] for name in ("often", "other"))
            rises = reason.id in GOOD_THINGS or reason.facts.get("lost") is False
            if "this" not in reason.facts:
                rises = True  # of calls, the larger chance is always told first
            elif not good:
                rises = not rises
            if first == second or (first > second) != rises:
                yield "two chances point the wrong way"


def factors(wanted: int, seed: int) -> None:
    right = told = 0
    for done, (view, move, style) in enumerate(islice(mistakes(seed), wanted), 1):
        first = COACH.because(view, move, style)[0].id
        told += named_first(COACH.criticise(view, move, style)) is not None
        view, style = analysis.tidy(view), analysis.style_at(view, style)
        parts = []
        for fresh in range(1, FRESH + 1):
            found = analysis.analyse(view, analysis.candidates(view), analysis.COACH, fresh, style)
            # Where two good moves tie, a fresh sample may be led by the other.
            parts.append({part.id: part.amount for part in found.because.get(move, ())})
        ahead = [
            [one.get(name, 0) - one.get(first, 0) for one in parts]
            for name in {name for one in parts for name in one} - {REST}
        ]
        right += all(np.mean(by) <= 1.96 * np.std(by, ddof=1) / FRESH**0.5 for by in ahead)
        if done % 10 == 0:
            print(f"{done} mistakes: largest in {right}, put into words in {told}", flush=True)


def read(wanted: int, seed: int) -> None:
    say = language()
    for view, move, style in islice(mistakes(seed, "standard"), wanted):
        best = COACH.advise(view, style).best.move
        hand = view.trumps.sorted(view.hand) if view.trump else sorted(view.hand, key=str)
        tricks = " / ".join(written(t.cards) for t in (*view.tricks, view.trick) if t)
        print(f"{written(hand)} | {view.calls} {style} {view.score} {view.trump or ''} {tricks}")
        print(f"  {move}: {say.all(COACH.criticise(view, move, style))}")
        print(f"  {best}: {say.all(COACH.explain(view, best, style))}", flush=True)


def sweep(hands: int, seed: int) -> None:
    found = [fault for at in range(seed, seed + hands) for fault in contradictions(Random(at))]
    print(*found, f"{len(found)} contradictions in {hands} hands", sep="\n")


def main() -> None:
    parts = {"factors": (factors, 500), "sweep": (sweep, 200), "read": (read, 50)}
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=parts)
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=770_000)
    given = parser.parse_args()
    run, usual = parts[given.part]
    run(given.count or usual, given.seed)


if __name__ == "__main__":
    main()
