"""Short remarks that answer what a player would object to the main fact."""

from trainer.core.cards import JACK, PACK, Cards, Suit, among
from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.comparison import (
    POINTS,
    Comparison,
    Facts,
    best_capture,
    listed,
    prize_named,
    taken,
)
from trainer.games.zandari.coach.explain.point_cards import MANY_TAKERS
from trainer.games.zandari.coach.explain.races import FEW, plan_of
from trainer.games.zandari.rules.captures import can_take
from trainer.games.zandari.rules.scoring import SMALL_ONE, clubs

COUNTS = 0.05  # points, for a prize to be named as a further loss
NEARLY_WON = {"cards": 21, "clubs": 5}
LIKELY, REMOTE = 0.4, 0.2
TEMPTING = 3  # cards: a sweep that needs a reason to wait
HOPELESS, ALL_BUT_SURE = 0.02, 0.85


def settled(pair: Comparison, prize: str) -> Reason | None:
    """Why it is no help that the poorer move wins more cards, or more clubs."""
    view, poor = pair.view, pair.poor
    pile = view.piles[view.rules.side(view.seat)]
    prospects = pair.weighing.prospects(pair.good.move)
    if prospects[prize].ours < HOPELESS:  # of three players, we may only be playing for a tie
        return None
    for race, count in (("cards", len), ("clubs", clubs)):
        if race == prize or count(poor.takes) <= count(pair.good.takes):
            continue
        facts: Facts = {"race": race, "aim": prize}
        if 2 * max(map(count, view.piles)) > count(PACK):
            return Reason("zandari-part-settled", **facts)
        if 2 * count((*pile, *poor.won)) > count(PACK):
            anyway = prospects[race].ours > ALL_BUT_SURE
            return Reason("zandari-part-clinched", anyway=anyway, prize=prize_named(prize), **facts)
    return None


def point_left_over(pair: Comparison, prize: str) -> Reason | None:
    """Why the last capture decides a point card."""
    if prize not in POINTS or pair.view.stock_size:
        return None
    likely = pair.outlooks[0].left_over(POINTS[prize]) > LIKELY
    return Reason("zandari-part-point-left-over", prize=POINTS[prize]) if likely else None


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
        if poor.laid == prize and len(takers := pair.takers(poor, prize)) >= MANY_TAKERS:
            return Reason("zandari-fact-also-point-laid", prize=prize, count=len(takers))
        if (
            prize in good.kept
            and poor.card.rank == JACK
            and JACK not in {c.rank for c in poor.kept}
        ):
            if pair.gaps[name] > 2 * COUNTS:
                return Reason("zandari-fact-also-cover", prize=prize)
            continue
        fed = prize in poor.threats and not among(POINTS.values(), good.threats)
        if fed and prize in pair.unseen and poor.card != good.card:
            home = best_capture(poor, prize)
            assert home
            facts = {"prize": prize, "takes": taken(home), "card": poor.card}
            return Reason("zandari-fact-also-point-out", **facts)
    return None


def risked(pair: Comparison) -> tuple[str, ...]:
    """The point cards that the better move leaves within their reach, and need not."""
    good, poor = pair.good, pair.poor
    winnable = {card for move in pair.view.moves() for card in move.takes}
    return tuple(
        name
        for name, prize in POINTS.items()
        if (prize in good.table and (prize in winnable or prize not in poor.table))
        or (prize in pair.unseen and prize in good.threats and prize not in poor.threats)
    )


def point_risked(pair: Comparison, told: Cards) -> Reason | None:
    """The better move risks a point card, other than those `told`, and is better all the same."""
    good = pair.good
    for name in risked(pair):
        answer = _point_left if POINTS[name] in good.table else _point_let_in
        if found := answer(pair, name, told):
            return found
    if good.laid and good.card.rank == JACK:
        return Reason("zandari-part-jack-dries", jack=good.card)
    for prize in among(pair.poor.won, POINTS.values()):
        if good.winners_of(prize) == (prize,):
            return Reason("zandari-part-point-still-scores", prize=prize)
    return None


def _point_left(pair: Comparison, name: str, told: Cards) -> Reason | None:
    """It lies on the table after the better move."""
    good, prize = pair.good, POINTS[name]
    if prize in told or not pair.is_safe_from_shown(good, prize):
        return None
    kind = "point-must-go" if good.laid == prize else "point-waits"
    counts = {"count": len(pair.takers(good, prize)), "unseen": len(pair.unseen)}
    return Reason(f"zandari-part-{kind}", prize=prize, costs=pair.gaps[name] < -COUNTS, **counts)


def _point_let_in(pair: Comparison, name: str, told: Cards) -> Reason | None:
    """It may be in their hand, and can capture after the better move."""
    good, poor, prize = pair.good, pair.poor, POINTS[name]
    if can_take(pair.view.table, prize, pair.view.rules) or among(told, POINTS.values()):
        return None
    if (odds := _odds(pair, (prize,))) and not (pair.jacks and len(poor.takes) > TEMPTING):
        return Reason("zandari-part-point-risked", prize=prize, odds=odds)
    if good.laid and not poor.takes:
        return Reason("zandari-part-must-go", prize=prize, card=good.card)
    return None


def _odds(pair: Comparison, cards: Cards) -> int:
    """One deal in so many has an opponent hold one of these; 0 if that is no small risk."""
    chance = pair.held_by_them(cards)
    return round(1 / chance) if 0 < chance < REMOTE else 0


def capture_waits(pair: Comparison) -> Reason | None:
    """Why the poorer move's capture, or its rich sweep, can be put off."""
    good, poor = pair.good, pair.poor
    if (theirs := pair.shown_jack) and poor.card.rank == JACK and not good.takes:
        return Reason("zandari-part-their-jack-first", theirs=theirs)
    tempting = poor.card.rank == JACK and len(poor.takes) >= TEMPTING and not good.takes
    if tempting and not among(POINTS.values(), good.table):
        odds = _odds(pair, pair.jacks)
        return Reason("zandari-part-table-waits", odds=odds) if odds or not pair.jacks else None
    if pair.capture_stays and not good.takes:
        count, unseen = len(pair.takers(good, *poor.takes)), len(pair.unseen)
        facts: Facts = {"takes": listed(poor.move), "count": count, "unseen": unseen}
        # In the last hand somebody holds each of them, however few they are.
        if count <= (FEW * unseen if pair.view.stock_size else 0):
            return Reason("zandari-part-can-wait", **facts)
    return None


def plan_spoilt(pair: Comparison) -> Reason | None:
    """Why it is little help that only the poorer move sets up a capture."""
    plan = plan_of(pair.poor)
    if not plan or pair.good.ready or pair.poor.laid not in plan.takes:
        return None
    count = len(pair.takers(pair.poor, *plan.takes))
    facts: Facts = {"card": plan.card, "takes": listed(plan), "count": count}
    return Reason("zandari-part-plan-spoilt", **facts) if count > 1 else None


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
    if poor.card.suit is Suit.CLUBS and right.card.suit is not Suit.CLUBS and in_clubs > COUNTS:
        return Reason("zandari-fact-also-club", card=right.card)
    return None
