from tests.app.driver import nodes
from tests.app.solver import wrong_taps


def walk(learner, shown, misses=()):
    """Answers to the end, wrongly at first in the questions of these numbers."""
    asked = []
    while "step=end" not in learner.address:
        if any(node[0] == "x-table" for node in nodes(learner.data["page"])):
            asked.append(question := shown[-1])
            if len(asked) in misses:
                learner.tap(wrong_taps(question)).press("exercise-again")
            learner.tap(question.right_taps())
        learner.press("learn-next")
    return asked
