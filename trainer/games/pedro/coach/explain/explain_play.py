"""Tells why a card is good or poor."""

from collections.abc import Sequence

from trainer.core.cards import Card, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import instead
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea
from trainer.games.pedro.coach.explain.ideas import weighed_idea
from trainer.games.pedro.coach.explain.objections import points_wanted
from trainer.games.pedro.coach.values.factors import CONTRACT, point_cards
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.playbook.situation import PARTNER, YOU, situation
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.moves import Move, Play
from trainer.games.pedro.rules.view import View


def gains(weighed: Weighed, good: Move, poor: Move) -> dict[str, float]:
    """By factor: how much more often that point is ours in place of theirs."""
    better, worse = weighed.fates[good], weighed.fates[poor]
    return {
        name: (better.ours[name] - better.theirs[name] - worse.ours[name] + worse.theirs[name]) / 2
        for name in better.ours
    }


def plainest(
    view: View, weighed: Weighed, goods: Sequence[Play], poor: Play, habit: str | None = None
) -> tuple[Play, Idea]:
    """The good play whose idea is easiest to believe. `habit` is the one that is to be taught."""
    now = situation(view)
    found = [(*_weighed_idea(view, weighed, good, poor, habit), good) for good in goods]

    def appeal(one: tuple[float, Idea, Play]) -> tuple[bool, float]:
        worth, _, good = one
        risks_five = bool(now.fives([good.card])) and not now.safe(good.card)
        return worth > 0 and not risks_five, worth

    _, idea, good = max(found, key=appeal)
    return good, idea


def _weighed_idea(
    view: View, weighed: Weighed, good: Play, poor: Play, habit: str | None
) -> tuple[float, Idea]:
    now, shifts = situation(view), gains(weighed, good, poor)
    cards = point_cards(now.trumps)
    by_card = {card: now.trumps.points(card) * shifts[name] for name, card in cards.items()}
    if "low" in shifts:
        by_card[Card(2, now.trumps.suit)] = shifts["low"]
    home = {card: weighed.fates[good].ours[name] for name, card in cards.items()}
    after = weighed.tricks[good], weighed.tricks[poor]
    pair = Contrast(now, good.card, poor.card, by_card, home, *after)
    if shifts.get("game", 0) > max(by_card.values()) and (idea := _for_game(pair)):
        return shifts["game"], idea
    worth, idea = weighed_idea(pair, habit)
    bid_decides = any(factor.id == CONTRACT for factor in weighed.because.get(poor, ())[:1])
    if bid_decides and "game" not in shifts and (short := _points_short(pair)):
        ours = now.bidder in (YOU, PARTNER)
        fact = Reason("pedro-fact-short", ours=ours, bid=view.bid, short=short)
        return worth, Idea(idea.case, (fact, pair.so("unsettled"), pair.but("settles")))
    return worth, idea


def _points_short(pair: Contrast) -> int:
    """Of making or setting the bid, if the good card alone gets them for certain in this trick."""
    now, trumps, short = pair.now, pair.now.trumps, points_wanted(pair.now)
    table = sum(trumps.points(card) for card in now.trick if not trumps.stays_home(card))

    def settles(card: Card) -> bool:
        return now.safe(card) and table + trumps.points(card) >= short

    return short if short > 0 and settles(pair.good) and not settles(pair.poor) else 0


def _for_game(pair: Contrast) -> Idea | None:
    """In Catch Five, side cards count too."""
    now, good, poor = pair.now, pair.good, pair.poor
    if not now.trick:
        return None
    if now.safe(good) and now.beats(good) and not now.ours(poor) and game_count(now.trick):
        fact = Reason("pedro-fact-game", count=game_count(now.trick))
        follows = pair.so("leaves", top=now.winner(), adds=0)
        return Idea("take-points", (fact, follows, instead.wins(pair)))
    ours, more = now.ours(good), game_count((good,)) - game_count((poor,))
    if more > 0 if ours else more < 0:
        fact = Reason("pedro-fact-side-ahead", ours=ours)
        merit = pair.but("game", ours=ours, poor=poor, count=abs(more))
        return Idea("bank-point" if ours else "hold-point", (fact, merit))
    return None


def poor_burial(good: Play, poor: Play) -> Reasons:
    buried, kept = without(poor.buried, good.buried), without(good.buried, poor.buried)
    return (Reason("pedro-poor-burial", cards=buried, kept=kept),)


def nothing_to_lose(view: View) -> Reason:
    """For a turn on which no card is poor."""
    now = situation(view)
    live = now.trumps.point_cards((*now.held, *now.trick, *now.out))
    over = view.rules.spec.counting != "high-low" and not live
    return Reason("pedro-no-points-left" if over else "pedro-all-close")
