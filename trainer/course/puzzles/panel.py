"""How hard a puzzle is: how often a panel of simulated players misses it, once luck is taken out.

Each player may slip at every step of the work, and then guesses. One who does not slip makes the
move of its bot, or, where no bot can be asked, gives the right answer.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from trainer.coaching.question import CoachedQuestion
from trainer.core.advice import Level
from trainer.core.game import AnyQuestion, Game
from trainer.core.scene import Choice, Taps


class Player(NamedTuple):
    slips: float  # the chance at each step
    bot: Level | None  # None keeps to the playbook
    tries: int  # at a puzzle, since bots draw lots


PANEL = (
    Player(0.08, Level.BEGINNER, 8),
    Player(0.03, Level.CLUB, 8),
    Player(0.01, None, 8),
    Player(0.0, Level.EXPERT, 1),
)


class Measure(NamedTuple):
    difficulty: float  # the share of the panel that is right only by luck, if at all
    guess: float  # the chance that an answer at random is right


def measure(game: Game, question: AnyQuestion) -> Measure:
    """For a `slow` question, this takes as long as the coach."""
    if not isinstance(question, CoachedQuestion):
        return Measure(without_bots(question), round(_guess(question), 3))

    def is_right(move: Any) -> bool:
        return question.is_right(question.read_taps(question.taps_for(move)))

    guess = fmean(map(is_right, question.view.moves()))
    solved = (fmean(map(is_right, _moves(game, one, question.view))) for one in PANEL)
    skills = [(share - guess) / (1 - guess) if guess < 1 else 1 for share in solved]
    return Measure(_difficulty(question.steps(), skills), round(guess, 3))


def without_bots(question: AnyQuestion) -> float:
    """The difficulty of a question of rules, counting or memory."""
    return _difficulty(question.steps(), [1] * len(PANEL))


def _difficulty(steps: float, skills: Sequence[float]) -> float:
    """A skill is 1 where a player's move is always right, and 0 where a guess is as good."""
    players = zip(PANEL, skills, strict=True)
    solved = fmean(skill * (1 - player.slips) ** steps for player, skill in players)
    return round(min(1.0, 1 - solved), 3)


def _moves(game: Game, player: Player, view: Any) -> Iterator[Any]:
    for seed in range(player.tries):
        if player.bot is None and game.playbook:
            yield game.playbook.choose(view, seed)
        else:
            yield game.bot_move(view, player.bot or Level.CLUB, seed)


def _guess(question: AnyQuestion) -> float:
    """A guesser taps any card or any button, and one card with a button that needs some."""
    scene = question.scene()

    def share_right(answers: list[Taps]) -> float:
        possible = [question.read_taps(taps) for taps in answers if taps.fit(scene)]
        return fmean(question.fault(one) is None for one in possible) if possible else 0

    def with_button(choice: Choice) -> list[Taps]:
        if not choice.needs_cards:
            return [Taps(choice=choice.id)]
        if scene.answer_by == "groups":
            return [Taps((), choice.id, ((card,),)) for card in scene.tappable]
        return [Taps((card,), choice.id) for card in scene.tappable]

    if scene.answer_by == "card":
        return share_right(scene.single_taps())
    return fmean(share_right(with_button(choice)) for choice in scene.choices)
