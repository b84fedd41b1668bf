"""A known deal against bots: from one of its moves, from another seat, or as a challenge."""

from contextlib import suppress
from dataclasses import replace

from trainer.app import ui
from trainer.app.pages.play.saved_game import SavedGame
from trainer.app.pages.play.settings import chosen, setting
from trainer.app.pages.play.setup import start_side_match
from trainer.app.runtime.visit import Visit
from trainer.app.ui.invitation import shareable
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.advice import Level
from trainer.core.fields import read_numbers
from trainer.core.reason import BadInput, Reason
from trainer.matches import record
from trainer.matches.from_memory import has_hindsight
from trainer.matches.history import History
from trainer.matches.solo import SoloMatch
from trainer.matches.what_if import against_bots, deal_name, rewound
from trainer.storage.keys import fingerprint

Result = tuple[int, ...]  # the points of a deal, by side


def told_result(result: Result) -> Reason:
    return Reason("what-if-result", us=result[0], others=result[1:])


def start_page(
    visit: Visit,
    history: History,
    result: Result,
    *about: ui.Node,
    leave: ui.Node = None,
    level: Level | None = None,
) -> ui.Node:
    """`result` is shown again when the new game ends. Without a `level`, the learner picks one."""
    say, rules = visit.say, history.start.rules
    slot = f"again-{fingerprint(record.to_text(history, with_hands=False))}"
    saved = SavedGame(visit, slot)

    def start() -> None:
        solo = against_bots(history, level or Level(chosen(visit, "level")), chosen(visit, "coach"))
        start_side_match(saved, replace(solo, to_beat=result))

    going = saved.is_under_way
    # Its name changes with the saved game, so one begun in another tab is warned of first.
    action = visit.on(f"start {going}", start)
    label = say("what-if-start", replacing=going)
    return ui.stack(
        ui.heading(visit.title),
        own_rules_tag(visit, None if rules == visit.rules else rules),
        *about,
        ui.link(say("play-resume"), saved.link, "plain") if going else None,
        ui.panel(None if level else setting(visit, "level"), setting(visit, "coach")),
        ui.el("div", ui.button(label, action, "primary"), cls="pinned"),
        leave,
        cls="narrow",
    )


def earlier_result(visit: Visit, solo: SoloMatch) -> ui.Node:
    """At the end of a deal that has been played before."""
    history = solo.history
    if not history.now.over or not (result := solo.to_beat or _kept_apart(visit, history)):
        return None
    before, now = told_result(result), told_result(history.outcome.change)
    return ui.notice(visit.say("what-if-compared", before=before, now=now))


def _kept_apart(visit: Visit, history: History) -> Result:
    """A saved game of version 2 has its earlier result in a preference."""
    kept = visit.me.settings.preference(f"play-earlier-{visit.game.id}", "")
    name, _, points = kept.partition(" ")
    return _result(points, history) if kept and name == deal_name(history) else ()


def challenge_link(visit: Visit, history: History) -> str:
    """It holds the deck, the bots and the result, and no move."""
    result = ":".join(map(str, history.outcome.change)) if has_hindsight(history) else None
    deck = record.to_link(rewound(history, 0))
    bots = {"opponents": history.opponents, "level": _linked_level(visit) or chosen(visit, "level")}
    return shareable(
        visit, visit.link("play", None, challenge=deck, result=result, rules=None, **bots)
    )


def _linked_level(visit: Visit) -> Level | None:
    return next((level for level in Level if level == visit.query.get("level")), None)


def challenge_page(visit: Visit, history: History) -> ui.Node:
    say, game = visit.say, history.game.id
    visit.title = say("what-if-challenge-title", game=game)
    result, level = _result(visit.query.get("result", ""), history), _linked_level(visit)
    bots = level and say("what-if-same-bots", level=Reason("play-level-is", value=level.value))
    return start_page(
        visit,
        rewound(history, 0),
        result,
        ui.paragraph(say("what-if-challenge-about")),
        ui.paragraph(bots) if bots else None,
        ui.paragraph(say("what-if-to-beat", result=told_result(result))) if result else None,
        level=level,
    )


def _result(text: str, history: History) -> Result:
    with suppress(BadInput):
        return read_numbers(text, len(history.start.score))
    return ()
