"""Tells why a call is good or poor: the hand's count, and what the bid needs or gives up."""

from dataclasses import dataclass
from functools import cached_property

from trainer.core.advice import Valued
from trainer.core.cards import KING, Cards, Suit, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain.explain_suit import weakness
from trainer.games.pedro.coach.values import factors
from trainer.games.pedro.coach.values.weighed import PARTNER, THEM, Weighed
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.playbook.situation import FIVE
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, Call, height, legal_calls
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.moves import Bid, Move
from trainer.games.pedro.rules.scoring import can_go_out, needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

CLOSE = 1.0  # points: an exception that loses less is called close
LONG = 4  # trumps


def call_of(valued: Valued[Move]) -> Call:
    assert isinstance(valued.move, Bid)
    return valued.move.call


@dataclass(frozen=True)
class Auction:
    """Our turn to call, with what the coach found."""

    view: View
    weighed: Weighed

    @cached_property
    def trumps(self) -> Trumps:
        view = self.view
        suits = (*self.weighed.trump.values(), rule_of_thumb.best_suit(view.hand, view.rules))
        # Of two suits that count the same, the one that the coach would name.
        suit = max(suits, key=lambda suit: rule_of_thumb.count(view.hand, suit, view.rules))
        return Trumps(suit, view.rules)

    @property
    def held(self) -> Cards:
        return self.trumps.sorted(self.trumps.among(self.view.hand))

    @property
    def last(self) -> bool:
        return len(self.view.calls) == SEATS - 1

    @property
    def over_partner(self) -> bool:
        return rule_of_thumb.over_partner(self.view.calls)

    @cached_property
    def usual(self) -> Call:
        return rule_of_thumb.jump_call(self.view.hand, self.view.calls, self.view.rules)

    @cached_property
    def limit(self) -> int:
        return rule_of_thumb.jump_limit(self.view.hand, self.view.calls, self.view.rules)

    @cached_property
    def lowest(self) -> Call | None:
        calls = legal_calls(self.view.calls, self.view.hand, self.view.rules)
        return next((call for call in calls if call != PASS), None)

    def count(self) -> Reason:
        """As the lessons count it."""
        view = self.view
        count = rule_of_thumb.count(view.hand, self.trumps.suit, view.rules)
        limit = self.limit
        case = "partner" if self.over_partner else "dealer" if self.last else "compete"
        case = "plain" if limit == count else case
        return Reason("pedro-call-count", cards=self.held, count=count, limit=limit, case=case)

    def rule(self, poor: Valued[Move], good: Valued[Move]) -> str:
        if good.win is not None and poor.value >= good.value:
            return "bid-against-score"
        if height(call_of(poor)) < height(call_of(good)):
            return "missed-bid" if call_of(poor) == PASS else "underbid"
        if call_of(good) != PASS:
            return "needless-raise" if self.last else "overbid"
        return "bid-over-partner" if self.over_partner else "bid-too-weak"

    def against(self, poor: Valued[Move], good: Valued[Move]) -> Reasons:
        """The fact that decides, and what follows for the poor call."""
        call, better = call_of(poor), call_of(good)
        bolder = height(better) > height(call)
        follows = self._too_low(call, better) if bolder else self._too_high(call, better)
        kindly = Reason("pedro-call-exception", call=call, close=poor.loss < CLOSE)
        exception = (kindly,) if call == self.usual else ()
        if self._score_decides(poor, good):
            if call == PASS and not self.over_partner and self._they_can_win:
                follows = Reason("pedro-call-must-bid", theirs=self._theirs)
            return *(exception or (self.count(),)), self.score(), follows
        if exception and height(call) > self.limit:  # a jump, which the limit would seem to deny
            return *exception, follows
        if exception:
            return self.count(), *exception, follows
        if follows.id in ("pedro-call-needless", "pedro-call-bonus"):
            return (follows,)
        return self.count(), follows

    def _score_decides(self, poor: Valued[Move], good: Valued[Move]) -> bool:
        if self.rule(poor, good) == "bid-against-score":
            return True
        bolder = height(call_of(good)) > max(height(call_of(poor)), height(self.usual))
        view = self.view
        we_can_win = view.score[view.seat % 2] + height(call_of(good)) >= view.rules.target
        return bolder and (self._they_can_win or we_can_win)

    @property
    def _theirs(self) -> Call:
        """The bid that they may have if we pass."""
        return self.view.rules.min_bid if self.view.bid == PASS else self.view.bid

    @property
    def _they_can_win(self) -> bool:
        """By making even the lowest bid."""
        view = self.view
        theirs = view.score[1 - view.seat % 2] + height(self._theirs)
        return theirs >= view.rules.target or can_go_out(view.score, view.rules)

    def score(self) -> Reason:
        view = self.view
        us, them = facing(view.score, view.seat % 2)
        case = "going-out" if can_go_out(view.score, view.rules) else "us" if us > them else "them"
        case = "must-bid" if view.rules.ending == "must-bid" else case
        if case in ("us", "them") and max(us, them) >= view.rules.target:
            case = "past"
        short = view.rules.target - max(us, them)
        return Reason("pedro-call-score", case=case, us=us, them=them, short=short)

    def needs(self, call: Call) -> Reason:
        spec, need = self.view.rules.spec, needed(call, self.view.rules)
        fives = len(self._fives(self.trumps.all()))
        small = spec.top_bid - FIVE * fives
        if need >= spec.top_bid - 1:
            case = "all" if need == spec.top_bid else "all-but-one"
        elif need > spec.top_bid - FIVE:
            case = "both" if fives > 1 else "the-five"
        else:
            case = "a-five" if need > max(small, FIVE) else "few"
        return Reason("pedro-call-needs", case=case, bid=call, more=need - FIVE)

    def _too_high(self, call: Call, better: Call) -> Reason:
        view = self.view
        within = height(call) <= max(self.limit, height(self.lowest or PASS) + 1)
        if self.last and better == self.lowest and within:
            return Reason("pedro-call-needless", least=better, needs=self.needs(call))
        counts_enough = height(call) <= height(self.usual)
        if better == PASS and counts_enough and (reason := self._better_to_wait(call)):
            return reason
        if self.over_partner and better == PASS and self._cause(call) == factors.PARTNERS_BID:
            return Reason("pedro-call-partners", theirs=view.bid, needs=self.needs(call))
        lack = weakness(self.held, self.trumps, needed(call, view.rules))
        return Reason("pedro-call-too-high", needs=self.needs(call), lack=lack)

    def _better_to_wait(self, call: Call) -> Reason | None:
        """Why a hand that counts enough should pass all the same."""
        view, after = self.view, self.weighed.prospects[Bid(PASS)]
        fives = tuple(card for card in view.hand if card.rank == FIVE)
        useful = (*fives, *self._tops())[:3]
        if self.over_partner:
            return Reason("pedro-call-helps", theirs=view.bid, cards=useful)
        if view.calls == (PASS, PASS):
            return Reason("pedro-call-stuck", least=view.rules.forced_bid, needs=self.needs(call))
        partner_deals = view.dealer == view.seat ^ 2
        if partner_deals and after.named[PARTNER] > after.named[THEM] / 2:
            return Reason(
                "pedro-call-partner-deals",
                robs=view.rules.spec.robbing,
                cards=useful,
                bid=call,
                lack=weakness(self.held, self.trumps, needed(call, view.rules)),
            )
        if self._cause(call) != factors.CONTRACT and useful:
            return Reason("pedro-call-defends", cards=useful, needs=self.needs(call))
        return None

    def _too_low(self, call: Call, better: Call) -> Reason:
        view, cause = self.view, self._cause(call)
        if call != PASS:
            if cause == factors.BONUS or self.last:
                return Reason("pedro-call-bonus", cards=self.held, bid=call, slam=better == SLAM)
            if call == self.usual and height(better) == height(call) + 1:
                points = without(self.trumps.point_cards(self.held), self._fives(self.held))
                return Reason(
                    "pedro-call-nudge", bid=call, cards=points or self.held[:2], points=bool(points)
                )
            spec = view.rules.spec
            over = height(call) + (not spec.dealer_equals)
            both = spec.off_five and height(call) <= spec.top_bid - FIVE < height(better)
            cards = self.held[: 3 if both else 1]
            return Reason("pedro-call-outbid", bid=call, over=over, cards=cards, both=both)
        if self.over_partner:
            return Reason("pedro-call-own-suit", cards=self.held[:3], suit=self.trumps.suit)
        theirs = self._theirs
        short = height(self.lowest or PASS) - self.limit
        if self.usual == PASS and 0 < short <= 2 and better == self.lowest:
            facts = {"short": short, "theirs": theirs, "count": len(self.held)}
            return Reason("pedro-call-stretch", top=self.held[0], **facts)
        if self.usual == PASS:
            return Reason("pedro-call-sacrifice", theirs=theirs)
        tops = self.held[:2] if self.held[0].rank >= KING or len(self.held) < LONG else ()
        return Reason("pedro-call-sold", theirs=theirs, cards=tops, count=len(self.held))

    def merit(self, call: Call) -> Reasons:
        """Why a good call is good."""
        if self.lowest is None:
            return (Reason("pedro-only-pass"),)
        if call == PASS:
            waits = self._better_to_wait_for(self.lowest) if self.usual != PASS else None
            return self.count(), waits or Reason("pedro-call-pass", needs=self.needs(self.lowest))
        suit: Suit = self.weighed.trump[Bid(call)]
        if call != self.lowest:
            case = "bonus" if self.last else "jump"
        elif self.weighed.advice.of(Bid(PASS)) is None:
            case = "stuck"
        else:
            case = "last" if self.last else "thin" if self.usual == PASS else "bid"
        return self.count(), Reason("pedro-call-good", case=case, bid=call, suit=suit)

    def _better_to_wait_for(self, call: Call) -> Reason | None:
        return self._better_to_wait(call) if Bid(call) in self.weighed.because else None

    def hint(self) -> Reason:
        if self.lowest is None:
            return Reason("pedro-only-pass")
        return self.count() if self.weighed.advice.best.win is None else self.score()

    def _cause(self, call: Call) -> str:
        return self.weighed.because[Bid(call)][0].id

    def _fives(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if self.trumps.points(card) == FIVE)

    def _tops(self) -> Cards:
        """Aces and kings outside our own suit."""
        others = sorted(without(self.view.hand, self.held), reverse=True)
        return tuple(card for card in others if card.rank >= KING)
