"""The teacher's pages. `?view=` picks one; `?key=` is the secret teacher link."""

from collections.abc import Callable

from trainer.app import ui
from trainer.app.teaching import adding, settings
from trainer.app.teaching.desk import Desk
from trainer.app.teaching.follow_up import results_page
from trainer.app.teaching.home import home_page
from trainer.app.teaching.plan import plan_page
from trainer.app.teaching.projector import projector_page
from trainer.app.teaching.puzzle_page import puzzle_page
from trainer.app.teaching.set_page import set_page
from trainer.app.visit import Visit
from trainer.core.reason import Refusal
from trainer.progress import Unavailable

_PAGES: dict[str, Callable[[Desk], ui.Node]] = {
    "plan": plan_page,
    "set": set_page,
    "themes": adding.themes_page,
    "theme": adding.theme_page,
    "file": adding.file_page,
    "lessons": adding.lessons_page,
    "puzzle": puzzle_page,
    "projector": projector_page,
    "results": results_page,
    "class": settings.class_page,
    "rules": settings.rules_page,
}


def view(visit: Visit) -> ui.Node:
    desk = Desk(visit)
    if "key" in visit.query:
        _take_key(desk, visit.query["key"].strip())
        return None
    try:
        page = _PAGES.get(visit.query.get("view", ""), home_page)(desk)
    except Unavailable as outage:  # the projector carries on by itself once the database is back
        again = ui.every(2, visit.on("refresh", lambda: None))
        told = ui.notice(visit.say.fact(outage.reason))
        return ui.stack(ui.heading(visit.say("teach-title")), told, again, cls="narrow")
    return page if visit.bare else ui.stack(settings.rules_differ(desk), page, cls="teach")


def _take_key(desk: Desk, secret: str) -> None:
    """The browser keeps the secret, and its address bar and history lose it at once."""
    try:
        desk.visit.site.store.teacher(secret).classroom()
        desk.keyring.use(secret)
    except Refusal as refusal:
        desk.visit.tell(refusal.reason, "bad")
    desk.visit.go(desk.link(), replace=True)
