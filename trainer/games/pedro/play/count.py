"""The count at the end of a hand, told throughout as "we" and "they"."""

from collections.abc import Iterator

from trainer.core.cards import Cards
from trainer.core.play import LEARNER, Outcome
from trainer.core.reason import Reason, Signed
from trainer.core.scene import Row, Scene
from trainer.games.pedro.questions.count import told_award
from trainer.games.pedro.questions.told_score import told_close
from trainer.games.pedro.rules.bidding import SLAM
from trainer.games.pedro.rules.counting import Award, awards, piles_won
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.match import Match
from trainer.games.pedro.rules.scoring import BIDDERS, DEFENDERS, needed


def outcome(deal: Deal) -> Outcome:
    assert deal.bidder is not None
    result, we_bid = deal.result, deal.bidder % 2 == LEARNER
    piles = piles_won(deal.tricks, deal.trumps)
    won, change = awards(piles, deal.trumps), facing(result.change, deal.bidder % 2)
    rows = tuple(
        Row(
            Reason("play-pedro-took", ours=side == LEARNER, points=deal.taken[side]),
            _cards_of(won, side),
            "pile",
        )
        for side in (0, 1)
    )
    if deal.rules.spec.counting == "high-low":
        points = tuple(told_award(award, piles) for award in won)
    else:
        points = tuple(told_points(won, side) for side in (0, 1) if deal.taken[side])
    total = Reason("play-pedro-total", us=Signed(change[0]), them=Signed(change[1]))
    lines = (*points, *_surprises(deal), *_score_change(deal, we_bid), total)
    contract = Reason("play-pedro-contract", ours=we_bid, bid=deal.bid)
    scene = Scene(Reason("play-pedro-counted"), rows, trump=deal.trump, facts=(contract,))
    match = Match(deal.rules, deal.score, deal.dealer).after(deal)
    headline = Reason("play-pedro-headline", ours=we_bid, made=result.made)
    ending = _ending(deal, match)
    made = result.made if we_bid else None
    return Outcome(scene, lines, change, match.score, match.winner, ending, headline, made)


def told_points(won: tuple[Award, ...], side: int) -> Reason:
    """One team's point cards, added up."""
    taken = [(award.card, award.points) for award in won if award.side == side and award.card]
    cards = tuple(Reason("play-pedro-card-points", card=card, points=n) for card, n in taken)
    total = sum(points for _, points in taken)
    return Reason("play-pedro-points", ours=side == LEARNER, cards=cards, total=total)


def _cards_of(won: tuple[Award, ...], side: int) -> Cards:
    return tuple(dict.fromkeys(award.card for award in won if award.side == side and award.card))


def _surprises(deal: Deal) -> Iterator[Reason]:
    """Why the count differs from the cards that each team saw itself win."""
    trumps = deal.trumps
    for trick in deal.tricks:
        for two in filter(trumps.stays_home, trick.cards):
            if (side := trick.seat_of(two) % 2) != trick.winner(trumps) % 2:
                yield Reason("play-pedro-two-stays", card=two, ours=side == LEARNER)
    if undealt := trumps.sorted(trumps.point_cards(deal.stock)):
        yield Reason("play-pedro-in-stock", cards=undealt)


def _score_change(deal: Deal, we_bid: bool) -> Iterator[Reason]:
    result, need = deal.result, needed(deal.bid, deal.rules)
    taken, defended = facing(deal.taken, 0 if we_bid else 1)
    gain = result.change[BIDDERS]
    if deal.rules.scoring == "difference":
        points = max(result.change)
        if not result.made:
            yield Reason("play-pedro-set-difference", ours=we_bid, need=need, points=points)
        else:
            ours = we_bid == bool(gain)
            yield Reason("play-pedro-made-difference", ours=ours, need=need, points=points)
        return
    if not result.made:
        yield Reason("play-pedro-set", ours=we_bid, need=need, taken=taken, points=-gain)
    elif deal.bid == SLAM or gain != taken:
        yield Reason("play-pedro-bonus", ours=we_bid, bid=deal.bid, points=gain)
    else:
        yield Reason("play-pedro-made", ours=we_bid, need=need, taken=taken)
    if defended:
        yield Reason("play-pedro-defended", ours=not we_bid, points=result.change[DEFENDERS])


def _ending(deal: Deal, match: Match) -> Reason:
    rules, ours = deal.rules, match.winner == LEARNER
    if deal.result.went_out:
        return Reason("play-pedro-went-out", ours=ours, close=told_close(rules))
    if rules.ending == "must-bid" and max(match.score) >= rules.target:
        if match.winner is None:
            return Reason("play-pedro-must-bid", target=rules.target)
        return Reason("play-pedro-won-by-bidding", ours=ours, target=rules.target)
    both = min(match.score) >= rules.target
    if match.winner is None:
        return Reason("play-pedro-goes-on", both=both, target=rules.target)
    return Reason("play-pedro-target-reached", ours=ours, both=both, target=rules.target)
