"""Finds what makes one card better than another: the point cards at stake, and how they are lost.

The play-outs say which point cards change hands, and whether in this trick or later. An idea is
told only if the position shows it for the one card and not for the other. Of those, the one that
accounts for most points is chosen.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from trainer.core.cards import Cards, without
from trainer.core.reason import Either
from trainer.games.pedro.coach.explain import (
    cashing,
    facts,
    following,
    instead,
    leading,
    point_cards,
)
from trainer.games.pedro.coach.explain.contrast import LIKELY, SLIGHT, Contrast, Idea
from trainer.games.pedro.coach.explain.objections import answer_objection
from trainer.games.pedro.playbook.situation import FIVE

NO_CASE = "long-run"
SHARE = 0.4  # of what the weightiest idea accounts for
FIVES_FIRST = 4  # people count the fives first
IN_SIGHT = 2  # and then the cards that they can see in this trick
OWN = 2  # or in their own hand
RISKED = 0.6  # an idea is harder to believe if the good card risks a point for it
TAUGHT = 3  # and easier if it is a case of the habit that the verdict ends with
_CASES = {
    "lead-top": ("draw-trumps",),
    "keep-top": ("keep-top-trump",),
    "five-home": ("five-home", "feed-five", "risk-five"),
    "cinch": ("cinch", "stop-feed", "bank-point"),
    "risk-five": ("risk-five",),
    "cash-points": ("bank-point",),
    "take-points": ("take-points", "catch-five", "protect-five"),
    "hold-points": ("hold-five", "hold-point"),
}

Candidates = Iterator[tuple[Cards, Idea | None]]  # each with the point cards that it is about


def weighed_idea(pair: Contrast, habit: str | None = None) -> tuple[float, Idea]:
    """The idea that decides, with how much it explains."""
    now = pair.now
    if now.fives([pair.good]) and pair.risks_points and not now.fives([pair.poor]):
        # No other reason is heard while a five is put in danger.
        saves = pair.gain(now.fives(now.held)) > 0 or pair.after_good.won > LIKELY
        idea = cashing.cash(pair) if saves or pair.poor not in now.trumps else None
        return RISKED * pair.gain(tuple(pair.gains)), idea or cashing.give_up(pair)
    if now.fives([pair.poor]) and now.lost(pair.poor) and now.stake(pair.good) < FIVE:
        return 1, point_cards.hold(pair) or _fine_point(pair)
    found = list(_weighed(pair, _about_this_trick(pair), habit))
    # With a five on the table, an idea about other cards is the last resort.
    if not (found and (any(map(now.above, now.fives([pair.good]))) or _five_wasted(pair))):
        found += _weighed(pair, _about_later(pair), habit)
    if not found:
        return 0, _fine_point(pair)
    # However plain, an idea that accounts for little of the loss is not its cause.
    most = max(pair.gain(prizes) for *_, prizes in found)
    found = [one for one in found if pair.gain(one[2]) >= SHARE * most]
    # A small point is no reason while a five is won or lost, unless it is there for all to see.
    if pair.gain(now.fives((*now.trick, *now.held, *now.out))) > SLIGHT:
        found = [one for one in found if now.fives(one[2]) or one[1].plainness > 1] or found
    worth, idea, prizes = max(found, key=lambda one: one[0])
    return worth, replace(idea, rebuttal=answer_objection(pair, idea, prizes))


def _weighed(
    pair: Contrast, ideas: Candidates, habit: str | None
) -> Iterable[tuple[float, Idea, Cards]]:
    now = pair.now
    for prizes, idea in ideas:
        if idea and (gain := pair.gain(prizes)) > 0:
            seen = not set(prizes).isdisjoint((*now.trick, pair.good, pair.poor))
            weight = (FIVES_FIRST if now.fives(prizes) else 1) * (IN_SIGHT if seen else 1)
            weight *= OWN if not seen and now.fives(prizes) and prizes[0] in now.held else 1
            weight *= TAUGHT if idea.case in _CASES.get(habit or "", ()) else 1
            risked = pair.risks_points and pair.good not in prizes
            yield gain * weight * idea.plainness * (RISKED if risked else 1), idea, prizes


def _kept(pair: Contrast) -> Cards:
    return tuple(filter(pair.now.stake, without(pair.now.held, [pair.good, pair.poor])))


def _about_this_trick(pair: Contrast) -> Candidates:
    now, good, poor = pair.now, pair.good, pair.poor
    for prize in now.at_stake:
        yield (prize,), point_cards.fight(pair, prize)
    # Playing one point card changes the fate of our others too.
    if now.stake(poor):
        yield _with_gains(pair, (poor, *_kept(pair))), point_cards.hold(pair)
    if now.stake(good):
        # A five in our hand is not saved by cashing a small point.
        helped = _kept(pair) if now.fives([good]) else without(_kept(pair), now.fives(now.held))
        yield _with_gains(pair, (good, *helped)), cashing.cash(pair)


def _about_later(pair: Contrast) -> Candidates:
    now = pair.now
    for prizes in _grouped(pair, tuple(filter(now.above, _kept(pair)))):
        yield prizes, (following.guard if now.trick else leading.lead)(pair, prizes)
    for prizes in _grouped(pair, tuple(filter(now.stake, now.out))):
        yield prizes, (following.hunt if now.trick else leading.lead)(pair, prizes)


def _five_wasted(pair: Contrast) -> bool:
    now, poor = pair.now, pair.poor
    return bool(now.fives([poor])) and not now.safe(poor) and pair.gain((poor,)) > -SLIGHT


def _with_gains(pair: Contrast, cards: Cards) -> Cards:
    """Those that gain; or the first, if none does."""
    return tuple(card for card in cards if pair.gain((card,)) > 0) or cards[:1]


def _grouped(pair: Contrast, cards: Cards) -> list[Cards]:
    """The fives together, and each small point alone."""
    fives = pair.now.fives(cards)
    groups = [fives, *((card,) for card in without(cards, fives))]
    return [group for group in groups if pair.gain(group) > 0]


def _fine_point(pair: Contrast) -> Idea:
    """Where no point card is seen to change hands."""
    now, good, poor = pair.now, pair.good, pair.poor
    if good not in now.trumps and poor not in now.trumps:
        return _side_cards(pair)
    if now.stake(poor) and (idea := point_cards.hold(pair)):
        return idea
    if now.stake(good) and pair.gain((good,)) > -SLIGHT and (idea := cashing.cash(pair)):
        return idea
    if now.trumps.stays_home(good) and now.trick and not (now.beats(good) or pair.equals):
        return Idea("play-low", (facts.winning(now), pair.but("sheds-two", poor=poor)))
    if not now.trick and pair.lower and good in now.masters:
        merit = pair.but("conceals", poor=poor)
        return Idea("play-low", (facts.top_trumps(now), merit), implied=True)
    if pair.shut_out and not now.trick:
        follows = pair.so("loses-to", cards=facts.any_of(now, pair.shut_out))
        return Idea("play-high", (facts.top_trumps(now), follows, instead.wins(pair)))
    if pair.shut_out:
        follows = pair.so(
            "too-low", last=len(now.trick) == 2, cards=facts.any_of(now, pair.shut_out)
        )
        return Idea("play-high", (facts.winning(now), follows, instead.wins(pair)), implied=True)
    if now.trick and good not in now.trumps:
        told = facts.winning(now), pair.so("spare-trump"), instead.enough(pair)
        return Idea("keep-trump", told, implied=True)
    return Idea(NO_CASE, (facts.lengths(now), pair.but("long-run", poor=poor)), implied=True)


def _side_cards(pair: Contrast) -> Idea:
    """Only the next lead is at stake."""
    now, good, poor = pair.now, pair.good, pair.poor
    prizes = now.fives(now.out) or tuple(filter(now.stake, now.out))
    fact, named = facts.still_out(prizes) if prizes else facts.lengths(now), Either(prizes)
    wins = now.beats(good) and not now.beats(poor) if now.trick else good.rank > poor.rank
    ducks = now.beats(poor) and not now.beats(good) if now.trick else poor.rank > good.rank
    if prizes and wins:
        follows = pair.so("side-loses", last=now.last)
        told = fact, follows, pair.but("side-wins", last=now.last)
        return Idea("take-lead", told, implied=True)
    must_trump = facts.known(now, now.long_opponent) >= len(now.view.hand)
    if prizes and ducks and not must_trump:
        told = fact, pair.so("on-lead", leading=not now.trick, prizes=named), instead.ducks(pair)
        return Idea("give-lead", told, implied=True)
    return Idea(NO_CASE, (fact, pair.but("long-run", poor=poor)))
