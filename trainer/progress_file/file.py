"""The progress file: writing it, and reading it back with every value checked."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from pydantic import ValidationError

from trainer.accounts.names import is_blank, read_name
from trainer.core.fields import read_mapping, read_number
from trainer.core.files import decode
from trainer.core.reason import BadInput, Either, Reason
from trainer.core.text import as_word, nearest, shown
from trainer.games import GAMES
from trainer.progress.attempts import Attempt
from trainer.progress.positions import Help
from trainer.progress_file import LARGEST_FILE
from trainer.progress_file.contents import ProgressFile, State
from trainer.storage.values import FROM_FILE

FORMAT = "card-trainer-progress"
VERSION = 4
MOST_ATTEMPTS = 30_000
MOST_VALUES = 1_200_000  # commas and opening brackets, which bound what parsing can cost

_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")
# A quoted text, to be kept, or a space or direction mark between values, which JSON refuses.
_ODD_SPACE = "[\u00a0\u2000-\u200f\u202a-\u202f\u2066-\u2069\ufeff]"
_TEXT_OR_SPACE = re.compile(rf'("(?:[^"\\]++|\\.)*+"?)|{_ODD_SPACE}++')


def write_file(
    name: str,
    state: State,
    newest_first: Iterable[Attempt],
    helped: Mapping[str, Help],
) -> bytes:
    """Holds as many of the newest attempts as can be read back; the state counts them all."""
    heading: dict[str, Any] = {"format": FORMAT, "version": VERSION, "name": name}
    whole = ProgressFile.model_construct(**heading, state=state, helped=dict(helped))
    head = _head(whole)
    size, values = len(head.encode()) + 100, _values(head) + 10
    lines: list[str] = []
    for attempt in newest_first:
        line = attempt.model_dump_json()
        size, values = size + len(line.encode()) + 4, values + _values(line) + 1
        if size > LARGEST_FILE or values > MOST_VALUES or len(lines) == MOST_ATTEMPTS:
            break
        lines.append(line)
    listed = ",\n  ".join(reversed(lines))
    return f'{head},\n "attempts": [\n  {listed}\n ]\n}}\n'.encode()


def _head(file: ProgressFile) -> str:
    """All but the attempts. If even that is too much, the older deals go without their records."""
    while True:
        head = file.model_dump_json(indent=1, exclude={"attempts"}).removesuffix("\n}")
        recorded = [d for game in file.state.games.values() for d in game.deals.values() if d.play]
        if not recorded or (
            len(head.encode()) < LARGEST_FILE - 100 and _values(head) < MOST_VALUES - 10
        ):
            return head
        for deal in sorted(recorded, key=lambda deal: deal.at)[: len(recorded) // 2 + 1]:
            deal.play = None


def read_file(data: bytes) -> ProgressFile:
    """Raises BadInput, and nothing else."""
    if len(data) > LARGEST_FILE:
        _too_large()
    fields = _parsed(decode(data))
    _check_heading(fields)
    try:
        file = ProgressFile.model_validate(fields, context=FROM_FILE)
        _check_games(file)
        file.name = "" if is_blank(file.name) else read_name(file.name)
    except ValidationError as failure:
        raise _placed(_complaint(failure)) from None
    except BadInput as bad:
        raise _placed(bad) from None
    except RecursionError:
        raise BadInput(Reason("store-file-not-progress")) from None
    return file


def _values(text: str) -> int:
    return sum(map(text.count, ",[{"))


def _too_large() -> NoReturn:
    limits = {"megabytes": LARGEST_FILE // 1_000_000, "answers": MOST_ATTEMPTS}
    raise BadInput(Reason("store-file-too-large", **limits))


def _parsed(text: str) -> dict[str, Any]:
    if _values(text) > MOST_VALUES:
        _too_large()
    try:
        fields = _loaded(text)
        if _HALF_CHARACTER.search(text):
            json.dumps(fields, ensure_ascii=False).encode()
    except BadInput:
        raise
    except json.JSONDecodeError as failure:
        if "{" not in text[:100]:
            raise BadInput(Reason("store-file-not-progress")) from None
        raise BadInput(Reason("store-file-broken", line=failure.lineno)) from None
    except (ValueError, RecursionError):
        raise BadInput(Reason("store-file-not-progress")) from None
    if not isinstance(fields, dict) or len(fields) > 100:
        raise BadInput(Reason("store-file-not-progress"))
    return read_mapping(fields)


def _loaded(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as failure:
        if not re.match(_ODD_SPACE, text[failure.pos :]):
            raise
    spaced = _TEXT_OR_SPACE.sub(lambda found: found[1] or " ", text, count=2 * MOST_VALUES)
    return json.loads(spaced, object_pairs_hook=_no_repeats)


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise BadInput(Reason("field-twice", name=shown(name)))
            seen.add(name)
    return fields


def _check_heading(fields: dict[str, Any]) -> None:
    """Comes first, so that a newer file is called newer and not misspelt."""
    kind, attempts = fields.get("format"), fields.get("attempts")
    if not isinstance(kind, str) or as_word(kind[:100]) != FORMAT:
        raise BadInput(Reason("store-file-not-progress"))
    if "version" not in fields:
        raise BadInput(Reason("missing-field", name="version"))
    try:
        version = read_number(fields["version"])
    except BadInput as bad:
        raise _placed(BadInput(bad.reason, "version")) from None
    if version > VERSION:
        raise BadInput(Reason("store-file-newer"))
    if version < 1:
        raise _placed(BadInput(Reason("bad-value", text=str(version)), "version"))
    if isinstance(attempts, list) and len(attempts) > MOST_ATTEMPTS:
        _too_large()


def _check_games(file: ProgressFile) -> None:
    state = file.state
    named = {*state.rules, *state.places, *state.games, *state.drafts, *state.first_deals}
    named |= {name.partition(" ")[0] for name in state.saved_games}
    named |= {attempt.game for attempt in file.attempts}
    named |= {place.game for place in state.places.values()}
    named |= {pad.game for pad in state.scorepads.values()}
    if unknown := named - GAMES.keys():
        game = min(unknown)
        near, known = nearest(game, GAMES), Either(tuple(GAMES))
        raise BadInput(Reason("unknown-value", text=shown(game), near=near, known=known), "game")
    for game, options in state.rules.items():
        try:
            state.rules[game] = GAMES[game].rules.read(options).changes()
        except BadInput as bad:
            raise BadInput(bad.reason, f"state.rules.{game}") from None


def _complaint(failure: ValidationError) -> BadInput:
    error = failure.errors(include_url=False)[0]
    path = [shown(step + 1 if isinstance(step, int) else step) for step in error["loc"]]
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, BadInput):
        return BadInput(cause.reason, ".".join(filter(None, [*path, cause.field])))
    if error["type"] == "missing":
        return BadInput(Reason("missing-field", name=path[-1]), ".".join(path[:-1]))
    if error["type"] == "too_long":
        return BadInput(Reason("store-too-many", most=error["ctx"]["max_length"]), ".".join(path))
    said = {"list_type": "not-a-list", "dict_type": "not-a-mapping"}.get(error["type"], "bad-value")
    return BadInput(Reason(said, text=shown(error["input"])), ".".join(path))


def _placed(bad: BadInput) -> BadInput:
    if not bad.field:
        return bad
    return BadInput(Reason("store-file-at", place=bad.field, problem=bad.reason), bad.field)
