"""The ideas about following to a trick, when the prizes are not yet in it."""

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Either, Reason
from trainer.games.pedro.coach.explain import facts, instead
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea
from trainer.games.pedro.playbook.situation import FIVE, LEFT, PARTNER, RIGHT


def guard(pair: Contrast, prizes: Cards) -> Idea | None:
    """The prizes are in our hand."""
    now, prize = pair.now, prizes[0]
    if pair.lower and pair.good not in now.trumps:
        return keep_guard(pair, prize, instead.enough(pair))
    fact = facts.trumps_of(now, now.long_opponent)
    if facts.known(now, now.long_opponent) <= pair.guards_left(prize):
        fact = facts.higher(now, prize)
    if pair.lower and not pair.equals:
        role = "best" if pair.poor == now.held[0] else "second"
        return Idea(
            "play-low", (fact, pair.so("escort", prize=prize, role=role), instead.enough(pair)), 0.7
        )
    if not (pair.higher and now.beats(pair.good)) or (now.beats(pair.poor) and not pair.shut_out):
        return None
    if now.fives(prizes) and now.safe(pair.good) and without(now.masters, [pair.good]):
        return Idea("take-lead", (fact, pair.but("draws-next", prize=prize)))
    if len(now.above(prize)) < pair.guards_left(prize):
        return None  # it cannot be chased out
    if not now.ours(pair.poor):
        return Idea("take-lead", (fact, pair.so("chased", prize=prize), instead.wins(pair)))
    if pair.shut_out and len(now.above(prize)) > 1:  # one to win with, and one to chase with
        follows = pair.so("overtaken", cards=facts.any_of(now, pair.shut_out), prize=prize)
        return Idea("play-high", (fact, follows, instead.wins(pair)), 0.7)
    return Idea("take-lead", (facts.lengths(now), pair.but("draws-next", prize=prize)), 0.5)


def keep_guard(pair: Contrast, prize: Card, merit: Reason) -> Idea:
    """An opponent's length is not told: it argues as often for trumping as against."""
    guards = pair.guards_left(prize)
    told = facts.higher(pair.now, prize), pair.so("guard", prize=prize, guards=guards), merit
    return Idea("keep-guard", told, 1 / max(1, guards), implied=True)


def hunt(pair: Contrast, prizes: Cards) -> Idea | None:
    """The prizes are in other hands."""
    if pair.lower:
        return _wait(pair, prizes)
    return _contest(pair, prizes) if pair.higher and pair.now.beats(pair.good) else None


def _contest(pair: Contrast, prizes: Cards) -> Idea | None:
    now, named, out = pair.now, Either(prizes), facts.still_out(prizes)
    behind = facts.trumps_of(now, LEFT) if facts.known(now, LEFT) else out
    stopped = now.fives(pair.shut_out) or tuple(card for card in prizes if card in pair.shut_out)
    can_feed = not now.last and LEFT not in now.void and now.winner() in now.trumps
    if pair.stops(prizes) and not now.ours(pair.poor) and can_feed:
        follows = pair.so("stop-feed", prizes=named, top=now.winner())
        return Idea("stop-feed", (facts.winning(now), follows, instead.wins(pair)), implied=True)
    # With more trumps than there are below it, partner is sure to catch what Left plays.
    below = len(now.out) - len(now.above(stopped[0])) if stopped else 0
    if stopped and (len(now.trick) == 2 or facts.known(now, PARTNER) < below):
        follows = pair.so("cinch", last=len(now.trick) == 2, prizes=Either(stopped))
        scores = now.stake(pair.good) == 1 and pair.gains.get(pair.good, 0) > 0
        merit = pair.but("shuts-out", count=len(stopped), scores=scores)
        case = "cinch" if len(now.trick) == 2 else "play-high"
        plainness = 1 if pair.stops(stopped) else 0.5
        return Idea(case, (behind, follows, merit), plainness, implied=len(now.trick) == 1)
    beaten = pair.shut_out or not now.ours(pair.poor)
    if pair.feeds(prizes) and beaten and len(now.trick) == 1 and PARTNER not in now.void:
        fact = Reason("pedro-fact-partner-may-hold", prizes=named)
        winners = pair.shut_out if (ahead := now.ours(pair.poor)) else (now.winner(),)
        follows = pair.so("no-feed", cards=facts.any_of(now, winners), beaten=not ahead)
        merit = pair.but("feeds", prizes=named, sure=now.safe(pair.good))
        return Idea("play-high", (fact, follows, merit), 0.1 if now.at_stake else 1, implied=True)
    if now.beats(pair.poor) and pair.poor in now.trumps and not now.last and not pair.shut_out:
        equals = out, pair.but("equals", poor=pair.poor)
        return Idea("play-high", equals, 0.3) if len(now.trick) == 1 else None
    if now.beats(pair.poor) and now.safe(pair.poor):
        return None  # either card wins the lead
    if now.safe(pair.good):
        return _take_lead(pair, prizes)
    if now.height(pair.good) < now.height(prizes[-1]) and not now.beats(pair.poor):
        follows = pair.so("no-fight", ours=now.ours(pair.poor), top=now.winner(pair.poor))
        told = follows, pair.but("spare", prizes=named, ours=now.ours(pair.poor))
        if now.height(now.held[0]) > now.height(prizes[0]):
            told = follows, pair.but("spare-to-lead", prizes=named, best=now.held[0])
        return Idea("take-lead", (out, *told), 0.6)
    if now.ours(pair.poor):
        return None
    return Idea("take-lead", (out, pair.so("free-trick"), instead.wins(pair)), 0.6)


def _take_lead(pair: Contrast, prizes: Cards) -> Idea:
    """The good card is sure to win a trick that holds nothing."""
    now, good, named, out = pair.now, pair.good, Either(prizes), facts.still_out(prizes)
    overtakes = now.safe(pair.poor) and not now.beats(pair.poor)
    left_is_long = LEFT not in now.void and now.length(LEFT) >= now.length(RIGHT)
    if overtakes and left_is_long and PARTNER not in now.void and not without(now.masters, [good]):
        told = out, pair.so("partner-leads", prizes=named), pair.but("left-first")
        return Idea("take-lead", told, 0.6, implied=True)
    if any(card.rank > FIVE for card in without(now.held, [good])):
        case = "draw"
    elif len(now.held) > 1 and facts.known(now, PARTNER) > 1:
        case = "through"
    else:
        case = "partner" if PARTNER not in now.void and now.ours(pair.poor) else "choose"
    follows = pair.so("no-lead", theirs=not now.ours(pair.poor), sure=now.safe(pair.poor))
    banks = bool(now.stake(good) and now.above(good))
    merit = pair.but("takes-lead", case=case, prizes=named, banks=banks)
    return Idea("take-lead", (out, follows, merit), 0.6)


def _wait(pair: Contrast, prizes: Cards) -> Idea | None:
    now, poor, out = pair.now, pair.poor, facts.still_out(prizes)
    case = "play-low" if pair.good in now.trumps else "keep-trump"
    catchers = [card for card in now.held if now.height(card) > now.height(prizes[-1])]
    outlasted = now.length(now.long_opponent) >= len(now.held) - 1 and len(now.masters) < 2
    if catchers and poor not in catchers and pair.good not in now.trumps and outlasted:
        seat, known = facts.seat(now.long_opponent), facts.known(now, now.long_opponent)
        follows = pair.so("backs", best=catchers[0], prizes=Either(prizes), seat=seat, known=known)
        return Idea(case, (out, follows, instead.enough(pair)), 0.8, implied=True)
    if poor in catchers and not pair.equals:  # or the good card would do just the same later
        case = "keep-top-trump" if poor == now.held[0] and poor.rank > 10 else case
        follows = keep(pair, prizes)
        plainness = 1 if poor == catchers[0] else 0.8
        return Idea(case, (out, follows, instead.enough(pair)), plainness, implied=True)
    # With other trumps, the loss is the guard that was spent, and not the lead.
    spare = len(now.held) == 1 or pair.good in now.trumps
    if spare and now.beats(poor) and not now.beats(pair.good) and not now.fives(now.trick):
        follows = pair.so("on-lead", leading=False, prizes=Either(prizes))
        return Idea("give-lead", (out, follows, instead.ducks(pair)), 0.5, implied=True)
    return None


def keep(pair: Contrast, prizes: Cards) -> Reason:
    """What the poor card, which outranks a prize, would add to our other trumps later."""
    now, poor, named = pair.now, pair.poor, Either(prizes)
    others = tuple(c for c in now.held if c != poor and now.height(c) > now.height(prizes[-1]))
    if not others:
        return pair.so("keep", prizes=named, role="only")
    beaten = without(now.above(others[0]), now.above(poor))
    known = facts.known(now, now.long_opponent)
    must_follow = now.must_follow(now.long_opponent, pair.good)
    if len(beaten) <= 2 and known - must_follow > len(others) and pair.good not in others:
        seat, prize = facts.seat(now.long_opponent), Either(prizes[:1])
        return pair.so("outlast", seat=seat, known=known, prizes=prize, others=others)
    if 0 < len(beaten) <= facts.MOST_NAMED and not now.fives(others[:1]):
        return pair.so("keep-best", prizes=named, other=others[0], cards=facts.any_of(now, beaten))
    between = without(now.above(pair.good), now.above(poor))
    if pair.good in others and between and now.above(poor) and not beaten:
        # Either card spends a trump above the prize, so only their heights tell them apart.
        return pair.so("keep-best", prizes=named, other=pair.good, cards=facts.any_of(now, between))
    role = "sure" if not now.above(poor) else "many" if len(others) > 1 else "more"
    role = "best" if beaten else role
    named = Either(prizes[:1]) if role == "many" else named
    return pair.so("keep", prizes=named, role=role, other=others[0], others=others)
