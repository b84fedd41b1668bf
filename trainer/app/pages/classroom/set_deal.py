"""A deal that the teacher has set, played against bots as on the Play page."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.play.animation import animation
from trainer.app.pages.play.saved_game import GameSaver, turn_name
from trainer.app.pages.play.score import score_page
from trainer.app.pages.play.solo_turn import SoloTurn
from trainer.app.pages.teach.set_contents import Contents, DealItem
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.own_rules import own_rules_tag
from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.matches import record
from trainer.matches.history import History
from trainer.matches.names import among_bots
from trainer.matches.review import review
from trainer.matches.sitting import VERSION, Sitting
from trainer.progress import Assignment
from trainer.progress.classes.deals import ClassDeals, PlayedDeal
from trainer.progress.classes.results import DealResult
from trainer.progress.models.records import SavedGame


class _DealSaver(GameSaver):
    """Keeps the game with the class, so that the learner's own stays as it is."""

    own = False

    def __init__(self, visit: Visit, assignment: Assignment) -> None:
        self._deals, self._assignment = ClassDeals(visit.site.store.database), assignment
        self._played = self._deals.game(visit.me.id, assignment)
        super().__init__(visit, f"{assignment.set_id} {assignment.item}")

    def _stored(self) -> SavedGame | None:
        played = self._played
        return SavedGame(version=played.version, document=played.document) if played else None

    def save(self, sitting: Sitting) -> None:
        old, before, history = self._played, self.sitting, sitting.history
        helped = bool(old and old.helped) or bool(self.state.hints)
        helped |= bool(before and before.coaching != "off")
        again = bool(old and old.again) or bool(before and before.history.now.over)
        result = DealResult(history.outcome.change, None, helped) if history.now.over else None
        new = PlayedDeal(VERSION, sitting.document(), helped, again)
        self._deals.replace_game(self._visit.me.id, self._assignment, old, new, result)

    def count_mistakes(self, history: History) -> None:
        """Adds them to the result when the coach has them, so that the score need not wait."""
        learner, item = self._visit.me.id, self._assignment
        if not history.game.has_coach or not self._played or self._played.again:
            return
        if (result := self._deals.results_of(learner).get(item)) and result.mistakes is None:
            key = ("mistakes", record.to_text(history), history.opponents)
            done = partial(self._deals.note_mistakes, learner, item)
            COACH_QUEUE.submit(key, lambda: len(review(history).errors), Priority.REVIEW, done)


def deal_page(visit: Visit, contents: Contents, wanted: str) -> ui.Node:
    keys, item = list(contents.playable), contents.playable[wanted]
    if item.deal.game is not visit.game:
        visit.go(visit.here(game=item.deal.game.id, rules=None, by=None), replace=True)
        return None
    say, place, home = visit.say, keys.index(wanted), visit.link("class", view="sets")
    visit.title = item.title(say, place)
    if waiting := warmup.waiting_page(visit):
        return waiting
    saver = _DealSaver(visit, Assignment(contents.id, wanted))

    def start() -> None:
        rules = contents.rules[item.deal.game]
        saver.move_on(COACH_QUEUE.run((item.deal, rules), lambda: item.deal.sitting(rules)))

    if (sitting := saver.sitting) is None:
        return _invitation(visit, item, visit.on(f"start {wanted}", start), home)
    visit.say = among_bots(say, visit.game, sitting.history.start.rules)
    if sitting.history.now.over:
        saver.count_mistakes(sitting.history)
        again = visit.on(f"again {turn_name(sitting)}", start)
        ways = (
            ui.link(say("class-back"), home, "primary"),
            ui.button(say("class-deal-again"), again, "quiet"),
        )
        table, below = score_page(visit, saver, sitting, ways), None
    else:
        table = SoloTurn(visit, saver, sitting).draw()
        below = ui.stack(_note(item), ui.row(ui.link(say("class-back"), home, "quiet")))
    heading = ui.el("h1", ui.users_text(visit.title), cls="unseen")
    return ui.stack(heading, animation(visit, saver.state, table), below, cls="tight")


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
