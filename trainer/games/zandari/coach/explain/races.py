"""The ideas that win most cards or most clubs. Each comes with the cards that it gains."""

from collections.abc import Iterator

import numpy as np

from trainer.core.cards import JACK, Suit, among, without
from trainer.core.reason import Either, Fact, Reason, Sum
from trainer.games.zandari.coach.aftermath import COUNTED, Aftermath, count, of_rank, traced_deals
from trainer.games.zandari.coach.explain.evidence import Evidence, Idea, compared, percent
from trainer.games.zandari.coach.kernels.captures import Floats
from trainer.games.zandari.coach.kernels.inference import passed_up
from trainer.games.zandari.coach.kernels.masks import BIT, EVERY, cards_in, mask
from trainer.games.zandari.coach.labels import tenths
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.rules.deal import Move

Weighed = Iterator[tuple[float, Idea]]

PLAIN_TO_SEE = 2.0  # a cause that shows in the move itself is named before what follows from it
CLEARLY = 0.06  # more often
OFTEN = 0.2  # enough to be given as a reason


def ideas(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    plain = last_capture, _jack, _capture, _club_laid
    for kind in (*plain, _reply, _next_card, _card_given_up, _wait, _partner):
        yield from kind(good, poor, prize)


def taker(move: Move, outcome: Aftermath) -> Fact:
    """Their card if it is known, else its rank."""
    known = outcome.line or BIT[move.card] & sum(outcome.position.hands)
    return move.card if known else _any_of([move.card.rank])


def _any_of(ranks: list[int]) -> Reason:
    return Reason("zandari-coach-any", ranks=_ranks(ranks))


def _ranks(ranks: list[int]) -> Either:
    ordered = sorted(ranks, key=lambda rank: rank % 14)
    return Either(tuple(Reason("zandari-coach-rank", rank=rank) for rank in ordered))


def last_capture(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    ours, theirs = good.trace.we_capture_last, ~poor.trace.we_capture_last
    if (ours.mean() + theirs.mean() - 1) > CLEARLY:
        counted, rest = COUNTED[prize], poor.trace.leftovers & good.trace.ours
        gain = 2 * float((count(rest, counted) * (ours & theirs)).mean())
        left = cards_in(int(poor.trace.leftovers[0])) if poor.line else ()
        evidence = compared("zandari-coach-capture-last", (1.0 * ~theirs, 1.0 * ours))
        told = Reason("win-the-last-capture", rest=left)
        yield PLAIN_TO_SEE * gain, Idea(told, evidence, shown_in=ours & theirs)


def _jack(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    if (good.card.rank == JACK) == (poor.card.rank == JACK):
        return
    now, waiting = (good, poor) if good.card.rank == JACK else (poor, good)
    jack, counted, taken = now.card, COUNTED[prize], len(now.takes)
    hauls = waiting.trace.by(jack) & ~BIT[jack]
    later = float(count(hauls, EVERY).mean())
    gain = float(count(hauls, counted).mean()) - (mask(now.takes) & counted).bit_count()
    facts: dict[str, Fact] = {"jack": jack, "count": taken, "later": tenths(later)}
    if now is good:
        if gain < 0 and later < taken - 0.5:
            told = Reason("use-the-jack", sure=bool(poor.line), **facts)
            yield -2 * PLAIN_TO_SEE * gain if poor.line else np.inf, Idea(told)
    elif not taken:
        yield np.inf, Idea(Reason("jack-needs-a-table", **facts))
    elif poor.line:
        if later > taken and gain > 0:
            yield 2 * gain, Idea(Reason("keep-the-jack", why="sure", **facts))
    elif good.takes and 1 <= later < taken + 1:
        yield np.inf, Idea(Reason("keep-the-jack", why="spare", **facts))
    elif later > taken + 0.3 and gain > 0:
        yield np.inf, Idea(Reason("keep-the-jack", why="more", **facts))


def _capture(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    counted = COUNTED[prize]
    more, ours = ((mask(one.won) & counted).bit_count() for one in (good, poor))
    if more <= ours:
        return
    # Cards that the other move would win later anyway are no gain.
    missed, given_up = (
        count(~other.trace.ours, mask(one.won) & counted)
        for one, other in ((good, poor), (poor, good))
    )
    gain = 2 * PLAIN_TO_SEE * float((missed - given_up).mean())
    if poor.takes:
        extra = cards_in(mask(good.won) & ~mask(poor.won) & counted)
        name = "take-the-clubs" if prize == "clubs" else "take-more-cards"
        yield gain, Idea(Reason(name, ours=ours, more=more, extra=extra), shown_in=missed > 0)
        return
    gone = poor.trace.theirs & mask(good.takes) != 0
    if gone.mean() > OFTEN:
        told = Reason(
            "take-what-is-there",
            card=poor.card,
            takes=good.takes,
            more=len(good.won),
            gone=percent(float(gone.mean())),
        )
        yield gain, Idea(told, shown_in=gone)


def _club_laid(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    if prize != "clubs" or poor.takes or poor.card.suit is not Suit.CLUBS:
        return
    if good.takes or good.card.suit is not Suit.CLUBS:
        laid, held = (count(one.trace.theirs, BIT[poor.card]) for one in (poor, good))
        evidence = compared("zandari-coach-they-win-it", (laid, held), card=poor.card)
        told = Reason("hold-your-clubs", card=poor.card)
        gain = 2 * PLAIN_TO_SEE * float((laid - held).mean())
        yield gain, Idea(told, evidence, shown_in=laid > held)


def _reply(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    after, instead = poor.trace.at(1), good.trace.at(1)
    sizes = count(after, COUNTED[prize]), count(instead, COUNTED[prize])
    extra = sizes[0] - sizes[1]
    if poor.line and not after[0] & good.trace.ours[0] & COUNTED[prize]:
        return  # they would win those cards either way
    gain, often = float(extra.mean()), (1.0 * (after != 0), 1.0 * (instead != 0))
    played = poor.trace.cards[:, 1:2].sum(axis=1)[(after != 0) & (instead == 0)]
    fresh = {move.card.rank for move in poor.threats} - {move.card.rank for move in good.threats}
    uses = {rank: int(np.count_nonzero(played & of_rank(rank))) for rank in sorted(fresh)}
    ranks = sorted(filter(uses.__getitem__, uses), key=lambda rank: -uses[rank])[:4]
    aside = reading(good, poor)
    if not poor.line and ranks and (often[0] - often[1]).mean() > CLEARLY:
        told = Reason("leave-fewer-chances", takers=_any_of(ranks), fewer=len(good.threats))
        evidence = compared("zandari-coach-they-capture", often)
        yield gain, Idea(told, evidence, shown_in=often[0] > often[1], aside=aside)
    elif reply := poor.trace.commonest(1, extra):
        told = Reason("leave-them-little", taker=taker(reply, poor), takes=reply.takes)
        evidence = compared("zandari-coach-they-win-next", sizes, unit=prize)
        yield gain, Idea(told, evidence, shown_in=extra > 0, aside=aside)


def reading(good: Aftermath, poor: Aftermath) -> Reason | None:
    """Says so if the better move counts on the next player lacking ranks that they passed up."""
    position = good.position
    if good.line or not position.earlier or not position.hidden[1]:
        return None
    passed, hands = passed_up(position)[1] & position.unseen, traced_deals(position)[0][:, 1]
    by_chance = position.hidden[1] / position.unseen.bit_count()
    risked = {move.card.rank for move in good.threats} - {move.card.rank for move in poor.threats}
    ranks = [
        rank
        for rank in risked
        if (cards := passed & of_rank(rank))
        and count(hands, cards).mean() < min(0.2, 0.6 * by_chance * cards.bit_count())
    ]
    return Reason("zandari-coach-read", ranks=_ranks(ranks)) if ranks else None


def _our_own_gain(good: Aftermath, poor: Aftermath, prize: str) -> float:
    hauls = [count(one.trace.by_seat(0), COUNTED[prize]).mean() for one in (poor, good)]
    return float(hauls[1] - hauls[0])


def _next_card(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    """The better move leaves a capture for a card that we keep."""
    gain, turn = _our_own_gain(good, poor, prize), good.trace.players
    instead = {plan.card.rank: appeal(plan) for plan in poor.takers(poor.kept)}
    spent = {poor.card.rank: appeal(poor.move)} if poor.takes else {}
    for plan in good.takers(good.kept):
        card, hauls = plan.card, [one.trace.by_rank(plan.card) for one in (poor, good)]
        comes_off = hauls[1] & mask(plan.takes) == mask(plan.takes)
        if comes_off.mean() <= OFTEN:
            continue
        sizes = [count(won, COUNTED[prize]) for won in hauls]
        often = [1.0 * (won != 0) for won in hauls]
        next_turn = [1.0 * (one.trace.at(turn) != 0) for one in (poor, good)]
        needed = among(poor.takes, plan.takes)
        if appeal(plan) > (instead | spent).get(card.rank, 0) and _rise(sizes) > 0:
            why = "spent" if card == poor.card else "needed" if needed else "plan"
            if card == poor.card and not poor.takes:
                evidence = None  # a card that is laid wins nothing, which needs no figure
            elif _rise(often) > CLEARLY:
                evidence = compared("zandari-coach-card-captures", often, card=card)
            else:
                evidence = compared("zandari-coach-card-wins", sizes, unit=prize, card=card)
        elif good.takes and poor.takes and not instead and _rise(next_turn) > OFTEN:
            why, evidence = "order", compared("zandari-coach-next-captures", next_turn)
        else:
            continue
        told = Reason("set-up-a-capture", why=why, taker=card, takes=Sum(plan.takes), needed=needed)
        yield gain, Idea(told, evidence, shown_in=comes_off)
        return


def _rise(figures: list[Floats]) -> float:
    return float(figures[1].mean() - figures[0].mean())


def _card_given_up(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    """The card that is laid might have captured later, and more often than the one kept."""
    if poor.takes or good.takes or poor.card.rank in (JACK, *(card.rank for card in poor.kept)):
        return
    kept, laid = poor.trace.by_rank(good.card) != 0, good.trace.by(poor.card) != 0
    if laid.mean() - kept.mean() > CLEARLY:
        told = Reason(
            "set-up-a-capture",
            why="sure" if poor.line else "keep",
            taker=poor.card,
            often=percent(float(laid.mean())),
            seldom=percent(float(kept.mean())),
        )
        # A capture that is ready on the table is the plainer reason.
        yield 0.99 * _our_own_gain(good, poor, prize), Idea(told, shown_in=laid & ~kept)


def over_the_hand(good: Aftermath, poor: Aftermath, prize: str) -> tuple[float, Evidence | None]:
    """The larger of what we gain and what they lose by the end of this hand."""
    found = []
    for ours, name in (
        (True, "zandari-coach-we-win-in-hand"),
        (False, "zandari-coach-they-win-in-hand"),
    ):
        hauls = [
            count(one.trace.until(one.trace.in_hand, ours), COUNTED[prize]) for one in (poor, good)
        ]
        gain = float((hauls[1] - hauls[0]).mean()) * (1 if ours else -1)
        found.append((gain, compared(name, hauls, unit=prize) if gain > 0.15 else None))
    return max(found, key=lambda one: one[0])


def _wait(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    if not poor.takes or good.card == poor.card or mask(good.takes) & mask(poor.takes):
        return
    still = good.trace.by_rank(poor.card) & mask(poor.takes) == mask(poor.takes)
    gone = poor.trace.theirs & mask(good.takes) != 0
    if still.mean() < 0.55:
        return
    gain, evidence = over_the_hand(good, poor, prize)
    urgent = gone.mean() > 1 - still.mean() + CLEARLY
    told = Reason(
        "let-the-capture-wait",
        card=poor.card,
        takes=poor.takes,
        still=percent(float(still.mean())),
        urgent=good.takes if urgent else (),
        gone=percent(float(gone.mean())),
    )
    # Waiting is only the means. What it gains is named instead, where that is as clear.
    yield gain * (1 if urgent else 0.8), Idea(told, None if urgent else evidence, shown_in=still)


def _partner(good: Aftermath, poor: Aftermath, prize: str) -> Weighed:
    if good.trace.players > 3:
        sizes = [count(one.trace.at(2), COUNTED[prize]) for one in (poor, good)]
        extra = sizes[1] - sizes[0]
        # Only cards that our side would not have won some other way.
        fresh = count(good.trace.at(2) & ~poor.trace.ours, COUNTED[prize])
        plan = good.trace.commonest(2, np.minimum(extra, fresh))
        if plan and not without(plan.takes, good.left):
            told = Reason(
                "play-for-partner", why="capture", taker=taker(plan, good), takes=plan.takes
            )
            evidence = compared("zandari-coach-partner-wins-next", sizes, unit=prize)
            ours = count(good.trace.until(3), COUNTED[prize]) - count(
                poor.trace.until(3), COUNTED[prize]
            )
            yield float(min(extra.mean(), ours.mean())), Idea(told, evidence, shown_in=extra > 0)
