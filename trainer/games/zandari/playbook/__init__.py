"""Žandari's habits, in order. They use the rules and what a seat can count, and no sampling."""

from trainer.games.zandari.playbook.habits import PLAYBOOK

__all__ = ["PLAYBOOK"]
