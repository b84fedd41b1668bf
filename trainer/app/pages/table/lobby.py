"""Before the deal: inviting people, picking seats and partners, and the host's choices."""

from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.table import company
from trainer.app.pages.table.following import following
from trainer.app.pages.table.invitation import invitation
from trainer.app.pages.table.own_place import Place
from trainer.app.pages.table.passing import adding_form
from trainer.app.ui.own_rules import own_rules_tag
from trainer.matches.names import animal
from trainer.tables import changes


def lobby_page(place: Place) -> ui.Node:
    visit, table, say = place.visit, place.table, place.visit.say
    visit.title, following(place).deal = place.title, None  # so that the dealing will be shown
    visit.announcement = say("table-here", names=company.nicknames(table.players))
    return ui.stack(
        ui.heading(visit.title),
        own_rules_tag(visit, table.rules if table.rules.changes() else None),
        ui.panel(invitation(place)) if company.shows_invitation(place) else None,
        seating(place),
        adding_form(place),
        _choices(place) if place.is_host else ui.paragraph(told_settings(place), cls="soft"),
        company.settings(place),
        ui.el("div", _start(place), cls="pinned"),
        cls="narrow",
    )


def seating(place: Place) -> ui.Node:
    """Partners are listed together."""
    say, table = place.visit.say, place.table
    if table.seats == table.sides:
        groups = {say("table-seats"): range(table.seats)}
    else:
        groups = {
            say("table-team-number", number=side + 1): range(side, table.seats, table.sides)
            for side in range(table.sides)
        }
    panels = (
        ui.panel(
            ui.heading(title, 2),
            ui.el("ul", *(_seat(place, seat) for seat in seats), cls="roster"),
            cls="tight",
        )
        for title, seats in groups.items()
    )
    return ui.stack(ui.grid(*panels), company.watchers(place), cls="tight")


def _seat(place: Place, seat: int) -> ui.Node:
    say, taken, button = place.visit.say, place.table.at(seat), None
    if seat == place.seat:
        stand = place.as_player("stand up", lambda table, me: changes.sit(table, me.id, None))
        button = ui.button(say("table-stand-up"), stand, "quiet")
    elif place.me and not (taken and place.seat is None):
        change = changes.swap if taken else changes.sit
        name = f"sit {seat} {taken and taken.key}"
        action = place.as_player(name, lambda table, me: change(table, me.id, seat))
        label = say("table-sit-label", taken=bool(taken), name=place.name(seat))
        text = say("table-sit", taken=bool(taken))
        if place.is_passed:
            text = say("device-sit", name=company.nicknames([place.me])[0], taken=bool(taken))
            label = f"{text} ({place.name(seat)})"
        button = ui.button(text, action, aria_label=label)
    face = ui.widget("portrait", face=taken.nickname[:1].upper() if taken else animal(seat))
    return ui.el("li", face, company.who_sits(place, seat), button, key=seat)


def told_settings(place: Place) -> str:
    table, say = place.table, place.visit.say
    is_match, face_up = table.settings.is_match, table.settings.face_up
    return say("table-settings-are", match=is_match, face_up=face_up, game=table.game.id)


def _choices(place: Place) -> ui.Node:
    say, table, settings = place.visit.say, place.table, place.table.settings

    def choice(name: str, value: Any) -> str:
        return place.as_host(f"set {name} {value}", partial(changes.choose, **{name: value}))

    lengths = (
        (
            say("play-length-is", value="match" if is_match else "deal", game=table.game.id),
            choice("is_match", is_match),
            is_match == settings.is_match,
        )
        for is_match in (False, True)
    )
    return ui.panel(
        ui.stack(
            ui.heading(say("play-length"), 2), ui.chips(say("play-length"), lengths), cls="tight"
        ),
        company.bot_level(place),
        company.help_for_each(place),
        ui.stack(
            ui.switch(
                say("table-face-up"), choice("face_up", not settings.face_up), settings.face_up
            ),
            ui.paragraph(say("table-face-up-about", game=table.game.id), cls="soft"),
            cls="tight",
        ),
    )


def _start(place: Place) -> ui.Node:
    say, table = place.visit.say, place.table
    assert place.host is not None
    if not place.is_host:
        return ui.notice(say("table-waiting-to-start", name=company.nicknames([place.host])[0]))
    deal = partial(changes.deal, step=table.step)
    action = place.as_host(f"deal {table.step}", deal)
    return ui.button(say("play-start"), action, "primary")
