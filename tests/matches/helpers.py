"""Sets up games, and makes moves as the card table would send them."""

from dataclasses import replace
from itertools import count
from random import Random

from trainer.core.advice import Level
from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.core.play import LEARNER, Start
from trainer.core.scene import Taps
from trainer.games import GAMES
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid
from trainer.games.zandari.rules.deal import Move
from trainer.matches.history import History
from trainer.matches.sitting import VERSION, Sitting


def begun(game, seed=0, coaching="off", is_match=False, **options):
    game = GAMES[game]
    return Sitting.begin(game, game.rules.read(options), seed, Level.BEGINNER, coaching, is_match)


def plain_move(sitting):
    history = sitting.history
    return history.game.coach.bot_move(history.now.view(LEARNER), Level.BEGINNER, 0)


def advised(sitting):
    history = sitting.history
    return history.coach.advise(history.now.view(LEARNER)).best.move


def some_moves(sitting):
    """Robbing the discards can have millions."""
    return [move for move, _ in zip(sitting.history.now.moves(), range(300), strict=False)]


def turns(sitting, choose=plain_move):
    """Each of the learner's turns in this deal, and then its end."""
    while not sitting.history.now.over:
        yield sitting
        sitting = sitting.then(choose(sitting))
    yield sitting


def finished(game, seed=0, **options):
    rng = Random(seed)
    *_, last = turns(begun(game, seed, **options), lambda at: rng.choice(some_moves(at)))
    return last.history


def found(game, wanted, coaching="off", **options):
    """The first turn, in deal after deal, that is as wanted."""
    deals = (turns(begun(game, seed, **options)) for seed in count())
    now = (at for deal in deals for at in deal if not at.history.now.over)
    return replace(next(filter(wanted, now)), coaching=coaching)


def near_the_end():
    """A hand of Pedro at 55 to 60, in which the learner bids 14 on nothing much."""
    sitting = found("pedro", lambda at: not at.history.moves and plain_move(at) == Bid(PASS))
    start = replace(sitting.history.start, score=(55, 60))
    sitting = replace(sitting, history=History.begin(sitting.history.game, start))
    *_, end = turns(sitting.then(Bid(14)))
    return end.history


def crowded(**options):
    """Twelve players, and nobody before the learner captured: the table holds 15 cards."""
    sitting = begun("zandari", players=12, **options)
    kings, laid = read_cards("KS KH KD KC"), read_cards("QS 10H 9C 8D 7S 6H 5C 4D 3S 2H AC")
    rest = without(PACK, kings + laid)
    hands = (card for n, first in enumerate(laid) for card in (first, *rest[3 * n : 3 * n + 3]))
    start = Start(sitting.history.start.rules, LEARNER, (0, 0), (*kings, *hands, *rest[33:]))
    history = History.begin(sitting.history.game, start)
    for card in laid:
        history = history.then(Move(card))
    return replace(sitting, history=history)


def steps(sitting, move):
    """The taps for a move. Burying takes two steps: the card, then those under it."""
    taps = sitting.history.play.taps_for(sitting.history.now, move)
    if taps.choice or len(taps.cards) == 1:
        return [taps]
    return [Taps(taps.cards[:1]), Taps(taps.cards[1:], "these")]


def save(me, sitting):
    me.save_game(sitting.history.game.id, sitting.document(), VERSION)


def saved(me, game):
    kept = me.state.saved_games[game]
    return Sitting.read(GAMES[game], kept.version, kept.document)


def poor_move(sitting):
    """A move that the coach would warn of, if there is one."""
    history = sitting.history
    worst = history.coach.advise(history.now.view(LEARNER)).moves[-1]
    return worst.move if worst.grade in ("mistake", "blunder") else None
