"""The ideas about following to a trick, when the prize will fall in a later one or behind us."""

from collections.abc import Iterator

from trainer.core.cards import Card
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea, so
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER


def guard(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now = pair.now
    if not now.above(prize):
        return
    if pair.lower and now.stake(prize) < FIVE and len(now.above(prize)) < len(now.guards) - 1:
        return  # it has guards to spare
    if pair.lower and pair.good not in now.trumps:
        yield Idea("keep-guard", facts.guards(now, prize), so("guard", prize=prize), prize)
    elif pair.lower:
        yield Idea("play-low", _no_gain(pair), so("escort", prize=prize), prize)
    elif now.beats(pair.good) and not now.ours(pair.poor):
        yield Idea(
            "take-lead", facts.winning(now), so("chased", prize=prize, longer=now.longer), prize
        )
    elif pair.shut_out():
        yield Idea("play-high", pair.danger(), so("chased", prize=prize, longer=now.longer), prize)


def hunt(pair: Contrast, prize: Card) -> Iterator[Idea]:
    """The prize is in another hand."""
    if pair.lower:
        yield from _wait(pair, prize)
    elif pair.now.beats(pair.good):
        yield from _contest(pair, prize)


def _contest(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now, prizes = pair.now, pair.like(prize)
    named = Either(prizes)
    if stopped := tuple(card for card in prizes if card in pair.shut_out()):
        fact = facts.trumps_of(now, LEFT) if now.length(LEFT) else None
        follows = so("cinch", prizes=Either(stopped))
        case = "cinch" if len(now.trick) == 2 else "play-high"
        yield Idea(case, fact or facts.still_out(stopped), follows, prize)
    elif now.ours(pair.poor):
        if pair.shut_out():
            feeds = len(now.trick) == 1 and PARTNER not in now.void
            sure = now.safe(pair.good)
            follows = so("no-feed" if feeds and sure else "open", prizes=named, sure=sure)
            yield Idea("play-high", pair.danger(), follows, prize)
    elif now.last or LEFT in now.void:
        yield Idea("take-lead", facts.winning(now), so("take-lead", prizes=named), prize)
    elif now.winner() in now.trumps:
        yield Idea("stop-feed", facts.winning(now), so("stop-feed", prizes=named), prize)
    else:
        yield Idea("take-lead", facts.winning(now), so("make-pay", prizes=named), prize)


def _wait(pair: Contrast, prize: Card) -> Iterator[Idea]:
    now, poor, prizes = pair.now, pair.poor, pair.like(prize)
    case = "play-low" if pair.good in now.trumps else "keep-trump"
    catchers = [card for card in now.held if now.height(card) > now.height(prize)]
    if poor in catchers:
        case = "keep-top-trump" if poor == now.held[0] and poor.rank > 10 else case
        if now.ours() and now.winner() in now.trumps and now.safe(pair.good):
            scores = "none" if not now.stake(poor) else "now" if now.above(poor) else "anyway"
            follows = so("overtake", prizes=Either(prizes), scores=scores)
            yield Idea(case, facts.winning(now, sure=True), follows, prize)
            return
        role = "best" if poor == catchers[0] else "second"
        follows = so("keep", count=len(prizes), role=role, here=_here(pair))
        yield Idea(case, facts.still_out(prizes), follows, prize)
    elif now.last and now.beats(poor) and not now.beats(pair.good):
        follows = so("give-lead", prizes=Either(prizes))
        yield Idea("give-lead", _no_gain(pair), follows, prize)


def _here(pair: Contrast) -> str:
    """Why this trick does not need the poor card."""
    now = pair.now
    if not now.ours(pair.poor):
        return "beaten"
    if now.safe(pair.good):
        return "enough"
    if now.ours() and now.winner() in now.trumps and not now.beats(pair.good):
        return "ahead"
    if now.ours(pair.good) and now.winner(pair.good) in now.trumps:
        return "cinch" if now.fives(now.threats(pair.good)) else "may-do"
    if now.at_stake:
        return "five" if now.fives(now.trick) else "small"
    if len(now.trick) == 1 and now.length(PARTNER):
        return "partner"
    known = now.draw_tells
    return "quiet" if not now.last and known and not now.length(LEFT) else "empty"


def _no_gain(pair: Contrast) -> Reason:
    now = pair.now
    if not now.at_stake:
        return Reason("pedro-fact-empty")
    return facts.winning(now)
