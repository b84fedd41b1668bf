"""A match: deals until one side reaches the target."""

from dataclasses import dataclass
from random import Random

from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import match_winner


@dataclass(frozen=True)
class Match:
    """The state between deals."""

    rules: ZandariRules
    score: tuple[int, ...]  # by side
    dealer: int = 0

    @classmethod
    def start(cls, rules: ZandariRules, dealer: int = 0) -> "Match":
        return cls(rules, (0,) * rules.sides, dealer)

    @property
    def winner(self) -> int | None:
        return match_winner(self.score, self.rules)

    def deal(self, rng: Random) -> Deal:
        return Deal.shuffled(self.rules, rng, self.dealer)

    def after(self, deal: Deal) -> "Match":
        score = tuple(old + new for old, new in zip(self.score, deal.points, strict=True))
        return Match(self.rules, score, (self.dealer + 1) % self.rules.players)
