"""The half of a fact that names no better move: for a hint, and for a verdict before a retry."""

from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.comparison import Comparison, counted, played, prize_named
from trainer.games.zandari.coach.explain.deciding import Decision

# By clue: the kinds of fact that it stands for, and which of their arguments it may tell.
_CLUES = {
    "point-on-table": ("point-on-table", "prize"),
    "point-not-home": ("point-home point-home-or-never", ""),
    "point-laid": ("point-laid point-held point-fed-not-laid", "prize count"),
    "point-must-go": ("point-covered point-alone", ""),
    "point-not-ready": ("point-fed point-reached", "prize"),
    "point-out": ("point-out", "prize takes"),
    "point-exposed": ("point-exposed", "prize more"),
    "point-for-partner": ("point-for-partner", "prize known"),
    "point-to-come": ("cover-spent catcher-spent catch-in-sum", "prize"),
    "jack-dried": ("jack-dried", "jack"),
    "jack-not-needed": ("jack-not-needed", "jack"),
    "jack-early": ("jack-early jack-at-risk jack-can-wait jack-for-point", "jack"),
    "table-left": ("jack-due jack-first", ""),
    "two-jacks": ("two-jacks", "jacks turns"),
    "their-jack": ("their-jack", "theirs"),
    "capture-missed": ("capture-missed", ""),
    "more-cards": ("more-cards", "less"),
    "more-clubs": ("more-clubs", "less"),
    "club-laid": ("club-laid", "club count"),
    "nothing-ready": ("pair set-up", ""),
    "capture-waits": ("capture-waits", "takes"),
    "takers": ("ranks-let-in more-takers", "more"),
    "card-may-capture": ("dead-rank dead-pair fed-by-ranks", ""),
    "laid-exposed": ("laid-exposed", "other"),
    "last-capture": ("lose-early", ""),
    "last-card": ("last-card", ""),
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
        told = {name: fact.facts[name] for name in names}
        return Reason(message, poor=played(poor.move), table=counted(pair.view.table), **told)
    # An ending, or a card's fate.
    prize, worse = prize_named(decision.prize), fact.facts.get("worse")
    if isinstance(worse, Reason) and len(worse.cards) > 1 + len(poor.takes):
        return Reason("zandari-clue-line", prize=prize, worse=worse)
    return Reason("zandari-clue-prize", prize=prize, poor=played(poor.move))
