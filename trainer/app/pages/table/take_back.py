"""Asking the others for a move back, and taking one's seat back from a bot."""

from trainer.app import ui
from trainer.app.pages.table.own_place import Place
from trainer.tables import changes
from trainer.tables.table import Player, Table


def ask_button(place: Place) -> ui.Node:
    """On a passed device it is for whoever there moved last, and the others there agree."""
    table, say = place.table, place.visit.say
    if place.seats & table.declined:
        return ui.el("p", say("table-not-taken-back"), cls="soft note", role="status")
    seats = place.seats if place.seat is None else {place.seat}
    moved = {table.last_move_of(seat) or 0: seat for seat in seats if table.can_ask_back(seat)}
    if not (moved and table.deal):
        return None
    at, seat = max(moved.items())
    if (asker := table.at(seat)) is None:
        return None

    def ask(table: Table, me: Player) -> Table:
        table = changes.ask_back(table, asker.id, at)
        for player in place.here:
            table = changes.answer_back(table, player.id, seat, table.step, agrees=True)
        return table

    label = say("device-undo", name=place.name(seat)) if place.is_covered else say("table-ask-back")
    action = place.as_player(f"ask back {table.deal.began} {at}", ask)
    return ui.button(label, action, "quiet", key="ask back")


def question(place: Place) -> tuple[ui.Node, list[ui.Node]]:
    """Its words and its buttons. It does not say which move, since a discard is secret."""
    say, table, wish = place.visit.say, place.table, place.table.take_back
    assert wish is not None
    asker, step = wish.seat, table.step

    def button(label: str, agrees: bool, look: ui.Look = "plain") -> ui.Node:
        action = place.as_everyone(
            f"answer {step} {asker} {agrees}",
            lambda table, me: changes.answer_back(table, me.id, asker, step, agrees),
        )
        return ui.button(say(label), action, look)

    missing = tuple(map(place.name, sorted(table.people - wish.agreed)))
    text = say("table-asks-back", name=place.name(asker), own=asker == place.seat)
    buttons: list[ui.Node] = []
    if place.seats & (table.people - wish.agreed):
        buttons = [button("table-agree", True, "primary"), button("table-disagree", False)]
    else:
        text = f"{text} {say('table-waiting-for', names=missing)}"
        buttons = [button("table-never-mind", False)] if place.seats & table.people else []
    place.visit.announcement = text
    return ui.el("p", text, cls="verdict asks-back", reveal=f"{step} {asker}"), buttons


def seat_button(place: Place) -> ui.Node:
    """For those here whom a bot plays for."""
    if not any(player.bot_plays for player in place.here):
        return None
    action = place.as_everyone("resume", lambda table, me: changes.hand_to_bot(table, me.id, False))
    return ui.button(place.visit.say("table-resume"), action, "primary")
