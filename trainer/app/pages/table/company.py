"""Who is at a table, what help each has, and what the host can do about them."""

from collections.abc import Iterable
from functools import partial, reduce

from trainer.app import ui
from trainer.app.pages.play.settings import setting
from trainer.app.pages.table.invitation import invitation, screen_link
from trainer.app.pages.table.own_place import Place
from trainer.app.pages.table.passing import adding_form
from trainer.core.advice import Level
from trainer.matches.match import COACHING
from trainer.tables import changes
from trainer.tables.names import isolated
from trainer.tables.service import Change
from trainer.tables.table import Player


def nicknames(players: Iterable[Player]) -> tuple[str, ...]:
    return tuple(isolated(player.nickname) for player in players)


def who_sits(place: Place, seat: int) -> ui.Node:
    say, table, player = place.visit.say, place.table, place.table.at(seat)
    if player is None:
        notes = [say("table-note-bot"), say("play-level-is", value=table.settings.level.value)]
    else:
        notes = [
            say("table-you") if place.here == [player] else _device_note(place, player),
            say("table-note-host") if player == place.host else "",
            say("table-note-help", help=player.help) if table.game.has_coach else "",
            say("table-note-bot-plays") if player.bot_plays else "",
            say("table-note-away") if player in place.away else "",
        ]
    about = ui.el("small", " · ".join(filter(None, notes)))
    return ui.el("span", ui.el("strong", place.name(seat)), about, cls="tile-words")


def _device_note(place: Place, player: Player) -> str:
    sharing = [one for one in place.table.players if one.device and one.device == player.device]
    return place.visit.say("device-note", own=player in place.here) if len(sharing) > 1 else ""


def roster(place: Place) -> ui.Node:
    """Beside a game, in the order of play."""
    table = place.table
    items = (
        ui.el("li", who_sits(place, seat), aria_current="true" if seat == table.turn else None)
        for seat in range(table.seats)
    )
    listed = ui.el("ul", *items, cls="roster beside", aria_label=place.visit.say("table-seats"))
    return ui.stack(listed, watchers(place), cls="tight")


def watchers(place: Place) -> ui.Node:
    names = nicknames(player for player in place.table.players if player.seat is None)
    return (
        ui.paragraph(place.visit.say("table-watchers", names=names), cls="soft") if names else None
    )


def settings(place: Place) -> ui.Node:
    """The lobby has the host's commonest choices in the open, so they are here only in a game."""
    visit, table, dealt = place.visit, place.table, place.table.deal is not None
    hosts: list[ui.Node] = []
    if place.is_host:
        lock = place.as_host(
            f"lock {not table.locked}", partial(changes.lock, locked=not table.locked)
        )
        hosts = [
            help_for_each(place) if dealt else None,
            bot_level(place) if dealt else None,
            *(_manage(place, player) for player in table.players if player not in place.here),
            ui.switch(visit.say("table-lock"), lock, table.locked),
            screen_link(place),
        ]
    return ui.folded(
        visit.say("table-more"),
        *hosts,
        *(_manage(place, player) for player in place.here if place.is_passed),
        adding_form(place) if dealt else None,
        None if table.round or (shows_invitation(place) and not dealt) else invitation(place),
        setting(visit, "speed"),
        setting(visit, "sound"),
        _ending(place) if place.is_host and dealt and not table.finished else None,
        _leaving(place),
        key="table settings",
    )


def shows_invitation(place: Place) -> bool:
    """In the lobby. A device that is passed around may well be the only one."""
    return place.is_host and not place.is_passed


def bot_level(place: Place) -> ui.Node:
    say, table = place.visit.say, place.table
    if len(table.people) == table.seats:
        return None
    options = (
        (
            say("play-level-is", value=level.value),
            place.as_host(f"set level {level}", partial(changes.choose, level=level)),
            level is table.settings.level,
        )
        for level in Level
    )
    label = say("table-bots")
    return ui.stack(ui.heading(label, 2), ui.chips(label, options), cls="tight")


def help_for_each(place: Place) -> ui.Node:
    say = place.visit.say

    def choice(player: Player) -> ui.Node:
        label = say("table-help-for", name=isolated(player.nickname))
        options = (
            (
                say("table-help-is", help=help),
                place.as_host(
                    f"help {player.key} {help}",
                    partial(changes.set_help, learner=player.id, help=help),
                ),
                help == player.help,
            )
            for help in COACHING
        )
        return ui.stack(ui.heading(label, 2), ui.chips(label, options), cls="tight", key=player.key)

    seated = [player for player in place.table.players if player.seat is not None]
    return ui.stack(*map(choice, seated)) if place.table.game.has_coach else None


def seats_for(place: Place, watcher: Player) -> list[int]:
    """A bot's, or that of someone who may have come back on another phone."""
    table = place.table
    guests = (one for one in table.players if one.bot_plays or _borrows_device(place, one))
    lent = {player.seat for player in guests if player.seat is not None}
    open_seats = sorted({*table.free_seats, *place.away_seats, *lent})
    return [seat for seat in open_seats if table.may_sit(watcher.id, seat)]


def _borrows_device(place: Place, player: Player) -> bool:
    host = place.host
    return bool(host and player != host and player.device and player.device == host.device)


def seat_offers(place: Place, watcher: Player) -> list[ui.Node]:
    """The host's buttons that seat someone during a game."""
    buttons = []
    for seat in seats_for(place, watcher):
        holder, change = place.table.at(seat), partial(changes.sit, learner=watcher.id, seat=seat)
        if holder:
            change = partial(changes.pass_seat, holder=holder.id, learner=watcher.id)
        name = f"seat {watcher.key} {seat} {holder and holder.key}"
        if holder and holder in place.away:
            action = place.while_away(name, [holder], change)
        else:
            action = place.as_host(f"{name} at once", change)
        label = place.visit.say(
            "table-give-seat", name=isolated(watcher.nickname), bot=place.name(seat)
        )
        buttons.append(ui.button(label, action))
    return buttons


def _manage(place: Place, player: Player) -> ui.Node:
    """The host's buttons for anyone, and a passed device's for its own players."""
    say, table, name = place.visit.say, place.table, isolated(player.nickname)

    def offer(action: str, change: Change) -> str:
        if player in place.here:
            return place.as_player(action, lambda table, me: change(table))
        return place.as_host(action, change)

    buttons = []
    if table.deal and player.seat is None:
        buttons = seat_offers(place, player) if place.is_host else []
    elif table.deal:
        to_bot = not player.bot_plays
        hand = partial(changes.hand_to_bot, learner=player.id, bot_plays=to_bot)
        label = say("table-to-bot" if to_bot else "table-from-bot", name=name)
        buttons.append(ui.button(label, offer(f"bot {player.key} {to_bot}", hand)))
    remove = offer(f"remove {player.key}", partial(changes.remove, learner=player.id))
    yes = ui.button(say("table-remove-yes", name=name), remove, "danger")
    question = ui.paragraph(say("table-remove-warning", name=name))
    removal = ui.folded(say("table-remove", name=name), question, ui.row(yes), key=player.key)
    return ui.stack(ui.row(*buttons), removal, cls="tight", key=f"manage {player.key}")


def end_game(place: Place) -> str:
    """The host's action that takes everyone back to picking seats."""
    assert place.table.deal is not None
    began = place.table.deal.began
    return place.as_host(f"end {began}", partial(changes.back_to_lobby, began=began))


def _ending(place: Place) -> ui.Node:
    say = place.visit.say
    yes = ui.button(say("table-end-yes"), end_game(place), "danger")
    return ui.folded(
        say("table-end"), ui.paragraph(say("table-end-warning")), ui.row(yes), key="end"
    )


def _leaving(place: Place) -> ui.Node:
    visit, table, say = place.visit, place.table, place.visit.say
    if table.round:
        return ui.link(say("table-to-class"), visit.link("class", view="sets"), "plain")

    def leave() -> None:
        place.act(lambda table, me: reduce(changes.remove, (one.id for one in place.here), table))
        visit.go(visit.link("table"), replace=True)

    pause = None
    if table.in_play and place.seat in table.people and not place.is_passed:
        action = place.as_player("pause", lambda table, me: changes.hand_to_bot(table, me.id))
        pause = ui.button(say("table-pause"), action)
    yes = ui.button(say("table-leave-yes"), visit.on(f"leave {table.code}", leave), "danger")
    warning = ui.paragraph(say("table-leave-warning", last=len(table.players) == len(place.here)))
    return ui.stack(ui.row(pause), ui.folded(say("table-leave"), warning, ui.row(yes)), cls="tight")
