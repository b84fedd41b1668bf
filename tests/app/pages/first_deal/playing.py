"""Plays a first deal through its page, and counts the words that come up on the way."""

import re
from types import SimpleNamespace

from tests.app.driver import text_of
from tests.matches.helpers import steps
from trainer.core.scene import Taps
from trainer.matches import first_deal


def lesson_of(learner, game):
    me = learner.site.store.learner(learner.token)
    return first_deal.load(me, game, me.settings.rules_of(game))


def move(learner, game):
    """As advised."""
    lesson = lesson_of(learner, game)
    taps = steps(SimpleNamespace(history=lesson.history), lesson.advised)
    for one in taps if lesson.moves else [Taps(taps[0].cards[:1])]:
        learner.tap(one)
    return learner


def screens(learner, game):
    """From Home to the end."""
    yield learner.go("/")
    yield learner.go(f"/first-deal?game={game.id}")
    while not lesson_of(learner, game).finished:
        yield move(learner, game)


def words_in(sentence):
    """Cards and numbers count too."""
    return sum(bool(re.search(r"\w", word)) for word in sentence.split())


def words_read(learner, game):
    """To the end of the count. A sentence counts each time that it comes, and any label once."""
    sentences, labels = [], []

    def read(node):
        if not isinstance(node, list):
            labels.append(node)
            return
        tag, data, *children = node
        if data.get("class") == "hint":
            sentences.append(text_of(node))
            return
        if "popover" in data or data.get("class") == "unseen":
            return
        if tag == "x-reel":
            for frame in data["frames"]:
                sentences.extend((frame["scene"]["prompt"], frame["lesson"], frame["moment"]))
                labels.extend(labels_of(frame["scene"]))
            labels.extend(data["words"][name] for name in ("empty", "skip", "go-on", "go-back"))
            children = [] if learner.offers("first-for-real") else children
        elif tag == "x-table":
            labels.extend((*labels_of(data["scene"]), data["prompt"] and data["scene"]["prompt"]))
        for child in children:
            read(child)

    for screen in screens(learner, game):
        read(screen.data["page"])
    distinct = {tuple(re.findall(r"[^\W\d]{2,}", label)) for label in labels if label}
    return sum(map(words_in, sentences)) + sum(map(len, distinct))


def labels_of(scene):
    parts = (*scene["rows"], *scene["seats"], *scene["choices"])
    notes = (note for seat in scene["seats"] for note in (*seat["notes"], seat["call"]))
    trump = scene["trump"] and scene["trump"]["text"]
    return [*(part["label"] for part in parts), *notes, *scene["facts"], trump]
