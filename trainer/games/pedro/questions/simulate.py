"""Quick, plausible hands from which the rules questions take their positions."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from trainer.core.cards import Suit
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View


def positions(rng: Random, rules: PedroRules, until: Phase = Phase.OVER) -> Iterator[Deal]:
    """Every position of one hand between casual players, up to the first in phase `until`."""
    deal = Deal.shuffled(rules, rng, rng.randrange(4))
    while deal.phase not in (until, Phase.OVER):
        yield deal
        deal = deal.play(casual_move(deal.view(deal.turn), rng))
    yield deal


def views(rng: Random, rules: PedroRules, phase: Phase) -> Iterator[View]:
    """What the player to move sees, each time that one hand is in this phase."""
    until = {Phase.BID: Phase.NAME, Phase.PLAY: Phase.OVER}.get(phase, Phase.PLAY)
    return (deal.view(deal.turn) for deal in positions(rng, rules, until) if deal.phase is phase)


def finished(rng: Random, rules: PedroRules) -> Deal:
    *_, deal = positions(rng, rules)
    return deal


def casual_move(view: View, rng: Random) -> Move:
    if view.phase not in (Phase.BID, Phase.NAME, Phase.PLAY):
        selection = view.selection
        robbing = view.phase in (Phase.ROB, Phase.TAKE_BACK)
        liked = sorted(selection.free, key=lambda c: ((c in view.trumps) != robbing, rng.random()))
        wanted = len(selection.must) + sum((c in view.trumps) == robbing for c in liked)
        count = min(max(wanted, selection.least), selection.most)
        return Pick(selection.must + tuple(liked[: count - len(selection.must)]))
    return max(islice(view.moves(), 50), key=lambda move: _appeal(view, move) + 2 * rng.random())


def _strength(view: View, suit: Suit) -> float:
    held = Trumps(suit, view.rules).among(view.hand)
    return sum(0.5 + max(0, card.rank - 11) / 2 for card in held)


def _appeal(view: View, move: Move) -> float:
    match move:
        case Bid(call) if isinstance(call, int):
            limit = view.rules.min_bid - 3 + max(_strength(view, suit) for suit in Suit)
            return min(limit - call, 1 + (limit - call) / 4)
        case Bid(call):
            return 0 if call == PASS else -2
        case Name(suit):
            return 10 * _strength(view, suit)
        case Play(card):
            trumps, trick = view.trumps, (*view.trick_cards, card)
            best = winning_card(trick, trumps)
            ours = (len(trick) - trick.index(best)) % 2 == 1
            safe = ours and (len(trick) == 4 or (best in trumps and best.rank > 11))
            return (1 if safe else -1) * trumps.points(card) + 1.5 * (best == card)
    return 0
