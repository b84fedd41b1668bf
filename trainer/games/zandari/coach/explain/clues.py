"""The half of a fact that names no better move: for a hint, and for a verdict before a retry."""

from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.comparison import Comparison, counted, played, prize_named
from trainer.games.zandari.coach.explain.deciding import Decision

# By clue: the kinds of fact that it stands for, and its arguments. Any card among those is lit.
_CLUES = {
    "point-on-table": ("point-on-table", "prize poor"),
    "point-not-home": ("point-home point-home-or-never", ""),
    "point-laid": ("point-laid point-held point-fed-not-laid", "prize count"),
    "point-must-go": ("point-covered point-alone", ""),
    "point-not-ready": ("point-fed point-reached", "prize poor"),
    "point-out": ("point-out", "prize takes poor"),
    "point-exposed": ("point-exposed", "prize more poor"),
    "point-for-partner": ("point-for-partner", "prize known poor"),
    "point-to-come": ("cover-spent catcher-spent catch-in-sum", "prize"),
    "jack-dried": ("jack-dried", "jack"),
    "jack-not-needed": ("jack-not-needed", "jack"),
    "jack-early": ("jack-early jack-small jack-last jack-for-clubs jack-for-point", "jack table"),
    "table-left": ("jack-due jack-first", "poor table"),
    "two-jacks": ("two-jacks", "jacks turns"),
    "their-jack": ("their-jack", "theirs"),
    "capture-missed": ("capture-missed", "poor"),
    "more-cards": ("more-cards", "less poor"),
    "more-clubs": ("more-clubs", "less poor"),
    "club-laid": ("club-laid", "club count"),
    "nothing-ready": ("pair set-up", "poor"),
    "bigger-set-up": ("bigger-set-up two-captures sum-begun kept-for", "poor"),
    "capture-waits": ("capture-waits capture-last capture-first", "takes"),
    "takers": ("ranks-let-in", "more poor"),
    "card-may-capture": ("dead-rank fed-by-ranks own-sum", "played"),
    "last-capture": ("lose-early last-pair", ""),
}
_BY_FACT = {
    f"zandari-fact-{kind}": (f"zandari-clue-{clue}", names.split())
    for clue, (kinds, names) in _CLUES.items()
    for kind in kinds.split()
}


def clue(pair: Comparison, decision: Decision) -> Reason:
    fact, poor = decision.fact, pair.poor
    if fact.id in _BY_FACT:
        message, names = _BY_FACT[fact.id]
        known = fact.facts | {"poor": played(poor.move), "played": poor.card}
        known["table"] = counted(pair.view.table)
        return Reason(message, **{name: known[name] for name in names})
    # An ending, or no fact at all.
    prize, worse = prize_named(decision.prize), fact.facts.get("worse")
    if isinstance(worse, Reason) and len(worse.cards) > 1 + len(poor.takes):
        return Reason("zandari-clue-line", prize=prize, worse=worse)
    return Reason("zandari-clue-prize", prize=prize, poor=played(poor.move))
