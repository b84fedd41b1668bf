"""Tells rules that a link brought from rules that this browser wrote into an address itself.

An address that can be shared spells out its rules in `rules`. Back and reload bring old addresses
again, so `by` marks those that this browser has seen: they must not undo a later choice.
"""

from collections.abc import Mapping

from trainer.storage.keys import fingerprint


def own_mark(token: str, rules: str) -> str:
    """For the learner's own rules. It differs with them, so it does not identify the browser."""
    return fingerprint(f"{token} {rules}")[:6]


def link_mark(token: str, rules: str, choices: int) -> str:
    """For a link that was opened when the learner had chosen rules so many times."""
    return f"{own_mark(token, rules)}-{choices}"


def still_apply(query: Mapping[str, str], token: str, choices: int) -> bool:
    """Whether the address's rules are a link's, and the learner has chosen none since."""
    rules, mark = query.get("rules", ""), query.get("by", "")
    seen_here = mark.partition("-")[0] == own_mark(token, rules)
    return bool(rules) and (not seen_here or mark == link_mark(token, rules, choices))
