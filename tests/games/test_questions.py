"""What every kind of rules question must do, under every preset and a few mixes of options."""

from itertools import islice
from random import Random

import pytest

from tests.rule_mixes import rule_mixes
from trainer.core.scene import Taps
from trainer.course.check import prove
from trainer.course.puzzles.difficulty import measured
from trainer.course.selection.generate import generate
from trainer.games import GAMES
from trainer.language import language

THEMES = [
    pytest.param(game, theme, id=f"{game.id}-{theme}")
    for game in GAMES.values()
    for theme in game.themes
    if not game.question_of(theme).slow
]


def random_taps(scene, rng):
    cards = tuple(rng.sample(scene.tappable, min(len(scene.tappable), rng.randint(1, 3))))
    choice = rng.choice(scene.choices).id if scene.choices else ""
    return (
        Taps(choice=choice, groups=(cards,)) if scene.answer_by == "groups" else Taps(cards, choice)
    )


@pytest.mark.slow
@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_every_wrong_answer_gets_a_rule_that_is_filed_under_a_skill(game, theme):
    rng, say, wrong = Random(0), language(), 0
    for rules in rule_mixes(game, 2):
        for question in islice(generate(game, [theme], rules, seed=3), 2):
            prove(question)
            assert question.read(question.position(), rules) == question
            assert all(0 <= share <= 1 for share in measured(game, question))
            scene = question.scene()
            labels = [(say.fact(choice.label), choice.cards) for choice in scene.choices]
            assert len(set(labels)) == len(labels)
            for taps in (random_taps(scene, rng) for _ in range(15)):
                if taps.fit(scene):
                    verdict = question.judge(question.read_taps(taps))
                    assert len(say.all(verdict.reasons).split()) > 3
                    assert verdict.correct or game.theme_of(verdict.rule), verdict.rule
                    wrong += not verdict.correct
    assert wrong


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_question_theme_option_and_preset_has_its_words(game):
    say, rules = language(), game.rules.read()
    options = {one.name.replace("_", "-"): one.name in game.telling_options for one in game.options}
    needed = [
        *(f"ask-{game.id}-{ask}" for ask in game.questions),
        *(f"theme-{game.id}-{theme}{end}" for theme in game.themes for end in ("", "-about")),
        *(f"slot-{slot.label}" for kind in game.questions.values() for slot in kind.slots(rules)),
        *(f"{kind}-{name}" for name in options for kind in ("option", "rule")),
        *(f"{'house-ask' if asked else 'example'}-{game.id}-{n}" for n, asked in options.items()),
        *(f"preset-{game.id}-{name}" for name in game.presets if not game.presets_are_an_option),
    ]
    assert [message for message in needed if not say.has(message)] == []
