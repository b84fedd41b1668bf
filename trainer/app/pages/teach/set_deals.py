"""The deals on a set's page, each with all its cards face up."""

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.edit_deal import by_suit, seat_names
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.pages.teach.widgets import section, words_of
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table
from trainer.core.play import Start
from trainer.core.reason import Reason
from trainer.core.scene import Row, Scene
from trainer.matches.arranged import ArrangedDeal, as_dealt, layout_of


def deals_section(context: TeachContext, contents: Contents) -> ui.Node:
    visit, say, deals = context.visit, context.visit.say, [item.deal for item in contents.deals]
    removed = visit.remember(f"removed deals {contents.id}", list[tuple[int, ArrangedDeal]])

    def put_back() -> None:
        deals.insert(*removed[-1])
        context.change_deals(contents, deals)
        removed.pop()

    def preview(place: int) -> ui.Node:
        item, name = contents.deals[place], say("teach-deal", number=place + 1)

        def remove() -> None:
            context.change_deals(contents, deals[:place] + deals[place + 1 :])
            removed.append((place, item.deal))

        edit = context.link("deal", item.deal.game, set=contents.id, item=item.key)
        gone, label = visit.on(f"remove {item.key}", remove), say("teach-remove", what=name)
        return ui.panel(
            *words_of(visit, item.deal),
            _face_up(visit, item.deal, item.start)
            if item.start
            else ui.notice(say("teach-deal-not-under-rules")),
            ui.row(
                ui.el("strong", name),
                ui.link(say("teach-deal-edit"), edit, "quiet"),
                ui.button(ui.icon("wrong"), gone, "quiet", aria_label=label),
                cls="preview-buttons",
            ),
            cls="preview tight",
            key=item.key,
        )

    undo = visit.on(f"put back deal {len(removed)}", put_back) if removed else None
    if not (deals or undo):
        return None
    return section(
        say("teach-deals"),
        undo and ui.row(ui.button(say("teach-deal-put-back"), undo, "quiet")),
        ui.grid(*map(preview, range(len(deals)))),
    )


def _face_up(visit: Visit, deal: ArrangedDeal, start: Start) -> ui.Node:
    say, layout = visit.say.of(deal.game), layout_of(deal.game, start.rules, start.dealer)
    names = [*seat_names(visit, layout), say("slot-table")]
    rows = tuple(
        Row(Reason("just", fact=name), by_suit(cards), "pile")
        for name, cards in zip(names, as_dealt(deal.game, start), strict=True)
        if cards
    )
    bots = Reason("play-level-is", value=deal.bots.value)
    facts = (Reason("teach-deal-scores", score=start.score),) * any(start.score)
    told = Reason("teach-deal-facts", dealer=names[start.dealer], bots=bots)
    return card_table(say, Scene(told, rows, facts=facts), f"preview {deal.key}")
