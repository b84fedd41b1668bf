"""The ideas about what to lead."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.core.cards import Card, Cards
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea, so
from trainer.games.pedro.playbook.situation import LEFT, PARTNER, RIGHT

LONG = 5  # trumps


def lead(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now, mine = pair.now, prize in pair.now.held
    prizes = (prize,) if mine else pair.like(prize)
    if pair.higher and pair.poor not in now.trumps:
        yield from _draw(pair, prize, prizes)
    elif pair.higher and pair.shut_out():
        sure = now.safe(pair.good)
        how = "no-feed" if sure and now.length(PARTNER) else "open"
        follows = so(how, prizes=Either(prizes), sure=sure)
        follows = so("chased", prize=prize, longer=now.longer) if mine else follows
        fact = facts.top_trumps(now) or pair.danger()
        if fact.id == "pedro-fact-near-top" and pair.good.rank > 10:
            follows = so("force", low=pair.shut_out()[-1])
        yield Idea("draw-trumps" if sure else "play-high", fact, follows, prize)
    elif pair.lower:
        yield from _save(pair, prize, prizes)


def _draw(pair: Contrast, prize: Card, prizes: Cards) -> Iterator[Idea]:
    """A side suit was led in place of a trump."""
    now = pair.now
    case = "draw-trumps" if now.safe(pair.good) else "lead-trump"
    if prize in now.held:
        follows = so("undrawn", prize=prize)
    elif RIGHT not in now.void or LEFT not in now.void:
        catches = now.height(pair.good) > now.height(prize)
        follows = so("ruff" if catches else "unforced", prizes=Either(prizes))
    else:
        return
    if now.longer:
        fact = facts.lengths(now)
    elif now.safe(pair.good):
        fact = facts.top_trumps(now) or facts.lengths(now)
    elif now.bidder == PARTNER and now.length(PARTNER):
        fact = Reason("pedro-fact-partner-bid")
    elif now.draw_tells and now.length(PARTNER) > now.length(LEFT):
        fact = facts.trumps_of(now, PARTNER) or facts.lengths(now)
    elif len(now.held) == 1 and len(now.out) > 1 and not now.void & {LEFT, RIGHT}:
        fact = Reason("pedro-fact-lone")
    elif prize in now.out and now.height(pair.good) > now.height(prizes[0]):
        fact = Reason("pedro-fact-outranks", cards=prizes)
    elif now.draw_tells and len(now.held) >= now.length(now.long_opponent):
        most = now.length(now.long_opponent)
        fact = Reason("pedro-fact-as-long", held=len(now.held), most=most)
    else:
        fact = Reason("pedro-fact-right-last")
    yield Idea(case, fact, follows, prize)


def _save(pair: Contrast, prize: Card, prizes: Cards) -> Iterator[Idea]:
    """A trump was led that is needed later."""
    now, side = pair.now, pair.good not in pair.now.trumps
    armed = not now.void >= {LEFT, RIGHT}
    catches = armed and prize in now.out and now.height(pair.poor) > now.height(prize)
    if side and prize in now.out and _partner_may_be_long(pair):
        robbed = Reason("pedro-fact-partner-robbed")
        case = "keep-top-trump" if now.masters == (pair.poor,) else "lead-side"
        yield Idea(case, robbed, so("pulls-partner", prizes=Either(prizes)), prize)
    elif catches and now.masters == (pair.poor,):
        yield replace(_led_too_soon(pair, prize, prizes), case="keep-top-trump")
    if side and RIGHT in now.void and not now.void & {LEFT, PARTNER}:
        fact = Reason("pedro-fact-void", seat=facts.seat(RIGHT))
        yield Idea("lead-side", fact, so("right-out", prize=prize), prize)
    if side and not now.longer:
        follows = so("drains", prize=prize, mine=prize in now.held)
        yield Idea("lead-side", facts.lengths(now), follows, prize)
    if prize in now.held and now.above(prize):
        case, how = ("keep-guard", "guard") if side else ("play-low", "escort")
        yield Idea(case, facts.guards(now, prize), so(how, prize=prize), prize)
    elif catches:
        yield _led_too_soon(pair, prize, prizes)
    elif side and prize in now.out and PARTNER not in now.void:
        fact = facts.trumps_of(now, PARTNER) or facts.lengths(now)
        yield Idea("lead-side", fact, so("pulls-partner", prizes=Either(prizes)), prize)


def _led_too_soon(pair: Contrast, prize: Card, prizes: Cards) -> Idea:
    now, named = pair.now, Either(prizes)
    case = "play-low" if pair.good in now.trumps else "lead-side"
    if higher := now.above(pair.poor):
        follows = so("outranked", prizes=named)
        return Idea(case, facts.danger(now, higher), follows, prize)
    if now.draw_tells and 1 < now.length(now.long_opponent) < len(now.out):
        strips = pair.good in now.trumps and len(now.guards) >= now.length(now.long_opponent)
        follows = so("led-top", prize=prize, strips=strips)
        return Idea(case, facts.opposing(now), follows, prize)
    follows = so("keep", count=len(prizes), role="best", here="lead")
    return Idea(case, facts.still_out(prizes), follows, prize)


def _partner_may_be_long(pair: Contrast) -> bool:
    view = pair.now.view
    robbed = view.dealer == view.seat ^ 2 and view.rules.spec.robbing
    return robbed and not view.tricks and pair.now.most(PARTNER) >= LONG
