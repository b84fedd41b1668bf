"""Whether the bidding chart can be followed, on hands that it was not made from.

python -m benchmarks.pedro_chart [--hands N] [--style S] [--seed S]
"""

import argparse
from itertools import product
from random import Random

from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.questions import chart
from trainer.games.pedro.rules.bidding import height
from trainer.games.pedro.rules.options import PedroRules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4, help="for each cell")
    parser.add_argument("--style", default="usual")
    parser.add_argument("--seed", type=int, default=2_900_000)
    given = parser.parse_args()
    rules, rng = PedroRules(), Random(given.seed)
    right: dict[str, list[bool]] = {"one call": [], "some call of a range": [], "the nearest": []}
    for holding, spot in product(chart.HOLDINGS, chart.spots(rules)):
        cell = chart.cell(rules, given.style, holding, spot.id)
        for _ in range(given.hands):
            question = chart.new_question(rules, given.style, holding, spot.id, rng)
            raised = question.options()[1] if cell.high == chart.RAISE else cell.high
            low, high = height(cell.low), height(raised)
            good = [height(call) for call in question.solve()]
            if low == high:
                right["one call"].append(low in good)
                continue
            usual = height(rule_of_thumb.jump_call(question.hand, question.bids, rules))
            right["some call of a range"].append(any(low <= call <= high for call in good))
            right["the nearest"].append(min(max(usual, low), high) in good)
    for kind, answers in right.items():
        print(f"{kind}: right for {sum(answers)} of {len(answers)} hands")


if __name__ == "__main__":
    main()
