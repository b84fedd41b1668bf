"""Draws the totals, the race to the target, and a line for each deal."""

from collections.abc import Callable, Sequence

from trainer.app import ui
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.core.reason import Reason, Signed
from trainer.scorepad.models import Scorepad
from trainer.scorepad.scoresheet import Row
from trainer.scorepad.tally import matches_won


def totals(pad: OpenPad, earlier: Sequence[Scorepad]) -> ui.Node:
    say, sheet, target = pad.say, pad.sheet, pad.rules.facts().get("target")

    tally = matches_won([*earlier, pad.stored], len(pad.sides)) if earlier else None

    def side(number: int) -> ui.Node:
        name, score, won = pad.sides[number], sheet.score[number], number == sheet.winner
        matches = tally and ui.el("small", say("pad-tally", count=tally[number]))
        race = None
        if isinstance(target, int):
            race = ui.meter(score / target, say("pad-race", score=score, target=target))
        figure = ui.el("strong", say.fact(score))
        cls = ui.classes("pad-side", won=won)
        return ui.el("div", ui.el("span", name), figure, race, matches or None, cls=cls)

    if sheet.winner is None:
        told = say("pad-deals", name=pad.players[pad.dealer])
        status = ui.paragraph(told, " ", say("pad-target", target=target) if target else None)
    else:
        why = (
            Reason("pad-own-wins")
            if sheet.ended_at is None
            else sheet.rows[sheet.ended_at].deal.ending
        )
        told = say.all((Reason("pad-won", side=pad.sides[sheet.winner]), *filter(None, [why])))
        status = ui.notice(told, "good")
    warning = sheet.winner is None and sheet.keeper.warning(sheet.score)
    scores = (
        say("pad-has", side=name, score=n) for name, n in zip(pad.sides, sheet.score, strict=True)
    )
    pad.visit.announcement = " ".join([*scores, told, say.fact(warning) if warning else ""])
    return ui.stack(
        ui.el("div", *map(side, range(len(pad.sides))), cls="pad-totals"),
        status,
        ui.notice(say.fact(warning)) if warning else None,
        cls="tight",
    )


def lines(pad: OpenPad, buttons: Callable[[int], ui.Node] | None = None) -> ui.Node:
    """The latest first. `buttons` makes those for a line, given its number."""
    numbered = reversed(list(enumerate(pad.sheet.rows, 1)))
    return ui.el("div", *(_line(pad, n, row, buttons) for n, row in numbered), cls="pad-lines")


def _line(pad: OpenPad, number: int, row: Row, buttons: Callable[[int], ui.Node] | None) -> ui.Node:
    say = pad.say
    figures = (
        ui.el(
            "span",
            ui.el("span", name, cls="unseen"),
            ui.el("b", say.fact(score)) if row.counts else None,
            ui.el("small", say.fact(Signed(change))),
            cls="pad-figure",
        )
        for name, score, change in zip(pad.sides, row.score, row.deal.change, strict=True)
    )
    title = ui.el("span", say("pad-line", number=number, deal=row.deal.summary), cls="pad-deal")
    told = ui.paragraph(say.all(row.deal.reasons) if row.counts else say("pad-after-the-end"))
    return ui.el(
        "details",
        ui.el("summary", title, *figures),
        ui.stack(told, buttons and buttons(number), cls="tight"),
        cls="" if row.counts else "void",
        key=f"line {number} of {len(pad.sheet.rows)}",
    )
