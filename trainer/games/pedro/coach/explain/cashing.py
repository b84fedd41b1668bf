"""The ideas about playing a point card now, before it is caught."""

from trainer.core.cards import without
from trainer.core.reason import Reason
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.coach.explain.contrast import CERTAIN, LIKELY, Contrast, Idea
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT

LONG_SHOT = 0.45  # the chance that a risked card gets home


def cash(pair: Contrast) -> Idea | None:
    """The good card is a point card that could be caught later."""
    now, good = pair.now, pair.good
    five = now.stake(good) == FIVE
    if not now.above(good) or now.lost(good):
        return None
    if not now.safe(good):
        return _risk_five(pair) if five else _risk_point(pair)
    case = "bank-point" if not five else "five-home" if now.beats(good) else "feed-five"
    scores = pair.but("scores", points=now.stake(good))
    later = pair.so("caught", catchers=facts.any_of(now, now.above(good)))
    return Idea(case, (facts.cannot_lose(now, good), scores, later), CERTAIN)


def _risk_point(pair: Contrast) -> Idea | None:
    now, good = pair.now, pair.good
    fact = facts.higher(now, good)
    if pair.equals and now.beats(good) and not now.stake(pair.poor):
        told = fact, pair.so("same-height", other=good), pair.but("banks")
        return Idea("bank-point", told, CERTAIN, implied=True)
    if not now.trick or (_overtaken(pair) and not _rescued(pair)):
        return None
    plainness = 0.6 if len(now.trick) == 2 else 0.3
    told = fact, _cannot_wait(pair), _best_chance(pair)
    return Idea("bank-point", told, plainness, implied=True)


def _risk_five(pair: Contrast) -> Idea:
    now, good = pair.now, pair.good
    slim = pair.after_good.won < LONG_SHOT
    if now.trick:
        hopeless = _overtaken(pair) and not _rescued(pair)
    else:
        hopeless = PARTNER in now.void or len(now.above(good)) == 1
    if hopeless or (slim and len(now.fives(now.held)) > 1):
        return give_up(pair)
    told = facts.higher(now, good), _cannot_wait(pair), _best_chance(pair)
    return Idea("risk-five", told, 0.6, implied=True)


def give_up(pair: Contrast) -> Idea:
    """The good card is a five that they will probably take here."""
    now, poor = pair.now, pair.poor
    prize = max(without(tuple(pair.gains), [pair.good]), key=pair.gains.__getitem__)
    others = tuple(filter(now.above, without(now.held, [pair.good, poor])))  # that need a guard
    if poor not in now.trumps:
        case = "exit"
    elif prize in now.out and now.height(poor) > now.height(prize):
        case = "catch"
    elif others and (now.fives(others) or prize != poor):
        case, prize = "guard", prize if prize in others else (now.fives(others) or others)[0]
    else:
        case = "score" if prize == poor else "win"
    merit = pair.but("gives-up", poor=poor, case=case, prize=prize, chance=_last_hope(pair))
    return Idea("risk-five", (_doomed(pair), merit), 0.3)


def _last_hope(pair: Contrast) -> str:
    """On whose cards it depends whether a five that is given up gets home after all."""
    now, good = pair.now, pair.good
    if now.lost(good):
        return "none"
    if len(now.trick) < 2 and PARTNER not in now.void and len(now.above(good)) > 1:
        return "partner"
    return "left" if now.trick and now.ours(good) and not _overtaken(pair) else "none"


def _doomed(pair: Contrast) -> Reason:
    """Why a five would not get home if it were kept."""
    now, hunter, guards = pair.now, pair.now.long_opponent, pair.guards_left(pair.good)
    known, above = facts.known(now, hunter), now.above(pair.good) or now.out
    case = "outlasted" if known > max(1, guards) else "high" if guards else "bare"
    return Reason(
        "pedro-fact-doomed",
        case="both" if len(now.fives(now.held)) > 1 else case,
        guards=len(now.guards),
        seat=facts.seat(hunter),
        known=known,
        cards=above[: facts.MOST_NAMED],
    )


def _overtaken(pair: Contrast) -> bool:
    """With more trumps than are out below the good card, Left has a higher one."""
    now = pair.now
    below = len(now.out) - len(now.threats(pair.good))
    return bool(now.trick) and now.ours(pair.good) and facts.known(now, LEFT) > below


def _rescued(pair: Contrast) -> bool:
    now = pair.now
    return len(now.trick) == 1 and PARTNER not in now.void and len(now.threats(pair.good)) > 1


def _cannot_wait(pair: Contrast) -> Reason:
    """Why a point card should not wait for a safe trick."""
    now, good = pair.now, pair.good
    name, guards, five = facts.your(good), pair.guards_left(good), now.stake(good) == FIVE
    left = {
        player: max(0, facts.known(now, player) - now.must_follow(player, pair.poor))
        for player in (RIGHT, LEFT)
    }
    hunter = max(left, key=left.__getitem__)
    seat, known = facts.seat(hunter), facts.known(now, hunter)
    outlasted = left[hunter] > guards
    if len(now.view.hand) == 2 and RIGHT not in now.void:
        return pair.so("last-trick", point=name, known=left[RIGHT])
    if five and len(now.fives(now.held)) > 1:
        return pair.so("both-wait", guards=guards, seat=seat, known=known if outlasted else 0)
    # Nobody thinks of a five or a top trump as the guard of a small point.
    if outlasted and (five or not (now.fives(now.held) or now.masters)):
        return pair.so("outlasted", point=name, seat=seat, known=known, guards=guards)
    if five and guards < len(now.above(good)):
        return pair.so("no-safer", count=len(now.above(good)))
    return pair.so("best-chance", point=name, cards=facts.any_of(now, now.above(good)))


def _best_chance(pair: Contrast) -> Reason:
    """Why this trick is a fair chance for a point card that is not safe in it."""
    now, good = pair.now, pair.good
    slim = pair.after_good.won < LONG_SHOT
    if not now.trick:
        known = facts.known(now, PARTNER)
        case = "bid" if now.partner_chose and not slim else "known" if known else "drawn"
        return pair.but("partner-covers", case=case, known=known)
    if not now.ours(good):
        cards = facts.any_of(now, now.above(now.winner()))
        chance = "slim" if slim else "good" if pair.after_good.won > LIKELY else "fair"
        return pair.but("partner-saves", cards=cards, chance=chance)
    if now.draw_tells and not now.length(LEFT):
        return pair.but("left-spent")
    if _rescued(pair) and (slim or _overtaken(pair) or facts.known(now, PARTNER)):
        return pair.but("partner-over-left", slim=slim, bid=now.partner_chose)
    return pair.but("only-left", cards=facts.any_of(now, now.threats(good)), slim=slim)
