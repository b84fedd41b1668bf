"""When a hand of Pedro from memory has enough for its review."""

from random import Random

import pytest

from tests.matches.memories import from_memory, played_well, random_deal
from tests.rule_mixes import rule_mixes
from trainer.games import GAMES
from trainer.matches.entering import read_entry


def is_enough(whole, count):
    prompt = read_entry(tuple(from_memory(whole, count).splitlines())).prompt
    return prompt is None or prompt.is_optional


def outcomes(deal, rng):
    """Who could still take the points, by random play."""
    found = set()
    for _ in range(12):
        end = deal
        while not end.over:
            end = end.play(rng.choice(list(end.moves())))
        found.add(end.taken)
    return found


@pytest.mark.parametrize("rules", rule_mixes(GAMES["pedro"], 8), ids=range(12))
def test_no_trump_that_could_change_the_points_is_left_out(rules):
    rng, early = Random(0), 0
    for seed in range(4):
        whole = random_deal("pedro", seed, **rules.model_dump())
        turns = [at for at, deal in enumerate(whole.deals[:-1]) if deal.phase == "play"]
        for at in (at for at in turns if whole.deals[at].turn == 0):
            deal = whole.deals[at]
            if is_enough(whole, at):
                early += 1
                assert (
                    not deal.trumps.among(deal.hands[0])
                    or not whole.play.has_choice(deal)
                    or len(outcomes(deal, rng)) == 1
                )
    assert early


def test_a_lead_is_asked_for_though_we_have_no_trump():
    whole = played_well("pedro", 253)
    deal = whole.deals[22]
    assert not deal.trumps.among(deal.hands[0]) and not deal.trick_cards
    assert not whole.coach.advise(deal.view(0)).moves[-1].grade.good
    assert not any(is_enough(whole, count) for count in (21, 22))


@pytest.mark.parametrize(("scorer", "enough"), [("holder", True), ("winner", False)])
def test_the_two_is_at_stake_only_where_it_can_be_caught(scorer, enough):
    lines = (
        "game: pedro",
        f"rules: two_scores_for:{scorer}",
        "dealer: 4",
        "hand 1: AS KS QS 9S 8S 2S 4H 3H 2H",
        "bids: 10 pass pass pass",
        "trump: S",
        "trick: AS JS 5S 10S",
        "trick: KS 3S 5C 4S",
    )
    assert read_entry(lines).prompt.is_optional is enough
