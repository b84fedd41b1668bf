from functools import cache

from trainer.course.lessons.library import shelf
from trainer.sheets import Task


@cache
def every_kind(game):
    """One puzzle of each question and form that the lessons have."""
    found, standard = {}, game.rules.read()
    for lesson in shelf(game).course(game):
        for step in lesson.steps_for(standard):
            if question := step.question(lesson.rules(standard)):
                found.setdefault((question.ask, getattr(question, "form", "")), question)
    return [Task(game, question) for question in found.values()]
