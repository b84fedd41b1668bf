"""Pedro, the American bidding and trick-taking game."""

from typing import Any

from trainer.core.chart import Chart
from trainer.core.coach import Habits
from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.core.notes import NotesReader
from trainer.core.play import Play
from trainer.core.scorekeeping import Scorekeeper
from trainer.core.tutor import Tutor
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.rules.options import OPTIONS, PRESETS, PedroRules


def _load_play() -> type[Play[Any, Any]]:
    from trainer.games.pedro.play.seat import PedroPlay

    return PedroPlay


def _load_playbook() -> Habits:
    from trainer.games.pedro.playbook import PLAYBOOK

    return PLAYBOOK


def _load_chart() -> Chart:
    from trainer.games.pedro.questions import chart

    return chart


def _load_scorekeeper() -> type[Scorekeeper]:
    from trainer.games.pedro.play.scorepad import PedroScorekeeper

    return PedroScorekeeper


def _load_tutor() -> type[Tutor[Any, Any]]:
    from trainer.games.pedro.play.tutor import PedroTutor

    return PedroTutor


def _load_notes_reader() -> NotesReader:
    from trainer.games.pedro.play import from_notes

    return from_notes


PEDRO = Game(
    id="pedro",
    package=__name__,
    rules=PedroRules,
    options=OPTIONS,
    presets=PRESETS,
    emblem=read_cards("5D AS 5H"),
    load_play=_load_play,
    telling_options=("variant", "min_bid", "target"),
    load_coach=load_coach,
    load_playbook=_load_playbook,
    load_tutor=_load_tutor,
    load_chart=_load_chart,
    load_scorekeeper=_load_scorekeeper,
    load_notes_reader=_load_notes_reader,
)
