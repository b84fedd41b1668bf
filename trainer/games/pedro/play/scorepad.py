"""A Pedro hand on the scorepad: who bid, how much, and how many points they took."""

from collections.abc import Iterable

from trainer.core.cards import ACE, JACK, KING
from trainer.core.reason import BadInput, Fact, Reason
from trainer.core.scorekeeping import Answers, ScoredDeal, Scorekeeper, ScorePrompt
from trainer.games.pedro.questions.told_score import told_change, told_ending
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, all_calls, call_fault, read_call
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.options import RANK_POINTS, PedroRules
from trainer.games.pedro.rules.scoring import can_go_out, score_hand

_CARD_NAMES = {ACE: "A", KING: "K", JACK: "J", 10: "ten", 5: "five", 2: "two"}


class PedroScorekeeper(Scorekeeper):
    rules: PedroRules

    def prompts(self, answers: Answers) -> list[ScorePrompt]:
        spec, bidder = self.rules.spec, int(answers.get("bidder", 0))
        points, parts = _labeled(range(spec.top_bid + 1)), self._point_cards()
        seats = tuple((str(seat), name) for seat, name in enumerate(self.players))
        bids = _labeled(all_calls(self.rules)[1:])
        prompts = [
            ScorePrompt("bidder", Reason("pad-pedro-bidder"), seats),
            ScorePrompt("bid", Reason("pad-pedro-bid", name=self.players[bidder]), bids),
        ]
        # Without robbing, point cards can stay in the stock, so the other team is asked too.
        for name, side in (("taken", bidder % 2), ("theirs", 1 - bidder % 2))[: 2 - spec.robbing]:
            prompts.append(
                ScorePrompt(name, Reason("pad-pedro-taken", side=self.sides[side]), points, parts)
            )
        return prompts

    def _point_cards(self) -> tuple[tuple[Reason, int], ...]:
        spec = self.rules.spec
        cards = {_CARD_NAMES[rank]: points for rank, points in RANK_POINTS[spec.counting].items()}
        cards |= {"off-five": 5} if spec.off_five else {}
        cards |= dict.fromkeys(("high", "low", "game"), 1) if spec.counting == "high-low" else {}
        return tuple((Reason("pad-pedro-card", card=card), n) for card, n in cards.items())

    def check(self, answers: Answers, dealer: int) -> None:
        if "bid" in answers:
            bid, dealing = read_call(answers["bid"]), int(answers["bidder"]) == dealer
            # The dealer may have been stuck, or may have topped a bid. Nobody asks for the hand.
            befores = [(PASS,) * (SEATS - 1), (PASS, PASS, self.rules.min_bid)] if dealing else [()]
            faults = [call_fault(calls, bid, (), self.rules) for calls in befores]
            if faults[0] and all(faults) and not (bid == SLAM and dealing):
                raise BadInput(faults[0])
        if "theirs" in answers:
            ours, theirs = int(answers["taken"]), int(answers["theirs"])
            ones = sum(points == 1 for _, points in self._point_cards())
            if ours % 5 + theirs % 5 > ones or min(ours, theirs) >= 5:
                raise BadInput(
                    Reason("pad-pedro-no-such-split", ours=ours, theirs=theirs, ones=ones)
                )

    def score(self, answers: Answers, before: tuple[int, ...]) -> ScoredDeal:
        bidder, bid, ours = int(answers["bidder"]), read_call(answers["bid"]), int(answers["taken"])
        side, taken = bidder % 2, (ours, int(answers.get("theirs", self.rules.spec.top_bid - ours)))
        result = score_hand(facing((before[0], before[1]), side), bid, taken, self.rules)
        summary = Reason(
            "pad-pedro-line", name=self.players[bidder], bid=bid, taken=ours, made=result.made
        )
        reasons = (
            Reason("pad-pedro-bidders", side=self.sides[side]),
            *told_change(bid, taken, result, self.rules),
            ending := told_ending(result, self.rules),
        )
        winner = None if result.winner is None else (side + result.winner) % 2
        is_plain = not result.went_out and min(result.score) < self.rules.target
        change = facing(result.change, side)
        return ScoredDeal(summary, reasons, change, winner, None if is_plain else ending)

    def winner(self, score: tuple[int, ...]) -> int | None:
        there = [side for side, points in enumerate(score) if points >= self.rules.target]
        return there[0] if len(there) == 1 and self.rules.ending != "must-bid" else None

    def warning(self, score: tuple[int, ...]) -> Reason | None:
        return (
            Reason("pad-pedro-can-go-out") if can_go_out((score[0], score[1]), self.rules) else None
        )


def _labeled(values: Iterable[int | str]) -> tuple[tuple[str, Fact], ...]:
    return tuple((str(value), value) for value in values)
