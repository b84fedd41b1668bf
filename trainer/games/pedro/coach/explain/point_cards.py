"""The ideas about a point card in sight: in the trick, or played by one of the two moves."""

from collections.abc import Iterator

from trainer.core.cards import Card
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea, so
from trainer.games.pedro.playbook.card_play import LAST_TRICKS
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER


def fight(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now = pair.now
    case = "take-points"
    if now.stake(prize) == FIVE:
        case = "protect-five" if now.player_of(prize) == PARTNER else "catch-five"
    fact, sure = facts.in_trick(now, prize), now.safe(pair.good)
    if now.beats(pair.good) and not now.ours(pair.poor):
        yield Idea(case, fact, so("leaves", top=now.winner(), sure=sure), prize)
    elif threats := pair.shut_out():
        yield Idea(case, fact, so("too-low", threat=threats[0], sure=sure), prize)


def cash(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now, five = pair.now, pair.now.stake(prize) == FIVE
    if now.safe(prize):
        case = "five-home" if now.beats(prize) else "feed-five"
        catchers = Either(now.above(prize)[:2])
        follows = so("cash", prize=prize, catchers=catchers)
        yield Idea(case if five else "bank-point", facts.cannot_lose(now, prize), follows, prize)
    elif not now.lost(prize) and now.above(prize):
        saved = (pair.poor,) if pair.lower and len(now.above(pair.poor)) < 2 else ()
        both = now.fives(now.trick) if five else ()
        fact = _urgency(pair)
        forced = fact.id == "pedro-fact-outlasted"
        follows = so("risk", prize=prize, hope=_hope(pair), both=both, saved=saved, forced=forced)
        yield Idea("risk-five" if five else "bank-point", fact, follows, prize)


def _urgency(pair: Contrast) -> Reason:
    """Why a point card should not wait for a safe trick."""
    now = pair.now
    guards = facts.guards(now, pair.good)
    if guards.id == "pedro-fact-outlasted":
        return guards
    if len(now.trick) == 1 and not now.length(LEFT) and (left := facts.trumps_of(now, LEFT)):
        return left
    if len(now.view.hand) <= LAST_TRICKS:
        return facts.late(now, pair.good)
    if len(now.fives(now.held)) > 1 and now.stake(pair.good) == FIVE:
        return Reason("pedro-fact-two-fives", guards=len(now.guards))
    if now.trick and not now.short_of_guards and now.length(LEFT) < 2:
        return facts.trumps_of(now, LEFT) or guards
    return guards


def _hope(pair: Contrast) -> Reason:
    """Why this trick is a fair chance for a point card that is not safe in it."""
    now, threats = pair.now, pair.now.threats(pair.good)
    if len(now.trick) == 1 and PARTNER not in now.void:
        return facts.partner_behind(now)
    if len(threats) == 1:
        return Reason("pedro-hope-one-threat", card=threats[0])
    if now.trick and now.draw_tells and not now.length(LEFT):
        return Reason("pedro-hope-left-spent")
    if not now.trick and PARTNER not in now.void:
        return Reason("pedro-hope-partner-covers", tops=Either(now.out[:2]))
    return Reason("pedro-hope-ahead", both=not now.trick)


def hold(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now = pair.now
    case = "hold-five" if now.stake(prize) == FIVE else "hold-point"
    if not now.ours(prize):
        fact = facts.winning(now, sure=now.lost(prize) and now.last)
    elif threats := now.threats(prize):
        fact = facts.danger(now, threats)
    else:
        return
    instead = "sure" if now.safe(pair.good) else "other" if now.stake(pair.good) else "free"
    points, lost = now.stake(prize), now.lost(prize)
    follows = so("hold", prize=prize, points=points, lost=lost, instead=instead)
    yield Idea(case, fact, follows, prize)
