"""Tells why a suit, a pick or a card is good or poor, by the fate of the bid and the points."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from trainer.core.advice import Valued
from trainer.core.cards import Card, without
from trainer.core.reason import Fact, Reason, Reasons
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.coach.explain import hand_features
from trainer.games.pedro.coach.explain.frequency_text import LEAST_GAP, against, cost, often
from trainer.games.pedro.coach.explain.ideas import Idea, Spot, ideas_between, most_telling, opening
from trainer.games.pedro.coach.values.factors import CONTRACT, point_cards
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.playbook.picks import best_first, hand_after
from trainer.games.pedro.rules.counting import piles_won
from trainer.games.pedro.rules.moves import Move, Name, Pick, Play
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.tricks import legal_cards
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View

SLIGHTEST = 0.002  # near the end of a match, even this chance to make or set the bid can decide
PLAIN_GAP = 0.08  # the least gap between two chances that is told as an aside
MAIN = 0.6  # an idea must be about points that shift this much of what the largest does
WORTH_ADDING = 0.5  # the bid is told after the points if it is this much of the largest part


@dataclass(frozen=True)
class _Contrast:
    """A good move against a poor one, told of the good one if `praising`, else of the poor one."""

    view: View
    weighed: Weighed
    good: Move
    poor: Move
    praising: bool

    @property
    def _subject(self) -> Move:
        return self.good if self.praising else self.poor

    @cached_property
    def _trumps(self) -> Trumps:
        move = self._subject
        return Trumps(move.suit, self.view.rules) if isinstance(move, Name) else self.view.trumps

    @cached_property
    def _gains(self) -> dict[str, float]:
        """By factor: the card points that the good move gains on average."""
        good, poor = self.weighed.fates[self.good], self.weighed.fates[self.poor]
        worth = {name: self._trumps.points(c) for name, c in point_cards(self._trumps).items()}
        return {
            name: worth.get(name, 1)
            * (good.ours[name] - good.theirs[name] - poor.ours[name] + poor.theirs[name])
            for name in good.ours
        }

    @cached_property
    def _amounts(self) -> dict[str, float]:
        """The parts of the gap, the largest first. Only the best move has them."""
        if self.good != self.weighed.advice.best.move:
            return {}
        return {factor.id: factor.amount for factor in self.weighed.because[self.poor]}

    @property
    def bid_decides(self) -> bool:
        return next(iter(self._amounts), None) == CONTRACT

    @property
    def cause(self) -> str:
        """The point that matters most."""
        first = next(iter(self._amounts), "")
        return first if first in self._gains else max(self._gains, key=self._gains.__getitem__)

    def _about(self, idea: Idea) -> set[str]:
        names = {name for name, card in point_cards(self._trumps).items() if card in idea.about}
        return names | ({"low"} if any(card.rank == 2 for card in idea.about) else set())

    def idea(self, spot: Spot) -> Idea:
        """The most telling idea that both the position and the play-outs bear out."""
        assert isinstance(self.good, Play) and isinstance(self.poor, Play)
        least = MAIN * max(self._gains.values())
        return next(
            idea
            for idea in ideas_between(spot, self.good.card, self.poor.card)
            if not idea.about or sum(self._gains.get(n, 0) for n in self._about(idea)) > least
        )

    def _compared(self, good: float, poor: float, again: bool) -> dict[str, Fact]:
        this, that = (self.good, self.poor) if self.praising else (self.poor, self.good)
        rates = against(good, poor) if self.praising else against(poor, good)
        other = _named(that) if self.praising else Reason("pedro-the-best", kind=_kind(that))
        return {"this": _named(this), "that": other, "again": again, **rates}

    def bid(self, again: bool = False) -> Reasons:
        good, poor = (self.weighed.fates[move].made for move in (self.good, self.poor))
        ours = self.view.bidder in (self.view.seat, self.view.seat ^ 2)
        good, poor = (good, poor) if ours else (1 - good, 1 - poor)
        if good - poor < (SLIGHTEST if self.bid_decides else LEAST_GAP):
            return ()
        rates = self._compared(good, poor, again)
        return (Reason("pedro-bid-fares", ours=ours, **rates),)

    def point(self, again: bool = False) -> Reasons:
        view, name = self.view, self.cause
        good, poor = self.weighed.fates[self.good], self.weighed.fates[self.poor]
        saved, won = poor.theirs[name] - good.theirs[name], good.ours[name] - poor.ours[name]
        card, whose = point_cards(self._trumps).get(name), "other"
        if card is None or view.phase is Phase.NAME:
            what = Reason("pedro-point", point=name)
        else:
            whose = "yours" if card in view.hand else whose
            whose = "partners" if card in view.trick_cards[-2:-1] else whose
            what = Reason("pedro-whose", whose=whose, card=card)
        if max(saved, won) < (PLAIN_GAP if again else LEAST_GAP):
            return ()
        lost = won < LEAST_GAP or (saved >= LEAST_GAP and whose != "other")
        chances = (
            (good.theirs[name], poor.theirs[name]) if lost else (good.ours[name], poor.ours[name])
        )
        facts = self._compared(*chances, again)
        itself = facts["this"] == card
        return (Reason("pedro-point-fares", lost=lost, what=what, itself=itself, **facts),)

    def count(self, spot: Spot) -> Reasons:
        """Where the good card makes or sets the bid for certain, in this very trick."""
        assert isinstance(self.good, Play) and isinstance(self.poor, Play)
        view, trumps, good, poor = self.view, spot.trumps, self.good.card, self.poor.card
        ours, need = view.bidder in (view.seat, view.seat ^ 2), needed(view.bid, view.rules)
        wanted = need if ours else view.rules.spec.top_bid + 1 - need
        home = [c for c in spot.trick[-2:-1] if trumps.stays_home(c)]
        before = sum(map(trumps.points, (*piles_won(view.tricks, trumps)[view.seat % 2], *home)))
        table = sum(trumps.points(c) for c in spot.trick if not trumps.stays_home(c))
        after, other = (before + table + trumps.points(card) for card in (good, poor))
        if not (spot.safe(good) and before < wanted <= after) or (
            spot.safe(poor) and other >= wanted
        ):
            return ()
        facts: dict[str, Fact] = {"ours": ours, "bid": view.bid}
        if self.praising:
            left = view.rules.spec.top_bid - after
            return (Reason("pedro-count-seen", card=good, points=after, left=left, **facts),)
        sure = spot.safe(poor)
        return (Reason("pedro-count", card=poor, wanted=wanted, points=other, sure=sure, **facts),)

    def told(self, idea: Idea | None = None, spot: Spot | None = None) -> tuple[Reasons, Reasons]:
        """What goes before the idea's sentence, and what after: the largest part first."""
        if self.bid_decides and spot and (count := self.count(spot)):
            return count, ()
        if self.bid_decides and (bid := self.bid()):
            return bid, () if self.praising else self.point(again=True)
        point, largest = self.point(), max(self._amounts.values(), default=0)
        adds = self._amounts.get(CONTRACT, 0) > WORTH_ADDING * largest
        bid = self.bid(again=bool(point)) if adds else ()
        if idea and self.cause in self._about(idea):
            return (), (*point, *bid)
        return (point, bid) if point else (bid, ())


def _kind(move: Move) -> str:
    return "suit" if isinstance(move, Name) else "pick" if isinstance(move, Pick) else "card"


def _named(move: Move) -> Fact:
    if isinstance(move, Play) and not move.buried:
        return move.card
    return move.suit if isinstance(move, Name) else Reason("pedro-this-choice")


def _best_idea(view: View, weighed: Weighed, play: Play) -> tuple[Idea, _Contrast] | None:
    """What a good card gets right, and the poor card that shows it; None if no card is poor."""
    spot, good = (
        Spot.of(view),
        [move.card for move in weighed.advice.good if isinstance(move, Play)],
    )
    poor = [v.move for v in weighed.advice.moves if isinstance(v.move, Play)]
    contrasts = [_Contrast(view, weighed, play, p, True) for p in poor if p.card not in good]
    if not contrasts:
        return None
    if contrasts[0].bid_decides and contrasts[0].count(spot):
        contrasts = contrasts[:1]  # the count is what tells it from the nearest card
    ideas = [contrast.idea(spot) for contrast in contrasts]
    idea = most_telling(ideas)
    return idea, contrasts[ideas.index(idea)]


def idea_behind(view: View, weighed: Weighed, card: Card) -> Idea | None:
    plays = (v.move for v in weighed.advice.moves if isinstance(v.move, Play))
    play = next((play for play in plays if play.card == card), None)
    found = _best_idea(view, weighed, play) if play else None
    return found[0] if found else None


def praise_play(view: View, weighed: Weighed, play: Play) -> Reasons:
    """Empty if no card is poor."""
    if (found := _best_idea(view, weighed, play)) is None:
        return ()
    idea, contrast = found
    before, after = contrast.told(idea, Spot.of(view))
    seen = () if idea.name == "long-run" and before else (idea.seen(play.card),)
    return (*before, *seen, *after)


def habit(view: View, weighed: Weighed) -> Reasons:
    """What a good player does without thinking, if that is among the good cards."""
    spot, trumps, play = Spot.of(view), view.trumps, simple_move(view)
    live = (*spot.hand, *spot.trick, *(card for hand in spot.others for card in hand))
    if view.rules.spec.counting != "high-low" and not trumps.point_cards(live):
        return (Reason("pedro-no-points-left"),)
    if not isinstance(play, Play) or play not in weighed.advice.good:
        return ()
    card, legal = play.card, legal_cards(view.hand, spot.trick, trumps)
    if spot.safe(card) and spot.at_risk(card):
        case = "bank"
    elif not spot.trick and spot.safe(card) and spot.opposing:
        case = "draw"
    elif card == best_first(legal, trumps)[-1]:
        case = "cheap"
    else:
        return ()
    return (Reason("pedro-card-habit", case=case, card=card),)


def criticise_play(view: View, weighed: Weighed, play: Play) -> Reasons:
    best, spot = weighed.advice.best.move, Spot.of(view)
    assert isinstance(best, Play)
    contrast = _Contrast(view, weighed, best, play, False)
    if best.card == play.card:
        before, after = contrast.told()
        return (Reason("pedro-poor-burial", cards=play.buried, first=opening(before)), *after)
    idea = contrast.idea(spot)
    before, after = contrast.told(idea, spot)
    return (idea.missed(play.card, before), *after)


def criticise_pick(view: View, weighed: Weighed, pick: Pick) -> Reasons:
    best = weighed.advice.best.move
    assert isinstance(best, Pick)
    before, after = _Contrast(view, weighed, best, pick, False).told()
    fault = _poor_pick(view, pick, best)
    return (Reason(fault.id, first=opening(before), **fault.facts), *after)


def _poor_pick(view: View, pick: Pick, better: Pick) -> Reason:
    if view.phase is Phase.DISCARD:
        kept, wanted = without(view.hand, pick.cards), without(view.hand, better.cards)
    else:
        kept, wanted = hand_after(view, pick), hand_after(view, better)
    if lost := view.trumps.among(without(wanted, kept)):
        return Reason("pedro-trump-let-go", cards=lost)
    if len(kept) > len(wanted):
        return Reason("pedro-side-cards-kept", cards=without(kept, wanted))
    suits = [set(map(view.trumps.suit_of, hand)) for hand in (kept, wanted)]
    if view.rules.follow == "strict" and (voids := sorted(suits[0] - suits[1])):
        return Reason("pedro-void-missed", suit=voids[0])
    return Reason("pedro-poor-pick", cards=without(wanted, kept))


def explain_suit(view: View, weighed: Weighed, valued: Valued[Move]) -> Reasons:
    move, best = valued.move, weighed.advice.best
    assert isinstance(move, Name)
    trumps = Trumps(move.suit, view.rules)
    if valued.grade.good:
        rival = next((v.move for v in weighed.advice.moves if not v.grade.good), None)
        bid = _Contrast(view, weighed, move, rival, True).bid() if rival else ()
        make = Reason("pedro-suit-makes", often=often(weighed.make[move]))
        head = Reason("pedro-good-suit", suit=move.suit)
        return (head, *(bid or [make]), *hand_features.strengths(view.hand, trumps))
    before, after = _Contrast(view, weighed, best.move, move, False).told()
    weak = hand_features.weaknesses(view.hand, trumps)
    # A weakness that the best suit shares is no reason to prefer it.
    shared = hand_features.weaknesses(view.hand, Trumps(weighed.trump[best.move], view.rules))
    kinds = {_gist(reason) for reason in shared}
    own = list(islice((reason for reason in weak if _gist(reason) not in kinds), 2))
    return (Reason("weaker-suit", first=opening(before)), *(own or after), cost(valued, best))


def _gist(reason: Reason) -> tuple[str, int]:
    return reason.id, len(reason.cards)
