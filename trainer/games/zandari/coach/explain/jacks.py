"""The facts that decide when to play a jack. A case's size is in cards, roughly."""

from trainer.core.cards import JACK, Suit
from trainer.games.zandari.coach.explain.comparison import (
    Cases,
    Comparison,
    Facts,
    case,
    counted,
    ranks_of,
    swept,
    taken,
)
from trainer.games.zandari.coach.explain.outlook import captures_last, wins
from trainer.games.zandari.playbook.habits import WORTH_A_JACK
from trainer.games.zandari.playbook.preview import weight
from trainer.games.zandari.rules.scoring import clubs

RICH = 5  # cards, clubs counted twice


def cases(pair: Comparison) -> Cases:
    good, poor = (one.card.rank == JACK for one in (pair.good, pair.poor))
    if poor and not good:
        yield from _spent(pair)
    elif good and not poor and pair.good.takes:
        yield from _due(pair)


def _spent(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    facts: Facts = {"jack": poor.card, "card": good.card}
    if not poor.takes:
        yield case("jack-needs-a-table", "jack-dried", 9, **facts)
        return
    if good.takes:
        rest = len(poor.takes) >= WORTH_A_JACK and len(good.table) > 1
        yield case(
            "keep-the-jack", "jack-not-needed", 5, takes=taken(good.move), rest=rest, **facts
        )
        return
    rich = len(poor.takes) >= WORTH_A_JACK or weight(poor.takes) >= RICH
    facts |= {"haul": swept(poor.takes), "rich": rich}
    if not pair.view.stock_size:
        rival = bool(pair.jacks or pair.shown_jack)
        yield case("keep-the-jack", "jack-last", 4.5, captures_last, rival=rival, **facts)
    to_come = clubs(pair.unseen)
    if pair.cards_are_moot and good.card.suit is not Suit.CLUBS and to_come > clubs(poor.takes):
        counts = {"clubs": clubs(poor.takes), "count": to_come}
        yield case("keep-the-jack", "jack-for-clubs", 4.8, **counts, **facts)
    yield case("keep-the-jack", "jack-early", 4, wins(good.card), **facts)
    if not rich:
        yield case("keep-the-jack", "jack-small", 1, **facts)


def _due(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    facts: Facts = {"jack": good.card, "haul": counted(good.takes)}
    if theirs := pair.shown_jack:
        yield case("use-the-jack", "their-jack", 7, theirs=theirs, **facts)
    jacks = sum(card.rank == JACK for card in pair.view.hand)
    if jacks > 1 and not poor.takes and weight(good.takes) < RICH:
        yield case("use-the-jack", "two-jacks", 6, jacks=jacks, turns=len(pair.view.hand), **facts)
    if not poor.table:
        return
    facts |= {"poor": pair.names["poor"], "jacks": len(pair.jacks)}
    if replies := pair.replies(poor):
        counts = {"count": len(pair.takers(poor)), "unseen": len(pair.unseen)}
        reply: Facts = {"ranks": ranks_of((replies[0].card,)), "takes": taken(replies[0])}
        yield case("use-the-jack", "jack-due", 5, **reply, **counts, **facts)
    elif pair.jacks:
        yield case("use-the-jack", "jack-first", 5, **facts)
