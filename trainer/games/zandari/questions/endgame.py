"""The last hand of a deal for two, with every card known: which move scores best?"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import check_count
from trainer.core.cards import PACK, Cards, put, without
from trainer.core.fields import (
    CardsField,
    GroupsField,
    one_of,
    read_cards,
    read_groups,
    read_mapping,
    refuse_repeats,
)
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.rules import Rules
from trainer.core.scene import Row, Scene
from trainer.core.text import plain
from trainer.games.zandari.questions.choosing import (
    PLAY,
    ChooseMove,
    pile_told,
    play_rows,
    simulated,
    step_told,
    written_move,
)
from trainer.games.zandari.questions.layout import LARGEST_TABLE, check_table
from trainer.games.zandari.rules.deal import HAND_SIZE, Deal, Move, View
from trainer.games.zandari.rules.options import ZandariRules

SIDES = ("us", "them")


class Endgame(ChooseMove):
    ask: ClassVar[str] = "endgame"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("endgame", 90, "tactics", ("count-it-out",)),
        Theme("last-capture", 94, "tactics", ("win-the-last-capture",)),
    )

    table: CardsField
    hands: GroupsField
    piles: GroupsField
    last_capture: Annotated[str, one_of(*SIDES)]

    @classmethod
    def read(cls, position: Mapping[str, Any], rules: Rules) -> Self:
        """One pile may be written as `rest`: every card that is nowhere else."""
        fields = read_mapping(position, [name for name in cls.model_fields if name != "rules"])
        piles = fields.get("piles")
        if isinstance(piles, list | tuple) and len(piles) == 2:
            for side, pile in enumerate(piles):
                if isinstance(pile, str) and plain(pile) == "rest":
                    return super().read(fields | {"piles": _with_rest(fields, side)}, rules)
        return super().read(fields, rules)

    @model_validator(mode="after")
    def _can_occur(self) -> Self:
        for field in ("hands", "piles"):
            if len(getattr(self, field)) != 2:
                raise BadInput(Reason("zandari-coach-two-of-each", name=field), field)
        refuse_repeats(self.table, *self.hands, *self.piles)
        check_table(self.table)
        check_count(self.hands[0], "hands", HAND_SIZE)
        ours, theirs = map(len, self.hands)
        if theirs not in (ours, ours - 1):
            raise BadInput(Reason("zandari-coach-uneven-hands", ours=ours, theirs=theirs), "hands")
        if missing := without(PACK, sum((*self.hands, *self.piles), self.table)):
            reason = Reason("zandari-coach-cards-missing", count=len(missing), some=missing[:8])
            raise BadInput(reason, "piles")
        return self

    def deal(self) -> Deal:
        """The dealer plays last, so we deal if they hold a card fewer."""
        rules = self.rules.model_copy(update={"players": 2})
        dealer = int(len(self.hands[0]) == len(self.hands[1]))
        last = SIDES.index(self.last_capture)
        return Deal(rules, dealer, 0, self.hands, self.table, (), self.piles, last)

    def view(self) -> View:
        return self.deal().view(0)

    def values(self) -> list[dict[str, Any]]:
        from trainer.games.zandari.coach import advisor

        moves = advisor.advise(self.view()).moves
        return [{"move": written_move(v.move), "value": round(v.value)} for v in moves]

    def scene(self) -> Scene:
        deal = self.deal()
        prompt = Reason("zandari-coach-endgame-prompt")
        return Scene(prompt, _rows(deal, True), facts=_facts(deal), choices=(PLAY,))

    def refutation(self, answer: Move) -> tuple[Scene, ...]:
        from trainer.games.zandari.coach import advisor

        line = advisor.weighing(self.view()).line(answer) if self._errs(answer) else None
        if line is None:
            return ()
        deal, scenes = self.deal(), []
        for move in line.moves:
            told = step_told(move, SIDES[deal.turn])
            scenes.append(Scene(told, _rows(deal, False), facts=_facts(deal)))
            deal = deal.play(move)
        ours, theirs = deal.points
        end = Reason(
            "zandari-coach-step-leftovers" if deal.leftovers else "zandari-coach-step-end",
            whose=SIDES[line.last_capture],
            rest=deal.leftovers,
            score=Reason("zandari-coach-score", ours=ours, theirs=(theirs,)),
        )
        rows = play_rows(deal.leftovers, (), False)[:1]
        return (*scenes, Scene(end, rows, facts=_facts(deal)[:2]))

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        return (
            Slot("table", "cards", "table", most=LARGEST_TABLE),
            Slot("hands", "cards", "hand", 0, most=HAND_SIZE),
            Slot("hands", "cards", "zandari-coach-their-hand", 1, most=HAND_SIZE),
            Slot("piles", "cards", "zandari-coach-our-pile", 0),
            Slot("piles", "rest", "zandari-coach-their-pile", 1),
            Slot("last_capture", "choice", "zandari-coach-last-capture", values=SIDES),
        )

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        for deal in simulated(rng, rules.model_copy(update={"players": 2})):
            us, them = deal.turn, 1 - deal.turn
            if not deal.stock and len(deal.moves()) > 1:
                yield cls(
                    rules=rules,
                    table=deal.table,
                    hands=(deal.hands[us], deal.hands[them]),
                    piles=(tuple(sorted(deal.piles[us])), tuple(sorted(deal.piles[them]))),
                    last_capture=SIDES[deal.last_capture != us],
                )

    def points(self) -> set[str]:
        from trainer.games.zandari.coach import advisor, temptation

        view = self.view()
        advice, poor = advisor.advise(view), advisor.poor_moves(view)
        if not poor or 2 * len(advice.good) > len(advice.moves):
            return set()
        if not temptation.tempts(poor[0], advice.best.move):
            return set()
        last = advisor.idea_missed(view, poor[0]).missed.id == "win-the-last-capture"
        return {"endgame", "last-capture"} if last else {"endgame"}

    def difficulty(self) -> float:
        held = sum(map(len, self.hands))
        return min(1.0, 0.25 + 0.07 * held + 0.02 * self._choices() + 0.01 * len(self.table))


def _with_rest(fields: Mapping[str, Any], side: int) -> tuple[Cards, ...]:
    field = "piles"
    try:
        piles = read_groups(put(tuple(fields[field]), side, ""))
        field = "hands"
        hands = read_groups(fields.get(field, []))
        field = "table"
        table = read_cards(fields.get(field))
    except BadInput as error:
        raise BadInput(error.reason, field) from None
    return put(piles, side, without(PACK, sum((*hands, *piles), table)))


def _rows(deal: Deal, tap: bool) -> tuple[Row, ...]:
    theirs = Row(
        Reason("zandari-coach-their-hand", count=len(deal.hands[1])), deal.hands[1], "pile"
    )
    return (theirs, *play_rows(deal.table, deal.hands[0], tap))


def _facts(deal: Deal) -> Reasons:
    last = Reason("zandari-coach-last-capture", whose=SIDES[deal.last_capture or 0])
    return (*map(pile_told, deal.piles, SIDES), last)
