"""The reasons come from the play-outs, agree with the values, and can be stepped through."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.zandari_reasons import VARIANTS, contradictions, positions
from trainer.core.advice import Grade
from trainer.core.cards import JACK, PACK, Suit
from trainer.core.reason import BadInput
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.kernels.masks import EVERY, Position, mask
from trainer.games.zandari.coach.kernels.policy import WEIGHTS, situation
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.questions.best_capture import BestCapture
from trainer.games.zandari.questions.endgame import Endgame
from trainer.games.zandari.rules.deal import Move, move_fault
from trainer.games.zandari.rules.options import ZandariRules
from trainer.language import language, language_codes

COACH = load_coach()
say = language()
JACK_HABIT = "Save a lone jack for four cards."
TEAMS = ZandariRules(players=4)


def asked(table, hand, rules=None, **more):
    return BestCapture.read({"table": table, "hand": hand, **more}, rules or ZandariRules())


@pytest.mark.parametrize("rules", VARIANTS[::5] + VARIANTS[1:3], ids=lambda r: str(r.changes()))
def test_no_sentence_contradicts_the_values_and_every_step_shown_is_legal(rules):
    for view in islice(positions(rules, 5, 3), 3):
        moves = [valued.move for valued in COACH.advise(view).moves]
        for move in {moves[0], moves[len(moves) // 2], moves[-1]}:
            assert list(contradictions(view, move)) == []
        scenes, firsts = COACH.demonstrate(view, moves[-1]), []
        assert bool(scenes) == bool(COACH.grade(view, moves[-1]).loss)
        for scene in scenes:
            assert all(language(code).fact(scene.prompt) for code in language_codes())
            step = scene.prompt.facts.get("step", scene.prompt).facts
            rows = {row.label.id: row.cards for row in scene.rows}
            if "card" in step:
                made = Move(step["card"], step["takes"])
                assert not move_fault(rows["row-table"], (made.card,), made, rules)
                if set(rows.get("row-hand", ())) == set(view.hand):
                    firsts.append((made, scene.rows))
        if scenes:
            (ours, dealt), (best, again) = firsts
            assert (ours, best) == (moves[-1], moves[0])
            assert dealt == again


def test_the_largest_part_is_told_first_and_the_parts_add_up():
    question = asked("9S", "10D 6D KH")
    verdict, values = question.judge(Move.read("10D")), question.values()
    assert verdict.because[0].id == "big-one"
    gap = values[0]["value"] - values[-1]["value"]
    assert sum(part.amount for part in verdict.because) == pytest.approx(gap)
    assert say.all(verdict.reasons).startswith("Laid now, 10♦ falls to any 10 or jack")
    assert verdict.explanation.broken == "hold-the-point-card"
    odds = verdict.explanation.details[0]
    assert say.fact(odds.event) == "You win 10♦"
    assert odds.chances[0][1] < odds.chances[1][1]
    assert question.judge(Move(**question.solve()[0])).because == ()


def test_a_move_that_keeps_the_habits_is_told_of_an_exception():
    question = asked("8C KH AD", "JD 7C 4D", piles=["", "5C 3C 2H"])
    kept = PLAYBOOK.choose(question.view, 0)
    told = question.judge(kept).explanation
    assert (told.exception, told.broken, told.habit) == (True, None, None)
    assert say.all(told.reasons).startswith("Usually right; not here. J♦ sweeps 3")


def test_a_hint_and_a_verdict_before_a_retry_give_the_fact_and_the_habit_but_no_move():
    question, jack = asked("9S", "JH 6D KH"), Move.read("JH takes 9S")
    clue = f"J♥ takes one card now, and the table may still grow. {JACK_HABIT}"
    assert say.fact(question.hint()) == say.all(question.judge(jack).before_retry) == clue
    whole = say.all(question.judge(jack).reasons)
    assert "lay it first" in whole and say.all(question.explain_after(jack)).endswith(whole)


def test_an_ending_is_told_card_by_card():
    ours = "2C 2D 2H 2S 3C 3D 3H 3S 4C 5C 5D 5S 7D 8C 9C 9S 10C 10D 10S AC AD AH AS"
    position = {"table": "4D 6S", "hands": ["QD 7H", "QH"], "piles": [ours, "rest"]}
    question = Endgame.read(position | {"last_capture": "them"}, ZandariRules())
    assert say.all(question.judge(Move.read("QD")).reasons) == (
        "After Q♦, their Q♥ takes Q♦, plus 3 leftovers. After 7♥, they lay Q♥ and your Q♦ takes Q♥,"
        " plus 3 leftovers: 28 cards, not 23. With at most six known cards left, count it out."
    )


def test_partner_is_named_when_partner_is_the_reason():
    question = asked("3C 2H KS 10H", "10S 2S", TEAMS, shown=["", "10D"])
    assert question.judge(Move.read("10S takes 10H")).rule == "play-for-partner"
    assert "Your partner holds 10♦. After 2♠ takes 2♥, it can take 10♥" in say.all(
        question.explain()
    )


def test_a_close_choice_gets_the_habit_that_points_to_the_best_move():
    habits = set()
    for view in islice(positions(ZandariRules(), 3, 8), 16):
        advice = COACH.advise(view)
        for valued in advice.moves:
            if valued.grade is Grade.FINE:
                told = COACH.explanation(view, valued.move)
                assert told.text[-1].facts["move"] == COACH.explainer.named(advice.best.move)
                habit = told.habit and told.habit.id.removeprefix("zandari-habit-")
                assert not told.broken
                if len(told.text) == 1:
                    assert habit != "take-more-cards" or advice.best.move.takes
                    assert habit != "keep-the-jack" or valued.move.card.rank == JACK
                habits.add(habit)
    assert len(habits - {None}) >= 3


def test_the_careful_player_values_a_card_by_how_close_the_race_is():
    plain = [card for card in PACK if card.suit is not Suit.CLUBS]

    def worth(ours, theirs):
        piles = np.array([mask(plain[:ours]), mask(plain[ours : ours + theirs])])
        live, holds = EVERY & ~int(piles.sum()), np.array([4, 4])
        return situation(0, 1, 0, live, piles, holds, 0 * holds, 4, False, False, WEIGHTS).card

    assert worth(16, 14) > 2 * worth(24, 6) > 20 * worth(27, 3)


EARLIER = {"table": "KS 5D 4H QD 8S", "hand": "9C 9D 7C 7D", "earlier": ["8S"]}


def test_earlier_moves_are_shown_and_change_the_values_but_not_the_shape():
    told, plain = asked(**EARLIER), asked(**EARLIER | {"earlier": []})
    assert told.position()["earlier"] == ["8S"]
    assert "earlier" not in plain.position()
    assert "They lay down 8♠." in say.all(told.scene().facts)
    assert told.shape() == plain.shape()
    assert Position.of(replace(told.view, plays=())) != Position.of(told.view)
    assert told.values() != asked(**EARLIER | {"earlier": [], "seat": 2}).values()


@pytest.mark.parametrize(
    ("earlier", "cause"),
    [
        ("8S", "zandari-coach-not-moves"),
        (["8S"] * 60, "zandari-coach-not-moves"),
        ([7], "zandari-coach-not-a-move"),
        (["8H"], "zandari-coach-earlier-astray"),
        (["3S takes 3H"], "zandari-coach-earlier-astray"),
        (["QD", "8S"], "zandari-coach-earlier-too-many"),
    ],
)
def test_earlier_moves_that_do_not_fit_are_refused(earlier, cause):
    with pytest.raises(BadInput) as refusal:
        asked(**EARLIER | {"earlier": earlier})
    assert (refusal.value.reason.id, refusal.value.field) == (cause, "earlier")
    assert say.fact(refusal.value.reason)


def test_an_earlier_move_must_have_been_legal():
    with pytest.raises(BadInput) as refusal:
        asked("5D 3H 8S", "9C 9D 7C 7D", earlier=["8S"])
    assert refusal.value.reason.id == "must-capture"


def minimax(deal):
    if deal.over:
        ours, *others = deal.points
        return ours - sum(others) / len(others)
    pick = min if deal.rules.side(deal.turn) else max
    return pick(minimax(deal.play(move)) for move in deal.moves())


@pytest.mark.parametrize(("players", "hands"), [(2, 2), (3, 3), (4, 4), (8, 4)])
def test_endings_follow_the_number_of_players(players, hands):
    rules, rng = ZandariRules(players=players), Random(1)
    found = [q for _ in range(2) for q in Endgame.candidates(rng, rules, "endgame")][-4:]
    assert len(found) == 4
    for question in found:
        assert len(question.hands) == hands
        assert Endgame.read(question.position(), rules) == question
        assert sum(slot.field == "hands" for slot in Endgame.slots(rules)) == hands
        assert all(say.has(f"slot-{slot.label}") for slot in Endgame.slots(rules))
        assert question.house_rules() == ()
        deal = question.deal()
        for entry in question.values():
            assert entry["value"] == minimax(deal.play(Move(**entry["move"])))
