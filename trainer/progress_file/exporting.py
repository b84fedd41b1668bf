"""Takes a learner out of the database."""

from contextlib import closing

from sqlalchemy import select

from trainer.accounts.learner import DAMAGED, Learner
from trainer.core.game import Game
from trainer.core.reason import Refusal
from trainer.games import GAMES
from trainer.matches import first_deal
from trainer.matches.played_deals import Deals
from trainer.matches.saved import DRAFTS, OWN, SAVED_MATCHES
from trainer.progress import positions
from trainer.progress.attempts import attempt_in, attempts
from trainer.progress.habits.store import HABITS
from trainer.progress.lessons import Lessons
from trainer.progress.progress import PRACTICE, Progress
from trainer.progress_file.contents import GameState, State
from trainer.progress_file.file import MOST_ATTEMPTS, write_file
from trainer.scorepad.pads import Scorepads


def export(me: Learner) -> bytes:
    """Works from a locked or full database too, when a copy is most wanted. Raises Refusal."""
    with me.database.reading() as connection:
        me.refresh()  # so that the totals match the attempts
        if me.damaged:
            raise Refusal(DAMAGED)
        known = positions.read_all(connection, me.id)
        helped = {position: one.help for position, one in known.items() if not one.answered}
        state, own = state_of(me), select(attempts).filter_by(learner=me.id)
        newest = own.order_by(attempts.c.id.desc()).limit(MOST_ATTEMPTS)
        with closing(connection.execute(newest)) as found:
            return write_file(me.name, state, map(attempt_in, found), helped)


def state_of(me: Learner) -> State:
    progress, lessons = Progress(me), Lessons(me)
    begun, games = lessons.begun, (_game_state(me, game) for game in GAMES.values())
    return State.model_construct(
        **dict(me.settings),
        lessons={lesson: one.steps for lesson, one in begun.items() if one.steps},
        places=dict(lessons.bookmarks),
        games={game: state for game, state in zip(GAMES, games, strict=True) if state},
        open_puzzles=dict(progress.open_puzzles),
        saved_games={
            game if slot == OWN else f"{game} {slot}": saved
            for game in GAMES
            for slot, saved in SAVED_MATCHES.of(me, game).items()
        },
        first_deals=dict(first_deal.stored(me)),
        drafts=dict(DRAFTS.of(me)),
        exercises=dict(progress.exercises),
        retries={lesson: one.retries for lesson, one in begun.items() if one.retries},
        retakes={lesson: one.retakes for lesson, one in begun.items() if one.retakes},
        scorepads=dict(Scorepads(me).kept),
        days=sorted(progress.days),
    )


def _game_state(me: Learner, game: Game) -> GameState | None:
    progress = Progress(me)
    mistakes, deals = dict(progress.mistakes(game.id)), Deals(me, game).latest(None)
    habits = dict(HABITS.of(me, game.id))
    if not (game.id in PRACTICE.of(me) or mistakes or deals or habits):
        return None
    totals, oldest_first = dict(progress.practice(game.id)), dict(reversed(deals.items()))
    return GameState.model_construct(**totals, mistakes=mistakes, deals=oldest_first, habits=habits)
