"""The drills of memory, against a count of the real deal's piles and of what was shown."""

from itertools import islice
from random import Random

import pytest

from tests.rule_mixes import rule_mixes
from tests.solving import solve, verdict
from trainer.core.cards import JACK, PACK
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.generate import generate
from trainer.games.zandari import ZANDARI
from trainer.games.zandari.questions.memory import LONGEST, SHORTEST, Memory
from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.options import PLAYER_COUNTS
from trainer.language import language, language_codes

THEMES = [theme.id for theme in Memory.themes]
TABLES = [*rule_mixes(ZANDARI, 6), *(ZANDARI.rules(players=n) for n in PLAYER_COUNTS[3:])]
DRILL = {
    "game": "zandari",
    "ask": "memory",
    "table": "4D 5C 10D KH",
    "plays": ["9C takes 4D 5C", "JS takes 10D KH", "JH", "3C"],
}


def by_looking(deal):
    """Every answer, from where the cards of a real deal lie."""
    unplayed = {*deal.stock, *(card for hand in deal.hands for card in hand)}
    places = {"out": unplayed, "table": deal.table}
    places |= zip(("us", "them", "right"), deal.piles, strict=False)
    where = {str(card): name for name, cards in places.items() for card in cards}
    return {
        "jacks": sum(card.rank == JACK and card not in unplayed for card in PACK),
        "clubs": sum(str(card).endswith("C") for card in deal.piles[0]),
        "cards": len(deal.piles[0]),
        "big-one": where["10D"],
        "small-one": where["2C"],
    }


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: str(rules.changes()))
def test_a_drill_agrees_with_the_deal_that_it_shows(rules):
    rng = Random(str(rules))
    for _ in range(3):
        deal = start = Deal.shuffled(rules, rng, rng.randrange(rules.players))
        for length in range(1, LONGEST + 1):
            deal = deal.play(rng.choice(deal.moves()))
            if length % 6 not in (1, 5):
                continue
            plays = [str(move) for _, move in deal.plays]
            for about, right in by_looking(deal).items():
                fields = {"about": about, "table": start.table, "plays": plays, "first": start.turn}
                drill = Memory.read(fields, rules)
                assert [one for one in drill.options() if not drill.fault(one)] == [right]
                assert drill.scene().rows[0].cards == deal.table


@pytest.mark.parametrize("theme", THEMES)
def test_every_drill_can_be_watched_and_told_in_every_language(theme):
    for rules in TABLES:
        for drill in islice(generate(ZANDARI, [theme], rules, seed=2), 2):
            opening, *plays = drill.lead_in()
            assert opening.rows[0].cards == drill.table
            assert [set(scene.prompt.cards) for scene in plays] == [
                {move.card, *move.takes} for move in drill.plays
            ]
            assert not any(scene.choices or scene.tappable for scene in (opening, *plays))
            verdicts = [reason for one in drill.options() for reason in drill.judge(one).reasons]
            told = [opening.prompt, plays[-1].prompt, drill.hint(), *verdicts]
            assert all(language(code).fact(one) for code in language_codes() for one in told)
            assert drill.house_rules() == ()


@pytest.mark.parametrize("theme", THEMES)
def test_difficulty_grows_with_the_length(theme):
    drills = list(Memory.candidates(Random(0), ZANDARI.rules(), theme))
    assert [len(drill.plays) for drill in drills] == list(range(SHORTEST, LONGEST + 1))
    levels = [without_bots(drill) for drill in drills]
    assert levels == sorted(set(levels))
    assert levels[0] < 0.25 and levels[-1] > 0.6


def test_the_place_of_a_button_does_not_give_the_answer_away():
    drills = islice(generate(ZANDARI, ["cards-taken"], ZANDARI.rules(), seed=0), 60)
    assert {drill.options().index(drill.solve()) for drill in drills} == set(range(5))


@pytest.mark.parametrize(
    ("about", "tried", "rule", "words"),
    [
        ("jacks", 2, None, "J♠ and J♥"),
        ("jacks", 1, "jacks-miscounted", "too few. 2 jacks have been played: J♠ and J♥"),
        ("clubs", 1, "played-club-counts", "so count 9♣"),
        ("clubs", 3, "clubs-miscounted", "too many. Your pile has 2 clubs: 9♣ and 5♣"),
        ("cards", 2, "played-card-counts", "you won 3 with 9♣"),
        ("big-one", "out", "point-card-misplaced", "Your opponent took 10♦ and K♥ with J♠"),
        ("small-one", "us", "point-card-misplaced", "2♣ has not been played"),
    ],
)
def test_a_miss_is_told_with_the_cards(about, tried, rule, words):
    told = verdict(DRILL | {"about": about}, tried)
    assert told["rule"] == rule
    assert words in told["explanation"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"table": "4D 5C 10D"}, "opens with four cards"),
        ({"table": "4D 5C 10D JC"}, "none of them is a jack"),
        ({"plays": "9C takes 4D 5C"}, "is not a list of plays"),
        ({"plays": []}, "from 1 to 47 plays"),
        ({"plays": ["3C"] * 48}, "from 1 to 47 plays"),
        ({"plays": ["QS", "9C"]}, "Play 2 breaks a rule. A card that can capture must"),
        ({"plays": ["9C takes 4D 5C", "5C"]}, "5♣"),
        ({"plays": ["9X"]}, "not a card"),
        ({"first": 2}, "from 0 to 1"),
    ],
)
def test_a_deal_that_cannot_be_is_refused_with_the_cause(change, words):
    assert words in str(solve(DRILL | {"about": "jacks"} | change)["error"])
