"""Seats the class at tables. Every choice has a default, so one tap is enough."""

from collections.abc import Mapping
from functools import partial

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import DealItem
from trainer.app.pages.teach.widgets import choice, with_icon
from trainer.app.ui.table_call import is_waited_for
from trainer.classroom.rounds import Round
from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.language.alphabet import alphabetical
from trainer.matches import match
from trainer.matches.match import COACHING, first_start
from trainer.tables.seating import seating
from trainer.tables.table import Settings


def nicknames(context: TeachContext) -> tuple[str, ...]:
    return context.teacher.results(0, 0, order=alphabetical(context.visit.say.code)).nicknames


def is_under_way(found: Round | None) -> bool:
    """A round that was left unfinished last week does not stand in the way of today's."""
    return found is not None and any(map(is_waited_for, found.tables))


def seat_button(context: TeachContext, last: Round | None, then: str, game: Game) -> ui.Node:
    """`then` is the address to go to. A tap in a second window does not deal again."""
    visit = context.visit

    def seat_everyone() -> None:
        now = context.rounds.current()
        if (now and now.id) == (last and last.id):
            _open_round(context, game)
        visit.go(then, replace=then == visit.address)

    label = with_icon("play", visit.say("teach-seat"))
    return ui.button(label, visit.on(f"seat {last and last.id}", seat_everyone), "primary")


def _open_round(context: TeachContext, game: Game) -> None:
    chosen = context.teacher.seating(context.visit.today)
    rules, start = context.rules(game), None
    if item := _deals(context, game).get(chosen.cards):
        start = item.start
    elif chosen.cards not in ("own", "match"):
        start = first_start(game, rules)
    if not (present := [name for name in nicknames(context) if name not in chosen.absent]):
        raise Refusal(Reason("teach-nobody-to-seat"))
    seats, _ = game.play.seats_and_sides(start.rules if start else rules)
    settings = Settings(Level(chosen.bots), chosen.cards == "match", chosen.face_up)
    context.teacher.show(None)  # or the phones would stay with the slide
    places = seating(present, seats, match.RNG)
    context.rounds.open(game, rules, places, settings, chosen.help, start)


def _deals(context: TeachContext, game: Game) -> Mapping[str, DealItem]:
    items = (item for contents in context.sets() for item in contents.playable.values())
    return {item.key: item for item in items if item.deal.game is game}


def round_form(context: TeachContext, last: Round | None) -> ui.Node:
    visit, say, teacher = context.visit, context.visit.say, context.teacher
    game, people, chosen = visit.game, nicknames(context), teacher.seating(visit.today)

    def choose(name: str, value: object) -> None:
        teacher.choose_seating(visit.today, **{name: value})

    cards = {name: say("teach-cards-are", cards=name) for name in ("same", "own", "match")}
    for contents in context.sets():
        for place, (key, item) in enumerate(contents.playable.items()):
            if item.deal.game is game:
                cards[key] = say("teach-set-deal", set=contents.name, deal=item.title(say, place))
    now = chosen.cards if chosen.cards in cards else "same"
    helps = {name: say("teach-help-is", help=name) for name in COACHING}
    levels = {level: say("play-level-is", value=level.value) for level in Level}
    face_up = visit.on(f"face up {chosen.face_up}", partial(choose, "face_up", not chosen.face_up))

    def attends(nickname: str) -> ui.Node:
        here = nickname not in chosen.absent
        change = partial(teacher.mark_absent, visit.today, nickname, here)
        action = visit.on(f"attends {here} {nickname}", change)
        return ui.switch(ui.users_text(nickname), action, here)

    present = len(set(people) - set(chosen.absent))
    seats, _ = game.play.seats_and_sides(context.rules(game))
    about = say("teach-seat-about", game=Reason(f"game-{game.id}"), count=present, seats=seats)
    return ui.panel(
        ui.paragraph(about),
        seat_button(context, last, visit.address, game),
        choice(visit, "teach-cards", cards, now, partial(choose, "cards")),
        ui.folded(
            say("teach-round-more"),
            choice(visit, "teach-help", helps, chosen.help, partial(choose, "help"))
            if game.has_coach
            else None,
            choice(visit, "teach-bots", levels, Level(chosen.bots), partial(choose, "bots")),
            ui.switch(say("teach-face-up"), face_up, chosen.face_up),
            key="more",
        ),
        ui.folded(say("teach-present"), *map(attends, people), key="present") if people else None,
    )
