"""The pages that a phone's menu has no room for, and how the app looks."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.host.asking import handover_tile
from trainer.app.pages.host.entrance import host_tile
from trainer.app.pages.play.setup import from_memory_tile
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.app.ui.layout import SECOND, language_chips
from trainer.core.cards import ACE, JACK, KING, QUEEN, Card, Suit

_LOOKS = {
    "theme": ("auto", "light", "dark"),
    "deck": ("classic", "four-colour"),
    "faces": ("drawn", "plain"),
}


def view(visit: Visit) -> ui.Node:
    say = visit.say
    visit.title = say("page-more")
    tiles = (
        ui.tile(visit.link(page), say(f"page-{page}"), say(f"page-{page}-about"), ui.icon(page))
        for page in ("table", "scorepad", *SECOND, "class", "house-rules")
    )
    return ui.stack(
        ui.heading(visit.title),
        ui.grid(*tiles, from_memory_tile(visit), handover_tile(visit), host_tile(visit)),
        ui.grid(
            ui.panel(ui.heading(say("more-language"), 2), language_chips(visit)),
            _look(visit, "theme"),
            _look(visit, "deck", picture(tuple(Card(ACE, suit) for suit in Suit), small=True)),
            _look(visit, "faces", picture(tuple(map(Card, (7, JACK, QUEEN, KING), Suit)))),
        ),
    )


def _look(visit: Visit, name: str, sample: ui.Node = None) -> ui.Node:
    say, values = visit.say, _LOOKS[name]
    now = visit.me.settings.preference(name, values[0])
    options = (
        (
            say(f"more-{name}-is", value=value),
            visit.on(f"{name} {value}", partial(visit.me.set_preference, name, value)),
            value == now,
        )
        for value in values
    )
    return ui.panel(
        ui.heading(say(f"more-{name}"), 2), ui.chips(say(f"more-{name}"), options), sample
    )
