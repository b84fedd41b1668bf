"""What whoever started the server can do without a terminal."""

from trainer.app import ui
from trainer.app.pages.host.entrance import take_secret
from trainer.app.pages.host.phones import phones_panel
from trainer.app.runtime.visit import Visit


def view(visit: Visit) -> ui.Node:
    say = visit.say
    visit.title = say("page-host")
    take_secret(visit)
    if not visit.is_host:
        why = say("host-only" if visit.site.host else "host-none")
        return ui.stack(ui.heading(visit.title), ui.notice(why), cls="narrow")
    return ui.stack(ui.heading(visit.title), phones_panel(visit), cls="narrow")
