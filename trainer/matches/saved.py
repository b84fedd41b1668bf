"""A learner's matches against bots. Each has a slot of its own, so none displaces another."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from trainer.accounts.learner import Learner
from trainer.accounts.rows import LearnerTable
from trainer.core.advice import Level
from trainer.core.fields import read_flag, read_number, read_numbers, read_word
from trainer.core.game import Game
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.matches import record
from trainer.matches.deal_record import DealRecord
from trainer.matches.match import COACHING, Match
from trainer.matches.saving_results import file_deal
from trainer.matches.solo import YOU, SoloMatch, with_learner
from trainer.matches.stored_match import read_match, write_match
from trainer.storage.values import Count, Document, StoredModel

VERSION = 3
OWN = "own"  # the slot of the match that the learner starts from the Play page


class SavedMatch(StoredModel):
    version: Count
    document: Document


# A scope is a game's id. A class's sets have scopes of their own, which are not exported.
SAVED_MATCHES = LearnerTable[SavedMatch]("saved_matches", SavedMatch)
DRAFTS = LearnerTable[str]("record_drafts", str)  # by game: a deal being entered from memory


@dataclass(frozen=True)
class Slot:
    me: Learner
    game: Game
    name: str = OWN
    scope: str = ""

    @property
    def saved(self) -> SavedMatch | None:
        return SAVED_MATCHES.of(self.me, self.scope or self.game.id).get(self.name)

    def save(self, old: SavedMatch | None, solo: SoloMatch, class_id: str | None = None) -> None:
        """Saves only over `old`, and files a deal that has just ended.

        Raises Refusal if another tab has moved on since.
        """
        with self.me.writing():
            if self.saved != old:
                raise Refusal(Reason("play-moved-on"))
            SAVED_MATCHES.of(self.me, self.scope or self.game.id)[self.name] = write_solo(solo)
            if solo.match.deal_is_over and not solo.guide:
                file_deal(self.me, solo.match, YOU, class_id=class_id)


def matches_of(me: Learner, game: Game) -> Iterator[tuple[str, SoloMatch]]:
    """By slot, the last played first. Any that cannot be read are left out."""
    saved = SAVED_MATCHES.of(me, game.id)
    for name in saved.latest_first():
        with suppress(BadInput):
            yield name, read_solo(game, saved[name])


def slot_to_resume(me: Learner, game: Game) -> str | None:
    """The learner's own match if it is under way, else the one last played if that is."""
    saved = SAVED_MATCHES.of(me, game.id)
    for name in (OWN, *saved.latest_first()[:1]):
        with suppress(BadInput):
            if name in saved and _is_under_way(name, read_solo(game, saved[name])):
                return name
    return None


def _is_under_way(name: str, solo: SoloMatch) -> bool:
    """Play deals the learner's own match unasked, so that one begins with their first move."""
    return not (solo.match.finished or (name == OWN and solo.is_untouched))


def drop_other_finished(slot: Slot) -> None:
    """Of the side matches. Their deals have been filed."""
    me, game = slot.me, slot.game
    with me.writing():
        for name, solo in list(matches_of(me, game)):
            if name not in (OWN, slot.name) and solo.match.finished:
                del SAVED_MATCHES.of(me, game.id)[name]


def write_solo(solo: SoloMatch) -> SavedMatch:
    own = {"coaching": solo.coaching, "guide": solo.guide or "none", "helped": solo.helped}
    document = write_match(solo.match) | own | {"to_beat": list(solo.to_beat)}
    return SavedMatch.model_construct(version=VERSION, document=document)


def read_solo(game: Game, saved: SavedMatch) -> SoloMatch:
    """Raises BadInput. A progress file can bring any document."""
    if not 1 <= saved.version <= VERSION:
        raise BadInput(Reason("play-saved-newer"))
    document = saved.document
    try:
        match = read_match(document) if saved.version == VERSION else _read_as_record(document)
        guides = ("none", *(guide.id for guide in game.play.guides))
        guide = read_word(document.get("guide", "none"), guides)
        coaching = read_word(document["coaching"], COACHING)
        solo = SoloMatch(
            with_learner(match),
            coaching if game.has_coach else "off",
            "" if guide == "none" else guide,
            read_flag(document.get("helped", False)),
            read_numbers(document.get("to_beat")),
        )
    except (KeyError, TypeError, ValueError, AttributeError):
        raise BadInput(Reason("play-saved-damaged")) from None
    match = solo.match
    in_seat = match.deal.seat_of(YOU) in (LEARNER, None) and match.turn in (LEARNER, None)
    if match.game is not game or not in_seat:
        raise BadInput(Reason("play-saved-damaged"))
    return solo


def _read_as_record(document: dict[str, Any]) -> Match:
    """Versions 1 and 2 hold the whole deal as a record."""
    history = record.from_text(document["record"][: record.LARGEST_RECORD])
    play, level = history.play, Level(read_word(document["level"], tuple(Level)))
    style = read_word(document.get("opponents", "none"), ("none", *play.styles))
    deal = DealRecord(
        history.start,
        int(document["seed"][:16], 16),
        play.style_of_bots(level, None if style == "none" else style),
        max(1, read_number(document["number"])),
        hands_seen=((YOU, LEARNER),),
    )
    makers = tuple(YOU if before.turn == LEARNER else None for before in history.deals[:-1])
    deal = replace(deal, moves=tuple(map(str, history.moves)), played_by=makers)
    return Match(history.game, deal, level, read_flag(document["match"]))
