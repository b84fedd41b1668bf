"""Finds what makes one card better than another: the point card at stake, and how it is lost.

The play-outs say which point cards change hands. The position must then show the way.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Either, Fact, Reason, Reasons
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.playbook.card_play import LAST_TRICKS
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT, Situation

# By habit: its cases. A poor card is filed under the rule id `pedro-<case>`.
CASES = {
    "five-home": ("five-home", "feed-five"),
    "keep-top": ("keep-top-trump", "give-lead"),
    "take-points": ("catch-five", "protect-five", "take-points"),
    "risk-five": ("risk-five",),
    "draw-trumps": ("draw-trumps", "lead-trump"),
    "lead-side": ("lead-side",),
    "cinch": ("cinch",),
    "cover": ("stop-feed", "play-high", "take-lead"),
    "cash-points": ("bank-point",),
    "hold-points": ("hold-five", "hold-point"),
    "play-low": ("play-low", "keep-trump", "keep-guard"),
}
LONG = 5  # trumps
NO_CASE = "long-run"
WORTH_TELLING = 0.3  # a point card must shift this much of what the largest does


@dataclass(frozen=True)
class Idea:
    """A fact, and what follows from it for the poor card and for the good one."""

    case: str
    fact: Reason
    follows: Reason
    prize: Card | None = None

    @property
    def rule(self) -> str:
        return f"pedro-{self.case}"

    def told(self, card: Card, good: bool) -> Reasons:
        return self.fact, Reason(self.follows.id, card=card, good=good, **self.follows.facts)


@dataclass(frozen=True)
class Contrast:
    """`gains` has the points that the good card wins over the poor one, by point card."""

    now: Situation
    good: Card
    poor: Card
    gains: Mapping[Card, float]

    @property
    def prizes(self) -> Cards:
        least = max(0, WORTH_TELLING * max(self.gains.values(), default=0))
        order = sorted(self.gains, key=lambda card: -self.gains[card])
        return tuple(card for card in order if self.gains[card] > least)

    def ideas(self) -> Iterator[Idea]:
        """Those about the largest prize first."""
        now = self.now
        # A point card that one of the two moves plays is told of even for a small gain.
        played = [card for card in (self.good, self.poor) if self.gains.get(card, 0) > 0]
        if now.stake(self.good) and set(self.prizes) & set(now.held) - {self.poor}:
            played.append(self.good)  # cashing one leaves the other, which is then the prize
        for prize in (*self.prizes, *played):
            if prize in now.trick:
                yield from self._fight(prize)
            elif prize == self.good:
                yield from self._cash(prize)
            elif prize == self.poor:
                yield from self._hold(prize)
            elif not now.trick:
                yield from self._lead(prize)
            elif prize in now.held:
                yield from self._guard(prize)
            elif prize in now.out:
                yield from self._hunt(prize)

    def idea(self, habit: str | None = None) -> Idea:
        """A case of the habit, if there is one."""
        if self._equals:
            return Idea("play-low", Reason("pedro-fact-equals"), _so("equals"))
        ideas = list(self.ideas())
        cases = (idea for idea in ideas if idea.case in CASES.get(habit or "", ()))
        return next(cases, ideas[0] if ideas else self._unexplained())

    @property
    def _equals(self) -> bool:
        """Whether the two cards win and risk just the same."""
        now, cards = self.now, (self.good, self.poor)
        if not all(card in now.trumps for card in cards) or any(map(now.stake, cards)):
            return False
        low, high = sorted(map(now.height, cards))
        others = (*now.out, *now.trick)
        return not any(low < now.height(card) < high for card in others)

    @property
    def _higher(self) -> bool:
        now = self.now
        return self.good in now.trumps and now.height(self.good) > now.height(self.poor)

    @property
    def _lower(self) -> bool:
        now = self.now
        return self.poor in now.trumps and now.height(self.poor) > now.height(self.good)

    @property
    def _partner_may_be_long(self) -> bool:
        view = self.now.view
        robbed = view.dealer == view.seat ^ 2 and view.rules.spec.robbing
        return robbed and not view.tricks and self.now.most(PARTNER) >= LONG

    def _shut_out(self) -> Cards:
        """The trumps that could win the trick after the poor card, but not after the good one."""
        now = self.now
        if not (now.beats(self.good) and self._higher):
            return ()
        return without(now.threats(self.poor), now.threats(self.good))

    def _danger(self) -> Reason:
        return facts.danger(self.now, self.now.threats(self.poor))

    def _like(self, prize: Card) -> Cards:
        """Two fives that are both out are told together."""
        fives = self.now.fives(self.now.out)
        return fives if prize in fives else (prize,)

    def _fight(self, prize: Card) -> Iterator[Idea]:
        now = self.now
        case = "take-points"
        if now.stake(prize) == FIVE:
            case = "protect-five" if now.player_of(prize) == PARTNER else "catch-five"
        fact, sure = facts.in_trick(now, prize), now.safe(self.good)
        if now.beats(self.good) and not now.ours(self.poor):
            yield Idea(case, fact, _so("leaves", top=now.winner(), sure=sure), prize)
        elif threats := self._shut_out():
            yield Idea(case, fact, _so("too-low", threat=threats[0], sure=sure), prize)

    def _cash(self, prize: Card) -> Iterator[Idea]:
        now, five = self.now, self.now.stake(prize) == FIVE
        if now.safe(prize):
            case = "five-home" if now.beats(prize) else "feed-five"
            catchers = Either(now.above(prize)[:2])
            follows = _so("cash", prize=prize, catchers=catchers)
            yield Idea(
                case if five else "bank-point", facts.cannot_lose(now, prize), follows, prize
            )
        elif not now.lost(prize) and now.above(prize):
            saved = (self.poor,) if self._lower and len(now.above(self.poor)) < 2 else ()
            both = now.fives(now.trick) if five else ()
            follows = _so("risk", prize=prize, hope=self._hope(), both=both, saved=saved)
            yield Idea("risk-five" if five else "bank-point", self._urgency(), follows, prize)

    def _urgency(self) -> Reason:
        """Why a point card should not wait for a safe trick."""
        now = self.now
        if len(now.view.hand) <= LAST_TRICKS:
            return facts.late(now, self.good)
        if now.trick and not now.short_of_guards and now.length(LEFT) < 2:
            return facts.trumps_of(now, LEFT) or facts.guards(now, self.good)
        return facts.guards(now, self.good)

    def _hope(self) -> Reason:
        """Why this trick is a fair chance for a point card that is not safe in it."""
        now, threats = self.now, self.now.threats(self.good)
        if len(now.trick) == 1 and PARTNER not in now.void:
            return facts.partner_behind(now)
        if len(threats) == 1:
            return Reason("pedro-hope-one-threat", card=threats[0])
        if now.trick and now.draw_tells and not now.length(LEFT):
            return Reason("pedro-hope-left-spent")
        if not now.trick and PARTNER not in now.void:
            return Reason("pedro-hope-partner-covers")
        return Reason("pedro-hope-ahead", both=not now.trick)

    def _hold(self, prize: Card) -> Iterator[Idea]:
        now = self.now
        case = "hold-five" if now.stake(prize) == FIVE else "hold-point"
        if not now.ours(prize):
            fact = facts.winning(now, sure=now.lost(prize) and now.last)
        elif threats := now.threats(prize):
            fact = facts.danger(now, threats)
        else:
            return
        instead = "sure" if now.safe(self.good) else "other" if now.stake(self.good) else "free"
        points, lost = now.stake(prize), now.lost(prize)
        follows = _so("hold", prize=prize, points=points, lost=lost, instead=instead)
        yield Idea(case, fact, follows, prize)

    def _guard(self, prize: Card) -> Iterator[Idea]:
        now = self.now
        if not now.above(prize):
            return
        if self._lower and self.good not in now.trumps:
            yield Idea("keep-guard", facts.guards(now, prize), _so("guard", prize=prize), prize)
        elif self._lower:
            yield Idea("play-low", self._no_gain(), _so("escort", prize=prize), prize)
        elif now.beats(self.good) and not now.ours(self.poor):
            yield Idea("take-lead", facts.winning(now), _so("chased", prize=prize), prize)
        elif self._shut_out():
            yield Idea("play-high", self._danger(), _so("chased", prize=prize), prize)

    def _hunt(self, prize: Card) -> Iterator[Idea]:
        """The prize is in another hand."""
        if self._lower:
            yield from self._wait(prize)
        elif self.now.beats(self.good):
            yield from self._contest(prize)

    def _contest(self, prize: Card) -> Iterator[Idea]:
        now, prizes = self.now, self._like(prize)
        named = Either(prizes)
        if stopped := tuple(card for card in prizes if card in self._shut_out()):
            fact = facts.trumps_of(now, LEFT) if now.length(LEFT) else None
            follows = _so("cinch", prizes=Either(stopped))
            case = "cinch" if len(now.trick) == 2 else "play-high"
            yield Idea(case, fact or facts.still_out(stopped), follows, prize)
        elif now.ours(self.poor):
            if self._shut_out():
                feeds = len(now.trick) == 1 and PARTNER not in now.void
                sure = now.safe(self.good)
                follows = _so("no-feed" if feeds and sure else "open", prizes=named, sure=sure)
                yield Idea("play-high", self._danger(), follows, prize)
        elif now.last or LEFT in now.void:
            yield Idea("take-lead", facts.winning(now), _so("take-lead", prizes=named), prize)
        elif now.winner() in now.trumps:
            yield Idea("stop-feed", facts.winning(now), _so("stop-feed", prizes=named), prize)
        else:
            yield Idea("take-lead", facts.winning(now), _so("make-pay", prizes=named), prize)

    def _wait(self, prize: Card) -> Iterator[Idea]:
        now, poor, prizes = self.now, self.poor, self._like(prize)
        case = "play-low" if self.good in now.trumps else "keep-trump"
        catchers = [card for card in now.held if now.height(card) > now.height(prize)]
        if poor in catchers:
            case = "keep-top-trump" if poor == now.held[0] and poor.rank > 10 else case
            if now.ours() and now.winner() in now.trumps and now.safe(self.good):
                sure = bool(now.stake(poor)) and not now.above(poor)
                follows = _so("overtake", prizes=Either(prizes), scores=sure)
                yield Idea(case, facts.winning(now, sure=True), follows, prize)
                return
            role = "best" if poor == catchers[0] else "second"
            follows = _so("keep", count=len(prizes), role=role, here=self._here())
            yield Idea(case, facts.still_out(prizes), follows, prize)
        elif now.last and now.beats(poor) and not now.beats(self.good):
            follows = _so("give-lead", prizes=Either(prizes))
            yield Idea("give-lead", self._no_gain(), follows, prize)
        elif self.good not in now.trumps:
            yield Idea(case, self._no_gain(), _so("spare", prizes=Either(prizes)), prize)

    def _here(self) -> str:
        """Why this trick does not need the poor card."""
        now = self.now
        if not now.ours(self.poor):
            return "beaten"
        if (now.ours(self.good) and now.winner(self.good) in now.trumps) or now.safe(self.good):
            return "enough"
        if now.at_stake:
            return "five" if now.fives(now.trick) else "small"
        if len(now.trick) == 1 and now.length(PARTNER):
            return "partner"
        known = now.draw_tells
        return "quiet" if not now.last and known and not now.length(LEFT) else "empty"

    def _lead(self, prize: Card) -> Iterator[Idea]:
        now, mine = self.now, prize in self.now.held
        prizes = (prize,) if mine else self._like(prize)
        if self._higher and self.poor not in now.trumps:
            yield from self._draw(prize, prizes)
        elif self._higher and self._shut_out():
            sure = now.safe(self.good)
            how = "no-feed" if sure and now.length(PARTNER) else "open"
            follows = _so(how, prizes=Either(prizes), sure=sure)
            follows = _so("chased", prize=prize) if mine else follows
            fact = facts.top_trumps(now) or self._danger()
            if fact.id == "pedro-fact-near-top" and self.good.rank > 10:
                follows = _so("force", low=self._shut_out()[-1])
            yield Idea("draw-trumps" if sure else "play-high", fact, follows, prize)
        elif self._lower:
            yield from self._save(prize, prizes)

    def _draw(self, prize: Card, prizes: Cards) -> Iterator[Idea]:
        """A side suit was led in place of a trump."""
        now = self.now
        case = "draw-trumps" if now.safe(self.good) else "lead-trump"
        if prize in now.held:
            follows = _so("undrawn", prize=prize)
        elif RIGHT not in now.void or LEFT not in now.void:
            follows = _so("ruff", prizes=Either(prizes))
        else:
            return
        if now.longer:
            fact = facts.lengths(now)
        elif now.safe(self.good):
            fact = facts.top_trumps(now) or facts.lengths(now)
        elif now.bidder == PARTNER and now.length(PARTNER):
            fact = Reason("pedro-fact-partner-bid")
        elif now.draw_tells and now.length(PARTNER) > now.length(LEFT):
            fact = facts.trumps_of(now, PARTNER) or facts.lengths(now)
        elif len(now.held) == 1 and len(now.out) > 1 and not now.void & {LEFT, RIGHT}:
            fact = Reason("pedro-fact-lone")
        elif prize in now.out and now.height(self.good) > now.height(prizes[0]):
            fact = Reason("pedro-fact-outranks", cards=prizes)
        elif now.draw_tells and len(now.held) >= now.length(now.long_opponent):
            most = now.length(now.long_opponent)
            fact = Reason("pedro-fact-as-long", held=len(now.held), most=most)
        else:
            fact = Reason("pedro-fact-right-last")
        yield Idea(case, fact, follows, prize)

    def _save(self, prize: Card, prizes: Cards) -> Iterator[Idea]:
        """A trump was led that is needed later."""
        now, side = self.now, self.good not in self.now.trumps
        armed = not now.void >= {LEFT, RIGHT}
        catches = armed and prize in now.out and now.height(self.poor) > now.height(prize)
        if side and prize in now.out and self._partner_may_be_long:
            robbed = Reason("pedro-fact-partner-robbed")
            case = "keep-top-trump" if now.masters == (self.poor,) else "lead-side"
            yield Idea(case, robbed, _so("pulls-partner", prizes=Either(prizes)), prize)
        elif catches and now.masters == (self.poor,):
            yield replace(self._led_too_soon(prize, prizes), case="keep-top-trump")
        if side and not now.longer:
            follows = _so("drains", prize=prize, mine=prize in now.held)
            yield Idea("lead-side", facts.lengths(now), follows, prize)
        if prize in now.held and now.above(prize):
            case, how = ("keep-guard", "guard") if side else ("play-low", "escort")
            yield Idea(case, facts.guards(now, prize), _so(how, prize=prize), prize)
        elif catches:
            yield self._led_too_soon(prize, prizes)
        elif side and prize in now.out and PARTNER not in now.void:
            fact = facts.trumps_of(now, PARTNER) or facts.lengths(now)
            yield Idea("lead-side", fact, _so("pulls-partner", prizes=Either(prizes)), prize)

    def _led_too_soon(self, prize: Card, prizes: Cards) -> Idea:
        now, named = self.now, Either(prizes)
        case = "play-low" if self.good in now.trumps else "lead-side"
        if higher := now.above(self.poor):
            follows = _so("outranked", prizes=named, trump=self.good in now.trumps)
            return Idea(case, facts.danger(now, higher), follows, prize)
        if now.draw_tells and now.length(now.long_opponent) > 1:
            strips = self.good in now.trumps
            follows = _so("led-top", prize=prize, strips=strips)
            return Idea(case, facts.opposing(now), follows, prize)
        follows = _so("keep", count=len(prizes), role="best", here="lead")
        return Idea(case, facts.still_out(prizes), follows, prize)

    def _no_gain(self) -> Reason:
        now = self.now
        if not now.at_stake:
            return Reason("pedro-fact-empty")
        return facts.winning(now)

    def _unexplained(self) -> Idea:
        prize = next(iter(self.prizes), None)
        follows = _so("long-run", prize=prize) if prize else _so("worse")
        return Idea(NO_CASE, facts.lengths(self.now), follows, prize)


def _so(name: str, **told: Fact) -> Reason:
    return Reason(f"pedro-so-{name}", **told)
