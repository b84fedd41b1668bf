"""What if? The ways onward from a review. `what` in the address names one."""

from dataclasses import dataclass, replace
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.rematch import challenge_link, start_page, told_result
from trainer.app.pages.play.review_link import skip_text
from trainer.app.pages.play.settings import chosen, setting
from trainer.app.pages.play.stepper import stepper
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.figures import folded_odds
from trainer.app.ui.newcomer import grade_name
from trainer.app.ui.verdict import Kind, verdict_box, with_habits_bold, with_loss
from trainer.core.advice import Level, Valued
from trainer.core.cards import Cards
from trainer.core.fields import read_number, read_word
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Illegal, Reason, Reasons, Signed
from trainer.matches import record
from trainer.matches.from_memory import Remembered, can_grade, has_hindsight, has_result, stand_ins
from trainer.matches.history import History
from trainer.matches.review_words import percent
from trainer.matches.what_if import by_the_expert, rewound


def _link(
    visit: Visit, history: History, not_own: list[int], what: str, at: int | None = None
) -> str:
    """A shared table's review has an address of its own, so the deal is spelled out."""
    return visit.link(
        "play",
        deal=record.to_link(history),
        opponents=history.opponents,
        skip=skip_text(not_own),
        others=visit.query.get("others"),
        level=visit.query.get("level"),
        what=what,
        move=None if at is None else at + 1,
        back=visit.way_back() if "deal" in visit.query else visit.here(move=None, show=None),
    )


def _can_try(history: History, at: int) -> bool:
    """Another seat's view is known only with hindsight, and ours only up to a forgotten card."""
    ours = history.deals[at].turn == LEARNER and not stand_ins(history, at)
    return (ours or has_hindsight(history)) and can_grade(history, at)


def move_links(visit: Visit, history: History, at: int, not_own: list[int]) -> ui.Node:
    say, ways = visit.say, ("try",) * _can_try(history, at) + ("on", "expert")
    links = (
        ui.link(say(f"what-if-{what}"), _link(visit, history, not_own, what, at), "quiet", key=what)
        for what in ways
    )
    return ui.row(*links, cls="what-if", role="group", aria_label=say("what-if"))


def deal_links(visit: Visit, history: History, not_own: list[int]) -> ui.Node:
    say, copy = visit.say, challenge_link(visit, history)
    return ui.panel(
        ui.heading(say("what-if"), 2),
        ui.link(say("what-if-again"), _link(visit, history, not_own, "again"), "plain"),
        ui.link(say("what-if-expert-deal"), _link(visit, history, not_own, "expert"), "plain"),
        ui.el("button", say("what-if-challenge"), cls="button plain", type="button", copy=copy),
        ui.paragraph(say("what-if-challenge-note"), cls="soft"),
        _made_up(visit, history),
        cls="tight",
    )


def _made_up(visit: Visit, history: History) -> ui.Node:
    remembered = isinstance(history, Remembered)
    return ui.paragraph(visit.say("what-if-made-up"), cls="soft") if remembered else None


def what_if_page(visit: Visit, history: History, at: int | None) -> ui.Node:
    what = read_word(visit.query["what"], ("try", "on", "again", "expert"))
    visit.title = visit.say(f"what-if-{what}")
    back = visit.here(what=None, tried=None, seat=None, step=None)
    leave = ui.link(visit.say("what-if-back"), back, "quiet", key="leave")
    if what == "expert":
        return _expert(visit, history, at or 0, leave)
    if what == "again" or at is None:
        return _again(visit, history, leave)
    if what == "try" and _can_try(history, at):
        visit.bar = SlimBar(visit.title, back)
        return _Trial(visit, history, at).draw(leave)
    return _play_on(visit, history, at, leave)


def _tried(visit: Visit, history: History, at: int) -> Any:
    """The move in the address, if there is one. Raises Refusal unless it is legal."""
    if "tried" not in visit.query:
        return None
    history.deals[at].play(move := history.play.read_move(visit.query["tried"]))
    return move


def _result(history: History, seat: int = LEARNER) -> tuple[int, ...]:
    """With that seat's side first; empty if the deal stops early."""
    change = history.outcome.change if has_result(history) else ()
    side = seat % len(history.start.score)
    return change[side:] + change[:side]


def _play_on(visit: Visit, history: History, at: int, leave: ui.Node) -> ui.Node:
    say, line = visit.say, rewound(history, at)
    about = say("what-if-on-about", number=at + 1)
    if _can_try(history, at) and (move := _tried(visit, history, at)) is not None:
        about = say("what-if-on-after", move=history.play.laid_open(line.now, move).prompt)
        line = line.then(move)
    told = (ui.paragraph(about), _made_up(visit, history))
    return start_page(visit, line, _result(history), *told, leave=leave)


def _again(visit: Visit, history: History, leave: ui.Node) -> ui.Node:
    say, scene = visit.say, history.play.waiting_scene(history.deals[0], Reason("what-if"))
    names = [seat.label for seat in scene.seats]
    if not 0 <= (seat := read_number(visit.query.get("seat", 1)) - 1) < len(names):
        raise BadInput(Reason("out-of-range", value=seat + 1, least=1, most=len(names)))

    def choice(at: int) -> tuple[ui.Node, str, bool]:
        sit = visit.on(f"seat {at}", lambda: visit.go(visit.here(seat=at + 1), replace=True))
        return say("what-if-own-seat") if at == LEARNER else say.fact(names[at]), sit, at == seat

    label = say("what-if-seat")
    seats = ui.panel(
        ui.heading(label, 2), ui.chips(label, map(choice, range(len(names)))), cls="tight"
    )
    line, result = rewound(history, 0, seat), _result(history, seat)
    return start_page(visit, line, result, seats, _made_up(visit, history), leave=leave)


def _expert(visit: Visit, history: History, at: int, leave: ui.Node) -> ui.Node:
    say, line = visit.say, by_the_expert(history, at, Level(chosen(visit, "level")))
    if (step := visit.query.get("step", "")) in map(str, range(1, len(line.moves) + 1)):
        return _expert_step(visit, history, line, int(step) - 1, at, leave)
    results = {"you": _result(history), "expert": _result(line)}
    rows = [
        (say(f"what-if-by-{who}"), say.fact(told_result(result)))
        for who, result in results.items()
        if result
    ]
    pairs = enumerate(zip(history.moves, line.moves, strict=False))
    first = next((n for n, (ours, its) in pairs if ours != its), None)
    told = Reason("what-if-same-moves")
    if first is not None:
        deal, play = history.deals[first], history.play
        ours, its = (play.laid_open(deal, one.moves[first]).prompt for one in (history, line))
        told = Reason("what-if-first-change", number=first + 1, ours=ours, its=its)
    visit.announcement = " ".join((*(f"{who}: {what}." for who, what in rows), say.fact(told)))
    steps = visit.here(step=(at if first is None else first) + 1)
    return ui.stack(
        ui.heading(visit.title),
        ui.panel(ui.table((say("what-if-who"), say("what-if-points")), rows), cls="tight"),
        ui.paragraph(say.fact(told)),
        ui.paragraph(say("what-if-expert-about", number=at + 1), cls="soft"),
        _made_up(visit, history),
        ui.link(say("what-if-expert-steps"), steps, "primary"),
        ui.panel(setting(visit, "level")),
        leave,
        cls="narrow",
    )


def _expert_step(
    visit: Visit, real: History, line: History, at: int, since: int, leave: ui.Node
) -> ui.Node:
    """The expert holds the learner's seat from the move `since`. Nothing here is their review."""
    say, play, deal, move = visit.say, line.play, line.deals[at], line.moves[at]
    scene, told = play.laid_open(deal, move), Reasons()
    if not has_hindsight(real):
        scene = play.waiting_scene(deal, scene.prompt)
    box = None
    if at >= since and deal.turn == LEARNER and play.has_choice(deal):
        told = line.coach.explain(deal.view(LEARNER), move)
        text = with_habits_bold(say, line.game, told)
        box = verdict_box(visit, "right", say("what-if-by-expert"), text)
    visit.announcement = say.all((scene.prompt, *told))

    def go(to: int) -> None:
        visit.go(visit.here(step=to + 1 if 0 <= to < len(line.moves) else None), replace=True)

    summary = ui.link(say("play-review-summary"), visit.here(step=None), "quiet")
    table = card_table(
        say,
        scene,
        f"expert {at}",
        lit=tuple(card for reason in told for card in reason.cards),
        shown=replace(play.taps_for(deal, move), choice=""),
        above=ticker(say.fact(scene.prompt)),
        beside=ui.stack(box, _made_up(visit, real), cls="tight"),
        ways=[stepper(visit, "expert", at, len(line.moves), go, summary, leave)],
        prompt=False,
    )
    visit.bar = SlimBar(visit.title, visit.here(step=None))
    return ui.stack(ui.heading(visit.title, cls="unseen"), ui.el("div", table, cls="playing"))


@dataclass
class _Taps:
    chosen: Cards = ()  # the first part of a move
    refused: Reason | None = None
    tries: int = 0


class _Trial:
    """Any move at one turn, judged from the seat whose turn it was, with the others face down."""

    def __init__(self, visit: Visit, history: History, at: int) -> None:
        self.visit, self.real, self.at = visit, history, at
        self.seat = history.deals[at].turn
        self.history = history if self.seat == LEARNER else rewound(history, at, self.seat)
        self.play, self.deal = self.history.play, self.history.deals[at]
        self.state = visit.remember(f"trying {visit.query['deal']} {at}", _Taps)
        self.scene = self.play.scene(self.deal, self.state.chosen)

    def draw(self, leave: ui.Node) -> ui.Node:
        visit, say, state = self.visit, self.visit.say, self.state
        made = self.play.laid_open(self.real.deals[self.at], self.real.moves[self.at]).prompt
        above = ticker(say("what-if-try-about", move=made, ours=self.seat == LEARNER))
        if (move := _tried(visit, self.history, self.at)) is not None:
            table = self._judged(move, above, leave)
        else:
            visit.announcement = say.fact(state.refused or self.scene.prompt)
            refusal = None
            if state.refused:
                refusal = verdict_box(visit, "wrong", say("play-not-allowed"), visit.announcement)
            action = visit.on_value(f"try {self.at} {state.tries}", self._tapped)
            key = f"try {state.tries}"
            table = card_table(
                say, self.scene, key, action, above=above, beside=refusal, ways=[leave]
            )
        return ui.stack(
            ui.heading(visit.title, cls="unseen"), ui.el("div", table, cls="playing"), cls="tight"
        )

    def _tapped(self, value: Any) -> None:
        state = self.state
        if (taps := read_taps(value, self.scene)) is None:
            return
        state.refused, state.tries = None, state.tries + 1
        try:
            if (move := self.play.read_taps(self.deal, state.chosen, taps)) is None:
                state.chosen = () if state.chosen else taps.cards
                return
            self.deal.play(move)
        except Illegal as illegal:
            state.refused = illegal.reason
            return
        state.chosen = ()
        self.visit.go(self.visit.here(tried=str(move)), replace=True)

    def _judged(self, move: Any, above: ui.Node, leave: ui.Node) -> ui.Node:
        visit, say, coach = self.visit, self.visit.say, self.history.coach
        view = self.deal.view(LEARNER)
        valued, made = coach.grade(view, move), coach.grade(view, self.real.moves[self.at])
        explanation = coach.explanation(view, move)
        told = (*explanation.with_better_move, _told_values(valued, made))
        title, text = grade_name(visit, valued.grade), with_habits_bold(say, visit.game, told)
        visit.announcement = f"{with_loss(say, title, explanation.loss)}. {say.all(told)}"
        again = visit.on("another", lambda: visit.go(visit.here(tried=None), replace=True))
        ways = (
            ui.button(say("what-if-another"), again, "primary", focus=str(move)),
            ui.link(say("what-if-on-short"), visit.here(what="on"), "plain"),
        )
        kind: Kind = "right" if valued.grade.good else "wrong"
        odds = folded_odds(say, explanation.details, str(move))
        box = verdict_box(visit, kind, title, text, odds, loss=explanation.loss)
        return card_table(
            say,
            replace(self.play.scene(self.deal), choices=()),
            f"tried {move}",
            lit=tuple(card for reason in told for card in reason.cards),
            shown=replace(self.play.taps_for(self.deal, move), choice=""),
            above=above,
            beside=box,
            ways=(*ways, leave),
            prompt=False,
        )


def _told_values(tried: Valued[Any], made: Valued[Any]) -> Reason:
    same = tried.move == made.move
    if tried.win is not None and made.win is not None:
        return Reason("what-if-chance", tried=percent(tried.win), made=percent(made.win), same=same)
    values = {"tried": Signed(tried.value, 1), "made": Signed(made.value, 1)}
    return Reason("what-if-value", same=same, **values)
