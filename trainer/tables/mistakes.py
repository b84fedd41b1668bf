"""Puts a player's mistakes at a table among those that they can replay, once for each deal."""

from collections.abc import Callable, Hashable
from functools import partial

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.advice import Grade
from trainer.core.game import AnyQuestion, Game
from trainer.core.play import LEARNER
from trainer.progress import Learner
from trainer.progress.models.records import fingerprint
from trainer.tables.table import Dealt, Table

_WORTH_PRACTICE = (Grade.MISTAKE, Grade.BLUNDER)
_FILED = "table-deals-filed"  # a preference, so that a mistake once solved does not come back
_MOST_FILED = 8

_Found = tuple[tuple[AnyQuestion, str], ...]  # each with its theme


def file_now(me: Learner, table: Table, dealt: Dealt, seat: int) -> None:
    """`dealt` must be one that the table lets its players review."""
    if not _is_filed(me, _mark(table, dealt)):
        found = COACH_QUEUE.run(*_request(table.game, dealt, seat), Priority.REVIEW)
        _file(me, table.game, _mark(table, dealt), found)


def file_later(me: Learner, table: Table, dealt: Dealt, seat: int) -> None:
    """The same when the coach has time, in another thread. `me` must be for this alone."""
    if not _is_filed(me, mark := _mark(table, dealt)):

        def done(found: _Found) -> None:
            learner = me.id
            me.reload()
            if me.id == learner and not _is_filed(me, mark):
                _file(me, table.game, mark, found)

        COACH_QUEUE.submit(*_request(table.game, dealt, seat), done=done)


def _request(game: Game, dealt: Dealt, seat: int) -> tuple[Hashable, Callable[[], _Found]]:
    return ("mistakes", game, dealt, seat), partial(_find, game, dealt, seat)


def _find(game: Game, dealt: Dealt, seat: int) -> _Found:
    history, found = dealt.seen_from(game, seat), []
    play, coach = history.play, history.coach
    for at, (deal, move) in enumerate(zip(history.deals, history.moves, strict=False)):
        if deal.turn != LEARNER or at in dealt.by_bots or not play.has_choice(deal):
            continue
        view = deal.view(LEARNER)
        poor = coach.grade(view, move).grade in _WORTH_PRACTICE
        if poor and (question := play.puzzle_at_table(deal, history.opponents)):
            theme = game.theme_of(coach.criticise(view, move)[0].id)
            found.append((question, theme.id if theme and theme in question.themes else ""))
    return tuple(found)


def _file(me: Learner, game: Game, mark: str, found: _Found) -> None:
    if found:
        marks = [*me.state.preference(_FILED, "").split(), mark][-_MOST_FILED:]
        with me.together():
            for question, theme in found:
                me.add_mistake(game, question, theme)
            me.set_preference(_FILED, " ".join(marks))


def _mark(table: Table, dealt: Dealt) -> str:
    return fingerprint(f"{table.id} {dealt.began}")


def _is_filed(me: Learner, mark: str) -> bool:
    return mark in me.state.preference(_FILED, "").split()
