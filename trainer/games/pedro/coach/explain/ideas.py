"""Finds what makes one card better than another: the point card at stake, and how it is lost.

The play-outs say which point cards change hands. The position must then show the way.
"""

from collections.abc import Iterator
from dataclasses import replace

from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import following, leading, point_cards
from trainer.games.pedro.coach.explain.contrast import Contrast, Idea, so
from trainer.games.pedro.playbook.situation import FIVE, LEFT

# By habit: its cases. A poor card is filed under the rule id `pedro-<case>`.
CASES = {
    "five-home": ("five-home", "feed-five"),
    "keep-top": ("keep-top-trump", "give-lead"),
    "take-points": ("catch-five", "protect-five", "take-points"),
    "risk-five": ("risk-five",),
    "draw-trumps": ("draw-trumps", "lead-trump"),
    "lead-side": ("lead-side",),
    "cinch": ("cinch",),
    "cover": ("stop-feed", "play-high", "take-lead"),
    "cash-points": ("bank-point",),
    "hold-points": ("hold-five", "hold-point"),
    "play-low": ("play-low", "keep-trump", "keep-guard"),
}
NO_CASE = "long-run"


def _ideas(pair: Contrast) -> Iterator[Idea]:
    """Those about a five in plain sight first, and then those about the largest prize."""
    now, moved = pair.now, (pair.good, pair.poor)
    seen = [five for five in now.fives((*now.trick, *moved)) if pair.gains.get(five, 0) >= 0]
    # A point card that one of the two moves plays is told of even for a small gain.
    played = [card for card in moved if pair.gains.get(card, 0) > 0]
    if now.stake(pair.good) and set(pair.prizes) & set(now.held) - {pair.poor}:
        played.append(pair.good)  # cashing one leaves the other, which is then the prize
    # Where no card changes hands on average, the gain is in the chance to make or set the bid.
    for prize in (*seen, *(pair.prizes or now.fives(now.out)), *played):
        if prize in now.trick:
            yield from point_cards.fight(pair, prize)
        elif prize == pair.good:
            yield from point_cards.cash(pair, prize)
        elif prize == pair.poor:
            yield from point_cards.hold(pair, prize)
        elif not now.trick:
            yield from leading.lead(pair, prize)
        elif prize in now.held:
            yield from following.guard(pair, prize)
        elif prize in now.out:
            yield from following.hunt(pair, prize)


def idea_of(pair: Contrast, habit: str | None = None) -> Idea:
    """A case of the habit, if there is one."""
    if pair.equals:
        return Idea("play-low", Reason("pedro-fact-equals"), so("equals"))
    ideas = list(_ideas(pair)) or [_unexplained(pair)]
    cases = [idea for idea in ideas if idea.case in CASES.get(habit or "", ())]
    five_in_sight = ideas[0].prize in pair.now.fives((*pair.now.trick, pair.good, pair.poor))
    idea = ideas[0] if five_in_sight or not cases else cases[0]
    return replace(idea, granted=_granted(pair, idea))


def _granted(pair: Contrast, idea: Idea) -> Reasons:
    """What a trump that is better saved would plainly have done, and why that counts less."""
    now, poor = pair.now, pair.poor
    if not (now.trick and pair.lower and now.ours(poor)) or idea.prize in (pair.good, poor):
        return ()
    if now.at_stake and not now.ours(pair.good):
        points, sure = sum(map(now.stake, now.at_stake)), now.safe(poor)
        if points < FIVE or not sure:
            return (Reason("pedro-granted-wins", card=poor, cards=now.at_stake, sure=sure),)
    if now.stake(poor) and now.safe(poor) and now.above(poor) and now.beats(poor):
        return () if idea.follows.id == "pedro-so-overtake" else (Reason("pedro-granted-banks"),)
    cinches = poor.rank > FIVE and now.winner(pair.good) not in now.trumps
    known = now.length(LEFT) if now.draw_tells else 0
    if cinches and len(now.trick) == 2 and known > 1 and now.fives(now.out):
        return (Reason("pedro-granted-cinch", known=known),)
    return ()


def _unexplained(pair: Contrast) -> Idea:
    prize = next(iter(pair.prizes), None)
    follows = so("long-run", prize=prize) if prize else so("worse")
    return Idea(NO_CASE, Reason("pedro-fact-none"), follows, prize)
