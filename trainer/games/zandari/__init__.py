"""Žandari, the fishing game of Bosnia and Herzegovina."""

from typing import Any

from trainer.core.coach import Habits
from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.core.notes import NotesReader
from trainer.core.play import Play
from trainer.core.scorekeeping import Scorekeeper
from trainer.core.tutor import Tutor
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.rules.options import OPTIONS, PRESETS, ZandariRules


def _load_play() -> type[Play[Any, Any]]:
    from trainer.games.zandari.play.seat import ZandariPlay

    return ZandariPlay


def _load_scorekeeper() -> type[Scorekeeper]:
    from trainer.games.zandari.play.scorepad import ZandariScorekeeper

    return ZandariScorekeeper


def _load_playbook() -> Habits:
    from trainer.games.zandari.playbook import PLAYBOOK

    return PLAYBOOK


def _load_tutor() -> type[Tutor[Any, Any]]:
    from trainer.games.zandari.play.tutor import ZandariTutor

    return ZandariTutor


def _load_notes_reader() -> NotesReader:
    from trainer.games.zandari.play import from_notes

    return from_notes


ZANDARI = Game(
    id="zandari",
    package=__name__,
    rules=ZandariRules,
    options=OPTIONS,
    presets=PRESETS,
    emblem=read_cards("2C JH 10D"),
    load_play=_load_play,
    telling_options=("players", "target", "multiple_captures"),
    load_coach=load_coach,
    load_playbook=_load_playbook,
    load_tutor=_load_tutor,
    load_scorekeeper=_load_scorekeeper,
    load_notes_reader=_load_notes_reader,
)
