"""The teacher's pages. `?view=` picks one. A teacher link has `#key=`, or an old one `?key=`."""

from collections.abc import Callable

from trainer.app import ui
from trainer.app.pages.teach import add_to_set, settings
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.edit_deal import deal_page
from trainer.app.pages.teach.edit_puzzle import puzzle_page
from trainer.app.pages.teach.edit_set import set_page
from trainer.app.pages.teach.overview import home_page
from trainer.app.pages.teach.plan import plan_page
from trainer.app.pages.teach.projector import projector_page
from trainer.app.pages.teach.results import results_page
from trainer.app.pages.teach.tables import tables_page
from trainer.app.pages.teach.wall import wall_page
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal
from trainer.storage.database import Unavailable

_PAGES: dict[str, Callable[[TeachContext], ui.Node]] = {
    "plan": plan_page,
    "set": set_page,
    "themes": add_to_set.themes_page,
    "theme": add_to_set.theme_page,
    "file": add_to_set.file_page,
    "lessons": add_to_set.lessons_page,
    "puzzle": puzzle_page,
    "deal": deal_page,
    "projector": projector_page,
    "tables": tables_page,
    "wall": wall_page,
    "results": results_page,
    "class": settings.class_page,
    "rules": settings.rules_page,
}


def view(visit: Visit) -> ui.Node:
    context = TeachContext(visit)
    visit.on_secret(lambda secret: _take_key(context, secret))
    if context.is_gone:
        visit.tell(Reason("teach-class-gone"), "bad")
        visit.go(visit.link("teach"), replace=True)
        return None
    if "key" in visit.query:
        _take_key(context, visit.query["key"].strip())
        return None
    page = _PAGES.get(visit.query.get("view", ""), home_page)(context)
    return page if visit.bare else ui.stack(settings.rules_differ(context), page, cls="teach")


def _take_key(context: TeachContext, secret: str) -> None:
    """The browser keeps the secret, and its address bar and history lose it at once."""
    try:
        context.visit.site.store.teacher(secret).classroom()
        context.keyring.use(secret)
    except Unavailable:
        raise  # the tab keeps the secret until the browser can
    except Refusal as refusal:
        context.visit.tell(refusal.reason, "bad")
    context.visit.go(context.visit.link("teach"), replace=True)
