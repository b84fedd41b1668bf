"""The Pedro coach's speed, beside `endplay` and `open_spiel` where they do like work.

python -m benchmarks.pedro_speed [solver] [playouts] [advice]

Times are CPU times. Needs the `benchmarks` extra.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from random import Random
from time import process_time

import numpy as np
from numba import njit

from benchmarks.pedro_players import PLAYERS, play_until
from trainer.core.advice import Level
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.kernels import play_state
from trainer.games.pedro.coach.kernels.masks import Array, mask_of, seeded, spec_of
from trainer.games.pedro.coach.kernels.operations import any_of
from trainer.games.pedro.coach.values.open_cards import Ending, best_value, card_values
from trainer.games.pedro.questions.bid import BestBid
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.options import VARIANTS, PedroRules
from trainer.games.pedro.rules.view import Phase, View

COACH = load_coach()
SEED = 750_000


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def first_lead(rng: Random) -> Deal:
    """A standard hand after the draw, with six cards each."""
    while True:
        deal = play_until(
            Deal.shuffled(PedroRules(), rng), Phase.PLAY, [PLAYERS["simple"]] * 2, rng
        )
        if max(map(len, deal.hands)) == 6:
            return deal


def solver(positions: int = 2_000) -> None:
    """Both are called from Python, turn about: for the best value, and for every card."""
    from endplay.dds.solve import SolveMode, solve_board
    from endplay.types import Deal as Bridge
    from endplay.types import Denom

    rng = Random(SEED)
    jobs = {"best": (best_value, SolveMode.OptimalOne), "all": (card_values, SolveMode.Default)}
    for job, (solve, mode) in jobs.items():
        ours, theirs = [], []
        for _ in range(positions + 1):
            deal = first_lead(rng)
            ending = Ending(deal.trumps, deal.hands[deal.turn :] + deal.hands[: deal.turn])
            cards = rng.sample([(suit, rank) for suit in range(4) for rank in "AKQJT98765432"], 24)
            hands = (
                ".".join("".join(r for s, r in cards[seat::4] if s == suit) for suit in range(4))
                for seat in range(4)
            )
            ours.append(timed(solve, ending))
            bridge = Bridge("N:" + " ".join(hands), trump=Denom.spades)
            theirs.append(timed(solve_board, bridge, mode))
        for name, figure in (("mean", np.mean), ("p99", lambda times: np.percentile(times, 99))):
            a, b = figure(ours[1:]) * 1e3, figure(theirs[1:]) * 1e3
            print(f"solver, {job}, {name}: {a:.3f} ms, endplay {b:.3f} ms, ratio {a / b:.2f}")


@njit(_nrt=False)
def _random_hands(starts: Array, state: Array, spec: Array, rng: Array) -> int:
    points = 0
    for row in range(len(starts)):
        for seat in range(4):
            state[play_state.HAND + seat] = starts[row, seat]
        play_state.begin(state, spec, row & 3, 7)
        while state[play_state.PLAYED] < 4 * spec[play_state.SIZE]:
            play_state.play(state, spec, any_of(rng, play_state.legal(state, spec)))
        points += play_state.taken(state, spec, 0)
    return points


def playouts(rounds: int = 5) -> None:
    """Only the players' moves count, on both sides; the dealing is not timed."""
    import pyspiel

    rng, game = Random(SEED), pyspiel.load_game("euchre")
    deals = [first_lead(rng) for _ in range(500)]
    starts = np.array([[mask_of(hand, deal.trumps) for hand in deal.hands] for deal in deals] * 200)
    arguments = (starts, play_state.new_table(), spec_of(PedroRules()), seeded(SEED))
    _random_hands(*arguments)
    ours = theirs = moves = 0.0
    for _ in range(rounds):
        ours += timed(_random_hands, *arguments)
        states = [game.new_initial_state() for _ in range(2_000)]
        for state in states:
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
        start = process_time()
        for state in states:
            while not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
                moves += 1
        theirs += process_time() - start
    a, b = 24 * len(starts) * rounds / ours, moves / theirs
    print(f"random play: {a:,.0f} moves a second, euchre {b:,.0f}, ratio {a / b:.0f}")


def explained(view: View) -> None:
    """The advice, the solution's reasons, and the verdict on the worst move."""
    if view.phase is not Phase.BID:
        for valued in (COACH.advise(view).best, COACH.advise(view).moves[-1]):
            COACH.explain(view, valued.move)
        return
    score = facing(view.score, view.seat % 2)
    question = BestBid(rules=view.rules, hand=view.hand, bids=view.calls, score=score)
    question.explain()
    question.judge(question.advice.moves[-1].move.call)


def advice(deals: int = 6) -> None:
    """Every turn of whole hands of each variant, a third of them near the end of a match.

    A call is put as a `bid` without `opponents`, so it is weighed at all three kinds of table.
    """
    rng, times = Random(SEED), defaultdict(list)
    for variant in VARIANTS:
        rules = PedroRules.read({"variant": variant})
        for number in range(deals):
            deal = Deal.shuffled(rules, rng)
            if number % 3 == 2:
                deal = replace(deal, score=tuple(rules.target - rng.randint(1, 12) for _ in "ab"))
            explained(replace(deal, hands=deal.hands[::-1]).view(deal.turn))  # warms this score
            while not deal.over:
                view = deal.view(deal.turn)
                kind = view.phase.value if view.phase in (Phase.BID, Phase.PLAY) else "other"
                times[f"advice, {kind}"].append(timed(explained, view))
                times["expert bot"].append(timed(COACH.bot_move, view, Level.EXPERT, number))
                deal = deal.play(COACH.advise(view).best.move)
    times["advice, all"] = [t for name in list(times) if name != "expert bot" for t in times[name]]
    for name, found in sorted(times.items()):
        median, p95, most = np.percentile(found, (50, 95, 100)) * 1e3
        print(f"{name}: median {median:.0f} ms, p95 {p95:.0f}, most {most:.0f}, of {len(found)}")


def main() -> None:
    parts = {"solver": solver, "playouts": playouts, "advice": advice}
    print(f"warming up: {timed(COACH.warm_up):.1f} s")
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
