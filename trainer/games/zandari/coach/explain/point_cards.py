"""The ideas that win the 2♣ or the 10♦. Each comes with the lead in that card that it gains."""

import numpy as np

from trainer.core.cards import JACK, Card, without
from trainer.core.reason import Fact, Reason, Sum
from trainer.games.zandari.coach.aftermath import COUNTED, Aftermath, count
from trainer.games.zandari.coach.explain.evidence import Idea, compared, percent
from trainer.games.zandari.coach.explain.races import OFTEN, Weighed, last_capture, reading, taker
from trainer.games.zandari.coach.kernels.masks import BIT, cards_in
from trainer.games.zandari.rules.scoring import SMALL_ONE


def ideas(good: Aftermath, poor: Aftermath, name: str) -> Weighed:
    (prize,) = cards_in(COUNTED[name])
    if plain := in_the_move(good, poor, prize):
        yield np.inf, Idea(plain)
    for kind in (_reply, _our_cards, _partner):
        yield from kind(good, poor, prize)
    yield from last_capture(good, poor, name)
    if good.card == prize != poor.card and not good.takes:
        # With no plan to win it back, it is only the lesser evil.
        lost = count(poor.trace.theirs, BIT[prize]) - count(good.trace.theirs, BIT[prize])
        told = Reason("lay-the-point-card", prize=prize, turns=len(good.kept))
        yield 0.9 * float(lost.mean()), Idea(told)


def in_the_move(good: Aftermath, poor: Aftermath, prize: Card) -> Reason | None:
    if prize in good.won and prize not in poor.won:
        name = "take-the-point-card" if prize in good.takes else "bring-the-point-card-home"
        return Reason(name, prize=prize)
    if good.left == (SMALL_ONE,) and good.card == prize != poor.card:
        return Reason("small-one-to-empty-table", prize=prize)
    if poor.card == prize != good.card and not poor.takes:
        return Reason("hold-the-point-card", prize=prize)
    return None


def _reply(good: Aftermath, poor: Aftermath, prize: Card) -> Weighed:
    """They win it before our next turn."""
    bit, turns = BIT[prize], good.trace.players
    after, instead = (count(one.trace.until(turns, ours=False), bit) for one in (poor, good))
    gain, happens = 2 * float((after - instead).mean()), after > instead
    evidence = compared("zandari-coach-they-win-it-next", (after, instead))
    if bit & (poor.position.live ^ poor.position.hands[0]) and not good.takers((prize,)):
        for home in poor.takers((prize,)):
            name = "leave-no-two" if prize == SMALL_ONE else "guard-the-big-one"
            told = Reason(name, prize=prize, bait=Sum(home.takes))
            yield gain, Idea(told, evidence, shown_in=happens)
    at_once = count(poor.trace.at(1), bit) * happens
    if prize in good.left and (reply := poor.trace.commonest(1, at_once)):
        told = Reason(
            "shield-the-point-card", prize=prize, taker=taker(reply, poor), takes=Sum(reply.takes)
        )
        yield gain, Idea(told, evidence, shown_in=happens, aside=reading(good, poor))


def _our_cards(good: Aftermath, poor: Aftermath, prize: Card) -> Weighed:
    """One of the cards that we keep wins it later in this hand."""
    bit = BIT[prize]
    by_us = count(good.trace.by_seat(0), bit) - count(poor.trace.by_seat(0), bit)
    for card in good.kept:
        hauls = (
            one.trace.by(card) if card == prize else one.trace.by_rank(card) for one in (good, poor)
        )
        wins, instead = (count(won, bit) for won in hauls)
        gain, happens = 2 * float(min((wins - instead).mean(), by_us.mean())), wins > instead
        name = "zandari-coach-card-captures" if card == prize else "zandari-coach-card-wins-it"
        evidence = compared(name, (instead, wins), card=card, prize=prize)
        wanted = None if card == prize else prize
        plans, spoiled = good.takers((card,), wanted), not poor.takers((card,), wanted)
        spent, facts = card == poor.card, dict[str, Fact](prize=prize, taker=card)
        if spent:
            # The card wins nothing once it is gone, so one figure says it all.
            evidence, facts["often"] = None, percent(float(happens.mean()))
        if spent and card.rank == JACK:
            told = Reason("keep-the-jack", why="prize", jack=card, count=len(poor.takes), **facts)
        elif plans and (spoiled or spent):
            told = Reason("set-up-the-point-card", why="plan", takes=Sum(plans[0].takes), **facts)
        elif card.rank == JACK and prize == good.card:
            told = Reason("set-up-the-point-card", why="plan", takes=prize, **facts)
        elif card == prize:
            told = Reason("set-up-the-point-card", why="later", **facts)
        elif spent and happens.mean() > OFTEN / 2:
            told = Reason("set-up-the-point-card", why="keep", **facts)
        else:
            continue
        yield gain, Idea(told, evidence, shown_in=happens)


def _partner(good: Aftermath, poor: Aftermath, prize: Card) -> Weighed:
    if good.trace.players > 3:
        instead, wins = (count(one.trace.by_partners(), BIT[prize]) for one in (poor, good))
        evidence = compared("zandari-coach-partner-wins-it", (instead, wins))
        told = Reason("play-for-partner", why="prize", prize=prize)
        plan = good.trace.commonest(2, count(good.trace.at(2), BIT[prize]) * (wins > instead))
        if plan and not without(plan.takes, good.left):
            card = prize if plan.card == prize else taker(plan, good)
            told = Reason(
                "play-for-partner", why="plan", prize=prize, taker=card, takes=Sum(plan.takes)
            )
        yield 2 * float((wins - instead).mean()), Idea(told, evidence, shown_in=wins > instead)
