"""The ideas about a point card in sight: in the trick, or played by one of the two moves."""

from trainer.core.cards import Card, without
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts, instead
from trainer.games.pedro.coach.explain.contrast import LIKELY, Contrast, Idea
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT

LONG_SHOT = 0.45  # the chance that a risked card gets home
CERTAIN = 3  # the plainness of a gain that can be seen in this trick


def fight(pair: Contrast, prize: Card) -> Idea | None:
    """The prize lies in the trick."""
    now = pair.now
    case = "take-points"
    if now.stake(prize) == FIVE:
        case = "protect-five" if now.player_of(prize) == PARTNER else "catch-five"
    if now.beats(pair.good) and not now.ours(pair.poor):
        follows = pair.so("leaves", top=now.winner(), adds=now.stake(pair.poor))
    elif pair.shut_out:
        follows = pair.so(
            "too-low", last=len(now.trick) == 2, cards=facts.any_of(now, pair.shut_out)
        )
    else:
        return None
    told = facts.in_trick(now, prize), follows, instead.wins(pair)
    return Idea(case, told, CERTAIN if now.safe(pair.good) and not now.ours(pair.poor) else 1)


def hold(pair: Contrast) -> Idea | None:
    """The poor card is a point card that can be lost here."""
    now, poor = pair.now, pair.poor
    points = now.stake(poor)
    if now.stake(pair.good) >= points and not now.safe(pair.good) and not pair.higher:
        return None
    if not now.ours(poor):
        fact = facts.winning(now)
        follows = pair.so("gives", points=points, lost=now.lost(poor))
    elif now.threats(poor):
        fact, follows = facts.danger(now, poor), pair.so("risks", points=points)
    else:
        return None
    cinches = now.fives(now.threats(pair.good)) and not now.stake(pair.good)
    if not now.trick and pair.good in now.trumps and not pair.risks_points:
        merit = pair.but("draws-first")
    elif now.beats(pair.good) and (pair.higher or now.safe(pair.good)):
        merit = instead.wins(pair)
    elif now.fives(now.trick) and now.beats(pair.good) and not now.stake(pair.good):
        more = without(now.threats(pair.good), now.threats(poor))
        named = Either(more if len(more) <= 2 else ())
        merit = pair.but("adds-none", top=now.winner(), poor=poor, more=named)
    elif now.trick and now.ours(poor) and points < FIVE and (now.ours(pair.good) or cinches):
        merit = instead.enough(pair)
    else:
        home, side_lead = now.trumps.stays_home(pair.good), not now.trick
        merit = pair.but("waits", points=now.stake(pair.good), home=home, side_lead=side_lead)
    case = "hold-five" if points == FIVE else "hold-point"
    return Idea(case, (fact, follows, merit), CERTAIN if now.lost(poor) else 1)


def cash(pair: Contrast) -> Idea | None:
    """The good card is a point card that could be caught later."""
    now, good = pair.now, pair.good
    five = now.stake(good) == FIVE
    if not now.above(good) or now.lost(good):
        return None
    if now.safe(good):
        case = "five-home" if now.beats(good) else "feed-five"
        scores = pair.but("scores", points=now.stake(good))
        later = pair.so("caught", catchers=facts.any_of(now, now.above(good)))
        told = facts.cannot_lose(now, good), scores, later
        return Idea(case if five else "bank-point", told, CERTAIN)
    case, name = "risk-five" if five else "bank-point", Reason("pedro-your-point", rank=good.rank)
    fact = Reason("pedro-fact-higher", point=name, count=len(now.above(good)))
    if not five and pair.equals and now.beats(good) and not now.stake(pair.poor):
        told = pair.so("same-height", other=good), pair.but("banks")
        return Idea(case, (fact, *told), CERTAIN, implied=True)
    if five and len(now.fives(now.held)) > 1 and pair.after_good.won < LONG_SHOT:
        return give_up(pair)
    if _overtaken(pair) and not _rescued(pair):
        return give_up(pair) if five else None
    if not now.trick and not five:
        return None  # as a lead, it is a trump like any other
    if not now.trick and PARTNER in now.void:
        return give_up(pair)
    if (
        not now.trick
        and facts.known(now, PARTNER) >= max(2, now.their_length)
        and pair.after_good.won > LONG_SHOT
    ):
        told = pair.so("partner-spends", point=name), _best_chance(pair)
        counts = {"known": now.length(PARTNER), "theirs": now.their_length}
        return Idea(case, (Reason("pedro-fact-partner-long", **counts), *told), plainness=0.6)
    plainness = 0.6 if five or len(now.trick) == 2 else 0.3
    return Idea(case, (fact, _cannot_wait(pair, name), _best_chance(pair)), plainness, implied=True)


def give_up(pair: Contrast) -> Idea:
    """The good card is a five that they will probably take here."""
    now, poor = pair.now, pair.poor
    prize = max(without(tuple(pair.gains), [pair.good]), key=pair.gains.__getitem__)
    others = without(now.held, [pair.good, poor])
    if poor not in now.trumps:
        case = "exit"
    elif prize in now.out and now.height(poor) > now.height(prize):
        case = "catch"
    elif others and (now.fives(others) or prize != poor):
        case, prize = "guard", prize if prize in others else (now.fives(others) or others)[0]
    else:
        case = "score" if prize == poor else "win"
    helped = len(now.trick) < 2 and PARTNER not in now.void
    chance = "none" if now.lost(pair.good) else "partner" if helped else "left"
    if chance == "left" and (not now.trick or _overtaken(pair)):
        chance = "none"
    merit = pair.but("gives-up", poor=poor, case=case, prize=prize, chance=chance)
    return Idea("risk-five", (_doomed(pair), merit), 0.3)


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


def _cannot_wait(pair: Contrast, name: Reason) -> Reason:
    """Why a point card should not wait for a safe trick."""
    now, good = pair.now, pair.good
    guards = pair.guards_left(good)
    follows_now = bool(now.trick) and now.trick[0] in now.trumps
    left = {RIGHT: facts.known(now, RIGHT), LEFT: facts.known(now, LEFT) - follows_now}
    hunter = max(left, key=left.__getitem__)
    if len(now.view.hand) == 2 and RIGHT not in now.void:
        return pair.so("last-trick", point=name, known=left[RIGHT])
    if len(now.fives(now.held)) > 1 and now.stake(good) == FIVE:
        seat, known = facts.seat(hunter), facts.known(now, hunter)
        return pair.so("both-wait", guards=guards, seat=seat, known=known if known > guards else 0)
    if left[hunter] > guards and (
        now.stake(good) == FIVE or not now.fives(now.held) and not now.masters
    ):
        known = facts.known(now, hunter)
        return pair.so("outlasted", point=name, seat=facts.seat(hunter), known=known, guards=guards)
    if now.stake(good) == FIVE and guards < len(now.above(good)):
        return pair.so("no-safer", guards=guards, count=len(now.above(good)))
    return pair.so("best-chance", point=name, cards=facts.any_of(now, now.above(good)))


def _best_chance(pair: Contrast) -> Reason:
    """Why this trick is a fair chance for a point card that is not safe in it."""
    now, good = pair.now, pair.good
    slim = pair.after_good.won < LONG_SHOT
    if not now.trick:
        return pair.but("partner-covers", bid=now.partner_chose and not slim)
    if not now.ours(good):
        cards = facts.any_of(now, now.above(now.winner()))
        chance = "slim" if slim else "good" if pair.after_good.won > LIKELY else "fair"
        return pair.but("partner-saves", cards=cards, chance=chance)
    if now.draw_tells and not now.length(LEFT):
        return pair.but("left-spent")
    if _rescued(pair) and (slim or _overtaken(pair) or facts.known(now, PARTNER)):
        return pair.but("partner-over-left", slim=slim, bid=now.partner_chose)
    return pair.but("only-left", cards=facts.any_of(now, now.threats(good)), slim=slim)
