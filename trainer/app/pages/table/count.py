"""After a deal: the count, the way to one's own review, and agreeing to go on."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.play.score import count_table
from trainer.app.pages.table import company, take_back
from trainer.app.pages.table.own_place import Place
from trainer.matches.history import History
from trainer.tables import changes


def count_page(place: Place, history: History, key: str) -> ui.Node:
    say, table = place.visit.say, place.table
    buttons = (_review_link(place), _onward(place)) if place.me else ()
    waiting = tuple(map(place.name, sorted(table.people - table.ready))) if table.ready else ()
    below = ui.stack(
        ui.notice(say("table-review-held")) if place.me and not table.can_reveal_cards else None,
        ui.paragraph(say("table-waiting-for", names=waiting), cls="soft") if waiting else None,
        ui.row(_deal_now(place), _change_seats(place), cls="fill"),
        cls="tight",
    )
    return count_table(place.visit, history, table.settings.is_match, key, buttons, below)


def _review_link(place: Place) -> ui.Node:
    visit, table = place.visit, place.table
    played = table.deal and place.me and table.deal.moves_of(place.me.id)
    if not (table.deal and played and table.game.has_coach and table.can_reveal_cards):
        return None
    href = visit.link("table", code=table.code, review=table.deal.began)
    return ui.link(visit.say("play-review", game=table.game.id), href, "plain")


def _onward(place: Place) -> ui.Node:
    visit, table, say, step = place.visit, place.table, place.visit.say, place.table.step
    if not table.can_deal:
        return ui.link(say("table-to-class"), visit.link("class", view="sets"), "plain")
    if place.me and place.me.bot_plays:
        return take_back.seat_button(place)
    if place.seat is None and table.free_seats:
        seat = table.free_seats[0]
        sit = place.as_player(
            f"sit {seat} {step}", lambda table, me: changes.sit_between(table, me.id, seat, step)
        )
        return ui.button(say("table-take-seat", bot=place.name(seat)), sit, "primary")
    if place.seat is None or place.seat in table.ready:
        return None
    ready = place.as_player(
        f"ready {step}", lambda table, me: changes.get_ready(table, me.id, step)
    )
    label = say("play-again") if table.finished else say("play-next-deal", game=table.game.id)
    return ui.button(label, ready, "primary")


def _deal_now(place: Place) -> ui.Node:
    """The host need not wait, and nobody need wait for those who are away."""
    table = place.table
    if not (place.me and table.can_deal and table.ready):
        return None
    late = [one for one in table.players if one.seat in table.people - table.ready]
    if not place.is_host and any(player not in place.away for player in late):
        return None
    deal = partial(changes.deal, step=table.step)
    name = f"deal {table.step}"
    action = place.as_host(name, deal) if place.is_host else place.while_away(name, late, deal)
    return ui.button(place.visit.say("table-deal-now"), action)


def _change_seats(place: Place) -> ui.Node:
    table = place.table
    if not (place.is_host and table.finished):
        return None
    return ui.button(place.visit.say("table-change-seats"), company.end_game(place), "quiet")
