"""What is the score after this hand, and has anyone won?"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range, mixed
from trainer.core.fields import PairField, read_mapping, read_numbers, read_word
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Scene, Seat
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import CallField
from trainer.games.pedro.questions.told_score import told_change, told_ending
from trainer.games.pedro.rules.bidding import all_calls, told_call
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair, Result, needed, score_hand

SIDES = ("bidders", "defenders")
UNSAID = "unsaid"
Said = tuple[tuple[int, ...], str | None]  # the score, and the winner

_CHANGES = (
    "failed-bid-scored",
    "set-loses-the-bid",
    "made-bid-scores-all",
    "bid-was-made",
    "defenders-always-score",
    "bonus-bid",
    "difference-scoring",
)
_ENDINGS = (
    "bidder-goes-out",
    "side-reaches-target",
    "both-play-on",
    "bidders-first",
    "nobody-there",
    "must-bid-to-win",
    "won-by-bidding",
)


class Score(ByButton[Said]):
    ask: ClassVar[str] = "score"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("scoring", 16, "scoring", _CHANGES),
        Theme("going-out", 30, "scoring", _ENDINGS),
    )

    rules: PedroRules
    score: PairField
    bid: CallField
    taken: PairField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        bids, spec = all_calls(self.rules)[1:], self.rules.spec
        if self.bid not in bids:
            raise BadInput(
                Reason("no-such-bid", bid=told_call(self.bid), known=Either(bids)), "bid"
            )
        for points in self.taken:
            check_range(points, "taken", 0, spec.top_bid)
        # Without robbing, point cards can stay in the stock.
        if sum(self.taken) > spec.top_bid or (spec.robbing and sum(self.taken) < spec.top_bid):
            reason = Reason(
                "taken-total", total=sum(self.taken), top=spec.top_bid, all=spec.robbing
            )
            raise BadInput(reason, "taken")
        return self

    @property
    def _result(self) -> Result:
        return score_hand(self.score, self.bid, self.taken, self.rules)

    @property
    def _right(self) -> Said:
        winner = self._result.winner
        return self._result.score, None if winner is None else SIDES[winner]

    def solve(self) -> dict[str, Any]:
        return dict(zip(("score", "winner"), self._right, strict=True))

    def _near_the_end(self) -> bool:
        return self._result.winner is not None or max(self._result.score) >= self.rules.going_out

    def explain(self) -> Reasons:
        result = self._result
        change = told_change(self.bid, self.taken, result, self.rules)
        now = Reason("score-now", bidders=result.score[0], defenders=result.score[1])
        return (*change, now, *[told_ending(result, self.rules)] * self._near_the_end())

    def caveats(self) -> Reasons:
        if self.rules.ending == "must-bid":
            return ()
        there = [score for score in self.score if score >= self.rules.target]
        # Only a bidder who goes out can end a match in which both teams passed the target.
        if len(there) == 1 or (there and self.rules.ending == "bidders-first"):
            return (Reason("match-was-over", score=max(there), target=self.rules.target),)
        return ()

    def hint(self) -> Reason:
        return Reason(
            "hint-pedro-score", need=needed(self.bid, self.rules), end=self._near_the_end()
        )

    def read_try(self, raw: Any) -> Said:
        said = (
            read_mapping(raw, ("score", "winner")) if isinstance(raw, Mapping) else {"score": raw}
        )
        winner = said.get("winner", UNSAID)
        if winner not in (None, UNSAID):
            word = read_word(winner, (*SIDES, "null", "none", "nobody", ""), (*SIDES, "null"))
            winner = word if word in SIDES else None
        return read_numbers(said.get("score"), 2), winner

    def fault(self, answer: Said) -> Reason | None:
        (score, winner), result = answer, self._result
        if score == result.score:
            return None if winner in (UNSAID, self._right[1]) else told_ending(result, self.rules)
        gained, need = score[0] - self.score[0], needed(self.bid, self.rules)
        bidders, *defenders = told_change(self.bid, self.taken, result, self.rules)
        if not result.made and gained == self.taken[0] != result.change[0] and gained:
            return Reason(
                "failed-bid-scored", taken=self.taken[0], need=need, loss=-result.change[0]
            )
        if result.made and gained < 0:
            return Reason("bid-was-made", taken=self.taken[0], need=need)
        return defenders[0] if defenders and score[0] == result.score[0] else bidders

    def options(self) -> list[Said]:
        (ours, theirs), need = self.taken, needed(self.bid, self.rules)
        right, result = self._right, self._result
        changes = [
            (ours, theirs),
            (-need, theirs),
            (need, theirs),
            (result.change[0], 0),
            (0, theirs),
        ]
        if not result.made:
            changes[2] = (ours - need, theirs)
        slips = [self._as_if((self.score[0] + a, self.score[1] + b)) for a, b in changes]
        slips = [slip for slip in slips if slip[0] != right[0]]
        endings = [(right[0], winner) for winner in (*SIDES, None) if self._near_the_end()]
        return mixed(self, (right, *endings, *slips))

    def _as_if(self, score: Pair) -> Said:
        there = [side for side in (0, 1) if score[side] >= self.rules.target]
        return score, SIDES[there[0]] if len(there) == 1 else None

    def label(self, option: Said) -> Reason:
        (bidders, defenders), winner = option
        ending = winner or ("nobody" if self._near_the_end() else UNSAID)
        return Reason("choice-pedro-score", bidders=bidders, defenders=defenders, ending=ending)

    def scene(self) -> Scene:
        seats = tuple(
            Seat(
                Reason("pedro-role", role=role),
                ours=side == 0,
                call=Reason("seat-took", points=self.taken[side]),
                notes=(Reason("seat-had", points=self.score[side]),),
            )
            for side, role in enumerate(SIDES)
        )
        facts = (Reason("fact-bid", bid=self.bid), Reason("fact-target", target=self.rules.target))
        return Scene(Reason("ask-score-hand"), seats=seats, facts=facts, choices=self.choices())

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return (
            Slot("bid", "choice", "bid", values=all_calls(rules)[1:]),
            *(Slot("taken", "number", f"{role}-took", side) for side, role in enumerate(SIDES)),
            *(Slot("score", "number", f"{role}-had", side) for side, role in enumerate(SIDES)),
        )

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        deal = simulate.finished(rng, rules)
        assert deal.bidder is not None
        behind = (1, 11) if theme == "going-out" else (22, max(22, rules.target + 5))
        score = rules.target - rng.randint(*behind), rules.target - rng.randint(*behind)
        yield cls(rules=rules, score=score, bid=deal.bid, taken=facing(deal.taken, deal.bidder % 2))

    def points(self) -> set[str]:
        result, target = self._result, self.rules.target
        if max(self.score) >= target:  # made for a longer match
            return set()
        if self._near_the_end():
            twist = min(result.score) >= target or result.went_out or not result.made
            twist = twist or self.rules.ending == "must-bid"
            return {"going-out"} if twist and max(result.score) >= target else set()
        return {"scoring"} if -3 <= self.taken[0] - needed(self.bid, self.rules) <= 3 else set()
