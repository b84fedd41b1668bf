"""Brings a Driver to every kind of puzzle, lesson step and turn, before and after its verdict.

Each function yields a name whenever the Driver shows another screen.
"""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from heapq import nlargest
from itertools import islice
from random import Random
from secrets import token_hex

from tests.app.driver import nodes
from tests.app.pages.first_deal import playing
from tests.app.pages.play.table import make, seated
from tests.app.solver import wrong_taps
from tests.matches import helpers
from trainer.core.reason import Illegal
from trainer.core.scene import Taps
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.packs import pack
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.generate import positions_of_a_deal
from trainer.progress.attempts import puzzle_of

# Between them, these have every way to sit, and every phase. A rare one has to be sought.
TABLES = {
    "zandari": [({"players": count}, "") for count in (2, 3, 4, 6, 12)],
    "pedro": [
        *(({"variant": name}, "") for name in ("standard", "nicaragua", "pitch")),
        *(({}, phase) for phase in ("name", "rob", "take-back", "bury")),
        ({"rob_discards": True}, "rob"),
        ({"extra_trumps": "discard"}, "trim"),
    ],
}
PUZZLES = {
    "zandari": [{"players": count} for count in (2, 3, 4, 12)],
    "pedro": [{"variant": name} for name in ("standard", "nicaragua", "pitch")],
}
FIRST_DEALS = {
    "zandari": [{"players": 3}, {"players": 12}],
    "pedro": [{}, {"variant": "catch-five"}],
}


def _answers(learner, name, question):
    while learner.offers("exercise-run"):
        learner.press("exercise-line-on")
    if learner.offers("exercise-ask-me"):
        yield f"{name} watched"
        learner.press("exercise-ask-me")
    yield f"{name} asked"
    with suppress(AssertionError):  # where every answer is right
        learner.tap(wrong_taps(question))
        yield f"{name} wrong"
        if not learner.offers("exercise-hint"):  # a test has no second try
            return
        learner.press("exercise-hint")
        yield f"{name} hinted"
    learner.tap(question.right_taps())
    yield f"{name} right"


def _fullness(scene):
    cards = sum(len(part.cards) for part in (*scene.rows, *scene.seats, *scene.choices))
    notes = sum(len(seat.notes) for seat in scene.seats)
    return cards + notes + 3 * (len(scene.rows) + len(scene.facts) + len(scene.choices))


def _sample(game, theme):
    """Dealt under other rules, and from the packs, easy to hard."""
    kind = game.question_of(theme)
    for seed, rules in enumerate(map(game.rules.read, PUZZLES[game.id])):
        if game.themes[theme].when(rules):
            yield from islice(positions_of_a_deal(kind, Random(seed), rules, theme), 20)
    for found in (pack(game, theme), pack(game, theme, house_rules=True)):
        places = range(len(found) - 1, -1, -max(1, len(found) // 8))
        yield from (found[place].question() for place in places)


def puzzles(learner, game, most=1):
    """Those with the most on the table, for each way to ask each question."""
    kinds = defaultdict(list)
    for theme in game.themes:
        for question in _sample(game, theme):
            scene = question.scene()
            kinds[question.ask, f"{scene.prompt.id} for {len(scene.seats)}"].append(question)
    assert {ask for ask, _ in kinds} == set(game.questions)
    for (_, prompt), found in kinds.items():
        for number, question in enumerate(nlargest(most, found, lambda q: _fullness(q.scene()))):
            link = puzzle_to_link(Puzzle.read(puzzle_of(game, question)))
            learner.go(f"/puzzles?game={game.id}&p={link}")
            yield from _answers(learner, f"{question.ask} {prompt} {number}", question)


def lessons(learner, game, most=1):
    rules = game.rules.read()
    for lesson in shelf(game).course(game)[:most]:
        for step in lesson.steps_for(rules):
            learner.go(f"/learn?game={game.id}&lesson={lesson.id}&step={step.id}")
            if question := step.question(lesson.rules(rules)):
                yield from _answers(learner, f"{lesson.id} {step.id}", question)


def first_deals(learner, game):
    """Each turn with something to read, under the rules that fill the table most."""
    me = learner.site.store.learner(learner.token)
    for options in FIRST_DEALS[game.id]:
        me.set_rules(game.id, game.rules.read(options))
        learner.go(f"/first-deal?game={game.id}")
        while not (lesson := playing.lesson_of(learner, game)).finished:
            if lesson.line or any(frame.lesson for frame in lesson.frames):
                yield f"first deal {options} {len(lesson.moves)}"
            playing.move(learner, game)
        yield f"first deal {options} counted"


def _turn(learner, name, solo):
    seated(learner, replace(solo, coaching="talk"))
    yield f"{name} advised"
    seated(learner, solo := replace(solo, coaching="warn"))
    yield f"{name} asked"
    if learner.offers("play-look-back"):
        learner.press("play-look-back")
        yield f"{name} looking back"
        learner.press("play-return")
    if taps := _illegal_taps(solo):
        learner.tap(taps)
        yield f"{name} refused"
    if move := helpers.poor_move(solo):
        make(learner, solo, move)
        yield f"{name} warned"
        if learner.offers("play-show-me"):
            learner.press("play-show-me")
            yield f"{name} shown"


def _scene(solo):
    return solo.history.play.scene(solo.history.now)


def _illegal_taps(solo):
    history, scene = solo.history, _scene(solo)
    cards = [Taps((card,), scene.choices[0].id) for card in scene.tappable if scene.choices]
    for taps in filter(lambda taps: taps.fit(scene), (*scene.single_taps(), *cards)):
        try:
            if move := history.play.read_taps(history.now, (), taps):
                history.now.play(move)
        except Illegal:
            return taps
    return None


def turns(learner, game):
    """At each table, the fullest turn of each kind, and the count."""
    for options, phase in TABLES[game.id]:
        table = " ".join(map(str, (*options.values(), phase)))
        if phase:
            yield from _turn(learner, f"turn {table}", _in_phase(game, phase, options))
            continue
        *asked, over = helpers.turns(helpers.begun(game.id, **options))
        asked.sort(key=lambda solo: _fullness(_scene(solo)))
        for prompt, solo in {_scene(solo).prompt.id: solo for solo in asked}.items():
            yield from _turn(learner, f"turn {table} {prompt}", solo)
        seated(learner, over)
        yield f"turn {table} counted"


def _in_phase(game, phase, options):
    def is_due(solo):
        deal = solo.history.now
        if phase == "bury":
            return deal.phase == "play" and len(deal.hands[0]) > 6
        return deal.phase == phase

    return helpers.found(game.id, is_due, **options)


def stills(drawing):
    """The drawing as it ends, and with each frame that leads there stopped on the screen."""
    text = json.dumps(drawing)
    reels = (node[1] for node in nodes(drawing["page"]) if node[0] == "x-reel")
    frames = next(reels, {}).get("frames", [])
    for at in (None, *(at for at, frame in enumerate(frames) if frame["lesson"] or frame["note"])):
        still = json.loads(text) | {"session": "still", "address": "/more"}
        for node in nodes(still["page"]):
            if node[0] == "x-reel":
                held = [] if at is None else [frames[at]]
                node[1].update(frames=held, key=token_hex(), pace=10**6, resumed=False)
        yield json.dumps(still)
