"""What `import trainer` offers. `docs/api.md` describes it, with examples that run as tests."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from trainer.coaching.worth import habit_worths
from trainer.core.advice import Advice, Level
from trainer.core.answering import check_range
from trainer.core.cards import Card, Cards, shuffled
from trainer.core.coach import Coach, Habits
from trainer.core.fields import read_cards, read_number, read_numbers, read_word
from trainer.core.game import Game
from trainer.core.play import Outcome, Play, Start
from trainer.core.reason import BadInput, Illegal, Reason, Refusal
from trainer.core.rules import Rules, Setting
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.answers import answer
from trainer.course.puzzles.file import Filed, read_puzzles
from trainer.course.puzzles.puzzle import read_rules
from trainer.games import GAMES, game_of
from trainer.language import Language, language, language_codes

Bot = Callable[[Any], Any]  # from a seat's view to its move
PLAYBOOK = "playbook"  # the bot that plays by a game's habits alone


def cards(text: str | Iterable[str | Card]) -> Cards:
    """Cards from text such as "AS 10D". Raises BadInput."""
    return read_cards(list(text) if isinstance(text, Iterator | set | frozenset) else text)


def solve(puzzle: Mapping[str, Any] | str, lang: str = "en") -> dict[str, Any]:
    """What `card-trainer solve --json` prints for one puzzle, given as a dict, YAML or JSON.

    As there, a puzzle that cannot be read gives `{"error": "…"}`.
    """
    return answer(_read_puzzle(puzzle), _language(lang))


def st_puzzle(
    puzzle: Mapping[str, Any] | str, lang: str = "en", key: str | int | None = None
) -> dict[str, Any] | None:
    """Draws a puzzle in a Streamlit page. Gives the `verdict` of `solve` on the answer shown."""
    from trainer.app.embedded.component import show_puzzle

    return show_puzzle(_read_puzzle(puzzle), _language(lang), key)


def rules(game: str, preset: str | None = None, **options: Setting) -> Rules:
    """A game's standard rules or a preset, with any options changed. Raises BadInput."""
    chosen = _game(game)
    with _worded_for(chosen):
        return read_rules(chosen, preset or {}).changed(**options)


def deal(
    game: str | Rules,
    seed: int | str | None = None,
    dealer: int = 0,
    score: Sequence[int] | None = None,
) -> "Deal":
    """A shuffled deal of a game given by its name, or by its `rules`. Raises BadInput."""
    in_force = game if isinstance(game, Rules) else rules(game)
    chosen = game_of(in_force)
    seats, sides = chosen.play.seats_and_sides(in_force)
    check_range(dealer := read_number(dealer), "dealer", 0, seats - 1)
    before = (0,) * sides if score is None else read_numbers(score, sides)
    play = chosen.play(Start(in_force, dealer, before, shuffled(Random(seed))))
    return Deal(chosen, play, play.dealt())


def bot(level: str = "expert", seed: int | str = 0) -> Bot:
    """One of our bots, for any game: a function from the view of the seat to play to its move."""
    name, rng = read_word(level, [*(one.value for one in Level), PLAYBOOK]), Random(seed)

    def move(view: Any) -> Any:
        game, move_seed = game_of(view.rules), rng.getrandbits(32)
        if name == PLAYBOOK:
            return _playbook(game).choose(view, move_seed)
        return game.bot_move(view, Level(name), move_seed)

    return move


@dataclass(frozen=True)
class ListedHabit:
    id: str
    text: str
    worth: float  # the points that leaving it out costs a side in a deal


def habits(game: str | Rules, lang: str = "en") -> list[ListedHabit]:
    """A game's playbook, in order: an earlier habit overrules a later one. Raises BadInput."""
    chosen = game_of(game) if isinstance(game, Rules) else _game(game)
    say = _language(lang).of(chosen)
    return [
        ListedHabit(habit.id, say.fact(habit.text), habit_worths(chosen)[habit.id])
        for habit in _playbook(chosen).habits
        if not isinstance(game, Rules) or habit.when(game)
    ]


@dataclass(frozen=True)
class Deal:
    """One moment of a deal, made by `deal`. It never changes: `play` returns the next."""

    _game: Game = field(repr=False)
    _play: Play[Any, Any] = field(repr=False, compare=False)
    _state: Any = field(repr=False)

    def __repr__(self) -> str:
        return f"<Deal of {self._game.id}, {'over' if self.over else f'seat {self.turn} to play'}>"

    @property
    def turn(self) -> int:
        return int(self._state.turn)

    @property
    def over(self) -> bool:
        return bool(self._state.over)

    def view(self, seat: int | None = None) -> Any:
        """All that a seat can know; by default, the seat to play."""
        seat = self.turn if seat is None else seat
        check_range(seat, "seat", 0, len(self._state.hands) - 1)
        return self._state.view(seat)

    def moves(self) -> list[Any]:
        """The legal moves. `str(move)` is text that `play` reads."""
        return [] if self.over else list(self.view().moves())

    def play(self, move: Any) -> Self:
        """The deal after a move, or its text. Raises BadInput or Illegal."""
        with _worded_for(self._game):
            return replace(self, _state=self._state.play(self._read(move)))

    def play_out(self, *bots: Bot) -> Self:
        """The finished deal. The bots take the seats in turn, so with two sides give two."""
        check_range(len(bots), "bots", 1, len(self._state.hands))
        now = self
        while not now.over:
            now = now.play(bots[now.turn % len(bots)](now.view()))
        return now

    def advice(self) -> Advice[Any]:
        """The coach's values and grades for the seat to play, from its view alone."""
        self._check_not_over()
        return self._coach.advise(self.view())

    def explain(self, move: Any, lang: str = "en") -> str:
        """Why a move is good, or the idea that it misses, or the rule that it breaks."""
        with _worded_for(self._game):
            reasons = self._coach.explain(self.view(), self._read(move))
        return _language(lang).of(self._game).all(reasons)

    @property
    def points(self) -> tuple[int, ...]:
        """What each side gained or lost in the finished deal."""
        return self._outcome.change

    @property
    def score(self) -> tuple[int, ...]:
        """The match's score after the finished deal, by side."""
        return self._outcome.score

    @property
    def winner(self) -> int | None:
        """The side that has won the match with this deal, if any."""
        return self._outcome.winner

    @property
    def _outcome(self) -> Outcome:
        if not self.over:
            raise BadInput(Reason("api-not-over"))
        return self._play.outcome(self._state)

    @property
    def _coach(self) -> Coach[Any, Any]:
        if not self._game.has_coach:
            raise BadInput(Reason("api-no-coach"))
        return self._game.coach

    def _read(self, move: Any) -> Any:
        self._check_not_over()
        return self._play.read_move(str(move))

    def _check_not_over(self) -> None:
        if self.over:
            raise Illegal(Reason("api-over"))


def _game(name: str) -> Game:
    return GAMES[read_word(name, GAMES)]


def _playbook(game: Game) -> Habits:
    if game.playbook is None:
        raise BadInput(Reason("habits-none"))
    return game.playbook


def _language(code: str) -> Language:
    return language(read_word(code, language_codes()))


def _read_puzzle(puzzle: Mapping[str, Any] | str) -> Filed | Problem:
    try:
        text = puzzle if isinstance(puzzle, str) else json.dumps(puzzle, default=_as_written)
    except (TypeError, ValueError, RecursionError):
        return Problem(Reason("api-not-a-puzzle"), Location())
    first, *more = read_puzzles(text.encode(errors="replace"), "")
    return Problem(Reason("api-one-puzzle"), Location()) if more else first


def _as_written(value: object) -> object:
    if isinstance(value, Rules):
        return value.changes()
    return dict(value) if isinstance(value, Mapping) else str(value)


@contextmanager
def _worded_for(game: Game) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.game_id = game.id
        raise
