"""A newcomer's first lesson: a few cards face up, then a whole deal, with each rule as it comes.

The others follow the playbook, so it needs no coach. Only the learner's moves are stored, and all
the rest is worked out from them again.
"""

from collections.abc import Iterable, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError

from trainer.accounts.learner import Learner
from trainer.core.game import Game
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Reason, Reasons, Refusal
from trainer.core.rules import Rules
from trainer.core.scene import Scene
from trainer.core.tutor import Tutor
from trainer.matches.history import History
from trainer.matches.saved import SAVED_MATCHES, SavedMatch

VERSION = 1
SILENCE = Reason("just", fact="")
_MOVES = TypeAdapter[tuple[str, ...]](Annotated[tuple[str, ...], Field(max_length=100)])


@dataclass(frozen=True)
class FirstDeal:
    """At the learner's turn, or at the end."""

    rules: Rules
    history: History  # of the warm-up, and then of the whole deal
    tutor: Tutor[Any, Any]
    moves: tuple[str, ...] = ()  # the learner's, in both
    told: frozenset[str] = frozenset()
    frames: tuple[Frame, ...] = ()  # since the learner's last move
    events: Reasons = ()  # what happened in them, though most are shown without words
    line: Reason | None = None  # for this turn

    @classmethod
    def begin(cls, game: Game, rules: Rules) -> Self:
        start, deal = game.tutor.warm_up(rules)
        history = History(game, game.play(start), (deal,))
        return cls(rules, history, game.tutor(warming_up=True))._to_own_turn()

    @property
    def finished(self) -> bool:
        return self.history.now.over

    @cached_property
    def advised(self) -> Any:
        """The move for whoever is to play."""
        deal, playbook = self.history.now, self.history.game.playbook
        view = deal.view(deal.turn)
        if self.tutor.warming_up:
            return next(iter(view.moves()))
        assert playbook is not None
        return playbook.choose(view, len(self.history.moves))

    def then(self, move: Any) -> Self:
        """The learner's move, and the others' answers. Raises Illegal."""
        lesson = replace(self, moves=(*self.moves, str(move)), frames=(), events=(), line=None)
        return lesson._played(move)._to_own_turn()

    def shown(self, scene: Scene) -> Scene:
        """Without what a newcomer has no use for, and face up in the warm-up."""
        deal, play = self.history.now, self.history.play
        wanted = () if self.tutor.warming_up else self.tutor.shown
        seats = []
        for at, seat in enumerate(scene.seats):
            seat = replace(seat, notes=tuple(note for note in seat.notes if note.id in wanted))
            if self.tutor.warming_up and at != LEARNER:
                seat = replace(seat, cards=play.in_order(deal, deal.hands[at]), hidden=0)
            seats.append(seat)
        facts = tuple(fact for fact in scene.facts if fact.id in wanted)
        return replace(scene, seats=tuple(seats), facts=facts, aside=())

    def _to_own_turn(self) -> Self:
        lesson = self
        while not lesson.history.now.over and lesson.history.now.turn != LEARNER:
            lesson = lesson._played(lesson.advised)
        if not lesson.history.now.over:
            return lesson._with_line()
        lesson = lesson._counted()
        return lesson._dealt()._to_own_turn() if lesson.tutor.warming_up else lesson

    def _played(self, move: Any) -> Self:
        before = self.history.now
        lesson = replace(self, history=self.history.then(move))
        for frame in lesson.history.frames(len(self.history.moves)):
            lesson = replace(lesson, events=(*lesson.events, frame.scene.prompt))
            lesson = lesson._showing(frame, self.tutor.on_frame(frame, before, move))
        return lesson

    def _dealt(self) -> Self:
        game = self.history.game
        history = History.begin(game, game.tutor.whole_deal(self.rules))
        lesson = replace(self, history=history, tutor=game.tutor(warming_up=False))
        return lesson._showing(history.last_frame(), lesson.tutor.on_dealing(history.now))

    def _counted(self) -> Self:
        outcome = self.history.outcome
        lines = self._new(self.tutor.on_count(self.history.now, outcome.lines))
        large = tuple(replace(pile, kind="table") for pile in outcome.scene.rows)
        return self._teaching(Frame(replace(outcome.scene, rows=large), LEARNER), lines)

    def _with_line(self) -> Self:
        lines = self._new(self.tutor.on_turn(self.history.now, self.advised))
        return replace(self, line=lines[0], told=self.told | {lines[0].id}) if lines else self

    def _showing(self, frame: Frame, lines: Iterable[Reason]) -> Self:
        if new := self._new(lines):
            return self._teaching(frame, new)
        prompt = frame.scene.prompt if frame.scene.prompt.id in self.tutor.narrated else SILENCE
        return replace(self, frames=(*self.frames, self._bare(frame, prompt)))

    def _teaching(self, frame: Frame, lines: Iterable[Reason]) -> Self:
        """The frame once for each line, with no other words."""
        bare = replace(self._bare(frame, SILENCE), moment=None)
        frames = tuple(replace(bare, lesson=(line,), lit=line.cards or bare.lit) for line in lines)
        told = self.told | {frame.lesson[0].id for frame in frames}
        return replace(self, frames=self.frames + frames, told=told)

    def _bare(self, frame: Frame, prompt: Reason) -> Frame:
        scene = replace(self.shown(frame.scene), prompt=prompt)
        return replace(frame, scene=scene, lesson=(), note=())

    def _new(self, lines: Iterable[Reason]) -> list[Reason]:
        return [line for line in lines if line.id not in self.told]


def stored(me: Learner) -> MutableMapping[str, SavedMatch]:
    """By game."""
    return SAVED_MATCHES.of(me, "first-deals")


def load(me: Learner, game: Game, rules: Rules) -> FirstDeal:
    """Under other rules than it was begun with, it begins again."""
    saved = stored(me).get(game.id)
    if saved and saved.version == VERSION and saved.document.get("rules") == rules.changes():
        with suppress(ValidationError):  # a progress file can bring anything
            return _replayed(game, rules, _MOVES.validate_python(saved.document.get("moves")))
    return _replayed(game, rules, ())


def save(me: Learner, old: FirstDeal, new: FirstDeal) -> None:
    """Raises Refusal if another tab has moved on from `old`."""
    game = old.history.game
    with me.writing():
        if load(me, game, old.rules).moves != old.moves:
            raise Refusal(Reason("play-moved-on"))
        document = {"rules": new.rules.changes(), "moves": list(new.moves)}
        stored(me)[game.id] = SavedMatch(version=VERSION, document=document)
        if new.finished:
            me.set_preference(f"first-deal-{game.id}", True)


def has_started(me: Learner, game: Game) -> bool:
    return game.id in stored(me)


def has_finished(me: Learner, game: Game) -> bool:
    """At any time, under any rules."""
    return me.settings.preference(f"first-deal-{game.id}", False)


@lru_cache(maxsize=512)
def _replayed(game: Game, rules: Rules, moves: tuple[str, ...]) -> FirstDeal:
    if not moves:
        return FirstDeal.begin(game, rules)
    before = _replayed(game, rules, moves[:-1])
    # After an upgrade the others may play differently, and it goes on from the last move that fits.
    if before.moves == moves[:-1] and not before.finished:
        with suppress(Refusal):
            return before.then(before.history.play.read_move(moves[-1]))
    return before
