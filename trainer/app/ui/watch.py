"""Draws a page again when something that it shows has changed. See `static/watch.js`."""

from contextlib import suppress

from trainer.accounts import handover
from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.classroom.topics import class_topic
from trainer.storage.database import Unavailable
from trainer.storage.topics import key_of

_FALLBACK_SECONDS = 3  # between drawings, while the browser cannot be told of changes


def watch(
    visit: Visit,
    topic: str,
    who: str | None = None,
    action: str | None = None,
    pause: float | None = None,
) -> ui.Node:
    """Call this before reading what the topic stands for, so that no change is missed.

    `who` counts as present while the page is in view. It must be secret from other visitors.
    `action` runs before the new drawing. If several topics change at once, only the first's does.
    `pause` is the least seconds between drawings, for a busy topic on a page that is dear to draw.
    """
    changes, key = visit.site.store.changes, key_of(topic)
    if who:
        changes.attend(topic, who)
    return ui.el(
        "span",
        hidden=True,
        data_watch=key,
        data_version=changes.version(topic),
        data_who=who and key_of(topic, who),
        data_pause=pause,
        data_every=_FALLBACK_SECONDS,
        data_action=action or visit.on("changed", lambda: None),
    )


def watch_class(visit: Visit, action: str | None = None) -> ui.Node:
    """Watches the learner's class, and leaves `visit.membership` at least as new as the version."""
    if visit.membership is None:
        return None
    mark = watch(visit, class_topic(visit.membership.classroom.id), action=action)
    # The membership had to be read first. That is late enough only if an earlier drawing saw this.
    if visit.tab.memory.get("class watched") != mark:
        visit.tab.memory["class watched"] = mark
        del visit.membership
    return mark


def watch_handover(visit: Visit) -> ui.Node:
    """A phone that may have been given the wrong learner stops showing them at the host's undo."""
    me = visit.me
    with suppress(Unavailable):
        if visit.site.host and me.id and me.cached("handed over", lambda _: handover.is_fresh(me)):
            return watch(visit, handover.undo_topic(me.device))
    return None
