"""The slim bar over a game against bots, with the game's settings in its menu."""

from dataclasses import replace

from trainer.app import ui
from trainer.app.pages.play.saved_game import SavedGame
from trainer.app.pages.play.settings import setting
from trainer.app.pages.play.setup import start_game
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.layout import told_rules
from trainer.matches.solo import SoloMatch


def game_bar(visit: Visit, saved: SavedGame, solo: SoloMatch, leave: str) -> SlimBar:
    say, rules = visit.say, solo.history.start.rules
    is_homework = bool(saved.slot.scope)  # which has the teacher's rules, and leads to no new game
    differ = rules != visit.rules and not is_homework

    def set_coach(coaching: str) -> None:
        helped = solo.helped or (coaching != "off" and not solo.history.now.over)
        saved.save(replace(solo, coaching=coaching, helped=helped))

    menu = (
        ui.paragraph(say("play-rules-later"), cls="soft") if differ else None,
        setting(visit, "coach", solo.coaching, set_coach),
        *(_own_game(visit, saved, solo) if saved.is_own else ()),
        ui.folded(
            say("play-more-choices"),
            *(setting(visit, name) for name in ("speed", "counts", "sound")),
            key="settings",
        ),
        None if is_homework else ui.link(say("play-new"), visit.link("play", new="game"), "plain"),
    )
    detail = say("app-own-rules", rules=told_rules(say, rules)) if differ else ""
    return SlimBar(visit.title, leave, detail, menu=menu)


def _own_game(visit: Visit, saved: SavedGame, solo: SoloMatch) -> tuple[ui.Node, ...]:
    """Play deals without asking, so these are offered for as long as they can be changed."""
    match = solo.match
    if match.finished:  # they are then for the next game
        return setting(visit, "level"), setting(visit, "length")

    def set_length(length: str) -> None:
        saved.save(replace(solo, match=replace(match, to_target=length == "match")))

    level = setting(visit, "level", match.level.value, lambda _: start_game(visit, saved))
    length = setting(visit, "length", "match" if match.to_target else "deal", set_length)
    return level if solo.is_untouched else None, length
