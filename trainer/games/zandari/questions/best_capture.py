"""The best move when the other hands are hidden."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import PlainValidator, model_validator

from trainer.core.answering import check_count
from trainer.core.cards import PACK, Cards, put, without
from trainer.core.fields import (
    CardsField,
    GroupsField,
    optional,
    read_number,
    read_word,
    refuse_repeats,
)
from trainer.core.question import Slot, Theme, _plainest
from trainer.core.reason import BadInput, Either, Reason
from trainer.core.scene import Row, Scene
from trainer.games.zandari.coach.history import moves_made, this_hand
from trainer.games.zandari.coach.labels import pile_told, seat_name, side_names, step_told
from trainer.games.zandari.questions.coached import (
    PLAY,
    ChooseMove,
    play_rows,
    read_move,
    simulated,
    written_move,
)
from trainer.games.zandari.questions.layout import LARGEST_TABLE, check_table
from trainer.games.zandari.questions.tactics import THEMES, may_show, themes_of
from trainer.games.zandari.questions.turns import Turn, turns
from trainer.games.zandari.rules.captures import count_captures
from trainer.games.zandari.rules.deal import HAND_SIZE, Move, View, move_fault
from trainer.games.zandari.rules.options import ZandariRules

SIDES = ("us", "them", "right")  # with three players, `them` is the one on our left
MaybeNumber = Annotated[int | None, optional(read_number)]


def _read_moves(raw: Any) -> tuple[Move, ...]:
    if not isinstance(raw, list | tuple) or len(raw) >= len(PACK):
        raise BadInput(Reason("zandari-coach-not-moves", most=len(PACK) - 1))
    return tuple(move if isinstance(move, Move) else read_move(move) for move in raw)


class BestCapture(ChooseMove):
    ask: ClassVar[str] = "best-capture"
    themes: ClassVar[tuple[Theme, ...]] = THEMES

    table: CardsField
    hand: CardsField
    piles: GroupsField = ()
    stock: MaybeNumber = None
    seat: MaybeNumber = None
    last_capture: Annotated[str | None, optional(lambda word: read_word(word, SIDES))] = None
    shown: GroupsField = ()
    bottom: CardsField = ()
    earlier: Annotated[tuple[Move, ...], PlainValidator(_read_moves)] = ()

    @classmethod
    def of(cls, view: View) -> Self:
        """The puzzle that a seat faces at its turn in a real deal."""
        rules, last, earlier = view.rules, view.last_capture, this_hand(view)
        if _largest_table(view.table, earlier) > LARGEST_TABLE:
            earlier = ()
        seats = [(view.seat + step) % rules.players for step in range(rules.players)]
        sides = [rules.side(seat) for seat in seats[: rules.sides]]
        piles = tuple(tuple(sorted(view.piles[side])) for side in sides)
        shown = tuple(view.shown[seat] for seat in seats[1:])
        return cls(
            rules=rules,
            table=view.table,
            hand=view.hand,
            piles=piles if any(piles) else (),
            last_capture=None if last is None else SIDES[sides.index(last)],
            shown=shown if any(shown) else (),
            bottom=view.under,
            earlier=earlier,
        )

    def position(self) -> dict[str, Any]:
        return super().position() | ({"earlier": [*map(str, self.earlier)]} if self.earlier else {})

    def shape(self) -> str:
        """Leaves out `earlier`, the last field: progress is stored by the shape without it."""
        fields = tuple(value for name, value in self if name not in ("rules", "earlier"))
        return f"{self.ask}{_plainest(fields)}"

    @model_validator(mode="after")
    def _can_occur(self) -> Self:
        players, sides = self.rules.players, self.rules.sides
        refuse_repeats(self.table, self.hand, self.bottom, *self.piles, *self.shown)
        check_table(self.table)
        check_count(self.hand, "hand", HAND_SIZE)
        if len(self.piles) > sides:
            raise BadInput(Reason("zandari-coach-too-many-piles", most=sides), "piles")
        if self.last_capture in SIDES[sides:]:
            raise BadInput(Reason("zandari-coach-no-third-side"), "last_capture")
        if self.seat is not None and not 1 <= self.seat <= players:
            raise BadInput(Reason("zandari-coach-no-such-seat", players=players), "seat")
        stocks = tuple(dict.fromkeys(turn.stock for turn in turns(players)))
        if self.stock is not None and self.stock not in stocks:
            reason = Reason("zandari-coach-no-such-stock", players=players, known=Either(stocks))
            raise BadInput(reason, "stock")
        turn = self.turn()
        if len(self.bottom) > turn.stock:
            raise BadInput(Reason("zandari-coach-bottom-too-many", stock=turn.stock), "bottom")
        others = zip(self.shown, turn.hand_sizes[1:], strict=False)
        if len(self.shown) >= players or any(len(cards) > size for cards, size in others):
            raise BadInput(Reason("zandari-coach-shown-too-many"), "shown")
        self._check_earlier()
        return self

    def _check_earlier(self) -> None:
        """Takes each move back, the latest first. It must have been legal where it was made."""
        table, piles = self.table, _padded(self.piles, self.rules.sides)
        for back, move in enumerate(reversed(self.earlier), 1):
            side, cards = -back % self.rules.sides, (move.card, *move.takes)
            if without(cards, piles[side] if move.takes else table) or len(set(cards)) < len(cards):
                reason = Reason("zandari-coach-earlier-astray", cards=cards, count=len(move.takes))
                raise BadInput(reason, "earlier")
            table = (*table, *move.takes) if move.takes else without(table, cards)
            piles = put(piles, side, without(piles[side], cards))
            check_count(table, "earlier", LARGEST_TABLE, may_be_empty=True)
            if fault := move_fault(table, (move.card,), move, self.rules):
                raise BadInput(fault, "earlier")

    def turn(self) -> Turn:
        """The earliest turn of a deal that fits. With every pile listed, it is the true one."""
        face_up, too_many = len(self.table) + sum(map(len, self.piles)), False
        for turn in turns(self.rules.players):
            asked = self.seat in (None, turn.seat) and self.stock in (None, turn.stock)
            if asked and turn.hand_sizes[0] == len(self.hand) and turn.face_up >= face_up:
                if moves_made(turn.stock, turn.hand_sizes) >= len(self.earlier):
                    return turn
                too_many = True
        if too_many:
            raise BadInput(Reason("zandari-coach-earlier-too-many"), "earlier")
        raise BadInput(
            Reason("zandari-coach-no-such-turn", held=len(self.hand), played=face_up), "hand"
        )

    @property
    def view(self) -> View:
        turn, rules = self.turn(), self.rules
        return View(
            rules=rules,
            seat=0,
            dealer=rules.players - turn.seat,
            hand=self.hand,
            table=self.table,
            piles=_padded(self.piles, rules.sides),
            hand_sizes=turn.hand_sizes,
            stock_size=turn.stock,
            shown=_padded(((), *self.shown), rules.players),
            under=self.bottom,
            last_capture=SIDES.index(self.last_capture) if self.last_capture else None,
            plays=tuple(
                (at % rules.players, move)
                for at, move in enumerate(self.earlier, -len(self.earlier))
            ),
        )

    def values(self) -> list[dict[str, Any]]:
        return [
            {"move": written_move(v.move), "value": round(v.value, 3), "error": round(v.error, 3)}
            for v in self.advice.moves
        ]

    def _decided_by(self, option: str, answer: Move | None) -> bool:
        # Only a rule that changes our own captures: a smaller effect may be the sampling's.
        if option == "players":
            return False
        # A rule can only add captures, so it is enough to count them.
        changed = any(
            count_captures(self.table, card, self.rules)
            != count_captures(self.table, card, self.rules.reset(option))
            for card in self.hand
        )
        return changed and super()._decided_by(option, answer)

    def scene(self) -> Scene:
        view = self.view
        names, players = side_names(self.rules.sides), self.rules.players
        piles = [(pile, whose) for pile, whose in zip(self.piles, names, strict=False) if pile]
        rows = [
            Row(Reason("zandari-coach-whose-pile", whose=whose), tuple(sorted(pile)), "pile")
            for pile, whose in piles
        ]
        seating = Reason("fact-players", players=players)
        if view.dealer and players > 2:
            seating = Reason("zandari-coach-your-place", place=self.turn().seat, players=players)
        facts = [seating, Reason("fact-stock", count=view.stock_size)]
        if not view.dealer:
            facts.append(Reason("zandari-coach-you-dealt"))
        # The piles may scroll out of view, but their counts must not.
        facts += (pile_told(pile, whose) for pile, whose in piles)
        if self.last_capture and not view.stock_size:
            facts.append(
                Reason("zandari-coach-last-capture", whose=names[SIDES.index(self.last_capture)])
            )
        for step, cards in enumerate(self.shown, 1):
            if cards:
                whose = "partner" if self.rules.side(step) == 0 else "opponent"
                whose = "next" if step == 1 and self.rules.players > 2 else whose
                facts.append(Reason("zandari-coach-holds", whose=whose, cards=cards))
        if self.bottom:
            facts.append(Reason("zandari-coach-bottom", cards=self.bottom))
        if view.plays:
            steps = (step_told(move, seat_name(seat, players)) for seat, move in view.plays)
            told = reduce(
                lambda first, then: Reason("zandari-coach-then", first=first, then=then), steps
            )
            facts.append(Reason("zandari-coach-earlier", moves=told))
        return Scene(
            Reason("zandari-coach-best-capture-prompt"),
            (*rows, *play_rows(self.table, self.hand)),
            facts=tuple(facts),
            choices=(PLAY,),
        )

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        piles = ("our", "left", "right") if rules.sides == 3 else ("our", "their")
        return (
            Slot("table", "cards", "table", most=LARGEST_TABLE),
            Slot("hand", "cards", "hand", most=HAND_SIZE),
            *(
                Slot("piles", "cards", f"zandari-coach-{whose}-pile", n)
                for n, whose in enumerate(piles)
            ),
        )

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        for deal in simulated(rng, rules):
            # Without its history, a puzzle can be solved from the cards alone.
            view = replace(deal.view(deal.turn), plays=())
            # The last hand of two players is an endgame.
            if (deal.stock or rules.players > 2) and may_show(view, theme):
                yield cls.of(view)

    def points(self) -> set[str]:
        return themes_of(self.view)


def _largest_table(table: Cards, earlier: tuple[Move, ...]) -> int:
    changes = (len(move.takes) or -1 for move in reversed(earlier))
    return max(accumulate(changes, initial=len(table)))


def _padded(groups: tuple[Cards, ...], count: int) -> tuple[Cards, ...]:
    return groups + ((),) * (count - len(groups))
