"""Žandari's coach and bots. `advisor` puts the parts together."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainer.games.zandari.coach.advisor import ZandariCoach


@cache
def load_coach() -> "ZandariCoach":
    """The first call imports numba, which is slow."""
    from trainer.games.zandari.coach.advisor import ZandariCoach
    from trainer.games.zandari.coach.explain.explainer import ZandariExplainer
    from trainer.games.zandari.playbook import PLAYBOOK

    return ZandariCoach(ZandariExplainer(), PLAYBOOK)
