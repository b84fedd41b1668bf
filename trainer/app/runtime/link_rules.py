"""Tells rules that a link brought from rules that this browser wrote into an address itself.

An address that can be shared spells out its rules in `rules`. Back and reload bring old addresses
again, so `by` marks those that this browser has seen: they must not undo a later choice.
"""

from collections.abc import Mapping

from trainer.storage.keys import fingerprint

OF_POSITION = "p"  # ends the mark of rules that came with one position


def own_mark(token: str, rules: str) -> str:
    """For the learner's own rules. It differs with them, so it does not identify the browser."""
    return fingerprint(f"{token} {rules}")[:6]


def link_mark(token: str, rules: str, choices: int) -> str:
    """For a link that was opened when the learner had chosen rules so many times."""
    return f"{own_mark(token, rules)}-{choices}"


def came_with_position(query: Mapping[str, str], token: str) -> bool:
    """Such rules are a friend's for that position, and are not meant for the whole visit."""
    mark = query.get("by", "")
    return mark.endswith(OF_POSITION) if _is_seen_here(query, token) else "p" in query


def _is_seen_here(query: Mapping[str, str], token: str) -> bool:
    mark = query.get("by", "").partition("-")[0]
    return bool(mark) and mark == own_mark(token, query.get("rules", ""))


def still_apply(query: Mapping[str, str], token: str, choices: int) -> bool:
    """Whether the address's rules are a link's, and the learner has chosen none since."""
    rules, mark = query.get("rules", ""), query.get("by", "").removesuffix(OF_POSITION)
    is_current = not _is_seen_here(query, token) or mark == link_mark(token, rules, choices)
    return bool(rules) and is_current
