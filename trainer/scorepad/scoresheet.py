"""Works out a scorepad's lines, totals and winner from the answers given about each deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from trainer.core.game import Game
from trainer.core.reason import BadInput, Fact, Reason
from trainer.core.rules import Rules
from trainer.core.scorekeeping import Answers, ScoredDeal, Scorekeeper, ScorePrompt
from trainer.core.text import shown
from trainer.scorepad.models import OwnLine, PadLine


@dataclass(frozen=True)
class Row:
    deal: ScoredDeal
    score: tuple[int, ...]  # after it
    counts: bool  # False if a correction has made the match end before it


@dataclass(frozen=True)
class Scoresheet:
    """A bonus may be noted in the middle of a deal. So it wins only if no deal follows it."""

    keeper: Scorekeeper
    rows: tuple[Row, ...]
    score: tuple[int, ...]
    winner: int | None
    ended_at: int | None  # the place of the deal that ended the match

    @classmethod
    def of(cls, game: Game, rules: Rules, players: Sequence[str], lines: Iterable[PadLine]) -> Self:
        """Raises BadInput for a line that cannot be."""
        seats, sides = game.play.seats_and_sides(rules)
        if game.scorekeeper is None or len(players) != seats:
            raise BadInput(Reason("pad-other-players", count=seats))
        teams: list[Fact] = [_team(players[side::sides]) for side in range(sides)]
        keeper, rows = game.scorekeeper(rules, players, teams), []
        score, winner, ended_at = (0,) * sides, None, None
        for at, line in enumerate(lines):
            try:
                deal = _own(keeper, line.own, score) if line.own else _deal(keeper, line, score)
            except BadInput as error:
                raise BadInput(Reason("pad-at-line", line=at + 1, cause=error.reason)) from None
            if counts := ended_at is None:
                score, winner = _added(score, deal.change), deal.winner
                ended_at = None if winner is None or line.own else at
            rows.append(Row(deal, score, counts))
        return cls(keeper, tuple(rows), score, winner, ended_at)


def _deal(keeper: Scorekeeper, line: PadLine, before: tuple[int, ...]) -> ScoredDeal:
    if missing := next_prompt(keeper, line.answers, line.dealer):
        raise BadInput(Reason("missing-field", name=missing.name))
    return keeper.score(line.answers, before)


def _own(keeper: Scorekeeper, line: OwnLine, before: tuple[int, ...]) -> ScoredDeal:
    if line.side >= len(before):
        raise BadInput(Reason("bad-value", text=str(line.side)))
    change = tuple(line.points * (side == line.side) for side in range(len(before)))
    told = Reason("pad-own-for", bonus=line.points >= 0, side=keeper.sides[line.side])
    summary = Reason("just", fact=f"\u2068{line.note}\u2069") if line.note else told
    reason = Reason("pad-own-told", what=told, points=abs(line.points))
    return ScoredDeal(summary, (reason,), change, keeper.winner(_added(before, change)))


def _added(score: tuple[int, ...], change: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(old + new for old, new in zip(score, change, strict=True))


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
