"""The end of a deal: its score counted out line by line, and the ways onward."""

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.saved_game import GameSaver, turn_name
from trainer.app.pages.play.settings import chosen
from trainer.app.pages.play.setup import start_game
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.play import LEARNER, Outcome
from trainer.core.reason import Reason
from trainer.language import Language
from trainer.matches import record
from trainer.matches.history import History
from trainer.matches.sitting import Sitting


def score_page(
    visit: Visit, saver: GameSaver, sitting: Sitting, ways: tuple[ui.Node, ui.Node] | None = None
) -> ui.Node:
    """`ways` is a main button and a lesser one, in place of those that start another game."""
    say = visit.say

    def go_on() -> None:
        if sitting.finished:
            start_game(visit, saver)
        else:
            saver.deal(sitting.next_deal())

    game = visit.game.id
    label = say("play-again") if sitting.finished else say("play-next-deal", game=game)
    action = visit.on(f"deal {turn_name(sitting)}", go_on)
    onward, other = ui.button(label, action, "primary"), None
    if guide := sitting.next_guide:
        href = visit.link("play", first=guide.id)
        onward = ui.link(say("play-guide-next", guide=guide.id), href, "primary")
        other = ui.button(label, action, "quiet")
    new = ui.link(say("play-new"), visit.link("play", new="game"), "quiet")
    if ways:
        (onward, other), new = ways, None
    review = _review_link(visit, sitting, visit.here() if ways else None)
    buttons = ui.row(review, onward, cls="fill")
    below = ui.row(other, new, cls="fill")
    return count_table(visit, sitting.history, sitting.is_match, saver.state.stamp, buttons, below)


def count_table(
    visit: Visit, history: History, is_match: bool, key: str, pinned: ui.Node, below: ui.Node
) -> ui.Node:
    """It shows only what every seat may know once the deal is over."""
    say, outcome = visit.say, history.outcome
    lines = outcome.lines
    if is_match:
        ours, *others = outcome.score
        lines += (Reason("play-match-score", us=ours, others=tuple(others)), outcome.ending)
    title = _title(history, is_match, outcome)
    visit.announcement = say.all((title, *lines))
    beside = ui.stack(
        ui.panel(ui.heading(say.fact(title), 2), counted(say, lines), cls="tight"),
        pinned and ui.el("div", pinned, cls="pinned"),
        below,
        cls="tight",
    )
    above = ticker(say.fact(outcome.scene.prompt))
    table = card_table(say, outcome.scene, key, above=above, beside=beside, prompt=False)
    won = is_match and outcome.winner == LEARNER
    cheer = ui.widget("confetti", sound=chosen(visit, "sound") == "on") if won else None
    return ui.el("div", table, cheer, cls="counted")


def _review_link(visit: Visit, sitting: Sitting, back: str | None) -> ui.Node:
    history = sitting.history
    if not history.game.has_coach:
        return None
    href = visit.link("play", deal=record.to_link(history), opponents=history.opponents, back=back)
    return ui.link(visit.say("play-review", game=history.game.id), href, "plain")


def counted(say: Language, lines: tuple[Reason, ...]) -> ui.Node:
    items = (
        ui.el("li", say.fact(line), style=f"--line-number:{n}") for n, line in enumerate(lines)
    )
    return ui.el("ol", *items, cls="count")


def _title(history: History, is_match: bool, outcome: Outcome) -> Reason:
    if is_match and outcome.winner is not None:
        return Reason("play-match-over", won=outcome.winner == LEARNER, winner=outcome.winner)
    ours, *others = outcome.change
    result = "won" if ours > max(others) else "lost" if ours < max(others) else "level"
    leaders = [side for side, points in enumerate(outcome.change) if points == max(outcome.change)]
    winner = leaders[0] if len(leaders) == 1 else "nobody"
    told = Reason("play-deal-over", result=result, game=history.game.id, winner=winner)
    return outcome.headline or told
