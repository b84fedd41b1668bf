"""What Žandari's questions for the coach share."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from trainer.coaching.question import CoachedQuestion
from trainer.core.advice import Explanation, Level
from trainer.core.cards import JACK, Cards, among, without
from trainer.core.fields import read_card, read_cards, read_mapping
from trainer.core.reason import BadInput, Reason, Reasons, Signed
from trainer.core.scene import Choice, Figures, Row, Taps
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.labels import move_told, short_move_told
from trainer.games.zandari.questions.layout import HAND, TABLE
from trainer.games.zandari.rules.deal import Deal, Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

if TYPE_CHECKING:
    from trainer.games.zandari.coach.advisor import ZandariCoach

MOST_FIGURES = 20
_LONG_CAPTURE = 4  # cards; longer ones are all alike
PLAY = Choice("play", Reason("choice-play-move"), needs_cards=True)


class ChooseMove(CoachedQuestion[Move]):
    rules: ZandariRules

    @property
    def coach(self) -> "ZandariCoach":
        return load_coach()

    @property
    @abstractmethod
    def view(self) -> View: ...

    def solve(self) -> list[dict[str, Any]]:
        return [written_move(move) for move in self.advice.good]

    def explain(self) -> Reasons:
        return self._naming_the_best(self.coach.explanation(self.view, self.advice.best.move))

    def _naming_the_best(self, told: Explanation) -> Reasons:
        best = Reason("zandari-coach-best-is", move=move_told(self.advice.best.move))
        return (best, *told.reasons)

    def read_try(self, raw: Any) -> Move:
        return read_move(raw)

    def _decided_by(self, option: str, answer: Move | None) -> bool:
        if option not in ("ace_eleven", "multiple_captures"):
            return False
        # The solution shows one move, so only that move's standing counts.
        return super()._decided_by(option, answer or self.advice.best.move)

    def figures(self) -> tuple[Figures, ...]:
        weighing = self.coach.analyse(self.view)
        moves, deals = weighing.advice.moves[:MOST_FIGURES], weighing.deals
        sides = len(weighing.position.piles)
        rows = tuple(
            (
                short_move_told(valued.move),
                Signed(valued.value, 2 if deals else sides - 2),
                Reason("grade", grade=valued.grade.value),
            )
            for valued in moves
        )
        columns = tuple(
            Reason(f"zandari-coach-column-{name}", sides=sides)
            for name in ("move", "lead", "grade")
        )
        return (Figures(Reason("zandari-coach-figures", deals=deals), columns, rows),)

    def read_taps(self, taps: Taps) -> Move:
        (card,) = among(taps.cards, self.view.hand)
        return Move(card, without(taps.cards, [card]))

    def taps_for(self, move: Move) -> Taps:
        return Taps((move.card, *move.takes), PLAY.id)

    def right_taps(self) -> Taps:
        return self.taps_for(self.advice.best.move)

    def traits(self) -> set[Hashable]:
        view = self.view
        places = {"hand": view.hand, "table": view.table, "shown": sum(view.shown, ())}
        key_cards = (
            (place, "jack" if card.rank == JACK else card)
            for place, cards in places.items()
            for card in cards
            if card.rank == JACK or card in (BIG_ONE, SMALL_ONE)
        )
        sizes = {("takes", min(len(move.takes), _LONG_CAPTURE)) for move in view.moves()}
        return {*super().traits(), *key_cards, *sizes, ("empty", not view.table)}


def read_move(raw: Any) -> Move:
    if isinstance(raw, str):
        return Move.read(raw)
    if not isinstance(raw, Mapping):
        raise BadInput(Reason("zandari-coach-not-a-move"))
    fields = read_mapping(raw, ("card", "takes"))
    if "card" not in fields:
        raise BadInput(Reason("missing-field", name="card"))
    return Move(read_card(fields["card"]), read_cards(fields.get("takes")))


def written_move(move: Move) -> dict[str, Any]:
    return {"card": move.card, "takes": move.takes}


def play_rows(table: Cards, hand: Cards) -> tuple[Row, Row]:
    return Row(TABLE, table, tap="many"), Row(HAND, hand, "hand", "one")


def simulated(rng: Random, rules: ZandariRules) -> Iterator[Deal]:
    """Each turn of one deal between club bots, with a beginner's move now and then."""
    deal = Deal.shuffled(rules, rng)
    while not deal.over:
        yield deal
        level = Level.BEGINNER if rng.random() < 0.3 else Level.CLUB
        deal = deal.play(load_coach().bot_move(deal.view(deal.turn), level, rng.getrandbits(32)))
