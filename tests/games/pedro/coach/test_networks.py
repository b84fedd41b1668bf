import pytest

from trainer.core.cards import Suit
from trainer.core.fields import read_cards
from trainer.games.pedro.coach.kernels.masks import SUITS, seeded
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.deals import Deals
from trainer.games.pedro.rules.options import PedroRules


@pytest.mark.parametrize("variant", ["standard", "nicaragua"])
def test_where_the_two_can_be_caught_the_simulated_players_guard_it(variant):
    rules = PedroRules.read({"variant": variant, "two_scores_for": "winner"})
    hand = read_cards("2S 9S 7S 4S 3H 4H 6D 7D 8D")[: rules.spec.dealt]

    def brought_home(network):
        deals = Deals.sample(rules, network, 4_000, seeded(0), ours=1, hand=hand)
        defenders_trumps = deals.points(0, 7, SUITS.index(Suit.SPADES))[:, 3]
        return (defenders_trumps & 1).mean()

    usual = learned(rules.reset("two_scores_for"))
    assert brought_home(learned(rules)) > brought_home(usual) + 0.1
