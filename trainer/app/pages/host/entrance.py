"""The way in to the host's page."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal


def take_secret(visit: Visit) -> None:
    """The address that the command opens makes its browser the host's."""

    def admit(secret: str) -> None:
        if not (visit.site.host and visit.site.host.admit(visit.me.device, secret)):
            raise Refusal(Reason("host-old-link"))

    visit.on_secret(admit)


def host_tile(visit: Visit) -> ui.Node:
    """Only the host sees it."""
    take_secret(visit)
    if not visit.is_host:
        return None
    say = visit.say
    return ui.tile(visit.link("host"), say("page-host"), say("page-host-about"), ui.icon("host"))
