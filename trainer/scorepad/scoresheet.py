"""Works out a scorepad's lines, totals and winner from the answers given about each deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from trainer.core.game import Game
from trainer.core.reason import BadInput, Fact, Reason
from trainer.core.rules import Rules
from trainer.core.scorekeeping import Answers, ScoredDeal, Scorekeeper, ScorePrompt
from trainer.core.text import shown


@dataclass(frozen=True)
class Row:
    deal: ScoredDeal
    score: tuple[int, ...]  # after it
    counts: bool  # False if a correction has made the match end before it


@dataclass(frozen=True)
class Scoresheet:
    keeper: Scorekeeper
    rows: tuple[Row, ...]
    score: tuple[int, ...]
    winner: int | None

    @classmethod
    def of(
        cls, game: Game, rules: Rules, players: Sequence[str], deals: Iterable[tuple[int, Answers]]
    ) -> Self:
        """Each deal is its dealer and its answers. Raises BadInput for one that cannot be."""
        seats, sides = game.play.seats_and_sides(rules)
        if game.scorekeeper is None or len(players) != seats:
            raise BadInput(Reason("pad-other-players", count=seats))
        teams: list[Fact] = [_team(players[side::sides]) for side in range(sides)]
        keeper, rows = game.scorekeeper(rules, players, teams), []
        score, winner = (0,) * sides, None
        for number, (dealer, answers) in enumerate(deals, 1):
            try:
                if missing := next_prompt(keeper, answers, dealer):
                    raise BadInput(Reason("missing-field", name=missing.name))
            except BadInput as error:
                raise BadInput(Reason("pad-at-line", line=number, cause=error.reason)) from None
            deal, counts = keeper.score(answers, score), winner is None
            if counts:
                score = tuple(old + new for old, new in zip(score, deal.change, strict=True))
                winner = deal.winner
            rows.append(Row(deal, score, counts))
        return cls(keeper, tuple(rows), score, winner)


def next_prompt(keeper: Scorekeeper, answers: Answers, dealer: int) -> ScorePrompt | None:
    """The first that is not answered. Raises BadInput if the answers before it cannot be."""
    checked: dict[str, str] = {}
    while prompt := next((p for p in keeper.prompts(checked) if p.name not in checked), None):
        if prompt.name not in answers:
            return prompt
        if answers[prompt.name] not in dict(prompt.options):
            raise BadInput(Reason("bad-value", text=shown(answers[prompt.name])))
        checked[prompt.name] = answers[prompt.name]
        keeper.check(checked, dealer)
    if extra := answers.keys() - checked.keys():
        raise BadInput(Reason("bad-value", text=shown(min(extra))))
    return None


def _team(names: Sequence[str]) -> Reason:
    return Reason("pad-team", count=len(names), first=names[0], second=names[1 % len(names)])
