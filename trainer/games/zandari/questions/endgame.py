"""The last hand of a deal, with every card known: which move scores best?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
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
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.scene import Scene
from trainer.core.text import plain
from trainer.games.zandari.coach.labels import open_seats, pile_told, seat_name, side_names, tenths
from trainer.games.zandari.coach.naive_appeal import tempts
from trainer.games.zandari.questions.coached import (
    PLAY,
    ChooseMove,
    play_rows,
    simulated,
    written_move,
)
from trainer.games.zandari.questions.layout import (
    LARGEST_TABLE,
    check_table,
    one_player_each,
)
from trainer.games.zandari.rules.deal import HAND_SIZE, Deal, View
from trainer.games.zandari.rules.options import ZandariRules

SIDES = ("us", "them")
_LAST = (*SIDES, "right")  # with three players, `them` is the one on our left
MOST_PLAYERS = 4  # a larger table practices its endings as two teams of two
SHORT_HAND, SMALL_TABLE = 3, 10  # cards at most with three or four players, for a quick search
MOST_TO_COUNT = 8  # cards left to play in a generated puzzle
_HAND_SLOTS = {"them": "their", "left": "left", "partner": "partner", "right": "right"}


class Endgame(ChooseMove):
    ask: ClassVar[str] = "endgame"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("endgame", 90, "tactics", ("count-it-out",)),
        Theme("last-capture", 94, "tactics", ("win-the-last-capture",)),
    )

    table: CardsField
    hands: GroupsField
    piles: GroupsField
    last_capture: Annotated[str, one_of(*_LAST)]

    @classmethod
    def read(cls, position: Mapping[str, Any], rules: Rules) -> Self:
        """One pile may be written as `rest`: every card that is nowhere else."""
        fields = read_mapping(position, [name for name in cls.model_fields if name != "rules"])
        piles = fields.get("piles")
        if isinstance(piles, list | tuple) and len(piles) in (2, 3):
            for side, pile in enumerate(piles):
                if isinstance(pile, str) and plain(pile) == "rest":
                    return super().read(fields | {"piles": _with_rest(fields, side)}, rules)
        return super().read(fields, rules)

    @model_validator(mode="after")
    def _can_occur(self) -> Self:
        players = len(self.hands)
        if not 2 <= players <= MOST_PLAYERS:
            raise BadInput(Reason("zandari-coach-two-of-each", name="hands"), "hands")
        if len(self.piles) != (3 if players == 3 else 2):
            raise BadInput(Reason("zandari-coach-two-of-each", name="piles"), "piles")
        if self.last_capture not in _LAST[: len(self.piles)]:
            raise BadInput(Reason("zandari-coach-no-third-side"), "last_capture")
        refuse_repeats(self.table, *self.hands, *self.piles)
        check_table(self.table)
        check_count(self.hands[0], "hands", HAND_SIZE if players == 2 else SHORT_HAND)
        if players > 2:
            check_count(self.table, "table", SMALL_TABLE, may_be_empty=True)
        ours, *others = sizes = [*map(len, self.hands)]
        if sizes != sorted(sizes, reverse=True) or others[-1] < ours - 1:
            reason = Reason("zandari-coach-uneven-hands", ours=ours, theirs=tuple(others))
            raise BadInput(reason, "hands")
        if missing := without(PACK, sum((*self.hands, *self.piles), self.table)):
            reason = Reason("zandari-coach-cards-missing", count=len(missing), some=missing[:8])
            raise BadInput(reason, "piles")
        return self

    def deal(self) -> Deal:
        """The hands say how many play. The dealer is the last to hold as many cards as we do."""
        rules = self.rules.model_copy(update={"players": len(self.hands)})
        dealer = sum(len(hand) == len(self.hands[0]) for hand in self.hands) - 1
        last, seen = _LAST.index(self.last_capture), sum(self.hands, ())
        return Deal(rules, dealer, 0, self.hands, self.table, (), self.piles, last, seen)

    @property
    def view(self) -> View:
        return self.deal().view(0)

    def values(self) -> list[dict[str, Any]]:
        moves = self.advice.moves
        return [{"move": written_move(v.move), "value": tenths(v.value)} for v in moves]

    def scene(self) -> Scene:
        names = side_names(len(self.piles))
        last = Reason("zandari-coach-last-capture", whose=names[_LAST.index(self.last_capture)])
        players = len(self.hands)
        ours, *others = open_seats(self.hands, len(names))
        return Scene(
            Reason("zandari-coach-endgame-prompt", players=players),
            play_rows(self.table, self.hands[0]),
            (replace(ours, turn=True), *others),
            facts=(*map(pile_told, self.piles, names), last),
            choices=(PLAY,),
        )

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        players = min(rules.players, MOST_PLAYERS)
        most, largest = (HAND_SIZE, LARGEST_TABLE) if players == 2 else (SHORT_HAND, SMALL_TABLE)
        hands = [
            f"zandari-coach-{_HAND_SLOTS[seat_name(n, players)]}-hand" for n in range(1, players)
        ]
        *listed, rest = ("our", "left", "right") if players == 3 else ("our", "their")
        return (
            Slot("table", "cards", "table", most=largest),
            *(
                Slot("hands", "cards", label, n, most=most)
                for n, label in enumerate(["hand", *hands])
            ),
            *(
                Slot("piles", "cards", f"zandari-coach-{whose}-pile", n)
                for n, whose in enumerate(listed)
            ),
            Slot("piles", "rest", f"zandari-coach-{rest}-pile", len(listed)),
            Slot(
                "last_capture", "choice", "zandari-coach-last-capture", values=_LAST[: rules.sides]
            ),
        )

    @classmethod
    def slots_for(cls, position: Mapping[str, Any], rules: ZandariRules) -> tuple[Slot, ...]:
        return cls.slots(one_player_each(position.get("hands"), MOST_PLAYERS, rules))

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        players, sides = min(rules.players, MOST_PLAYERS), rules.sides
        for deal in simulated(rng, rules.model_copy(update={"players": players})):
            hands = deal.hands[deal.turn :] + deal.hands[: deal.turn]
            if deal.stock or deal.last_capture is None or sum(map(len, hands)) > MOST_TO_COUNT:
                continue
            if len(deal.moves()) > 1 and (players == 2 or len(deal.table) <= SMALL_TABLE):
                piles = (deal.piles[(deal.turn + step) % sides] for step in range(sides))
                yield cls(
                    rules=rules,
                    table=deal.table,
                    hands=hands,
                    piles=tuple(tuple(sorted(pile)) for pile in piles),
                    last_capture=_LAST[(deal.last_capture - deal.turn) % sides],
                )

    def points(self) -> set[str]:
        view = self.view
        advice, poor = self.advice, [error.move for error in self.coach.analyse(view).errors]
        if not poor or 2 * len(advice.good) > len(advice.moves):
            return set()
        if not tempts(poor[0], advice.best.move):
            return set()
        last = self.coach.rule_missed(view, poor[0]) == "win-the-last-capture"
        return {"endgame", "last-capture"} if last else {"endgame"}

    def thoughts(self) -> int:
        """Each move is followed to the last card."""
        return super().thoughts() * sum(map(len, self.hands))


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
