"""Values the moves of any phase, by handing them to `bids` or to `cards`."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trainer.games.pedro.coach.styles import STYLES, USUAL
from trainer.games.pedro.coach.values import bids, cards
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.playbook.picks import sensible_picks
from trainer.games.pedro.rules.moves import Move, Pick, Play
from trainer.games.pedro.rules.view import Phase, View


class SampleSizes(NamedTuple):
    """How many deals are sampled."""

    auction: int  # for a call, a suit or a discard
    play: int  # for a later pick or a card


COACH = SampleSizes(auction=4_000, play=3_000)
OTHER_TABLES = 0.35  # the share of those deals for a call at a cautious or a bold table
MOST_PLAYS = 16  # beyond this, only each card's cheapest burial is weighed


def tidy(view: View) -> View:
    """The same position, whatever order the cards were held in."""
    piles = (view.hand, view.discards, view.stock, view.others_discards)
    hand, discards, stock, others = (tuple(sorted(pile)) for pile in piles)
    return replace(view, hand=hand, discards=discards, stock=stock, others_discards=others)


def style_at(view: View, opponents: str | None) -> str:
    """Once trumps are named, every table is played alike."""
    if opponents not in (None, *STYLES):
        raise ValueError(f"opponents must be one of {STYLES}, not {opponents!r}")
    return opponents if opponents and view.phase in (Phase.BID, Phase.NAME) else USUAL


@lru_cache(maxsize=1024)
def analysed(view: View, style: str, extra: Move | None = None, explained: bool = True) -> Weighed:
    """The coach's own analysis, remembered. `extra` is a move to weigh beside the candidates."""
    moves = candidates(view) + ([extra] if extra else [])
    return analyse(view, moves, COACH, 0, style, explained)


def analyse(
    view: View, moves: list[Move], sizes: SampleSizes, seed: int, style: str, explained: bool = True
) -> Weighed:
    if view.phase is Phase.BID:
        size = sizes.auction if style == USUAL else round(OTHER_TABLES * sizes.auction)
        return bids.weigh_calls(view, size, seed, style, explained)
    if view.phase is Phase.NAME:
        return bids.weigh_suits(view, sizes.auction, seed, style)
    if plays := [move for move in moves if isinstance(move, Play)]:
        return cards.weigh_plays(view, plays, sizes.play, seed)
    picks = [move for move in moves if isinstance(move, Pick)]
    size = sizes.auction if view.phase is Phase.DISCARD else sizes.play
    return cards.weigh_picks(view, picks, size, seed)


def candidates(view: View) -> list[Move]:
    """The picks or plays to weigh, the plainest first. In the auction, every move is weighed."""
    if view.phase in (Phase.BID, Phase.NAME):
        return []
    if view.phase is not Phase.PLAY:
        return list(sensible_picks(view))
    plays = cards.plays_of(view)
    if len(plays) > MOST_PLAYS:
        plays = list({play.card: play for play in reversed(plays)}.values())[::-1]
    return list(plays)
