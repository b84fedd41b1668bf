"""Picks the fact that decides between two moves, and the habit that it is a case of.

The coach's values say which prize is at stake. Of the visible facts that bear on that prize, the
one behind a broken habit is told, or else the largest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from trainer.coaching.playbook import Habit
from trainer.core.cards import Card
from trainer.core.reason import Reason, Reasons, plain_facts
from trainer.games.zandari.coach.explain import asides, point_cards, races, slight
from trainer.games.zandari.coach.explain.comparison import (
    POINTS,
    UNNAMED,
    Case,
    Comparison,
    prize_named,
)
from trainer.games.zandari.coach.explain.ending import ending_case
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.rules.deal import Move, View

SLIGHT = 1.0  # cards
NEARLY = 0.6  # of the largest case, for the case of a broken habit to be told in its place
AT_STAKE = 0.4  # of the largest part of the gap, for a prize to count at all
PLAIN = 2  # a point that the move itself wins is the first thing that a player sees
MINOR = ("hold-your-clubs", "keep-high-cards")  # habits that only choose among cards to lay
SCORE_MATTERS = ("zandari-fact-jack-due", "zandari-fact-more-clubs")  # facts that weigh a risk

# The habits that a rule is a case of, besides a habit of its own name.
CASE_OF = {
    "bring-the-point-card-home": ("take-the-point-card",),
    "jack-needs-a-table": ("keep-the-jack", "hold-the-point-card"),
    "hold-the-point-card": ("take-more-cards", "keep-high-cards", "hold-your-clubs"),
    "win-the-last-capture": ("count-it-out", "let-the-capture-wait", "set-up-a-capture"),
    "keep-the-jack": ("let-the-capture-wait",),
    "take-what-is-there": ("take-more-cards",),
    "lay-a-dead-rank": ("keep-high-cards", "leave-them-little", "leave-fewer-chances"),
    "guard-the-big-one": ("leave-them-little", "leave-fewer-chances"),
    "set-up-a-capture": ("let-the-capture-wait",),
    "take-the-clubs": ("take-more-cards",),
    "use-the-jack": ("take-more-cards",),
    "set-up-the-point-card": (
        "hold-the-point-card",
        "set-up-a-capture",
        "keep-high-cards",
        "hold-your-clubs",
    ),
    "shield-the-point-card": ("leave-them-little", "leave-fewer-chances"),
    "leave-them-little": ("leave-fewer-chances",),
    "leave-no-two": ("guard-the-big-one", "leave-them-little", "leave-fewer-chances"),
}

ZandariHabit = Habit[View, Move]
Ranked = tuple[float, str, Case]  # the points that a case may explain, and its prize


@dataclass(frozen=True)
class Decision:
    rule: str
    prize: str  # the part of the gap that it explains
    fact: Reason
    text: Reasons  # that fact, perhaps with a remark
    habit: ZandariHabit | None  # that the poorer move breaks
    slight: bool = False  # the fact is a small one


@lru_cache(maxsize=8)
def decide(pair: Comparison) -> Decision:
    habits = [
        habit
        for habit in habits_for(pair.view, pair.good.move, pair.poor.move)
        if _bears_out(habit, pair)
    ]
    if not pair.weighing.deals:
        prize, found = ending_case(pair)
        return Decision(found.rule, prize, found.told, (found.told,), next(iter(habits), None))
    ranked = _ranked(pair, AT_STAKE) or _ranked(pair, AT_STAKE / 3) or _ranked_slight(pair)
    if not ranked:
        prize = next(iter(pair.gaps))
        vague = Reason("zandari-fact-none", prize=prize_named(prize), **pair.names)
        return Decision(UNNAMED, prize, vague, (vague,), None, slight=True)
    close = [one for one in ranked if one[0] >= NEARLY * ranked[0][0]]
    prize, found, habit = next(_taught(close, habits), (*ranked[0][1:], None))
    text = [found.told]
    if not habit and habits and habits[0].id == "take-more-cards" and not pair.poor.takes:
        habit = habits[0]  # whatever the fact, its sentence shows the capture that was missed
    elif not habit and (lesser := next(_taught(ranked, habits), None)):
        # One fact is enough for one prize.
        text = [lesser[1].told] if lesser[0] == prize else [found.told, lesser[1].told]
        found, habit = lesser[1] if lesser[0] == prize else found, lesser[2]
    elif not habit and found.rule in (UNNAMED, "lay-the-point-card"):
        habit = next(iter(habits), None)
    small = found.size < SLIGHT
    told = _with_aside(pair, prize, tuple(text))
    habit = habit or _broken_anyway(pair, found.rule, told)
    return Decision(found.rule, prize, found.told, told, habit, small)


def _bears_out(habit: ZandariHabit, pair: Comparison) -> bool:
    """A habit about what to lay is not preached if it would pick a card that is wrong to lay."""
    if habit.id not in MINOR:
        return True
    picked = habit.allows(pair.view, [move for move in pair.view.moves() if not move.takes])
    return bool(pair.good.takes) or pair.good.move in picked


def _with_aside(pair: Comparison, prize: str, text: Reasons) -> Reasons:
    fact = text[0]
    if len(text) > 1:
        return text
    # An objection to the better move comes first, since it stops a learner from listening.
    put_off = fact.facts.get("takes", ()) if pair.poor.takes else ()
    about = plain_facts((fact.facts.get("prize", ()), put_off))
    told = tuple(card for card in about if isinstance(card, Card))
    if risk := asides.point_risked(pair, told):
        return (fact, risk)
    close_race = asides.nearly_lost(pair, prize) if fact.id in SCORE_MATTERS else None
    left_over = None if fact.facts.get("prize") else asides.point_left_over(pair, prize)
    if lead_in := left_over or asides.settled(pair, prize) or close_race:
        return (lead_in, fact)
    aside = next(filter(None, _afterthoughts(pair, prize, fact)), None)
    return (fact, aside) if aside else text


def _afterthoughts(pair: Comparison, prize: str, fact: Reason) -> Iterator[Reason | None]:
    """What may follow the fact, the most telling first."""
    if prize == "small":
        yield asides.no_way_back(pair)
    yield asides.point_given(pair, prize if fact.facts.get("prize") else "")
    if fact.id == "zandari-fact-capture-missed":
        yield asides.worse_lay(pair)
    if fact.id in ("zandari-fact-ranks-let-in", "zandari-fact-dead-rank"):
        yield asides.plan_spoilt(pair)
    if not fact.id.startswith("zandari-fact-capture-"):
        yield asides.capture_waits(pair)


def _taught(
    ranked: list[Ranked], habits: list[ZandariHabit]
) -> Iterator[tuple[str, Case, ZandariHabit]]:
    """The cases of these habits, each with its prize and its habit."""
    for _, prize, found in ranked:
        for habit in habits:
            if _is_case_of(found.rule, habit):
                yield prize, found, habit


def _is_case_of(rule: str, habit: ZandariHabit) -> bool:
    return habit.id in (rule, *CASE_OF.get(rule, ()))


def _broken_anyway(pair: Comparison, rule: str, text: Reasons) -> ZandariHabit | None:
    """The habit that the poorer move breaks as the text tells, though it picks a third move."""
    habit = PLAYBOOK.broken(pair.view, pair.poor.move)
    if text[-1].id == "zandari-fact-also-point-out" and habit and habit.id == "guard-the-big-one":
        return habit
    return habit if habit and _is_case_of(rule, habit) else None


def habits_for(view: View, better: Move, poorer: Move) -> list[ZandariHabit]:
    """The habits that choose the better move, up to the first that would choose the poorer."""
    found = []
    for habit in PLAYBOOK.habits:
        kept = list(habit.allows(view, (better, poorer)))
        if kept == [poorer]:
            break
        if kept == [better]:
            found.append(habit)
    return found


def _ranked(pair: Comparison, least: float) -> list[Ranked]:
    """The cases that bear on a prize at stake, the most points first."""
    gaps = pair.gaps
    race = max(("cards", "clubs"), key=gaps.__getitem__)
    stakes = {
        name: gaps[name] * (PLAIN if card in pair.good.won else 1) for name, card in POINTS.items()
    }
    stakes[race] = max(gaps[race], gaps["cards"] + gaps["clubs"])
    ranked = []
    for prize, stake in stakes.items():
        if stake > least * max(stakes.values()):
            found = point_cards.cases(pair, POINTS[prize]) if prize in POINTS else races.cases(pair)
            cases = [one for one in found if one.size > 0 and pair.bears_out(one)]
            most = max((one.size for one in cases), default=1)
            ranked += [(stake * one.size / max(most, 1), prize, one) for one in cases]
    return sorted(ranked, key=lambda one: -one[0])


def _ranked_slight(pair: Comparison) -> list[Ranked]:
    """A point card that no fact names is won like any other card."""
    prize = next(iter(pair.gaps))
    found = (*(races.cases(pair) if prize in POINTS else ()), *slight.cases(pair))
    cases = (one for one in found if one.size > 0 and pair.bears_out(one))
    return sorted(((one.size, prize, one) for one in cases), key=lambda one: -one[0])
