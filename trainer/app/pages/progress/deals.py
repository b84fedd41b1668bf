"""How the learner's latest deals went."""

from statistics import fmean

from trainer.app import ui
from trainer.app.pages.play.review_link import review_link
from trainer.app.pages.progress.figures_row import figures_row
from trainer.app.runtime.visit import Visit
from trainer.app.ui.paging import paged
from trainer.matches.played_deals import Deals, PlayedDeal
from trainer.matches.saving_results import review_missing

_COUNTED = 50  # of the latest deals, in the figures
_RECENT = 10  # deals
_FEWEST_FOR_A_TREND = 6
_NOTABLE_CHANGE = 0.3  # points a deal


def deals_panel(visit: Visit) -> ui.Node:
    say, played = visit.say, Deals(visit.me, visit.game)
    # Before they are read, so that a review that ends meanwhile is not missed.
    reviewing = review_missing(visit.me, visit.game)
    if not (deals := played.counted(_COUNTED)):
        return None
    listed, older = paged(visit, lambda skip, most: list(played.latest(most, skip).values()))
    bids = [deal.bid_made for deal in deals if deal.bid_made is not None]
    costs = [deal.cost for deal in deals if deal.cost is not None]
    figures = {"won": say("practice-place", place=sum(d.won for d in deals), count=len(deals))}
    if bids:
        figures["made"] = say("practice-place", place=sum(bids), count=len(bids))
    if costs:
        figures["cost"] = say.fact(round(fmean(costs), 1))
    return ui.panel(
        ui.heading(say("deals-title", count=len(deals)), 2),
        figures_row(say, "deals-figure", figures),
        *_trend(visit, costs),
        ui.paragraph(say("deals-cost-about"), cls="soft fine") if costs else None,
        ui.folded(
            say("deals-list"),
            *(_deal_tile(visit, deal) for deal in listed),
            older,
            key="deals",
            open="page" in visit.query or None,
        ),
        ui.every(1, visit.on("look-again", lambda: None)) if reviewing else None,
    )


def _deal_tile(visit: Visit, deal: PlayedDeal) -> ui.Node:
    say, play = visit.say, deal.play
    days = max(0, (visit.today - (deal.at + visit.tab.utc_offset).date()).days)
    title = f"{say('progress-days-ago', days=days)} · {say('deals-result', won=deal.won)}"
    notes = (
        say("deals-with-people") if play and play.with_people else "",
        say("deals-repeat") if deal.repeat else "",
        "" if deal.cost is None else say("deals-cost", points=round(deal.cost, 1)),
    )
    about = " · ".join(filter(None, notes))
    if play is None or not visit.game.has_coach:
        return ui.paragraph(f"{title} · {about}", cls="soft")
    return ui.tile(review_link(visit, play, visit.here()), title, about, end=ui.icon("on"))


def _trend(visit: Visit, costs: list[float]) -> list[ui.Node]:
    if len(costs) < _FEWEST_FOR_A_TREND:
        return []
    half = min(_RECENT, len(costs) // 2)
    before, lately = round(fmean(costs[-2 * half : -half]), 1), round(fmean(costs[-half:]), 1)
    way = "level" if abs(lately - before) < _NOTABLE_CHANGE else "down" if lately < before else "up"
    told = visit.say("deals-trend", way=way, count=half, before=before, lately=lately)
    most = max(*costs, 1)
    bars = (ui.el("i", style=f"height:{round(100 * cost / most)}%") for cost in costs)
    return [ui.el("div", *bars, cls="cost-bars", dir="ltr", aria_hidden="true"), ui.paragraph(told)]
