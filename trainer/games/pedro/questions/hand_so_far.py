"""Rebuilds a seat's View from the few lines of a `best-card` position, refusing what cannot be."""

from trainer.core.cards import PACK, Cards, Suit, without
from trainer.core.fields import refuse_repeats
from trainer.core.reason import BadInput, Reason
from trainer.games.pedro.coach import load_knowledge
from trainer.games.pedro.coach.sampling.seen import plays_so_far
from trainer.games.pedro.questions.layout import check_to_play, seat_label
from trainer.games.pedro.rules import bidding
from trainer.games.pedro.rules.bidding import PASS, SEATS, SLAM, Call
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair
from trainer.games.pedro.rules.tricks import Trick, card_fault, winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View


def tricks_so_far(
    trumps: Trumps, hand: Cards, trick: Cards, earlier: tuple[Cards, ...]
) -> list[Trick]:
    """With seat 0 to play. Each trick's winner led the next, which fixes who led them all."""
    size = trumps.rules.spec.hand_size
    check_to_play(hand, trick, trumps.rules)
    if len(hand) + len(earlier) != size:
        counts = {"held": len(hand), "tricks": len(earlier), "size": size}
        raise BadInput(Reason("pedro-tricks-missing", **counts), "earlier" if earlier else "hand")
    refuse_repeats(hand, trick, *earlier)
    tricks = [Trick(-len(trick) % SEATS, trick)]
    for cards in reversed(earlier):
        if len(cards) != SEATS:
            raise BadInput(Reason("trick-needs-four", count=len(cards)), "earlier")
        winner = cards.index(winning_card(cards, trumps))
        tricks.insert(0, Trick((tricks[0].leader - winner) % SEATS, cards))
    return tricks


def auction(
    rules: PedroRules, place: int, bid: Call | None, bids: tuple[Call, ...]
) -> tuple[Call, ...]:
    """All four calls, when the bidder spoke at `place`."""
    field = "bids" if bids else "bid"
    if bid == PASS:
        raise BadInput(Reason("pedro-auction-misfits"), "bid")
    if not bids:
        least = rules.forced_bid if place == SEATS - 1 else rules.min_bid
        bids = tuple(
            (least if bid is None else bid) if at == place else PASS for at in range(SEATS)
        )
    if len(bids) != SEATS:
        raise BadInput(Reason("needs-four-calls", count=len(bids)), field)
    for at, call in enumerate(bids):
        fault = bidding.call_fault(bids[:at], call, (), rules)
        if fault and not (call == SLAM and fault.id == "slam-needs-cards"):
            told = Reason("earlier-call-illegal", place=at + 1, why=fault)
            raise BadInput(told if field == "bids" else fault, field)
    if bidding.highest(bids) != place or bid not in (None, bids[place]):
        raise BadInput(Reason("pedro-auction-misfits"), field)
    return bids


def view_of(
    trump: Suit,
    rules: PedroRules,
    hand: Cards,
    tricks: list[Trick],
    dealer: int,
    calls: tuple[Call, ...],
    drew: tuple[int, ...],
    score: Pair,
) -> View:
    spec, now = rules.spec, tricks[-1]
    played = {now.seat_of(card) for card in now.cards}
    return View(
        rules=rules,
        dealer=dealer,
        score=score,
        phase=Phase.PLAY,
        turn=0,
        calls=calls,
        trump=trump,
        discarded=tuple(spec.dealt - spec.hand_size + count for count in drew),
        drawn=drew,
        tricks=tuple(tricks[:-1]),
        trick=now,
        seat=0,
        hand=hand,
        hand_sizes=tuple(len(hand) - (seat in played) for seat in range(SEATS)),
    )


def check_story(view: View) -> None:
    """Raises BadInput unless the cards played and the draws can all be true."""
    trumps, plays, rules = view.trumps, plays_so_far(view), view.rules
    for at, (seat, card, _) in enumerate(plays):
        later = tuple(other for player, other, _ in plays[at:] if player == seat)
        held = later + (view.hand if seat == 0 else ())
        before = tuple(other for _, other, _ in plays[at - at % SEATS : at])
        if at == 0:
            held = _filled(held, trumps)
        if card_fault(held, before, card, trumps):
            broke = Reason("pedro-earlier-card-illegal", seat=seat_label(seat), card=card)
            raise BadInput(broke, "earlier")
    ours = trumps.among((*view.hand, *(card for seat, card, _ in plays if seat == 0)))
    kept = rules.spec.hand_size - view.drawn[0] if view.drawn else 0
    if kept > len(ours) and not (rules.keep_non_trumps or rules.spec.free_discard):
        raise BadInput(Reason("pedro-drew-too-few", kept=kept, held=len(ours)), "drew")
    if load_knowledge(view).example is None:
        raise BadInput(Reason("pedro-no-layout-fits"), "drew" if view.drawn else "earlier")


def _filled(known: Cards, trumps: Trumps) -> Cards:
    """The rules know the opening lead by a full hand. Side cards add no duty to a leader."""
    side_cards = without(PACK, (*known, *trumps.all()))
    return (*known, *side_cards)[: trumps.rules.spec.hand_size]
