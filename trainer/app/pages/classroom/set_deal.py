"""A deal that the teacher has set, played against bots as on the Play page."""

from dataclasses import replace
from functools import partial

from trainer.app import ui
from trainer.app.pages.play.animation import animation
from trainer.app.pages.play.game_bar import game_bar
from trainer.app.pages.play.saved_game import SavedGame, turn_name
from trainer.app.pages.play.score import score_page
from trainer.app.pages.play.solo_turn import SoloTurn
from trainer.app.pages.teach.set_contents import Contents, DealItem
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.own_rules import own_rules_tag
from trainer.classroom.deals import HomeworkSlot
from trainer.classroom.results import Assignment
from trainer.coaching.queue import COACH_QUEUE
from trainer.matches.names import among_bots


def deal_page(visit: Visit, contents: Contents, wanted: str) -> ui.Node:
    keys, item = list(contents.playable), contents.playable[wanted]
    if item.deal.game is not visit.game:
        visit.go(visit.here(game=item.deal.game.id, rules=None, by=None), replace=True)
        return None
    say, place, home = visit.say, keys.index(wanted), visit.link("class", view="sets")
    visit.title = item.title(say, place)
    if waiting := warmup.waiting_page(visit):
        return waiting
    saved = SavedGame(visit, HomeworkSlot.of(visit.me, visit.game, Assignment(contents.id, wanted)))

    def start() -> None:
        rules = contents.rules[item.deal.game]
        fresh = COACH_QUEUE.run((item.deal, rules), partial(item.deal.against_bots, rules))
        saved.move_on(replace(fresh, helped=saved.solo is not None))  # the cards have been seen

    if (solo := saved.solo) is None:
        return _invitation(visit, item, visit.on(f"start {wanted}", start), home)
    visit.say = among_bots(say, visit.game, solo.history.start.rules)
    visit.bar = game_bar(visit, saved, solo, home)
    visit.bar.menu = (_note(item), *visit.bar.menu)
    if solo.history.now.over:
        again = visit.on(f"again {turn_name(solo)}", start)
        ways = (
            ui.link(say("class-back"), home, "primary"),
            ui.button(say("class-deal-again"), again, "quiet"),
        )
        table = score_page(visit, saved, solo, ways)
    else:
        table = SoloTurn(visit, saved, solo).draw()
    heading = ui.el("h1", ui.users_text(visit.title), cls="unseen")
    return ui.stack(heading, animation(visit, saved.state, table), cls="tight")


def _invitation(visit: Visit, item: DealItem, start: str, home: str) -> ui.Node:
    say = visit.say
    return ui.stack(
        ui.el("h1", ui.users_text(visit.title)),
        _note(item),
        own_rules_tag(visit, item.deal.rules),
        ui.paragraph(say("class-deal-about")),
        ui.button(say("class-deal-start"), start, "primary"),
        ui.link(say("class-back"), home, "quiet"),
        cls="narrow",
    )


def _note(item: DealItem) -> ui.Node:
    return item.deal.note and ui.el("p", item.deal.note, dir="auto", cls="teachers-note")
