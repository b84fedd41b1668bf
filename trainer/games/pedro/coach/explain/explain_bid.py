"""Tells why a call is good or poor, from the largest parts of its gap to another call."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from trainer.core.advice import Grade, Valued
from trainer.core.reason import Reason, Reasons, Signed
from trainer.games.pedro.coach.explain import hand_features
from trainer.games.pedro.coach.explain.frequency_text import LEAST_GAP, against, cost, often
from trainer.games.pedro.coach.values import factors
from trainer.games.pedro.coach.values.weighed import PARTNER, THEM, YOU, Weighed
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, height
from trainer.games.pedro.rules.moves import Bid, Move
from trainer.games.pedro.rules.scoring import can_go_out, needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

WORTH_ADDING = 0.4  # a second part is told if it is this much of the first
USUALLY = 0.6
_SAY_THE_SAME = (
    {"pedro-partner-surer", "pedro-set-often"},
    {"pedro-tempt-them", "pedro-push-them"},
)


def call_of(valued: Valued[Move]) -> Call:
    assert isinstance(valued.move, Bid)
    return valued.move.call


@dataclass(frozen=True)
class _Contrast:
    """The best call against a worse one. Each sentence is told only if its figures bear it out."""

    view: View
    weighed: Weighed
    poor: Call
    names_best: bool

    @property
    def best(self) -> Call:
        return call_of(self.weighed.advice.best)

    def parts(self) -> list[tuple[str, Reasons]]:
        """The largest part, and the next if it matters."""
        because = self.weighed.because[Bid(self.poor)]
        tellers = {
            factors.CONTRACT: self._contract,
            factors.OUTBID: self._outbid,
            factors.PARTNERS_BID: self._partner,
            factors.PUSH: self._push,
            factors.BONUS: self._bonus,
        }
        told = (
            (factor.id, tuple(tellers[factor.id]()))
            for factor in because
            if factor.id in tellers and factor.amount > max(0, WORTH_ADDING * because[0].amount)
        )
        parts = list(islice((part for part in told if part[1]), 2))
        return parts[:1] if {part[1][0].id for part in parts} in _SAY_THE_SAME else parts

    def _after(self, call: Call) -> Reason:
        case = "pass" if call == PASS else "named"
        if call == self.best != PASS and not self.names_best:
            case = "higher" if height(call) > height(self.poor) else "lower"
            case = "any" if self.poor == PASS else case
        return Reason("pedro-after-call", case=case, bid=call)

    @property
    def _calls(self) -> dict[str, Reason]:
        return {"poor": self._after(self.poor), "best": self._after(self.best)}

    def _contract(self) -> Iterator[Reason]:
        if self.poor == PASS:
            return
        weighed, bid, rules = self.weighed, Bid(self.poor), self.view.rules
        suit, fails = weighed.trump[bid], 1 - weighed.make[bid]
        safer = 1.0 if self.best == PASS else 1 - weighed.make[Bid(self.best)]
        if fails - safer >= LEAST_GAP:
            rates = against(fails, safer)
            yield Reason("pedro-set-more", suit=suit, **rates, **self._calls)
        elif fails >= LEAST_GAP:
            yield Reason("pedro-set-often", bid=self.poor, suit=suit, often=often(fails))
        else:
            return
        need, top = needed(self.poor, rules), rules.spec.top_bid
        other = 0 if self.best == PASS else needed(self.best, rules)
        if top - need < 5 <= top - other and weighed.prospects[bid].five_lost >= fails / 2:
            yield Reason("pedro-bid-needs-fives", bid=self.poor, both=rules.spec.off_five)
        elif top - need < 5:
            yield Reason("pedro-bid-spares", bid=self.poor, spare=top - need)
        elif self.best == PASS and self.view.calls == (PASS, PASS) and fails < 1 - USUALLY:
            theirs = weighed.prospects[Bid(PASS)].made[THEM]
            yield Reason("pedro-dealer-stuck", often=often(1 - theirs))
        elif other and rules.spec.off_five and need > 5:
            yield Reason("pedro-bid-needs-small", bid=self.poor, small=need - 5)
        else:
            yield from islice(hand_features.weaknesses(self.view.hand, Trumps(suit, rules)), 2)

    def _outbid(self) -> Iterator[Reason]:
        best, poor = (self.weighed.prospects[Bid(call)] for call in (self.best, self.poor))
        more = poor.named[THEM] - best.named[THEM]
        if more <= -LEAST_GAP:
            told = "pedro-tempt-them" if height(self.best) > height(self.poor) else "pedro-let-them"
            yield Reason(told, best=self._calls["best"], often=often(1 - best.made[THEM]))
        elif more >= LEAST_GAP and self.poor != PASS:
            rates = against(poor.named[THEM], best.named[THEM])
            yield Reason("pedro-outbid", **rates, **self._calls)
        elif more >= LEAST_GAP:
            yield Reason(
                "pedro-they-name",
                sure=poor.named[THEM] >= 0.95,
                often=often(poor.named[THEM]),
                made=often(poor.made[THEM]),
            )

    def _partner(self) -> Iterator[Reason]:
        view = self.view
        best, poor = (self.weighed.prospects[Bid(call)] for call in (self.best, self.poor))
        more, holds = best.named[PARTNER] - poor.named[PARTNER], view.bidder == view.seat ^ 2
        if more >= LEAST_GAP and holds:
            made, own = best.made[PARTNER], self.weighed.make[Bid(self.poor)]
            if made - own >= LEAST_GAP:
                rates = against(made, own)
                yield Reason("pedro-partner-surer", theirs=view.bid, bid=self.poor, **rates)
            else:
                yield Reason("pedro-partner-makes", theirs=view.bid, often=often(made))
        elif more >= LEAST_GAP:
            deals = view.dealer == view.seat ^ 2
            yield Reason(
                "pedro-partner-bids",
                best=self._calls["best"],
                case="robs" if deals and view.rules.spec.robbing else "deals" if deals else "later",
                often=often(best.named[PARTNER], 10 if more > 0.1 else 100),
                made=often(best.made[PARTNER]),
            )
        elif more <= -LEAST_GAP and self.best != PASS:
            ours, partners = (round(lead, 1) for lead in (best.lead[YOU], poor.lead[PARTNER]))
            if ours - partners >= 1 and self.poor == PASS:
                yield Reason(
                    "pedro-your-suit-better",
                    suit=self.weighed.trump[Bid(self.best)],
                    ours=Signed(ours, 1),
                    partners=Signed(partners, 1),
                )
            else:
                rates = against(poor.named[PARTNER], best.named[PARTNER])
                yield Reason("pedro-partner-takes-over", **rates, **self._calls)

    def _push(self) -> Iterator[Reason]:
        best, poor = (self.weighed.prospects[Bid(call)] for call in (self.best, self.poor))
        if height(self.best) > height(self.poor) and poor.made[THEM] - best.made[THEM] >= LEAST_GAP:
            rates = against(1 - best.made[THEM], 1 - poor.made[THEM])
            yield Reason("pedro-push-them", **rates, **self._calls)

    def _bonus(self) -> Iterator[Reason]:
        if height(self.best) > height(self.poor) > 0:
            make = self.weighed.make[Bid(self.best)]
            yield Reason("pedro-earns-bonus", best=self._calls["best"], often=often(make))


def _sentences(parts: list[tuple[str, Reasons]]) -> Reasons:
    """Three at most: the first part, and the gist of the second."""
    if len(parts) < 2:
        return parts[0][1] if parts else ()
    return (*parts[0][1][:2], parts[1][1][0])


def praise_call(view: View, weighed: Weighed, valued: Valued[Move]) -> Reasons:
    call, lowest, best = call_of(valued), _lowest_bid(weighed), weighed.advice.best
    if lowest is None:
        return (Reason("pedro-only-pass"),)
    move = lowest if call == PASS else valued.move
    assert isinstance(move, Bid)
    suit, make = weighed.trump[move], weighed.make[move]
    is_best, rival = valued.move == best.move, _rival(weighed, valued)
    parts = _Contrast(view, weighed, call_of(rival), True).parts() if is_best and rival else []
    if not is_best:
        case = "fine-pass" if call == PASS else "fine-bid"
    elif call == PASS:
        case = "pass-anyway" if make >= USUALLY else "pass"
        case = "partner" if view.bidder == view.seat ^ 2 else case
    elif weighed.advice.of(Bid(PASS)) is None and move == lowest:
        case, parts = "forced", []
    elif len(view.calls) == SEATS - 1 and move == lowest and make >= 0.5:
        case = "last"
    else:
        case = "bid" if make >= 0.5 else "risk"
    told = [Reason("pedro-good-call", case=case, bid=move.call, suit=suit, often=often(make))]
    close = not is_best or (rival is not None and rival.grade.good)
    told += _sentences(parts[:1])[: 1 if close else 3]
    if not is_best:
        told += _close_call(view, weighed, valued)
    elif rival and close:
        told += [Reason("pedro-about-as-good", move=named_call(call_of(rival)))]
        told += _habit(view, weighed, best)
    if call != PASS and make >= 0.5 and not close:
        told += hand_features.strengths(view.hand, Trumps(suit, view.rules))
    return (*told, *_seat_facts(view, weighed, valued))


def _close_call(view: View, weighed: Weighed, valued: Valued[Move]) -> Reasons:
    """For a good call that is not the best: what tips the balance, and the habit to follow."""
    close = Reason("pedro-as-good", move=named_call(call_of(weighed.advice.best)))
    return (close, *against_best(view, weighed, call_of(valued)), *_habit(view, weighed, valued))


def against_best(view: View, weighed: Weighed, call: Call) -> Reasons:
    """The one sentence that says most for the best call, against this one."""
    return _sentences(_Contrast(view, weighed, call, True).parts())[:1]


def _habit(view: View, weighed: Weighed, close: Valued[Move]) -> Reasons:
    """The rule of thumb's call, if it is the best one or the one that comes close."""
    call, best = rule_of_thumb.jump_call(view.hand, view.calls, view.rules), weighed.advice.best
    if best.win is None and Bid(call) in (best.move, close.move):
        return (Reason("pedro-call-habit", call=call),)
    return ()


def _rival(weighed: Weighed, valued: Valued[Move]) -> Valued[Move] | None:
    """The call that a learner would most likely make in its place."""
    others = [other for other in weighed.advice.moves if other.move != valued.move]
    if call_of(valued) == PASS:
        return others[0]
    lower = [other for other in others if height(call_of(other)) < height(call_of(valued))]
    poor = [other for other in lower if not other.grade.good]
    bids = [other for other in poor if call_of(other) != PASS]
    return min(bids or poor or lower, key=lambda v: height(call_of(v)), default=None)


def _seat_facts(view: View, weighed: Weighed, valued: Valued[Move]) -> Iterator[Reason]:
    best = weighed.advice.best
    if call_of(valued) != PASS and view.bidder == view.seat ^ 2 and valued.grade is Grade.BEST:
        yield Reason("pedro-partner-holds-bid", bid=view.bid)
    must_bid = view.rules.ending == "must-bid"
    if not must_bid and sum(score >= view.rules.target for score in view.score) == 1:
        yield Reason("pedro-match-over", score=max(view.score), target=view.rules.target)
    elif best.win is not None:
        told = "pedro-going-out" if can_go_out(view.score, view.rules) else "pedro-match-at-stake"
        us, them = view.score[view.seat % 2], view.score[1 - view.seat % 2]
        yield Reason(told, percent=round(100 * best.win), us=us, them=them)


def criticise_call(view: View, weighed: Weighed, valued: Valued[Move]) -> Reasons:
    """What decides against the call, without naming the best one."""
    call, best, bolder = call_of(valued), weighed.advice.best, lean(weighed, valued) < 0
    parts = _Contrast(view, weighed, call, False).parts()
    why, *more = _sentences(parts) or (Reason("pedro-does-worse"),)
    last, partners = len(view.calls) == SEATS - 1, view.bidder == view.seat ^ 2
    if call == PASS:
        suit, make = weighed.trump[best.move], weighed.make[best.move]
        fault = Reason("missed-bid", why=why)
        more.append(Reason("pedro-could-bid", risky=make < 0.5, suit=suit, often=often(make)))
        if make >= 0.5:
            more += islice(hand_features.strengths(view.hand, Trumps(suit, view.rules)), 1)
    elif bolder:
        fault = Reason("underbid", bid=call, why=why)
    elif call_of(best) != PASS:
        fault = Reason("needless-raise" if last else "overbid", bid=call, why=why)
    elif partners:
        fault = Reason("bid-over-partner", why=why)
    else:
        case = "weak" if why.id == "pedro-set-often" else "other"
        case = "usually" if weighed.make[valued.move] >= USUALLY else case
        fault = Reason("bid-too-weak", bid=call, case=case, why=why)
    going_out = can_go_out(view.score, view.rules)
    if best.win is not None and valued.value >= best.value:
        fault = Reason("bid-against-score", case="bolder" if bolder else "safer", why=why)
    if going_out:
        more.append(Reason("pedro-bidder-wins-match"))
    elif best.win is not None and view.rules.ending == "must-bid":
        more.append(Reason("pedro-only-bidders-win"))
    return (fault, *more, cost(valued, best))


def lean(weighed: Weighed, valued: Valued[Move]) -> int:
    """+1 for a poor call that is too bold, -1 for one too timid."""
    if valued.grade.good:
        return 0
    return 1 if height(call_of(valued)) > height(call_of(weighed.advice.best)) else -1


def hint_call(view: View, weighed: Weighed) -> Reason:
    best, lowest = weighed.advice.best, _lowest_bid(weighed)
    if lowest is None:
        return Reason("pedro-only-pass")
    case = "partner" if view.bidder == view.seat ^ 2 else "hand"
    case = "last" if case == "hand" and len(view.calls) == SEATS - 1 else case
    suit = weighed.trump.get(best.move, weighed.trump[lowest])
    return Reason("pedro-bid-hint", case=case if best.win is None else "score", suit=suit)


def named_call(call: Call) -> Reason:
    return Reason("pedro-move-call", call=call)


def _lowest_bid(weighed: Weighed) -> Move | None:
    return next(iter(weighed.trump), None)
