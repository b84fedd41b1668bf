"""Pedro's coach and bots. `advisor` puts the parts together.

The functions here are the ways in to the parts that are slow to import.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from trainer.core.cards import Cards
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

if TYPE_CHECKING:
    from trainer.games.pedro.coach.advisor import PedroCoach
    from trainer.games.pedro.coach.sampling.hidden_hands import Knowledge


@cache
def load_coach() -> "PedroCoach":
    """The first call imports numba, which is slow."""
    from trainer.games.pedro.coach.advisor import PedroCoach
    from trainer.games.pedro.coach.explain.explainer import PedroExplainer
    from trainer.games.pedro.playbook import PLAYBOOK

    return PedroCoach(PedroExplainer(), PLAYBOOK)


def load_knowledge(view: View) -> "Knowledge":
    """What the seat can work out about the hidden hands. The first call imports numpy."""
    from trainer.games.pedro.coach.sampling.hidden_hands import knowledge_of

    return knowledge_of(view)


def load_solver() -> Callable[[Trumps, tuple[Cards, ...], Cards, Cards], list[int]]:
    """For endings with every card in sight."""
    from trainer.games.pedro.coach.kernels.solver import values

    return values
