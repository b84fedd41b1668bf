"""Hands a Scene to the card table in the browser, and reads the taps that come back."""

from collections.abc import Iterable, Mapping
from typing import Any

from trainer.app import ui
from trainer.core.cards import Cards
from trainer.core.fields import read_cards, read_groups
from trainer.core.reason import BadInput
from trainer.core.scene import Scene, Taps
from trainer.language import Language
from trainer.matches.names import Named

_WORDS = ("add-group", "remove-group", "empty", "face-down", "name", "show-all")


def card_table(
    say: Language,
    scene: Scene,
    key: str,
    action: str | None = None,
    *,
    lit: Cards = (),
    advised: Taps | None = None,
    shown: Taps | None = None,
    above: ui.Node = None,
    beside: ui.Node = None,
    ways: Iterable[ui.Node] = (),
    prompt: bool = True,
) -> ui.Node:
    """The one drawing of every Scene. Without an `action` it is only to look at.

    A new `key` clears what was tapped. The words speak of the `lit` cards, `advised` is the
    move to make, and `shown` is an answer already given. `above` and `beside` are the words
    before and after the prompt, and `ways` the buttons that lead on. A question that stands alone,
    as a preview does, lists what there is to choose from.
    """
    buttons = list(filter(None, ways))
    return ui.widget(
        "table",
        above,
        beside,
        *buttons,
        key=key,
        action=action,
        prompt=prompt,
        listsChoices=prompt and not (action or shown or beside or buttons),
        scene=scene_data(say, scene),
        lit=_codes(lit),
        advised=_codes(advised.cards) if advised else [],
        advisedChoice=advised and advised.choice,
        shown=_codes(sum(shown.groups, shown.cards)) if shown else [],
        choice=shown.choice if shown else "",
        words=table_words(say),
    )


def table_words(say: Language) -> dict[str, str]:
    return {name: say(f"table-{name}") for name in _WORDS}


def scene_data(say: Language, scene: Scene) -> dict[str, Any]:
    props = {prop.told: prop for prop in scene.props}
    drawn = (props.get(fact) for fact in scene.facts)
    return {
        "props": [
            p and {"kind": p.kind, "shares": [round(n, 2) or 0 for n in p.shares]} for p in drawn
        ],
        "aside": [say.fact(told) for told in scene.aside],
        "offTrumps": _codes(scene.off_trumps),
        "prompt": say.fact(scene.prompt),
        "trump": scene.trump
        and {"suit": scene.trump.value, "text": say("table-trumps", suit=scene.trump)},
        "facts": [say.fact(fact) for fact in scene.facts],
        "answerBy": scene.answer_by,
        "tapPlayed": scene.tap_played,
        "rows": [
            {"label": say.fact(row.label), "cards": _codes(row.cards)}
            | {"kind": row.kind, "tap": row.tap, "hidden": row.hidden}
            for row in scene.rows
        ],
        "seats": [
            {
                "label": say.fact(seat.label),
                "face": say.face(seat.label) if isinstance(say, Named) else seat.face,
                "tokens": [props[note].kind if note in props else "" for note in seat.notes],
                "played": seat.played and str(seat.played),
                "call": seat.call and say.fact(seat.call),
                "notes": [say.fact(note) for note in seat.notes],
                "cards": _codes(seat.cards),
            }
            | {"ours": seat.ours, "hidden": seat.hidden, "turn": seat.turn}
            for seat in scene.seats
        ],
        "choices": [
            {"id": choice.id, "label": say.fact(choice.label), "cards": _codes(choice.cards)}
            | {"suit": choice.suit and choice.suit.value, "needsCards": choice.needs_cards}
            for choice in scene.choices
        ],
    }


def read_taps(value: Any, scene: Scene) -> Taps | None:
    """None unless this Scene could have sent it."""
    if not isinstance(value, Mapping):
        return None
    try:
        cards, groups = read_cards(value.get("cards")), read_groups(value.get("groups") or [])
    except BadInput:
        return None
    taps = Taps(cards, ui.typed(value, "choice"), groups)
    return taps if taps.fit(scene) else None


def picture(
    *rows: Cards, small: bool = False, lit: Cards = (), action: str | None = None
) -> ui.Node:
    """Cards outside any Scene. With an `action`, a tap sends it that card."""
    codes = [_codes(cards) for cards in rows]
    return (
        ui.widget("cards", rows=codes, small=small, lit=_codes(lit), action=action)
        if rows
        else None
    )


def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
