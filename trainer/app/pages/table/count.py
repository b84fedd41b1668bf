"""After a deal: the count, the way to one's own review, and agreeing to go on."""

from functools import partial

from trainer.accounts.device import Device
from trainer.app import ui
from trainer.app.pages.play.score import count_table
from trainer.app.pages.table import company, take_back
from trainer.app.pages.table.own_place import Place
from trainer.matches.history import History
from trainer.tables import changes
from trainer.tables.names import isolated
from trainer.tables.table import Player


def count_page(place: Place, history: History, key: str) -> ui.Node:
    say, table = place.visit.say, place.table
    buttons = (_review_link(place), _onward(place)) if place.me else ()
    waiting = tuple(map(place.name, sorted(table.people - table.ready))) if table.ready else ()
    below = ui.stack(
        ui.notice(say("table-review-held")) if place.me and not table.can_reveal_cards else None,
        ui.paragraph(say("table-waiting-for", names=waiting), cls="soft") if waiting else None,
        _own_reviews(place),
        _free_seat(place, "plain") if place.seats & table.people else None,
        ui.row(_deal_now(place), _change_seats(place), cls="fill"),
        cls="tight",
    )
    return count_table(place.visit, history, table.settings.is_match, key, buttons, below)


def _reviewers(place: Place) -> list[Player]:
    table = place.table
    if not (table.deal and table.game.has_coach and table.can_reveal_cards):
        return []
    return [player for player in place.here if table.deal.moves_of(player.id)]


def _review_link(place: Place) -> ui.Node:
    if place.is_passed or not _reviewers(place):
        return None
    return ui.link(
        place.visit.say("play-review", game=place.table.game.id), _review_address(place), "plain"
    )


def _own_reviews(place: Place) -> ui.Node:
    """On a passed device. A review belongs to its player, so the device becomes theirs."""
    visit = place.visit

    def open_review(player: Player) -> None:
        Device(visit.me).switch(player.id)
        visit.go(_review_address(place))

    buttons = [
        ui.button(
            visit.say("device-review", name=isolated(player.nickname)),
            visit.on(f"review {player.key}", partial(open_review, player)),
        )
        for player in _reviewers(place)
    ]
    return ui.row(*buttons, cls="fill") if place.is_passed and buttons else None


def _review_address(place: Place) -> str:
    assert place.table.deal is not None
    return place.visit.link("table", code=place.table.code, review=place.table.deal.began)


def _onward(place: Place) -> ui.Node:
    visit, table, say, step = place.visit, place.table, place.visit.say, place.table.step
    if not table.can_deal:
        return ui.link(say("table-to-class"), visit.link("class", view="sets"), "plain")
    if not (playing := place.seats & table.people):
        return take_back.seat_button(place) or _free_seat(place, "primary")
    if playing <= table.ready:
        return None
    ready = place.as_everyone(
        f"ready {step}", lambda table, me: changes.get_ready(table, me.id, step)
    )
    label = say("play-again") if table.finished else say("play-next-deal", game=table.game.id)
    return ui.button(label, ready, "primary")


def _free_seat(place: Place, look: ui.Look) -> ui.Node:
    """For someone here who has been watching."""
    table, say, step = place.table, place.visit.say, place.table.step
    watcher = next((player for player in place.here if player.seat is None), None)
    if not (watcher and table.free_seats and table.can_deal):
        return None
    seat = table.free_seats[0]
    sit = place.as_player(
        f"sit {seat} {step}", lambda table, me: changes.sit_between(table, watcher.id, seat, step)
    )
    label = "table-give-seat" if place.is_passed else "table-take-seat"
    return ui.button(say(label, name=isolated(watcher.nickname), bot=place.name(seat)), sit, look)


def _deal_now(place: Place) -> ui.Node:
    """The host need not wait. Nobody waits for those who are away."""
    table = place.table
    if not (place.is_host and table.can_deal and table.ready):
        return None
    action = place.as_host(f"deal {table.step}", partial(changes.deal, step=table.step))
    return ui.button(place.visit.say("table-deal-now"), action)


def _change_seats(place: Place) -> ui.Node:
    table = place.table
    if not (place.is_host and table.finished):
        return None
    return ui.button(place.visit.say("table-change-seats"), company.end_game(place), "quiet")
