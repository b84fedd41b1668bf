import pytest

from tests.solving import solve, verdict


def playing(hand, trick, **more):
    return {"ask": "legal-cards", "trump": "H", "hand": hand, "trick": trick, **more}


TRICK = {"ask": "trick", "trump": "H", "trick": "AH 2H 5H 3H"}
FAILED = {"ask": "score", "score": [3, 0], "bid": 9, "taken": [8, 6]}
OUT = {"ask": "score", "score": [55, 61], "bid": 7, "taken": [7, 7]}
STRICT = {"follow": "strict"}
KEEPING, CUTTING = {"keep_non_trumps": True}, {"extra_trumps": "discard"}
SEVEN = {"ask": "discard", "trump": "H", "hand": "AH 5D 3H 4H 6H 7H 8H QS 9D"}
CATCH_FIVE = {"ask": "point-cards", "trump": "H", "hand": "AH KH 2H JH 5D", "rules": "catch-five"}
SLAM = {"ask": "seats", "bids": [7, "pass", "pass", "28-56"], "rules": {"dealer_slam": "ace-king"}}
MISTAKES = [
    (playing("5D KC", "AH"), "KC", "off-five-is-trump", "your 5♦ is a trump too"),
    (playing("9D 3H", "5D"), "9D", "off-five-led", "5♦ is the off-five"),
    (playing("5D 9D", "KD", rules=STRICT), "5D", "off-five-left-its-suit", "follow with 9♦"),
    (playing("9H KC", "AH"), "KC", "must-follow-trump", "must play one: 9♥"),
    (playing("4C 9H 8S", "KC"), "8S", "follow-or-trump", "Follow with 4♣, or trump with 9♥"),
    (playing("4C 9H", "KC", rules=STRICT), "9H", "must-follow-suit", "Play 4♣, not 9♥"),
    (playing("4C 9H", "KC"), "AS", "not-in-hand", "A♠"),
    ({"ask": "trumps", "trump": "H", "hand": "AH 5D"}, "AH", "off-five-missed", "5♦"),
    ({"ask": "trumps", "trump": "H", "hand": "AH 5S"}, "AH 5S", "five-of-other-colour", "5♠"),
    (TRICK | {"trick": "KD 5D AD 3C"}, "AD", "off-five-wins-as-trump", "It beats A♦"),
    (TRICK | {"trick": "5H 5D 4H 3C"}, "5D", "off-five-rank", "5♥ beats 5♦"),
    (TRICK | {"trick": "KC 2H AC 3C"}, "AC", "trump-beats-suit", "2♥"),
    (TRICK | {"trick": "4C AS 9C 3C"}, "AS", "off-suit-cannot-win", "A♠"),
    (TRICK, {"winner": "AH", "points": [7, 0]}, "two-stays-home", "2♥ scores for the team"),
    (TRICK | {"trick": "3C AC 2H 4C"}, [0, 1], "two-stays-home", "2♥ scores for the team"),
    (SEVEN | {"rules": KEEPING}, "QS", "kept-non-trump", "9♦"),
    (SEVEN, "QS 9D 3H", "discarded-trump", "3♥"),
    (SEVEN | {"rules": CUTTING}, "QS 9D AH", "discarded-point-card", "A♥"),
    (CATCH_FIVE, "JH", "point-card-missed", "A♥"),
    ({"ask": "read-draw", "drew": 0}, 10, "kept-cards-are-trumps", "at least 6"),
    ({"ask": "read-draw", "drew": 7, "rules": "nicaragua"}, 1, "kept-cards-are-trumps", "nothing"),
    ({"ask": "legal-bids", "bids": [9]}, 9, "bid-too-low", "bid 10 or more"),
    ({"ask": "legal-bids", "bids": []}, 6, "bid-below-minimum", "lowest bid is 7"),
    ({"ask": "legal-bids", "bids": []}, 15, "bid-too-high", "at most 14"),
    ({"ask": "legal-bids", "bids": ["pass"] * 3}, "pass", "dealer-must-bid", "at least 7"),
    (FAILED, {"score": [11, 6], "winner": None}, "failed-bid-scored", "lose 9 instead"),
    (FAILED, {"score": [2, 6], "winner": None}, "set-loses-the-bid", "the bid: 9"),
    (FAILED, {"score": [-6, 0], "winner": None}, "defenders-always-score", "took: 6"),
    (OUT, {"score": [62, 68], "winner": "defenders"}, "bidder-goes-out", "55 or more"),
]


@pytest.mark.parametrize(
    ("puzzle", "tried", "rule", "words"), MISTAKES, ids=[m[2] for m in MISTAKES]
)
def test_each_mistake_is_told_with_the_learners_cards(puzzle, tried, rule, words):
    told = verdict({"game": "pedro"} | puzzle, tried)
    assert (told["correct"], told["rule"]) == (False, rule)
    assert words in told["explanation"]


@pytest.mark.parametrize("card", ["4C", "9H"])
def test_every_legal_card_is_accepted(card):
    assert verdict({"game": "pedro"} | playing("4C 9H 8S", "KC"), card)["correct"]


@pytest.mark.parametrize(
    ("puzzle", "tried"),
    [
        (SEVEN | {"rules": CUTTING}, "QS 9D"),
        (SEVEN | {"rules": CUTTING}, "QS 9D 3H"),
        (CATCH_FIVE, "AH 2H JH"),
        ({"ask": "read-draw", "drew": 0}, 7),
        (SLAM | {"who": "bidder"}, 0),
    ],
)
def test_a_right_answer_in_a_corner_of_the_rules_is_accepted(puzzle, tried):
    assert verdict({"game": "pedro"} | puzzle, tried)["correct"]


@pytest.mark.parametrize(
    ("hand", "rules", "words"),
    [
        ("AH 3H KC QC JC 9C", KEEPING, "9 cards, so you then discard 3"),
        ("AH 3H 7H 8H 9H", CUTTING, "8 cards, so you then discard 2"),
        ("AH 3H 7H 8H 9H", {}, "8 cards, which is allowed"),
    ],
)
def test_a_dealer_robbing_past_six_is_told_what_follows(hand, rules, words):
    puzzle = {"game": "pedro", "ask": "rob", "trump": "H", "stock": "5D 2C 4H 6H"}
    assert words in solve(puzzle | {"hand": hand, "rules": rules})["explanation"]
