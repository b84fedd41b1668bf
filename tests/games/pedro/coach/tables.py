"""Rules and hands that the coach's tests share."""

from itertools import islice
from random import Random

from trainer.core.cards import PACK, Suit
from trainer.core.reason import BadInput
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.coach.kernels.masks import bit_of
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import OPTIONS, VARIANTS, PedroRules
from trainer.games.pedro.rules.view import Phase


def _every_option():
    for variant in VARIANTS:
        for option in OPTIONS[1:]:
            for value in option.values[:3]:
                try:
                    yield PedroRules.read({"variant": variant, option.name: value})
                except BadInput:
                    continue


def mixed_rules(rng):
    """A variant with about half of the house rules that it allows."""
    rules = PedroRules.read({"variant": rng.choice(["standard", *VARIANTS])})
    for option in OPTIONS[1:]:
        try:
            if rng.random() < 0.5:
                rules = rules.changed(**{option.name: rng.choice(option.values)})
        except BadInput:
            continue
    return rules


EVERY_OPTION = list(dict.fromkeys(_every_option()))


def wild_move(view, rng):
    return rng.choice(list(islice(view.moves(), 300)))


def plain_move(view, rng):
    return simple_move(view)


def positions(deal, choose, rng):
    while not deal.over:
        yield deal
        deal = deal.play(choose(deal.view(deal.turn), rng))
    yield deal


def first_lead(rules, seed, choose=plain_move):
    rng = Random(seed)
    start = Deal.shuffled(rules, rng, rng.randrange(4))
    return next(deal for deal in positions(start, choose, rng) if deal.phase is Phase.PLAY)


def lopsided(rules, rng):
    """A deal in which the first hand or the stock holds most of the spades, as burying needs."""
    pack = rng.sample(PACK, len(PACK))
    spades = [at for at, card in enumerate(pack) if card.suit is Suit.SPADES][:8]
    places = rng.choice([[0, 1, 2, 12, 13, 14, 24, 25], list(range(44, 52))])
    for card, place in zip([pack[at] for at in spades], places, strict=True):
        at = pack.index(card)
        pack[at], pack[place] = pack[place], pack[at]
    return Deal.from_pack(tuple(pack), rules, rng.randrange(4))


def cards_of(mask, trumps):
    return trumps.sorted(card for card in PACK if int(mask) >> bit_of(card, trumps) & 1)
