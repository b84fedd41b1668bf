from itertools import count

import pytest

from trainer.app.pages.learn import lesson as lesson_page


@pytest.fixture
def shown(monkeypatch):
    """The questions that the lesson page has put on the table."""
    questions, exercise = [], lesson_page.Exercise

    def spy(visit, game, question, *more, **named):
        questions.append(question)
        return exercise(visit, game, question, *more, **named)

    monkeypatch.setattr(lesson_page, "Exercise", spy)
    ids = map("learner-{}".format, count())  # new cards are drawn by the learner's id
    monkeypatch.setattr("trainer.accounts.queries.new_id", ids.__next__)
    return questions
