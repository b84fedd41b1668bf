"""Tells why a call is good or poor: the hand's count, and what the bid needs or gives up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.core.advice import Explanation, Valued
from trainer.core.cards import ACE, Cards, Suit, without
from trainer.core.reason import Either, Fact, Reason, Reasons
from trainer.games.pedro.coach.explain.comparing import exception_told
from trainer.games.pedro.coach.explain.explain_suit import fives_in, strength, weakness
from trainer.games.pedro.coach.values import factors
from trainer.games.pedro.coach.values.weighed import PARTNER, THEM, Weighed
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.playbook.situation import FIVE
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, height, legal_calls
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.moves import Bid, Move
from trainer.games.pedro.rules.scoring import can_go_out, needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View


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
        suits = (
            *self.weighed.trump.values(),
            rule_of_thumb.best_suit(view.hand, view.rules),
            *Suit,
        )
        return Trumps(max(dict.fromkeys(suits), key=self._appeal), view.rules)

    def _appeal(self, suit: Suit) -> tuple[int, int, int]:
        """Of two suits that count the same, a learner looks at the fives, and then the length."""
        hand, trumps = self.view.hand, Trumps(suit, self.view.rules)
        fives = len(fives_in(hand, trumps))
        return rule_of_thumb.count(hand, suit, trumps.rules), fives, len(trumps.among(hand))

    @cached_property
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

    def count(self, brief: bool = False) -> Reason:
        """As the lessons count it. `brief` is for a verdict that goes on to name the cards."""
        view = self.view
        count = rule_of_thumb.count(view.hand, self.trumps.suit, view.rules)
        limit = self.limit
        case = "partner" if self.over_partner else "dealer" if self.last else "compete"
        case = "plain" if limit == count else case
        if brief:
            suit, theirs = self.trumps.suit, self._theirs
            return Reason("pedro-call-limit", suit=suit, limit=limit, case=case, theirs=theirs)
        return Reason("pedro-call-count", cards=self.held, count=count, limit=limit, case=case)

    def _rule(self, poor: Valued[Move], good: Valued[Move]) -> str:
        if good.win is not None and poor.value >= good.value:
            return "bid-against-score"
        if height(call_of(poor)) < height(call_of(good)):
            return "missed-bid" if call_of(poor) == PASS else "underbid"
        if call_of(good) != PASS:
            return "needless-raise" if self.last else "overbid"
        return "bid-over-partner" if self.over_partner else "bid-too-weak"

    def likeliest(self, poor: Valued[Move], goods: Sequence[Valued[Move]]) -> Valued[Move]:
        """Of the good calls on the best one's side, the nearest to the rule of thumb's."""
        call = height(call_of(poor))
        bolder = height(call_of(goods[0])) > call
        alike = (good for good in goods if (height(call_of(good)) > call) == bolder)
        return min(alike, key=lambda good: abs(height(call_of(good)) - height(self.usual)))

    def criticism(self, poor: Valued[Move], good: Valued[Move], named: Reason) -> Explanation:
        """`named` names the good call, and is left out where the text has it."""
        text = self._against(poor, good)
        clue = tuple(told for told in text if "better" not in told.facts)
        better = None if clue != text else named
        rule = self._rule(poor, good)
        return Explanation(text, rule=rule, better=better, clue=clue or (self.count(),))

    def _against(self, poor: Valued[Move], good: Valued[Move]) -> Reasons:
        """The hand's count, and what follows for the poor call."""
        call, better = call_of(poor), call_of(good)
        bolder = height(better) > height(call)
        follows = self._too_low(call, better) if bolder else self._too_high(call, better)
        exception = (exception_told(poor),) if call == self.usual else ()
        if self._score_decides(poor, good):
            if bolder and (stake := self._match_at_stake(call, better)):
                follows = stake
            return *(exception or (self.count(),)), self.score(), follows
        most = max(self.limit, height(better) + 1)
        if follows.id == "pedro-call-too-high" and 0 < height(better) < height(call) <= most:
            enough = Reason("pedro-call-no-gain", suit=self.trumps.suit, bid=call, better=better)
            return *exception, enough, follows
        beyond = bolder and self.usual != PASS and height(better) > self.limit
        if exception or beyond or follows.id in ("pedro-call-needless", "pedro-call-bonus"):
            return *exception, follows
        if better == PASS and 0 < height(self.usual) < height(call):  # the count allows less
            lack = weakness(self.held, self.trumps, needed(self.usual, self.view.rules))
            suit, again = self.trumps.suit, follows.facts.get("lack") == lack
            return follows, Reason(
                "pedro-call-even", bid=self.usual, suit=suit, lack=lack, again=again
            )
        if follows.id == "pedro-call-sold":
            suit = self.trumps.suit
            return Reason("pedro-call-worth", suit=suit, limit=self.limit, better=better), follows
        names_cards = not follows.facts.keys().isdisjoint(("asset", "card", "cards"))
        tempting = () if bolder or self.over_partner else self._tempting_suit()
        return self.count(brief=names_cards), *tempting, follows

    def _tempting_suit(self) -> Reasons:
        """What is wrong with another suit, if it is much longer or has more fives."""
        hand = self.view.hand

        def looks(trumps: Trumps) -> int:
            return len(trumps.among(hand)) + len(fives_in(hand, trumps))

        other = max((Trumps(suit, self.view.rules) for suit in Suit), key=looks)
        missing = without(other.all()[:3], hand)
        if looks(other) < looks(self.trumps) + 2 or not missing:
            return ()
        fives = len(fives_in(hand, other))
        return (Reason("pedro-call-other-suit", suit=other.suit, cards=missing, fives=fives),)

    def _match_at_stake(self, call: Call, better: Call) -> Reason | None:
        if call == PASS and not self.over_partner and self._they_can_win:
            return Reason("pedro-call-must-bid", theirs=self._theirs, cards=self.held)
        standing = self.view.bid if self.over_partner and call == PASS else call
        if self._wins_match(better) and not self._wins_match(standing) and not self._any_bid_wins:
            return Reason("pedro-call-wins-match", better=better, asset=self._strength(better))
        return None

    @property
    def _any_bid_wins(self) -> bool:
        return can_go_out(self.view.score, self.view.rules)

    def _wins_match(self, call: Call) -> bool:
        view = self.view
        return view.score[view.seat % 2] + height(call) >= view.rules.target

    def _score_decides(self, poor: Valued[Move], good: Valued[Move]) -> bool:
        near = self._they_can_win or self._wins_match(max(call_of(poor), call_of(good), key=height))
        wild = height(call_of(poor)) > max(height(self.usual), height(call_of(good)))
        if near and not wild and self._rule(poor, good) == "bid-against-score":
            return True
        bolder = height(call_of(good)) > max(height(call_of(poor)), height(self.usual))
        return bolder and (self._they_can_win or self._wins_match(call_of(good)))

    @property
    def _one_five(self) -> int:
        """The most that can be made after losing a five."""
        return self.view.rules.spec.top_bid - FIVE

    @property
    def _theirs(self) -> Call:
        """The bid that they may have if we pass."""
        return self.view.rules.min_bid if self.view.bid == PASS else self.view.bid

    @property
    def _they_can_win(self) -> bool:
        """By making even the lowest bid."""
        view = self.view
        theirs = view.score[1 - view.seat % 2] + height(self._theirs)
        return theirs >= view.rules.target or self._any_bid_wins

    def score(self) -> Reason:
        view = self.view
        us, them = facing(view.score, view.seat % 2)
        case = "going-out" if self._any_bid_wins else "us" if us > them else "them"
        case = "must-bid" if view.rules.ending == "must-bid" else case
        if case in ("us", "them") and max(us, them) >= view.rules.target:
            case = "past"
        short = view.rules.target - max(us, them)
        return Reason("pedro-call-score", case=case, us=us, them=them, short=short)

    def needs(self, call: Call) -> Reason:
        spec, need = self.view.rules.spec, needed(call, self.view.rules)
        fives = len(fives_in(self.trumps.all(), self.trumps))
        small = spec.top_bid - FIVE * fives
        if need >= spec.top_bid - 1:
            case = "all" if need == spec.top_bid else "all-but-one"
        elif need > self._one_five:
            case = "both" if fives > 1 else "the-five"
        else:
            case = "a-five" if need > max(small, FIVE) else "few"
        return Reason("pedro-call-needs", case=case, bid=call, more=need - FIVE)

    def _too_high(self, call: Call, better: Call) -> Reason:
        view = self.view
        within = height(call) <= max(self.limit, height(self.lowest or PASS) + 1)
        if self.last and better == self.lowest and within:
            return Reason("pedro-call-needless", better=better, needs=self.needs(call))
        counts_enough = height(call) <= height(self.usual)
        if better == PASS and counts_enough and (reason := self._better_to_wait(call)):
            return reason
        if self.over_partner and better == PASS:
            return Reason("pedro-call-partners", theirs=view.bid, needs=self.needs(call))
        lack = weakness(self.held, self.trumps, needed(call, view.rules))
        return Reason("pedro-call-too-high", needs=self.needs(call), lack=lack)

    def _better_to_wait(self, call: Call) -> Reason | None:
        """Why a hand that counts enough should pass all the same."""
        view, after = self.view, self.weighed.prospects[Bid(PASS)]
        fives = tuple(card for card in view.hand if card.rank == FIVE)
        useful = (*self._aces(), *fives)[:3]
        lack = weakness(self.held, self.trumps, needed(call, view.rules))
        ours: dict[str, Fact] = {"suit": self.trumps.suit, "lack": lack}
        if self.over_partner:
            return Reason("pedro-call-helps", theirs=view.bid, cards=useful)
        if view.calls == (PASS, PASS):
            return Reason("pedro-call-stuck", least=view.rules.forced_bid, cards=useful, **ours)
        if view.dealer == view.seat ^ 2 and after.named[PARTNER] > after.named[THEM] / 2:
            robs = view.rules.spec.robbing
            return Reason("pedro-call-partner-deals", robs=robs, cards=useful, **ours)
        one = Either(useful)  # since they are of different suits
        return Reason("pedro-call-defends", cards=one, bid=call, **ours) if useful else None

    def _too_low(self, call: Call, better: Call) -> Reason:
        view = self.view
        asset = self._strength(better, rule_of_thumb.robs(view.calls, view.rules))
        if call == PASS and self.over_partner:
            return Reason("pedro-call-own-suit", asset=asset, theirs=view.bid)
        if call == PASS:
            if self.usual == PASS:
                ours: dict[str, Fact] = {"suit": self.trumps.suit, "asset": asset}
                ours["case"] = "open" if view.bid == PASS else "theirs"
                if rule_of_thumb.robs(view.calls, view.rules):
                    ours |= {"case": "robs", "asset": self._strength(better)}
                return Reason("pedro-call-stretch", theirs=view.bid, better=better, **ours)
            if height(better) > self._one_five >= height(self.lowest or PASS):
                cards, both = self.held[:3], view.rules.spec.off_five
                return Reason("pedro-call-shut-out", cards=cards, both=both, better=better)
            return Reason("pedro-call-sold", asset=asset)
        if self._cause(call) == factors.BONUS or self.last:
            return Reason("pedro-call-bonus", cards=self.held, bid=call)
        spec = view.rules.spec
        over = height(call) + (not spec.dealer_equals)
        if height(call) <= self._one_five < height(better):
            suit: dict[str, Fact] = {"cards": self.held[:3], "both": spec.off_five}
            return Reason("pedro-call-outbid", bid=call, better=better, over=over, **suit)
        both = spec.off_five and height(call) > self._one_five
        suit = {"card": self.held[0], "length": len(self.held)}
        return Reason("pedro-call-nudge", bid=call, better=better, both=both, over=over, **suit)

    def _strength(self, call: Call, robs: bool = False) -> Reason:
        return strength(self.held, self.trumps, needed(call, self.view.rules), robs)

    def merit(self, call: Call) -> Reasons:
        """Why a good call is good."""
        if self.lowest is None:
            return (Reason("pedro-only-pass"),)
        if call == PASS:
            waits = self._better_to_wait_for(self.lowest) if self.usual != PASS else None
            close = self.usual != PASS
            verdict = Reason("pedro-call-pass", needs=self.needs(self.lowest), close=close)
            return self.count(), waits or verdict
        suit: Suit = self.weighed.trump[Bid(call)]
        if call != self.lowest:
            case = "bonus" if self.last else "jump"
        elif self.weighed.advice.of(Bid(PASS)) is None:
            case = "stuck"
        else:
            case = "thin" if self.usual == PASS else "last" if self.last else "bid"
        return self.count(), Reason("pedro-call-good", case=case, bid=call, suit=suit)

    def _better_to_wait_for(self, call: Call) -> Reason | None:
        return self._better_to_wait(call) if Bid(call) in self.weighed.because else None

    def hint(self) -> Reason:
        if self.lowest is None:
            return Reason("pedro-only-pass")
        return self.count() if self.weighed.advice.best.win is None else self.score()

    def _cause(self, call: Call) -> str:
        return self.weighed.because[Bid(call)][0].id

    def _aces(self) -> Cards:
        """Those outside our own suit."""
        return tuple(card for card in without(self.view.hand, self.held) if card.rank == ACE)
