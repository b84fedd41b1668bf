"""The ideas about what to lead."""

from trainer.core.cards import Cards
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts, following, instead
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea
from trainer.games.pedro.playbook.situation import LEFT, PARTNER, RIGHT


def lead(pair: Contrast, prizes: Cards) -> Idea | None:
    """The prizes are all in our hand, or all in others."""
    now, mine = pair.now, prizes[0] in pair.now.held
    if now.void >= {LEFT, RIGHT}:
        return None
    if pair.higher and pair.poor not in now.trumps:
        # With a single trump left to them, the only threat is that it wins this very trick.
        harmless = now.their_length == 1 and not any(map(pair.after_poor.theirs.get, prizes))
        return None if harmless and not mine else _draw(pair, prizes, mine)
    if pair.shut_out:
        return _lead_higher(pair, prizes, mine)
    if pair.lower and pair.good not in now.masters:
        return _save_for_own(pair, prizes) if mine else _save(pair, prizes)
    return None


def _draw(pair: Contrast, prizes: Cards, mine: bool) -> Idea:
    """A side suit was led in place of a trump."""
    now, good, named = pair.now, pair.good, Either(prizes)
    last = RIGHT not in now.void and facts.known(now, LEFT) <= facts.known(now, RIGHT) + 2
    outranks = now.height(good) > now.height(prizes[0])
    follows = pair.so("ruff", prizes=named, last=last)
    if facts.known(now, PARTNER) >= len(now.view.hand):
        follows = pair.so("partner-must-trump", prizes=named)
    elif not outranks:  # the prize can win either trick
        follows = pair.so("free-discard", prizes=named)
    if mine:
        few = now.above(prizes[0]) if len(now.above(prizes[0])) == 1 else ()
        follows = pair.so("undrawn", prize=prizes[0], cards=few)
        merit = pair.but("clears", case="few") if few else _clears(pair)
    elif now.safe(good):
        merit = _sure_lead(pair, prizes)
    elif outranks:
        tops = () if now.longer or len(now.above(good)) > 2 else now.above(good)
        merit = pair.but("outranks", count=len(prizes), tops=Either(tops))
    else:
        merit = _strips(pair, prizes)
    fact = _reason_to_draw(pair)
    case = "draw-trumps" if now.safe(good) else "lead-trump"
    plainness = 0.5 if mine or not outranks else 1
    return Idea(case, (fact, follows, merit), plainness, fact.id == "pedro-fact-right-last")


def _clears(pair: Contrast) -> Reason:
    """Why we can afford to lead a guard of our own point card."""
    now, longest = pair.now, pair.now.length(pair.now.long_opponent)
    if now.safe(pair.good):
        return pair.but("clears", case="sure")
    if len(now.guards) > max(longest, 1 + len(now.fives(now.held))):
        return pair.but("clears", case="outlast")
    if facts.known(now, PARTNER) >= max(1, longest - 1):
        return pair.but("clears", case="partner")
    both = facts.known(now, LEFT) and facts.known(now, RIGHT)
    return pair.but("clears", case="both" if both else "some")


def _strips(pair: Contrast, prizes: Cards) -> Reason:
    """A low trump lead, which leaves the catching to a higher trump."""
    now, best = pair.now, pair.now.held[0]
    catches = now.height(best) > now.height(prizes[0])
    if catches and len(now.above(best)) <= 2:
        return pair.but("strips", case="own", best=best)
    if PARTNER not in now.void and now.length(now.long_opponent) <= 1:
        return pair.but("flushes", prize=prizes[0])
    alone = "shared" if facts.known(now, PARTNER) else "long"
    helped = PARTNER not in now.void and now.partner_chose
    return pair.but("strips", case="partner" if helped else alone, best=best)


def _reason_to_draw(pair: Contrast) -> Reason:
    now = pair.now
    longest = facts.known(now, now.long_opponent)
    if len(now.held) > longest >= 2 and now.our_length <= now.their_length + 1:
        return Reason(
            "pedro-fact-longest", held=len(now.held), left=now.length(LEFT), right=now.length(RIGHT)
        )
    if now.longer:
        few = len(now.out) <= facts.MOST_NAMED
        hidden = now.their_length < 2 and (few or now.length(PARTNER) > 1)
        return facts.last_trumps(now) if hidden else facts.lengths(now)
    if now.partner_chose and PARTNER not in now.void and not now.safe(pair.good):
        return Reason("pedro-fact-partner-bid")
    if len(now.above(pair.good)) <= 2 and now.above(pair.good) == now.above(now.held[0]):
        return facts.top_trumps(now)
    if facts.known(now, PARTNER) >= max(1, now.length(LEFT)):
        return facts.trumps_of(now, PARTNER)
    return Reason("pedro-fact-right-last") if RIGHT not in now.void else facts.lengths(now)


def _lead_higher(pair: Contrast, prizes: Cards, mine: bool) -> Idea:
    now, sure = pair.now, pair.now.safe(pair.good)
    losers = tuple(card for card in prizes if card in pair.shut_out) or pair.shut_out
    follows = pair.so("loses-to", cards=facts.any_of(now, losers))
    if mine:
        merit = pair.but("leads-on", prize=prizes[0], sure=sure)
    elif sure:
        merit = _sure_lead(pair, prizes)
    elif now.above(pair.good) == now.above(now.held[0]):
        merit = pair.but("promotes", prizes=Either(prizes))
    else:
        merit = instead.wins(pair)
    return Idea("draw-trumps" if sure else "play-high", (facts.top_trumps(now), follows, merit))


def _sure_lead(pair: Contrast, prizes: Cards) -> Reason:
    now, case = pair.now, "draws"
    if pair.feeds(prizes):
        likely = PARTNER not in now.void and 2 * now.length(PARTNER) >= now.their_length
        case = "partner" if likely and now.length(PARTNER) else "drops"
    return pair.but("sure-lead", case=case, prizes=Either(prizes))


def _save_for_own(pair: Contrast, prizes: Cards) -> Idea:
    now, prize = pair.now, prizes[0]
    fact = facts.trumps_of(now, now.long_opponent)
    if pair.good in now.trumps and pair.poor in now.masters:
        drives = len(now.above(pair.good)) == 1
        follows = pair.so("small-catch", boss=now.out[0])
        merit = pair.but("drives-out", drives=drives, poor=pair.poor, prize=prize)
        return Idea("keep-top-trump", (fact, follows, merit), 0.3, implied=True)
    if pair.good in now.trumps:
        told = pair.so("escort", prize=prize, role="second"), instead.draws_too(pair)
        return Idea("play-low", (fact, *told), 0.8)
    if pair.poor in now.masters and len(now.above(prize)) > 2:
        told = pair.so("cannot-draw"), pair.but("keeps-control", poor=pair.poor)
        return Idea("keep-guard", (facts.higher(now, prize), *told), 0.5)
    return following.keep_guard(pair, prize, pair.but("side-lead", case="own"))


def _save(pair: Contrast, prizes: Cards) -> Idea | None:
    """A trump was led that is needed later, for a prize in another hand."""
    now, poor, named = pair.now, pair.poor, Either(prizes)
    side, out = pair.good not in now.trumps, facts.still_out(prizes)
    case = "lead-side" if side else "play-low"
    case = "keep-top-trump" if now.masters == (poor,) else case
    catches = now.height(poor) > now.height(prizes[-1])
    if side and RIGHT in now.void and PARTNER not in now.void and poor not in now.masters:
        told = pair.so("two-for-one", prizes=named), pair.but("side-lead", case="right-out")
        return Idea(case, (facts.trumps_of(now, RIGHT), *told))
    if poor in now.masters:
        return _save_top(pair, prizes, case)
    if side and now.their_length >= now.our_length and not catches:
        guards = now.height(now.held[0]) > now.height(prizes[0])
        follows = pair.so("drains", prizes=named, guards=guards, best=now.held[0])
        return Idea(case, (facts.lengths(now), follows, pair.but("side-lead", case="keep")))
    if catches and pair.equals:
        return None  # the good card would do just the same later
    merit = pair.but("side-lead", case="keep") if side else instead.draws_too(pair)
    if catches and not side and poor != now.held[0]:
        return Idea(case, (out, following.keep(pair, prizes), merit), 0.8, implied=True)
    if catches:
        follows = pair.so("outranked", cards=facts.any_of(now, now.above(poor)), prizes=named)
        return Idea(case, (out, follows, merit), 0.8, implied=True)
    return Idea(case, (out, pair.so("under", count=len(prizes)), merit), 0.6)


def _save_top(pair: Contrast, prizes: Cards, case: str) -> Idea:
    """The trump that was led wins for sure, and so should wait for a prize."""
    now, out, hunted = pair.now, facts.still_out(prizes), pair.now.long_opponent
    side, known = pair.good not in now.trumps, facts.known(now, hunted)
    lone = len(now.masters) == 1 and now.out[0] not in prizes and len(now.out) > 2
    plainness = 1 if side or now.height(pair.good) > now.height(prizes[0]) else 0.4
    merit = pair.but("strips-first", over=not lone, poor=pair.poor)
    if side:
        waits = "cinch" if facts.known(now, PARTNER) and now.fives(prizes) else "wait"
        right_out = RIGHT in now.void and PARTNER not in now.void
        merit = pair.but("side-lead", case="right-out" if right_out else waits)
    if known <= 1:
        return Idea(case, (out, pair.so("only-bare", count=len(prizes)), merit), 0.8 * plainness)
    if lone:
        follows = pair.so("lone-top", prize=prizes[0], boss=now.out[0])
        return Idea(case, (out, follows, merit), plainness, implied=True)
    fact = Reason("pedro-fact-guarded", seat=facts.seat(hunted), known=known, prize=prizes[0])
    return Idea(case, (fact, pair.so("too-soon"), merit), plainness)
