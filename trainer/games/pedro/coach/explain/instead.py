"""What the good card does in this trick, beside the poor one."""

from trainer.core.cards import without
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.coach.explain.contrast import SLIGHT, Contrast
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT


def wins(pair: Contrast) -> Reason:
    """For a trump that is winning the trick."""
    now = pair.now
    if threats := now.threats(pair.good):
        return pair.but("forces", cards=facts.any_of(now, threats))
    return pair.but("wins")


def enough(pair: Contrast) -> Reason:
    """For a lower card: why this trick needs no more. It answers what the poor card was for."""
    now, good, poor = pair.now, pair.good, pair.poor
    top, banks = now.winner(), "none"
    if now.stake(poor) and now.safe(poor):
        banks = "later" if pair.comes_home(poor) and not now.above(poor) else "outweighed"
        banks = "later" if now.fives([poor]) else banks
    if not now.ours(poor):
        return pair.but("beaten", top=top, poor=poor)
    if now.safe(good):
        if now.beats(good):
            scores, risks = bool(now.stake(good) and now.above(good)), banks == "outweighed"
            return pair.but("wins-too", scores=scores, risks=risks, poor=poor)
        return pair.but("partner-wins", top=top, banks=banks, poor=poor)
    threats = now.threats(good)
    if now.stake(good) and not now.ours(good):
        if pair.gains.get(good, 0) > -SLIGHT:
            return pair.but("no-safer-later", play=True)
        return pair.but("sacrifice", points=now.stake(good), lost=now.lost(good))
    if now.ours(good) and now.winner(good) in now.trumps:
        if threats == now.threats(poor):
            return pair.but("as-good", cards=facts.any_of(now, threats))
        if not now.fives(threats):
            return _nearly_as_good(pair)
    if now.at_stake and not now.ours(good):
        points = sum(map(now.stake, now.at_stake))
        five = points < FIVE and pair.gain(now.fives((*now.held, *now.out))) > SLIGHT
        return pair.but(
            "lets-go", cards=now.at_stake, points=points, sure=now.safe(poor), five=five
        )
    # Left may win with a five, or feed one to a high lead.
    fed = not now.ours(good) and top in now.trumps and LEFT not in now.void and not now.last
    fives = now.fives(now.out) if fed else without(now.fives(threats), now.threats(poor))
    covered = facts.known(now, PARTNER) or not (fives or facts.known(now, LEFT))
    high_lead = fed and fives and len(now.above(top)) < 3
    if len(now.trick) == 1 and PARTNER not in now.void and covered and not high_lead:
        return pair.but("partner-last", known=facts.known(now, PARTNER))
    if fives and now.draw_tells:
        return _no_cinch(pair)
    if fives := now.fives(now.threats(poor)):
        return pair.but("too-low", fives=Either(fives))
    if now.ours(good):
        return pair.but("ahead", top=now.winner(good), mine=now.beats(good))
    return pair.but("empty", banks=banks, poor=poor, last=now.safe(poor))


def draws_too(pair: Contrast) -> Reason:
    return pair.but("draws-too", home=pair.now.trumps.stays_home(pair.good))


def ducks(pair: Contrast) -> Reason:
    """For a card that leaves the next lead to another player."""
    now = pair.now
    case = "partner" if now.trick and now.ours(pair.good) else "them"
    return pair.but("ducks", case="left-out" if case == "partner" and LEFT in now.void else case)


def _no_cinch(pair: Contrast) -> Reason:
    """Why Left may be left the chance to score a five."""
    now = pair.now
    known, more = facts.known(now, LEFT), max(RIGHT, PARTNER, key=lambda one: facts.known(now, one))
    catchers = [card for card in without(now.held, [pair.poor]) if card.rank > FIVE]
    can_hold_back = now.most(LEFT) - now.must_follow(LEFT, pair.poor) > len(catchers)
    case = "other" if can_hold_back else "gamble"
    if facts.known(now, more) > known:
        case = "spent" if not known else "right" if more == RIGHT else "partner"
    return pair.but("no-cinch", case=case)


def _nearly_as_good(pair: Contrast) -> Reason:
    """Our team is winning after either card, but a few more trumps beat the good one."""
    now, good = pair.now, pair.good
    top, fives = now.winner(good), now.fives(now.trick) or now.fives(now.out)
    case = "partner" if top != good else "five" if fives and good.rank > FIVE else "ahead"
    if now.draw_tells and not now.length(LEFT):
        comfort = "spent"
    else:
        comfort = "partner" if len(now.trick) == 1 and facts.known(now, PARTNER) else "few"
    more = pair.let_in
    comfort = "narrow" if 0 < len(more) <= 2 else comfort
    return pair.but(
        "nearly",
        case=case,
        comfort=comfort,
        top=top,
        fives=fives,
        poor=pair.poor,
        more=Either(more),
    )
