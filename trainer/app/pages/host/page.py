"""What whoever started the server can do without a terminal."""

from trainer.app import ui
from trainer.app.pages.host.backup import backup_panel
from trainer.app.pages.host.class_links import classes_page
from trainer.app.pages.host.entrance import take_secret
from trainer.app.pages.host.hand_back import choice_page, hand_back_panel
from trainer.app.pages.host.phones import phones_panel
from trainer.app.runtime.visit import Visit


def view(visit: Visit) -> ui.Node:
    say = visit.say
    visit.title = say("page-host")
    take_secret(visit)
    if not visit.is_host:
        why = say("host-only" if visit.site.host else "host-none")
        return ui.stack(ui.heading(visit.title), ui.notice(why), cls="narrow")
    if "phone" in visit.query:
        return choice_page(visit)
    if visit.query.get("view") == "classes":
        return classes_page(visit)
    classes = visit.link("host", view="classes")
    return ui.stack(
        ui.heading(visit.title),
        phones_panel(visit),
        hand_back_panel(visit),
        ui.tile(classes, say("host-classes"), say("host-classes-about"), ui.icon("class")),
        backup_panel(visit),
        cls="narrow",
    )
