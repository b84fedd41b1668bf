"""Tells why a card is good or poor."""

from trainer.core.cards import Card, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea
from trainer.games.pedro.coach.explain.ideas import idea_of
from trainer.games.pedro.coach.values.factors import CONTRACT, point_cards
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.playbook.situation import PARTNER, YOU, Situation, situation
from trainer.games.pedro.rules.counting import game_count, piles_won
from trainer.games.pedro.rules.moves import Move, Play
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.view import View


def gains(weighed: Weighed, good: Move, poor: Move) -> dict[str, float]:
    """By factor: how much more often our team takes that point, and theirs does not."""
    better, worse = weighed.fates[good], weighed.fates[poor]
    return {
        name: better.ours[name] - better.theirs[name] - worse.ours[name] + worse.theirs[name]
        for name in better.ours
    }


def idea_between(view: View, weighed: Weighed, good: Play, poor: Play, habit: str | None) -> Idea:
    now, shifts = situation(view), gains(weighed, good, poor)
    cards = point_cards(now.trumps)
    by_card = {card: now.trumps.points(card) * shifts[name] for name, card in cards.items()}
    if "low" in shifts:
        by_card[Card(2, now.trumps.suit)] = shifts["low"]
    idea = idea_of(Contrast(now, good.card, poor.card, by_card), habit)
    if shifts.get("game", 0) > max(by_card.values()):
        return _for_game(now, good.card, poor.card) or idea
    if _bid_decides(weighed, poor):
        return _counted(now, idea, good.card, poor.card) or idea
    return idea


def _bid_decides(weighed: Weighed, poor: Play) -> bool:
    return any(factor.id == CONTRACT for factor in weighed.because.get(poor, ())[:1])


def _counted(now: Situation, idea: Idea, good: Card, poor: Card) -> Idea | None:
    """Where the good card makes or sets the bid for certain, in this very trick."""
    view, trumps = now.view, now.trumps
    ours, need = now.bidder in (YOU, PARTNER), needed(view.bid, view.rules)
    wanted = need if ours else view.rules.spec.top_bid + 1 - need
    home = [card for card in now.trick[-2:-1] if trumps.stays_home(card)]
    before = sum(map(trumps.points, (*piles_won(view.tricks, trumps)[view.seat % 2], *home)))
    table = sum(trumps.points(card) for card in now.trick if not trumps.stays_home(card))

    def settles(card: Card) -> bool:
        return now.safe(card) and before + table + trumps.points(card) >= wanted

    if before >= wanted or not settles(good) or settles(poor):
        return None
    fact = Reason("pedro-fact-short", ours=ours, bid=view.bid, short=wanted - before)
    return Idea(idea.case, fact, Reason("pedro-so-settles"), idea.prize)


def _for_game(now: Situation, good: Card, poor: Card) -> Idea | None:
    """In Catch Five, side cards count too."""
    if now.trick and now.ours(good) and not now.ours(poor) and (count := game_count(now.trick)):
        fact = Reason("pedro-fact-game", count=count)
        follows = Reason("pedro-so-leaves", top=now.winner(), sure=now.safe(good))
        return Idea("take-points", fact, follows)
    richer, poorer = (good, poor) if now.ours(good) else (poor, good)
    if now.trick and game_count((richer,)) > game_count((poorer,)):
        fact = Reason("pedro-fact-side-ahead", ours=now.ours(good))
        follows = Reason("pedro-so-game", ours=richer == good, count=game_count((richer,)))
        return Idea("bank-point" if richer == good else "hold-point", fact, follows)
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
