"""The end of a deal: its score counted out line by line, and the ways onward."""

from collections.abc import Iterable

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.review_link import review_link
from trainer.app.pages.play.saved_game import SavedGame, turn_name
from trainer.app.pages.play.settings import chosen
from trainer.app.pages.play.setup import start_game
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.language import Language
from trainer.matches.history import History
from trainer.matches.played_deals import OwnPlay
from trainer.matches.solo import YOU, SoloMatch


def score_page(
    visit: Visit, saved: SavedGame, solo: SoloMatch, ways: tuple[ui.Node, ui.Node] | None = None
) -> ui.Node:
    """`ways` is a main button and a lesser one, in place of those that start another game."""
    say, own = visit.say, SavedGame(visit)

    def go_on() -> None:
        if solo.match.finished:
            start_game(visit, own)
        else:
            saved.deal(solo.next_deal())

    game = visit.game.id
    label = say("play-again") if solo.match.finished else say("play-next-deal", game=game)
    guide = solo.next_guide
    look: ui.Look = "quiet" if guide else "primary"
    if solo.match.finished and own.is_under_way:  # a new game would take its place
        onward = ui.link(say("play-resume"), own.link, look)
    else:
        onward = ui.button(label, visit.on(f"deal {turn_name(solo)}", go_on), look)
    other = None
    if guide:
        href = visit.link("play", first=guide.id)
        onward, other = ui.link(say("play-guide-next", guide=guide.id), href, "primary"), onward
    if ways:
        onward, other = ways
    review = _review_link(visit, solo, visit.here())
    buttons, below = (review, onward), ui.row(other, cls="fill")
    return count_table(visit, solo.history, solo.match.to_target, saved.state.stamp, buttons, below)


def count_table(
    visit: Visit,
    history: History,
    is_match: bool,
    key: str,
    ways: Iterable[ui.Node],
    below: ui.Node,
) -> ui.Node:
    """It shows only what every seat may know once the deal is over."""
    say, outcome = visit.say, history.outcome
    lines = outcome.lines
    if is_match:
        ours, *others = outcome.score
        lines += (Reason("play-match-score", us=ours, others=tuple(others)), outcome.ending)
    title = result_title(history, is_match)
    visit.announcement = say.all((title, *lines))
    beside = ui.stack(
        ui.panel(ui.heading(say.fact(title), 2), counted(say, lines), cls="tight"),
        below,
        cls="tight",
    )
    above = ticker(say.fact(outcome.scene.prompt))
    table = card_table(say, outcome.scene, key, above=above, beside=beside, ways=ways, prompt=False)
    won = is_match and outcome.winner == LEARNER
    cheer = ui.widget("confetti", sound=chosen(visit, "sound") == "on") if won else None
    return ui.el("div", table, cheer, cls="counted")


def _review_link(visit: Visit, solo: SoloMatch, back: str) -> ui.Node:
    game, play = solo.match.game, OwnPlay.of(solo.match, YOU)
    if not (game.has_coach and play):
        return None
    href = review_link(visit, play, back, solo.match.level.value)
    return ui.link(visit.say("play-review", game=game.id), href, "plain")


def counted(say: Language, lines: tuple[Reason, ...]) -> ui.Node:
    items = (
        ui.el("li", say.fact(line), style=f"--line-number:{n}") for n, line in enumerate(lines)
    )
    return ui.el("ol", *items, cls="count")


def result_title(history: History, is_match: bool) -> Reason:
    outcome = history.outcome
    if is_match and outcome.winner is not None:
        return Reason("play-match-over", won=outcome.winner == LEARNER, winner=outcome.winner)
    ours, *others = outcome.change
    result = "won" if ours > max(others) else "lost" if ours < max(others) else "level"
    leaders = [side for side, points in enumerate(outcome.change) if points == max(outcome.change)]
    winner = leaders[0] if len(leaders) == 1 else "nobody"
    told = Reason("play-deal-over", result=result, game=history.game.id, winner=winner)
    return outcome.headline or told
