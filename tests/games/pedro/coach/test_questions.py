import subprocess
import sys
from random import Random

import pytest

from tests.games.pedro.coach.tables import first_lead, mixed_rules, plain_move, positions
from tests.solving import solve
from trainer.core.advice import Grade
from trainer.core.fields import read_cards
from trainer.core.reason import BadInput
from trainer.games.pedro import PEDRO
from trainer.games.pedro.questions.best_card import BestCard
from trainer.games.pedro.rules.options import PedroRules
from trainer.language import language

say = language()
RUBBISH = "7S 8S 2D 9H 8H 7D 6D 3C 4C"
ACE_KING_QUEEN = "AS KS QS 9H 8H 7D 6D 3C 4C"
ASKS = ("rule-of-thumb", "bid", "name-suit", "best-card", "endgame")


def ask(name, rules=None, **position):
    return PEDRO.questions[name].read(position, PedroRules.read(rules))


def verdict(question, answer):
    found = question.judge(question.read_try(answer))
    assert say.all(found.reasons)
    return found


def test_a_bid_has_a_value_for_every_legal_call():
    values = ask("bid", hand=ACE_KING_QUEEN, bids=[7]).values()
    assert {entry["move"] for entry in values} == {"pass", *range(8, 15)}
    assert [entry["value"] for entry in values] == sorted(e["value"] for e in values)[::-1]
    for entry in values:
        assert 0 < entry["error"] < 0.3 and "win" not in entry
        assert ("make" in entry) == (entry.get("trump") == "S") == (entry["move"] != "pass")


def test_the_chance_to_win_decides_when_the_match_can_end():
    assert "win" not in ask("bid", hand=RUBBISH, score=[47, 47]).values()[0]
    chances = [entry["win"] for entry in ask("bid", hand=RUBBISH, score=[30, 48]).values()]
    assert chances == sorted(chances, reverse=True) and 0 < chances[0] < 0.5


def test_a_sure_bid_that_goes_out_wins_the_match():
    best = ask("bid", hand="AS KS QS JS 10S 5S 5C 2S 3D", bids=["pass"] * 3, score=[55, 61])
    assert best.values()[0]["win"] > 0.999


@pytest.mark.parametrize(
    ("position", "call", "rule"),
    [
        ({"hand": RUBBISH, "bids": [8]}, 9, "bid-too-weak"),
        ({"hand": ACE_KING_QUEEN, "bids": [7]}, "pass", "missed-bid"),
        ({"hand": ACE_KING_QUEEN, "bids": [7]}, 14, "overbid"),
        ({"hand": "AS KS QS JS 5S 5C 6D 3C 4C"}, 7, "underbid"),
        ({"hand": RUBBISH, "bids": [8, "pass"]}, 9, "bid-over-partner"),
        ({"hand": ACE_KING_QUEEN, "bids": ["pass"] * 3}, 10, "needless-raise"),
        ({"hand": RUBBISH, "bids": ["pass"] * 3}, "pass", "dealer-must-bid"),
        ({"hand": RUBBISH, "bids": [8]}, 8, "bid-too-low"),
    ],
)
def test_each_poor_call_has_its_own_rule(position, call, rule):
    assert verdict(ask("bid", **position), call).rule == rule


def test_a_house_rule_that_decides_the_bid_is_named():
    position = {"hand": "AS KS QS JS 2S 9H 8H 7D 3C", "bids": ["pass"] * 3}
    doubled = ask("bid", {"double_fourteen": True, "target": 100}, **position)
    assert doubled.solve() == (14,)
    assert doubled.house_rules()[0].facts["rules"] == (doubled.rules.told("double_fourteen"),)
    assert not ask("bid", {"first_lead": "trump"}, **position).house_rules()


def test_top_trumps_beat_length():
    question = ask("name-suit", hand="AS KS QS 9H 8H 7H 4H 3C 4D")
    assert question.solve() == ("S",)
    assert verdict(question, "hearts").rule == "weaker-suit"


@pytest.mark.parametrize(
    ("position", "good", "poor", "idea"),
    [
        ({"hand": "5S 9S 3S 8D 4H 7C", "trick": "AS 4S"}, "5S", "3S", "feed-five"),
        ({"hand": "5S 3S 8D 4H 7C 9C", "trick": "KH 2H 9H"}, "5S", "4H", "five-home"),
        ({"hand": "5S 9S 3S 8D 4H 7C", "trick": "AS"}, "3S", "5S", "hold-five"),
        ({"hand": "AS 3S 8D 4H 7C 9C", "trick": "8S 4S 5C"}, "AS", "3S", "catch-five"),
        ({"hand": "AS 9S 3S 8D 4H 7C", "trick": "KH 2H"}, "9S", "4H", "cinch"),
    ],
)
def test_a_card_is_told_by_its_idea(position, good, poor, idea):
    question = ask("best-card", trump="S", **position)
    assert verdict(question, good).correct
    assert verdict(question, poor).rule == f"pedro-{idea}"
    assert len(question.refutation(question.read_try(poor))) > 1


def test_an_ending_counts_the_two_for_its_holder():
    hands = ["AC 5C 2C", "QS 5H 8D", "8C AH", "5S KH"]
    question = ask("endgame", trump="C", trick="4C 10C", hands=hands)
    values = {str(entry["move"]): entry["value"] for entry in question.values()}
    assert values == {"AC": 13, "2C": 12, "5C": 7}
    assert verdict(question, "5C").grade is Grade.BLUNDER
    assert verdict(question, "8D").rule == "not-in-hand"
    played = [scene.seats[0].played for scene in question.refutation(read_cards("5C")[0])]
    assert str(played[0]) == "5C"


@pytest.mark.parametrize(
    ("bids", "call"), [([], 7), ([8], 9), ([9], "pass"), ([7, "pass"], "pass"), ([7, 8, 9], 10)]
)
def test_the_rule_of_thumb(bids, call):
    hand = "AS KS 5C 9H 8H 7D 6D 3C 4C"  # 5 + 3 + 1
    assert ask("rule-of-thumb", hand=hand, form="count").solve() == 9
    assert ask("rule-of-thumb", hand=hand, bids=bids).solve() == call


@pytest.mark.parametrize(
    ("hand", "bids", "plain", "jump"),
    [
        ("AS KS QS 7S 9H 4H 8D 3D 6C", [], 7, 12),
        ("AD KD 9D 6D 8S 4S 7C 3C 9H", [], 7, 8),
        ("AC JC 7C KH 8S 4S 9D 6D 3H", [8], "pass", 9),
    ],
)
def test_the_second_step_mends_what_the_coach_objects_to(hand, bids, plain, jump):
    first, second = (ask("rule-of-thumb", hand=hand, bids=bids, form=f) for f in ("call", "jump"))
    assert (first.solve(), second.solve()) == (plain, jump)
    assert say.fact(first.coach_objection())
    assert second.coach_objection() is None
    assert verdict(second, plain).rule in ("thumb-jump", "thumb-within-limit")
    assert say.all((second.hint(), *second.explain()))


def test_the_dealer_never_jumps_and_no_limit_is_above_the_top_bid():
    question = ask("rule-of-thumb", hand="AS KS QS JS 5S 2S 8D 3D 6C", bids=[7, 8, 9], form="jump")
    assert question.solve() == 10
    assert "Your limit is 14" in say.all(question.explain())


FIVE = {"trump": "S", "hand": "5S 9S 3S 8D 4H"}


@pytest.mark.parametrize(
    ("name", "position", "why"),
    [
        ("bid", {"hand": "AS KS"}, "not-as-dealt"),
        ("bid", {"hand": RUBBISH, "bids": [8, 7]}, "earlier-call-illegal"),
        ("name-suit", {"hand": RUBBISH, "bids": [14]}, "pedro-needs-our-bid"),
        ("endgame", {"trump": "S", "hands": ["AS", "KS", "QS"]}, "pedro-four-hands"),
        ("endgame", {"trump": "S", "hands": ["AS", "KS", "QS", ""]}, "pedro-hand-size"),
        ("endgame", {"trump": "S", "hands": ["AS", "KS", "QS", "AS"]}, "card-twice"),
        ("best-card", FIVE, "pedro-tricks-missing"),
        (
            "best-card",
            FIVE | {"earlier": ["AS 4S 2H 6S"], "trick": "KS 7S"},
            "pedro-earlier-card-illegal",
        ),
        ("best-card", FIVE | {"earlier": ["AS 4S 2S 6S"], "drew": "0 3 3 3"}, "pedro-drew-too-few"),
        (
            "best-card",
            FIVE | {"earlier": ["AS 4S 2S 6S"], "drew": "3 0 0 0"},
            "pedro-no-layout-fits",
        ),
        ("best-card", FIVE | {"earlier": ["AS 2H 3H 6H"]}, "pedro-no-layout-fits"),
        ("best-card", FIVE | {"earlier": ["AS 4S 2S 6S"], "bid": 3}, "bid-below-minimum"),
    ],
)
def test_an_impossible_position_says_why(name, position, why):
    with pytest.raises(BadInput) as refusal:
        ask(name, **position)
    assert refusal.value.reason.id == why and say.fact(refusal.value.reason)


def test_a_side_lead_by_a_bidder_who_shows_trumps_breaks_the_rule_to_open_with_one():
    earlier = ["QH 6S 2C 10C", "3C 6C 8C 7C", "KC 5S 4C AC"]
    position = {"trump": "C", "hand": "2D 5C JC", "trick": "KH JS", "earlier": earlier}
    assert BestCard.read(position, PedroRules()).solve()
    with pytest.raises(BadInput) as refusal:
        BestCard.read(position, PedroRules(first_lead="trump"))
    assert refusal.value.reason.id == "pedro-earlier-card-illegal"


def test_a_real_turn_becomes_a_puzzle_with_the_same_table():
    made = turns = 0
    for seed in range(25):
        rules = mixed_rules(Random(seed))
        for deal in list(positions(first_lead(rules, seed), plain_move, None))[:-1]:
            view, turns = deal.view(deal.turn), turns + 1
            if question := BestCard.of(view):
                again, made = BestCard.read(question.position(), rules).view, made + 1
                assert (again.bid, again.bidder) == (view.bid, (view.bidder - view.seat) % 4)
                assert set(again.moves()) == set(view.moves())
    assert made > 0.9 * turns


@pytest.mark.slow
@pytest.mark.parametrize("theme", [t.id for a in ASKS for t in PEDRO.questions[a].themes])
def test_each_theme_yields_a_puzzle_that_tells_all_its_answers(theme):
    kind, rng = PEDRO.question_of(theme), Random(1)
    found = (q for _ in range(60) for q in kind.candidates(rng, PedroRules(), theme))
    question = next(q for q in found if theme in q.points())
    scene = question.scene()
    assert question.right_taps().fit(scene)
    assert question.judge(question.read_taps(question.right_taps())).correct
    assert say.all((scene.prompt, *scene.facts, question.hint(), *question.explain()))
    for answer in scene.tappable or question.options():
        assert say.all(question.judge(answer).reasons)
        assert all(say.fact(step.prompt) for step in question.refutation(answer))
    for table in question.figures():
        assert all(len(row) == len(table.columns) and say.fact(row) for row in table.rows)


def test_showing_a_question_does_not_load_numba():
    script = f"""
import sys
from trainer.course.puzzles.difficulty import measured
from trainer.games.pedro import PEDRO
for ask, position in {{
    "bid": {{"hand": "{RUBBISH}"}},
    "name-suit": {{"hand": "{RUBBISH}"}},
    "best-card": {FIVE | {"earlier": ["AS 4S 2S 6S"]}},
    "endgame": {{"trump": "S", "hands": ["AS", "KS", "QS", "JS"]}},
}}.items():
    question = PEDRO.questions[ask].read(position, PEDRO.rules())
    question.scene(), measured(PEDRO, question), question.shape()
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("position", "said", "unsaid"),
    [
        (
            {"hand": "AS KS 5S 5C 2S 3H 4H 7D 8D"},
            "A♠, K♠, 5♠, 5♣ and 2♠, counts for 12",
            "catch",
        ),
        (
            {"hand": "AS KS 9S 3H 4H 7D", "rules": "pitch"},
            "A♠, K♠ and 9♠, counts for 6",
            "fives",
        ),
        (
            {"hand": "AS KS QS JS 10S 9S 8S 7S 6S", "score": [70, 10]},
            "already reached",
            "need only",
        ),
        (
            {"hand": "AS KS QS 3H 4H 7D 8D 9C 3C", "bids": [7, "pass"], "score": [58, 58]},
            "whoever makes a bid wins the match",
            "need only",
        ),
    ],
)
def test_advice_says_only_what_the_hand_and_the_score_bear_out(position, said, unsaid):
    told = solve({"game": "pedro", "ask": "bid"} | position)["explanation"]
    assert said in told
    assert unsaid not in told
