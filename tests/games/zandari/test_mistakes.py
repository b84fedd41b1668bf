import pytest

from tests.solving import solve, verdict

SEVERAL = {"multiple_captures": True}


@pytest.mark.parametrize(
    ("table", "card", "tried", "rules", "rule", "words"),
    [
        ("9H 3S 4D", "10C", "9H 3S", {}, "wrong-sum", "9♥ + 3♠ make 12"),
        ("9H AS AD", "10C", "9H AS AD", {}, "one-set-only", "9♥ + A♠ + A♦ make 11"),
        ("8C 3H 5S", "8D", "8C 3H 5S", {}, "two-sets", "8♣ or 3♥ + 5♠"),
        ("7H 7S", "7D", "7H 7S", {}, "one-match-only", "7♥ and 7♠"),
        ("KH KS", "KD", "KH KS", {}, "one-match-only", "K♥ and K♠"),
        ("AH 9C", "AS", "", {}, "must-capture", "A♠ can take A♥"),
        ("QH 4C 3D", "7S", "QH 4C 3D", {}, "picture-in-sum", "Q♥"),
        ("10H 3C", "KS", "10H 3C", {}, "picture-takes-its-rank", "K♠ has no number"),
        ("KD 4C", "JS", "4C", {}, "jack-takes-all", "must take K♦ too"),
        ("KD 4C", "JS", "", {}, "jack-must-take", "J♠"),
        ("JH 4C", "5S", "JH 4C", {}, "dried-jack", "J♥ is a dried jack"),
        ("6C 5S", "AS", "6C 5S", {}, "ace-is-one", "6♣ + 5♠ make 11"),
        ("6C 5S", "6S", "6D", {}, "not-on-table", "6♦"),
        ("2H 3C 4D 7S", "9C", "2H 3C 4D 7S", SEVERAL, "sets-share-a-card", "2♥ + 7♠"),
        ("8C 3H", "8D", "8C 3H", SEVERAL, "left-over-cards", "leaves 3♥"),
    ],
)
def test_each_mistake_is_told_with_the_learners_cards(table, card, tried, rules, rule, words):
    puzzle = {"game": "zandari", "ask": "captures", "table": table, "card": card, "rules": rules}
    told = verdict(puzzle, tried)
    assert (told["correct"], told["rule"]) == (False, rule)
    assert words in told["explanation"]


def test_finding_them_all_takes_any_order_and_names_a_missed_one():
    puzzle = {
        "game": "zandari",
        "ask": "captures",
        "table": "9H AS AD",
        "card": "10C",
        "form": "all",
    }
    assert verdict(puzzle, [["AD", "9H"], ["9H", "AS"]])["correct"]
    told = verdict(puzzle, [["AD", "9H"]])
    assert told["rule"] == "missed-capture"
    assert "9♥ + A♠" in told["explanation"]


def test_a_house_rule_is_named_only_when_it_decides():
    puzzle = {"game": "zandari", "ask": "captures", "rules": {"ace_eleven": True}, "card": "AS"}
    named = "an ace counts 1 or 11"
    assert named in verdict(puzzle | {"table": "6C 5S"}, "")["explanation"]
    assert named not in verdict(puzzle | {"table": "AC 5S"}, "")["explanation"]


@pytest.mark.parametrize(
    ("table", "card", "words"),
    [
        ("AH 2D 3S 5C 8D", "8C", "A♥ + 2♦ + 5♣ and 3♠ + 5♣ each fit 8♣, but they share 5♣"),
        ("9H AS AD 10S", "10C", "but they share 9♥"),
    ],
)
def test_the_sets_said_to_share_a_card_do(table, card, words):
    puzzle = {"game": "zandari", "ask": "captures", "table": table, "card": card, "rules": SEVERAL}
    assert words in verdict(puzzle, table)["explanation"]


@pytest.mark.parametrize(
    ("table", "card", "tried", "rule"),
    [
        ("9H AS AD", "10C", ["9H AS", "9H AD"], None),
        ("9H AS AD", "10C", ["9H", "AS"], "missed-capture"),
        ("9H AS AD", "10C", "9H AS", "missed-capture"),
        ("7H 3S 4D", "7C", ["7H", "3S 4D"], None),
        ("7H 7S", "7C", ["7H", "7S"], None),
        ("7H 7S", "7C", "7H 7S", "one-match-only"),
        ("KH", "7C", [], None),
        ("7H", "7C", "", "must-capture"),
    ],
)
def test_a_list_of_captures_may_be_written_with_strings(table, card, tried, rule):
    puzzle = {"game": "zandari", "ask": "captures", "table": table, "card": card, "form": "all"}
    assert verdict(puzzle, tried)["rule"] == rule


@pytest.mark.parametrize(
    ("players", "position", "answer"),
    [
        (8, {"ask": "next-hand", "table": "5H", "stock": 16}, "two-each"),
        (3, {"ask": "next-hand", "table": "5H", "stock": 36}, "four-each"),
        (6, {"ask": "seats", "who": "cutter"}, [5]),
        (3, {"ask": "seats", "who": "next-dealer", "dealer": 2}, [0]),
        (2, {"ask": "seats", "who": "first", "dealer": 1}, [0]),
        (3, {"ask": "seats", "who": "partner"}, None),
    ],
)
def test_a_position_that_names_no_players_has_those_of_the_rules(players, position, answer):
    puzzle = {"game": "zandari", "rules": {"players": players}} | position
    assert solve(puzzle).get("answer") == answer
