from dataclasses import replace
from random import Random

import pytest

from tests.games.pedro.coach.tables import (
    EVERY_OPTION,
    lopsided,
    mixed_rules,
    plain_move,
    positions,
    wild_move,
)
from trainer.core.advice import Grade, Level
from trainer.core.cards import Suit
from trainer.core.reason import Illegal
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.sampling import hidden_hands
from trainer.games.pedro.coach.values import analysis, stakes
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Name
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import can_go_out
from trainer.games.pedro.rules.view import Phase
from trainer.language import language

COACH = load_coach()


@pytest.mark.slow
def test_bots_finish_a_hand_legally_under_every_option(hasty):
    for seed, rules in enumerate(EVERY_OPTION):
        rng = Random(seed)
        deal = lopsided(rules, rng) if seed % 2 else Deal.shuffled(rules, rng)
        while not deal.over:
            deal = deal.play(COACH.bot_move(deal.view(deal.turn), rng.choice(list(Level)), seed))
        assert len(deal.tricks) == rules.spec.hand_size


@pytest.mark.slow
def test_any_legal_move_in_any_phase_is_graded_and_explained(hasty):
    say, phases = language(), set()
    for seed in range(36):
        rng = Random(seed)
        rules = mixed_rules(Random(seed % 18))
        deal = lopsided(rules, rng) if seed % 3 else Deal.shuffled(rules, rng)
        if seed % 9 == 0:
            deal = replace(deal, score=(rules.target - 3, rules.target - rng.randint(1, 20)))
        while not deal.over:
            view, spades = deal.view(deal.turn), Name(Suit.SPADES)
            move = wild_move(view, rng) if view.fault(spades) else spades
            advice = COACH.advise(view)
            assert advice.best.grade is Grade.BEST
            assert not any(view.fault(valued.move) for valued in advice.moves)
            assert COACH.grade(view, move).loss >= 0
            for told in (move, advice.best.move):
                assert say.all(COACH.explain(view, told)).endswith(".")
            assert say.fact(COACH.hint(view))
            if seed % 3 == 0 and not COACH.grade(view, move).grade.good:
                assert all(say.fact(step.prompt) for step in COACH.demonstrate(view, move))
            phases.add(deal.phase)
            deal = deal.play(move)
    assert phases == set(Phase) - {Phase.OVER}


def test_moving_hidden_cards_never_changes_advice(hasty):
    for seed in range(6):
        rng = Random(seed)
        start = Deal.shuffled(mixed_rules(Random(seed)), rng)
        for deal in list(positions(start, plain_move, rng))[:-1]:
            others = [seat for seat in range(4) if seat != deal.turn]
            hidden = [card for seat in others for card in deal.hands[seat]]
            rng.shuffle(hidden)
            hands = tuple(
                tuple(hidden.pop() for _ in hand) if seat in others else hand[::-1]
                for seat, hand in enumerate(deal.hands)
            )
            moved = replace(deal, hands=hands, stock=deal.stock[::-1])
            advice = COACH.advise(deal.view(deal.turn))
            analysis.analysed.cache_clear()
            hidden_hands.knowledge_of.cache_clear()
            assert COACH.advise(moved.view(deal.turn)) == advice


def test_an_illegal_move_gets_its_rule():
    view = Deal.shuffled(PedroRules(), Random(0)).view(1)
    assert COACH.explain(view, Bid(3))[0].id == "bid-below-minimum"
    with pytest.raises(Illegal):
        COACH.grade(view, Bid(3))


@pytest.mark.parametrize("ending", ["bidder-goes-out", "must-bid"])
def test_match_odds_match_simulated_matches(ending):
    """Against matches drawn hand by hand from the same results, and scored by the rules."""
    rules, rng = PedroRules.read({"ending": ending}), Random(0)
    groups = stakes._hand_results(rules)
    hands = [(*key, change) for key, group in groups.items() for change in group]
    chances = [chance for group in groups.values() for chance in group.values()]
    draws = iter(rng.choices(hands, chances, k=300_000))

    def dealers_win(score):
        dealers_bid, made, change = next(draws)
        after = (score[0] + change[0], score[1] + change[1])
        if made and can_go_out(score, rules):
            return dealers_bid
        if ending == "must-bid":
            if made and after[not dealers_bid] >= rules.target:
                return dealers_bid
        elif (after[0] >= rules.target) != (after[1] >= rules.target):
            return after[0] >= rules.target
        return not dealers_win(after[::-1])

    for score in [(0, 0), (30, 45), (56, 60), (61, 40), *[(66, 70)] * (ending == "must-bid")]:
        won = sum(dealers_win(score) for _ in range(4_000)) / 4_000
        assert stakes.dealers_chance(score, rules) == pytest.approx(won, abs=0.025)
