"""Asking the others for a move back, and taking one's seat back from a bot."""

from trainer.app import ui
from trainer.app.pages.table.own_place import Place
from trainer.tables import changes


def ask_button(place: Place) -> ui.Node:
    seat, table = place.seat, place.table
    if seat in table.declined:
        return ui.el("p", place.visit.say("table-not-taken-back"), cls="soft note", role="status")
    if seat is None or not table.can_ask_back(seat) or (at := table.last_move_of(seat)) is None:
        return None
    assert table.deal is not None
    name = f"ask back {table.deal.began} {at}"
    action = place.as_player(name, lambda table, me: changes.ask_back(table, me.id, at))
    return ui.button(place.visit.say("table-ask-back"), action, "quiet", key="ask back")


def question(place: Place) -> tuple[ui.Node, list[ui.Node]]:
    """Its words and its buttons. It does not say which move, since a discard is secret."""
    say, table, wish = place.visit.say, place.table, place.table.take_back
    assert wish is not None
    asker, step = wish.seat, table.step

    def button(label: str, agrees: bool, look: ui.Look = "plain") -> ui.Node:
        action = place.as_player(
            f"answer {step} {asker} {agrees}",
            lambda table, me: changes.answer_back(table, me.id, asker, step, agrees),
        )
        return ui.button(say(label), action, look)

    missing = tuple(map(place.name, sorted(table.people - wish.agreed)))
    text = say("table-asks-back", name=place.name(asker), own=asker == place.seat)
    buttons: list[ui.Node] = []
    if place.seat in table.people - wish.agreed:
        buttons = [button("table-agree", True, "primary"), button("table-disagree", False)]
    else:
        text = f"{text} {say('table-waiting-for', names=missing)}"
        buttons = [button("table-never-mind", False)] if place.seat in table.people else []
    place.visit.announcement = text
    return ui.el("p", text, cls="verdict asks-back", reveal=f"{step} {asker}"), buttons


def seat_button(place: Place) -> ui.Node:
    action = place.as_player("resume", lambda table, me: changes.hand_to_bot(table, me.id, False))
    return ui.button(place.visit.say("table-resume"), action, "primary")
