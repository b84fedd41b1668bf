from types import SimpleNamespace

import pytest

from trainer.coaching.explaining import GradedMove
from trainer.coaching.playbook import Habit, Playbook
from trainer.core.advice import Advice, Grade, Valued
from trainer.core.reason import Reason
from trainer.language import language

EVEN = Habit("even", Reason("even"), lambda view, moves: [n for n in moves if n % 2 == 0])
PLAYBOOK = Playbook((EVEN,), lambda view: [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("best", "move", "broken", "excepted", "kept"),
    [
        (2, 1, EVEN, None, None),
        (1, 2, None, EVEN, None),  # the learner did as we teach
        (2, 4, None, None, None),  # the playbook cannot tell them apart
        (3, 1, None, None, None),  # keeping the habit would have been no better
        (2, 2, None, None, EVEN),
        (1, 1, None, None, None),
    ],
)
def test_a_habit_is_named_only_where_it_would_have_helped(best, move, broken, excepted, kept):
    poor = (Valued(n, 0, Grade.MISTAKE, 1) for n in range(1, 5) if n != best)
    advice = Advice((Valued(best, 1, Grade.BEST, 0), *poor))
    graded = GradedMove(None, advice.of(move), SimpleNamespace(advice=advice), None, PLAYBOOK)
    assert (graded.broken, graded.excepted, graded.kept) == (broken, excepted, kept)


@pytest.mark.parametrize(
    ("loss", "wins", "words"),
    [
        (1.46, (None, None), "−1.5 points"),
        (2, (0.6, 0.56), "−4.0% to win"),
        (0.04, (None, None), ""),
    ],
)
def test_the_loss_is_told_in_what_decides(loss, wins, words):
    best, ours = (
        Valued(1, 0, Grade.BEST, 0, win=wins[0]),
        Valued(2, 0, Grade.FINE, loss, win=wins[1]),
    )
    told = GradedMove(None, ours, SimpleNamespace(advice=Advice((best, ours)))).loss_told
    assert language().fact(told).startswith(words) if words else told is None
