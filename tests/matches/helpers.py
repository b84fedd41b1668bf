"""Sets up games, and makes moves as the card table would send them."""

from dataclasses import replace
from itertools import count
from random import Random

from trainer.core.advice import Level
from trainer.core.cards import PACK, shuffled, without
from trainer.core.fields import read_cards
from trainer.core.play import LEARNER, Start
from trainer.core.scene import Taps
from trainer.games import GAMES
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid
from trainer.games.zandari.rules.deal import Move
from trainer.matches.history import History
from trainer.matches.played_deals import PlayedDeal, add_deals
from trainer.matches.saved import SAVED_MATCHES, Slot, read_solo
from trainer.matches.solo import YOU, SoloMatch
from trainer.storage.clock import now


def begun(game, seed=0, coaching="off", is_match=False, bots=Level.BEGINNER, **options):
    game, rng = GAMES[game], Random(seed)
    seats, sides = game.play.seats_and_sides(rules := game.rules.read(options))
    history = History.begin(game, Start(rules, rng.randrange(seats), (0,) * sides, shuffled(rng)))
    return SoloMatch.going_on_from(history, seed, bots, coaching, is_match)


def with_history(solo, history):
    """As if the learner had played that deal so far."""
    makers = tuple(YOU if deal.turn == LEARNER else None for deal in history.deals[:-1])
    moves = tuple(map(str, history.moves))
    deal = replace(solo.match.deal, start=history.start, moves=moves, played_by=makers)
    return replace(solo, match=replace(solo.match, deal=deal))


def plain_move(solo):
    history = solo.history
    return history.game.coach.bot_move(history.now.view(LEARNER), Level.BEGINNER, 0)


def advised(solo):
    history = solo.history
    return history.coach.advise(history.now.view(LEARNER)).best.move


def some_moves(solo):
    """Robbing the discards can have millions."""
    return [move for move, _ in zip(solo.history.now.moves(), range(300), strict=False)]


def turns(solo, choose=plain_move):
    """Each of the learner's turns in this deal, and then its end."""
    while not solo.history.now.over:
        yield solo
        solo = solo.then(choose(solo))
    yield solo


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
    solo = found("pedro", lambda at: not at.history.moves and plain_move(at) == Bid(PASS))
    start = replace(solo.history.start, score=(55, 60))
    solo = with_history(solo, History.begin(solo.history.game, start))
    *_, end = turns(solo.then(Bid(14)))
    return end.history


def crowded(**options):
    """Twelve players, and nobody before the learner captured: the table holds 15 cards."""
    solo = begun("zandari", players=12, **options)
    kings, laid = read_cards("KS KH KD KC"), read_cards("QS 10H 9C 8D 7S 6H 5C 4D 3S 2H AC")
    rest = without(PACK, kings + laid)
    hands = (card for n, first in enumerate(laid) for card in (first, *rest[3 * n : 3 * n + 3]))
    start = Start(solo.history.start.rules, LEARNER, (0, 0), (*kings, *hands, *rest[33:]))
    history = History.begin(solo.history.game, start)
    for card in laid:
        history = history.then(Move(card))
    return with_history(solo, history)


def steps(solo, move):
    """The taps for a move. Burying takes two steps: the card, then those under it."""
    taps = solo.history.play.taps_for(solo.history.now, move)
    if taps.choice or len(taps.cards) == 1:
        return [taps]
    return [Taps(taps.cards[:1]), Taps(taps.cards[1:], "these")]


def save(me, solo):
    if solo.is_untouched:  # or Play would deal anew, under the learner's rules
        me.set_rules(solo.history.game.id, solo.history.start.rules)
    slot = Slot(me, solo.history.game)
    slot.save(slot.saved, solo)


def saved(me, game, slot=None):
    """By default, the match that was played last. `me` may be a Driver."""
    kept = SAVED_MATCHES.of(me.site.store.learner(me.token) if hasattr(me, "site") else me, game)
    return read_solo(GAMES[game], kept[slot or kept.latest_first()[0]])


def poor_move(solo):
    """A move that the coach would warn of, if there is one."""
    history = solo.history
    worst = history.coach.advise(history.now.view(LEARNER)).moves[-1]
    return worst.move if worst.grade in ("mistake", "blunder") else None


def finish_deals(me, count=3):
    """After three, the learner is no newcomer."""
    add_deals(me, "zandari", {f"deal{n}": PlayedDeal(at=now(), won=True) for n in range(count)})
