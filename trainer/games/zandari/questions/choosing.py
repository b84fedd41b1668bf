"""What the questions that ask for the best move share. Only their methods load the coach."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, ClassVar

from trainer.core.advice import Level
from trainer.core.cards import Cards, among, without
from trainer.core.fields import read_card, read_cards, read_mapping
from trainer.core.question import Question, Verdict
from trainer.core.reason import BadInput, Reason, Reasons, Signed
from trainer.core.scene import Choice, Figures, Row, Scene, Taps
from trainer.games.zandari.coach.telling import pile_told as pile_told
from trainer.games.zandari.coach.telling import step_told as step_told
from trainer.games.zandari.questions.layout import HAND, TABLE
from trainer.games.zandari.rules.deal import Deal, Move, View, legal_moves, move_fault
from trainer.games.zandari.rules.options import ZandariRules

MOST_FIGURES = 20
PLAY = Choice("play", Reason("choice-play-move"), needs_cards=True)


class ChooseMove(Question[Move]):
    slow: ClassVar[bool] = True

    rules: ZandariRules

    @abstractmethod
    def view(self) -> View:
        """The position as the seat to play sees it."""

    def solve(self) -> list[dict[str, Any]]:
        from trainer.games.zandari.coach import advisor

        return [written_move(move) for move in advisor.advise(self.view()).good]

    def explain(self) -> Reasons:
        from trainer.games.zandari.coach import advisor

        view = self.view()
        best = advisor.advise(view).best.move
        return (
            Reason("zandari-coach-best-is", move=advisor.named(best)),
            *advisor.explain(view, best),
        )

    def hint(self) -> Reason:
        from trainer.games.zandari.coach import advisor

        return advisor.hint(self.view())

    def read_try(self, raw: Any) -> Move:
        return read_move(raw)

    def fault(self, answer: Move) -> Reason | None:
        from trainer.games.zandari.coach import advisor

        view = self.view()
        if broken := move_fault(view.table, view.hand, answer, view.rules):
            return broken
        good = advisor.grade(view, answer).grade.good
        return None if good else advisor.idea_missed(view, answer).missed

    def praise(self, answer: Move) -> Reasons:
        from trainer.games.zandari.coach import advisor

        return advisor.explain(self.view(), answer)

    def judge(self, answer: Move) -> Verdict:
        from trainer.games.zandari.coach import advisor

        view = self.view()
        if move_fault(view.table, view.hand, answer, view.rules):
            return super().judge(answer)
        grade = advisor.grade(view, answer).grade
        reasons = self.praise(answer) if grade.good else advisor.criticise(view, answer)
        reasons = (*reasons, *self.house_rules(answer))
        return Verdict(grade.good, reasons, grade, because=advisor.because(view, answer))

    def refutation(self, answer: Move) -> tuple[Scene, ...]:
        from trainer.games.zandari.coach import advisor

        return advisor.demonstrate(self.view(), answer)

    def _decided_by(self, option: str, answer: Move | None) -> bool:
        from trainer.games.zandari.coach import advisor

        if option not in ("ace_eleven", "multiple_captures"):
            return False
        # The solution shows one move, so only that move's standing counts.
        return super()._decided_by(option, answer or advisor.advise(self.view()).best.move)

    def figures(self) -> tuple[Figures, ...]:
        from trainer.games.zandari.coach import advisor

        weighing = advisor.weighing(self.view())
        moves, deals = weighing.advice.moves[:MOST_FIGURES], weighing.deals
        sides = len(weighing.position.piles)
        rows = tuple(
            (
                Reason("zandari-coach-move-short", **advisor.named(valued.move).facts),
                Signed(valued.value, 2 if deals else sides - 2),
                Reason("grade", grade=valued.grade.value),
            )
            for valued in moves
        )
        columns = tuple(
            Reason(f"zandari-coach-column-{name}", sides=sides)
            for name in ("move", "lead", "grade")
        )
        bars = tuple(min(1.0, max(0.0, (valued.value + 5) / 10)) for valued in moves)
        return (Figures(Reason("zandari-coach-figures", deals=deals), columns, rows, bars),)

    def read_taps(self, taps: Taps) -> Move:
        (card,) = among(taps.cards, self.view().hand)
        return Move(card, without(taps.cards, [card]))

    def right_taps(self) -> Taps:
        from trainer.games.zandari.coach import advisor

        best = advisor.advise(self.view()).best.move
        return Taps((best.card, *best.takes), PLAY.id)

    def _choices(self) -> int:
        """How many moves there are to weigh, one set at a time so that it is always quick."""
        view = self.view()
        return len(legal_moves(view.table, view.hand, ZandariRules()))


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


def play_rows(table: Cards, hand: Cards, tap: bool = True) -> tuple[Row, Row]:
    return (
        Row(TABLE, table, tap="many" if tap else "no"),
        Row(HAND, hand, "hand", "one" if tap else "no"),
    )


def simulated(rng: Random, rules: ZandariRules) -> Iterator[Deal]:
    """Each turn of one deal between club bots, with a beginner's move now and then."""
    from trainer.games.zandari.coach.advisor import bot_move

    deal = Deal.shuffled(rules, rng)
    while not deal.over:
        yield deal
        level = Level.BEGINNER if rng.random() < 0.3 else Level.CLUB
        deal = deal.play(bot_move(deal.view(deal.turn), level, rng.getrandbits(32)))
