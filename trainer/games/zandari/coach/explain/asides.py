"""Short remarks that answer what a player would object to the main fact."""

from trainer.core.cards import JACK, PACK, Suit, among, without
from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.comparison import (
    MOST_RANKS,
    POINTS,
    Comparison,
    Facts,
    best_capture,
    ranks_of,
    taken,
)
from trainer.games.zandari.coach.explain.races import TEMPTING
from trainer.games.zandari.playbook.preview import Preview, can_win, weight
from trainer.games.zandari.rules.scoring import SMALL_ONE, clubs

COUNTS = 0.05  # points, for a prize to be named as a further loss
NEARLY_WON = {"cards": 21, "clubs": 5}


def settled(pair: Comparison) -> Reason | None:
    """Why it is no help that the poorer move wins more cards, or more clubs."""
    for race, count in (("cards", len), ("clubs", clubs)):
        most = max(map(count, pair.view.piles))
        if 2 * most > count(PACK) and count(pair.poor.takes) > count(pair.good.takes):
            return Reason("zandari-part-settled", race=race)
    return None


def nearly_lost(pair: Comparison, prize: str) -> Reason | None:
    """Why a small gain matters now."""
    view = pair.view
    if prize not in NEARLY_WON or view.rules.sides > 2:
        return None
    count = len if prize == "cards" else clubs
    theirs, needed = count(view.piles[1 - view.rules.side(view.seat)]), count(PACK) // 2 + 1
    if NEARLY_WON[prize] <= theirs < needed:
        return Reason("zandari-part-nearly-lost", race=prize, count=theirs, needed=needed)
    return None


def point_given(pair: Comparison, told: str) -> Reason | None:
    """The poorer move also risks a point card, other than the prize that is told."""
    good, poor = pair.good, pair.poor
    for name, prize in POINTS.items():
        if name == told or pair.gaps[name] < COUNTS:
            continue
        if poor.laid == prize and (takers := pair.takers(poor, prize)):
            return Reason("zandari-fact-also-point-laid", prize=prize, count=len(takers))
        if (
            prize in good.kept
            and poor.card.rank == JACK
            and JACK not in {c.rank for c in poor.kept}
        ):
            if pair.gaps[name] > 2 * COUNTS:
                return Reason("zandari-fact-also-cover", prize=prize)
            continue
        if prize in good.table and prize in poor.table:
            more, fewer = pair.takers(poor, prize), pair.takers(good, prize)
            ranks = ranks_of(without(more, fewer))
            if len(more) > len(fewer):
                opened: Facts = {"prize": prize, "ranks": ranks, "card": poor.card}
                return Reason("zandari-fact-also-point-exposed", **opened)
        fed = prize in poor.threats and not among(POINTS.values(), good.threats)
        if fed and prize in pair.unseen and poor.card != good.card:
            home = best_capture(poor, prize)
            assert home
            facts = {"prize": prize, "takes": taken(home), "card": poor.card}
            return Reason("zandari-fact-also-point-out", **facts)
    return None


def point_risked(pair: Comparison, told: str) -> Reason | None:
    """The better move risks a point card, and is better all the same."""
    good, poor = pair.good, pair.poor
    for name, prize in POINTS.items():
        if name != told and good.laid == prize:
            return Reason("zandari-part-point-must-go", prize=prize)
        fed = prize in good.threats and prize not in poor.threats
        if fed and prize in pair.unseen and good.card != poor.card:
            facts: Facts = {"prize": prize, "card": good.card, "count": len(pair.unseen)}
            return Reason("zandari-part-worth-the-risk", **facts)
    return None


def point_waits(pair: Comparison) -> Reason | None:
    """The better move passes up a point card that could be won now."""
    good, table, rules = pair.good, pair.view.table, pair.view.rules
    for prize in POINTS.values():
        winners = sorted(good.winners_of(prize), key=lambda card: card.rank == JACK)
        if not winners or not pair.is_safe_from_shown(good, prize):
            continue
        if prize in good.kept and prize in pair.poor.won:
            return Reason("zandari-part-point-still-scores", prize=prize)
        if prize in table and can_win(winners[0], prize, table, rules):
            counts = {"count": len(pair.takers(good, prize)), "unseen": len(pair.unseen)}
            facts: Facts = {"prize": prize, "card": winners[0], "good": good.card}
            return Reason("zandari-part-point-waits", **facts, **counts)
    return None


def table_waits(pair: Comparison) -> Reason | None:
    """Why a rich sweep can be put off for a smaller capture."""
    rich = pair.poor.card.rank == JACK and weight(pair.poor.takes) >= TEMPTING
    if rich and pair.good.takes and pair.good.table and pair.only_jacks_clear(pair.good):
        return Reason("zandari-part-table-waits", count=len(pair.jacks))
    return None


def no_way_back(pair: Comparison) -> Reason | None:
    """Why the old advice, to lay the 2♣ on an empty table, fails here."""
    if pair.poor.table == (SMALL_ONE,) and not pair.poor.winners_of(SMALL_ONE):
        return Reason("zandari-part-no-way-back")
    return None


def worse_lay(pair: Comparison) -> Reason | None:
    """Another card was right to lay, so the missed capture is not the whole fault."""
    poor = pair.poor
    lays = (move for move in pair.weighing.advice.good if not move.takes)
    if poor.takes or not pair.good.takes or not (right := next(lays, None)):
        return None
    in_clubs = pair.weighing.gaps(right, poor.move)["clubs"]
    if poor.card.suit is Suit.CLUBS is not right.card.suit and in_clubs > COUNTS:
        return Reason("zandari-fact-also-club", card=right.card)
    more, fewer = pair.takers(poor), pair.takers(Preview(pair.view, right))
    ranks = ranks_of(without(more, fewer))
    if len(more) > len(fewer) + 1 and len(ranks.items) <= MOST_RANKS:
        return Reason("zandari-fact-also-ranks", ranks=ranks, card=right.card)
    return None
