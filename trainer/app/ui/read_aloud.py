"""The switch with which the browser speaks each line. `static/read_aloud.js` does the speaking."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit

_PREFERENCE = "read-aloud"


def read_aloud_switch(visit: Visit) -> ui.Node:
    """Lines are spoken on the pages that draw it. Without a voice for the language, it is not."""
    on = visit.me.settings.preference(_PREFERENCE, False)
    action = visit.on(f"read aloud {not on}", lambda: visit.me.set_preference(_PREFERENCE, not on))
    return ui.widget("readAloud", on=on, action=action, label=visit.say("read-aloud"))
