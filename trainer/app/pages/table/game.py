"""A deal at a shared table: one's own turn, waiting for the others', and the count."""

from functools import partial
from typing import Any, NoReturn

from trainer.app import ui
from trainer.app.pages.play.animation import animation, ticker
from trainer.app.pages.play.settings import as_set
from trainer.app.pages.play.turn import Turn
from trainer.app.pages.table import company, passing, take_back
from trainer.app.pages.table.count import count_page
from trainer.app.pages.table.following import Following, catch_up
from trainer.app.pages.table.own_place import Place
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.ui import warmup
from trainer.app.ui.card_table import card_table
from trainer.app.ui.own_rules import own_rules_tag
from trainer.app.ui.verdict import hint_line
from trainer.core.reason import Reason, Refusal
from trainer.core.scene import Scene
from trainer.matches.rare_rules import rules_to_tell
from trainer.tables import changes
from trainer.tables.names import seat_letter
from trainer.tables.scenes import Viewpoint


def game_page(place: Place) -> ui.Node:
    visit, table = place.visit, place.table
    visit.title = place.title
    rules = own_rules_tag(visit, None if table.rules == visit.rules else table.rules)
    menu = company.roster(place), rules, company.settings(place)
    leave = visit.link("class", view="sets") if table.round else visit.link("")
    visit.bar = SlimBar(place.title, leave, _seat_on_the_wall(place), menu=menu)
    if place.me and (place.is_passed or place.me.id != visit.me.id):
        visit.bar.player = "" if place.seat is None else place.name(place.seat)
    return ui.stack(ui.heading(visit.title, cls="unseen"), game(place))


def _seat_on_the_wall(place: Place) -> str:
    """The projector tells a class's players apart by letter."""
    if not place.table.round or place.seat is None:
        return ""
    return place.visit.say("teach-seat-name", seat=seat_letter(place.seat))


def game(place: Place) -> ui.Node:
    """The cards alone, which is all that the shared screen has in common with a phone."""
    visit, table = place.visit, place.table
    assert table.deal is not None
    my_turn = place.due is not None and not place.is_covered
    needs_coach = table.bot_is_due or (my_turn and place.me and place.me.help != "off")
    if needs_coach and (bar := warmup.waiting(visit, table.game)):
        return bar
    viewpoint = Viewpoint(table.as_played, place.seat_played, place.away_seats)
    tab = catch_up(place, viewpoint)
    if tab.offered and not (my_turn and str(tab.state.turn) in tab.offered):
        visit.on(tab.offered, _too_late)
    with place.with_names():
        if viewpoint.history.now.over:
            content = count_page(place, viewpoint.history, tab.state.stamp)
        elif my_turn:
            visit.title = visit.say("table-your-turn")
            content = _SeatTurn(place, viewpoint, tab).draw()
        else:
            content = _waiting(place, viewpoint)
        return animation(visit, tab.state, content)


def _too_late() -> NoReturn:
    raise Refusal(changes.MOVED_ON)


class _SeatTurn(Turn):
    def __init__(self, place: Place, viewpoint: Viewpoint, tab: Following) -> None:
        assert place.me is not None
        self._place, self._viewpoint, self._tab = place, viewpoint, tab
        super().__init__(place.visit, viewpoint.history, tab.state, place.me.help)
        tab.offered = f"move {self.name}"

    def _shown(self, scene: Scene) -> Scene:
        return self._viewpoint.shown(super()._shown(scene))

    def _tools(self, look_back: ui.Node) -> tuple[ui.Node, ...]:
        hint = self._hint_button() if self.coaching == "talk" else None
        return hint, look_back, take_back.ask_button(self._place), passing.hide_button(self._place)

    def _make(self, move: Any) -> None:
        step, self._tab.offered = self._place.table.step, None
        self._place.act(lambda table, me: changes.move(table, me.id, step, move))


def _waiting(place: Place, viewpoint: Viewpoint) -> ui.Node:
    visit, table, say = place.visit, place.table, place.visit.say
    prompt = _whose_turn(place)
    visit.announcement = say.fact(prompt)
    if table.take_back:
        beside, ways = take_back.question(place)
    else:
        rare = rules_to_tell(visit.me, viewpoint.history) if place.seat is not None else ()
        beside = hint_line(say, table.game, rare)
        ways = [take_back.ask_button(place), passing.show_button(place) or _way_on(place)]
    drawn = card_table(
        say,
        as_set(visit, viewpoint.waiting(prompt)),
        f"waiting {table.step}",
        above=ticker(say.fact(viewpoint.history.last_frame().scene.prompt)),
        beside=beside,
        ways=ways,
        prompt=not table.take_back,
    )
    return ui.el("div", drawn, cls="playing waiting")


def _whose_turn(place: Place) -> Reason:
    table, seat = place.table, place.table.turn
    if seat is None:
        return Reason("table-stopped")
    if table.on_break:
        return Reason("table-on-break")
    if place.due:
        return Reason("device-pass-to", name=place.name(seat))
    if seat in table.people and seat in place.away_seats:
        return Reason("table-turn-away", name=place.name(seat))
    return Reason("table-turn", name=place.name(seat))


def _way_on(place: Place) -> ui.Node:
    """What this person can do, when the table would otherwise wait or go on without them."""
    say, table, me = place.visit.say, place.table, place.me
    if me is None:
        return None
    if table.stopped:
        return ui.link(say("table-to-class"), place.visit.link("class", view="sets"), "primary")
    if not place.seats & table.people and (resting := take_back.seat_button(place)):
        return resting
    due = table.at(table.turn) if table.turn in table.people else None
    if due and due in place.away and place.is_host:
        hand = partial(changes.hand_to_bot, learner=due.id)
        action = place.while_away(f"stand in {due.key}", [due], hand)
        stand_in = ui.button(say("table-to-bot", name=company.nicknames([due])[0]), action)
        watchers = (player for player in table.players if player.seat is None)
        offers = (offer for player in watchers for offer in company.seat_offers(place, player))
        return ui.stack(stand_in, *offers, cls="tight")
    if place.is_passed:
        return None
    if me.seat is None and place.is_host:
        return ui.stack(*company.seat_offers(place, me), cls="tight")
    if me.seat is None and company.seats_for(place, me):
        return ui.paragraph(say("table-ask-for-seat"), cls="soft")
    return None
