"""Files a deal as it ends, alone or at a table, and then what its review finds."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import case, select

from trainer.accounts.learner import Learner
from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.cards import written
from trainer.core.game import Game
from trainer.core.reason import BadInput, Refusal
from trainer.games import GAMES
from trainer.matches.deal_record import Person
from trainer.matches.match import Match
from trainer.matches.played_deals import NEWCOMER, Deals, OwnPlay, PlayedDeal, deal_row, deals
from trainer.matches.review import Findings, findings
from trainer.progress.habits.store import HabitStore, write_checks
from trainer.progress.progress import Progress
from trainer.storage.clock import now
from trainer.storage.database import Database, insert_new
from trainer.storage.keys import fingerprint


def file_deal(
    me: Learner,
    match: Match,
    person: Person,
    origin: str | None = None,
    held_by: str | None = None,
    class_id: str | None = None,
) -> None:
    """Files the finished deal, if `person` made a move in it. Filing it twice adds nothing.

    Its cards stay out of sight until `release`, if it is `held_by` something. The teacher of
    `class_id` gets to see how it kept the habits.
    """
    if (play := OwnPlay.of(match, person)) is None:
        return
    game, outcome, text = match.game, play.history().outcome, play.model_dump_json()
    ours, *others = outcome.change
    deal = PlayedDeal(at=now(), won=ours > max(others), bid_made=outcome.bid_made, play=play)
    key = fingerprint(written(match.deal.start.pack))
    place = {"origin": origin, "held_by": held_by, "class_id": class_id}
    with me.writing() as connection:
        same_cards = {"learner": me.id, "game": game.id, "key": key}
        earlier = connection.execute(select(deals).filter_by(**same_cards)).first()
        if earlier and earlier.play is None:  # filed by a release that kept no record
            connection.execute(deals.update().filter_by(**same_cards).values(play=text, **place))
        elif earlier is None or (earlier.play, earlier.origin) != (text, origin):
            deal.repeat = earlier is not None
            key = fingerprint(f"{text} {origin}") if deal.repeat else key
            insert_new(connection, deals, **deal_row(me.id, game.id, key, deal), **place)
            me.cache.pop(NEWCOMER, None)
        Progress(me).note_day(me.today)
        if not held_by:
            _review_once_stored(me.database, str(me.id), game, key, play)


def release(database: Database, holders: Sequence[str]) -> None:
    held = deals.c.held_by.in_(holders)
    with database.writing() as connection:
        for row in connection.execute(select(deals).where(held)).all():
            play = OwnPlay.model_validate_json(row.play)
            _review_once_stored(database, row.learner, GAMES[row.game], row.key, play)
        connection.execute(deals.update().where(held).values(held_by=None))


def review_missing(me: Learner, game: Game) -> bool:
    """Has the coach go over deals whose review a restart dropped. Says whether any wait."""
    found = Deals(me, game).unreviewed() if game.has_coach else {}
    for key, play in found.items():
        _review_later(me.database, str(me.id), game, key, play, Priority.REVIEW)
    return bool(found)


def _review_once_stored(
    database: Database, learner: str, game: Game, key: str, play: OwnPlay
) -> None:
    if game.has_coach:
        database.if_stored(partial(_review_later, database, learner, game, key, play))


def _review_later(
    database: Database,
    learner: str,
    game: Game,
    key: str,
    play: OwnPlay,
    priority: Priority = Priority.AHEAD,
) -> None:
    def work() -> Findings | None:
        try:
            history = play.history()
        except BadInput:
            return None
        return findings(history, play.not_own) if history.game is game else None

    keep = partial(_keep_review, database, learner, game, key)
    COACH_QUEUE.submit(("findings", game, play.model_dump_json()), work, priority, keep)


def _keep_review(
    database: Database, learner: str, game: Game, key: str, found: Findings | None
) -> None:
    """Only the first time, so that a mistake once solved does not come back."""
    me = Learner.by_id(database, learner)
    lacking = deals.update().filter_by(learner=learner, game=game.id, key=key, cost=None)
    values: dict[str, object] = {"play": None}
    if found:
        checks = write_checks(check for move in found.moves for check in move.checks)
        values = {"cost": found.cost, "habits": case((deals.c.class_id.is_not(None), checks))}
    try:
        with me.writing() as connection:
            reviewed = connection.execute(lacking.values(values).returning(deals.c.repeat)).first()
            if reviewed and found:
                if not reviewed.repeat:  # they knew the cards
                    HabitStore(me, game.id).note(found.moves)
                for question, theme in found.puzzles:
                    Progress(me).add_mistake(game, question, theme)
    except Refusal:  # the learner has gone, or it is worked out again when it is wanted
        return
