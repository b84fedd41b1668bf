"""A match: hands until one side wins."""

from dataclasses import dataclass
from random import Random

from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair


@dataclass(frozen=True)
class Match:
    """The state between hands."""

    rules: PedroRules
    score: Pair = (0, 0)  # by side
    dealer: int = 0
    winner: int | None = None

    @classmethod
    def start(cls, rules: PedroRules, dealer: int = 0) -> "Match":
        return cls(rules, dealer=dealer)

    def deal(self, rng: Random) -> Deal:
        return Deal.shuffled(self.rules, rng, self.dealer, self.score)

    def after(self, deal: Deal) -> "Match":
        assert deal.bidder is not None
        result, side = deal.result, deal.bidder % 2
        winner = None if result.winner is None else (side + result.winner) % 2
        return Match(self.rules, facing(result.score, side), (self.dealer + 1) % SEATS, winner)
