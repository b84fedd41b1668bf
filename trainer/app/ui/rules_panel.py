"""Questions, presets and plain-language switches for any game's options."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Option, Rules, Setting


def rules_panel(
    visit: Visit, game: Game, rules: Rules, save: Callable[[Rules], object], *more: ui.Node
) -> ui.Node:
    """A few questions, and a fold with every other option and `more`.

    A change with no meaning is refused with its reason, and nothing is saved.
    """

    def change(option: Option, value: Setting) -> None:
        if (changed := _with_option(rules, option.name, value)) != rules:
            save(changed)

    panels = {
        option.name: _option(visit, game, rules, option, partial(change, option))
        for option in game.options
    }
    questions = [panels.pop(name) for name in game.telling_options]
    others = (_presets(visit, game, rules, save), *panels.values(), *more)
    if not questions:
        return ui.stack(*others)
    summary = visit.say("house-others", changed=len(panels.keys() & rules.changes().keys()))
    return ui.stack(*questions, ui.folded(summary, *others, key="other rules"))


def _with_option(rules: Rules, name: str, value: Setting) -> Rules:
    """Naming an option can imply another, so it is not named if it has that value without."""
    named = rules.changed(**{name: value})
    if getattr(named, name) == getattr(rules, name):
        return rules
    with suppress(BadInput):
        if getattr(usual := rules.reset(name), name) == getattr(named, name):
            return usual
    return named


def _presets(visit: Visit, game: Game, rules: Rules, save: Callable[[Rules], object]) -> ui.Node:
    say = visit.say
    if game.presets_are_an_option:  # then all that is missing is a way back
        reset = visit.on(f"reset {game.id}", partial(save, game.rules.read()))
        return ui.button(say("house-reset"), reset, disabled=not rules.changes())
    presets = (
        (
            say(f"preset-{game.id}-{name}"),
            visit.on(f"preset {game.id} {name}", partial(save, preset)),
            preset == rules,
        )
        for name, options in game.presets.items()
        if (preset := game.rules.read(options))
    )
    return ui.panel(ui.heading(say("house-presets"), 2), ui.chips(say("house-presets"), presets))


def _why_fixed(rules: Rules, option: Option) -> Reason | None:
    """Why no other value has a meaning beside the rest of these rules."""
    why = None
    for value in option.values:
        if value != getattr(rules, option.name):
            try:
                rules.changed(**{option.name: value})
            except BadInput as error:
                if error.field != option.name:  # another switch is in the way, and a tap says which
                    return None
                why = why or Reason(error.reason.id, **{**error.reason.facts, "fixes": ()})
            else:
                return None
    return why


def _option(
    visit: Visit, game: Game, rules: Rules, option: Option, change: Callable[[Setting], None]
) -> ui.Node:
    say, name, now = visit.say, option.name.replace("_", "-"), getattr(rules, option.name)
    is_question = option.name in game.telling_options
    label = say(f"house-ask-{game.id}-{name}" if is_question else f"option-{name}")
    example = None if is_question else ui.paragraph(say(f"example-{game.id}-{name}"), cls="soft")

    if not option.any_number and (why := _why_fixed(rules, option)):
        told_why = ui.paragraph(say.fact(why), cls="soft")
        return ui.panel(ui.heading(label, 2), told_why, cls="tight", key=name)

    def action(value: Setting) -> str:
        return visit.on(f"set {game.id} {name} {value}", partial(change, value))

    if isinstance(now, bool) and not is_question:
        return ui.panel(ui.switch(label, action(not now), now), example, cls="tight", key=name)
    values = list(option.values)
    if option.any_number:
        with suppress(BadInput):
            values = sorted({*values, now, getattr(rules.reset(option.name), option.name)})

    def told(value: Setting) -> ui.Node:
        if isinstance(value, bool):
            return say("house-answer", yes=value)
        if isinstance(value, int):
            return say.fact(value)
        setting = rules.model_copy(update={option.name: value}).told(option.name)
        words = say("sentence-case", text=setting)
        if not is_question:
            return words
        sign = say(f"house-answer-{game.id}-{name}", value=value)
        return ui.el("span", ui.el("span", sign), ui.el("small", words), cls="house-answer")

    chips = ui.chips(label, ((told(value), action(value), value == now) for value in values))
    other = None
    if option.any_number:
        typed = visit.on_value(f"type {game.id} {name}", lambda v: change(ui.typed(v, "number")))
        box = ui.field(
            say("house-other-number"), "number", inputmode="numeric", maxlength=7, required=True
        )
        form = ui.form(typed, say("house-set"), box, look="plain", cls="inline", autosave=True)
        other = ui.folded(say("house-not-listed"), form)
    return ui.panel(ui.heading(label, 2), example, chips, other, cls="tight", key=name)
