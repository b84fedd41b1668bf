"""Every fact that a verdict can state is true. Each is checked against the rules alone."""

import re
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from tests.games.zandari.coach.claims import TRUE, Seen, is_true, kind_of, names, same
from trainer.core.cards import without
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.endings import hardest_line
from trainer.games.zandari.coach.explain import asides, point_cards, races, slight
from trainer.games.zandari.coach.explain.clues import clue
from trainer.games.zandari.coach.explain.comparison import CROWDED, Comparison
from trainer.games.zandari.coach.explain.deciding import Decision, decide
from trainer.games.zandari.coach.explain.explainer import against_a_good_move
from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.coach.weighing import weigh
from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs
from trainer.language import language, language_codes
from trainer.language.catalogue import FOLDER

TABLES = [
    ZandariRules(),
    ZandariRules(players=3, show_bottom_card=True),
    ZandariRules(players=4),
    ZandariRules(ace_eleven=True, multiple_captures=True),
    ZandariRules(players=6, ace_eleven=True, opening_jacks="bottom"),
]
WORDED = (FOLDER / "en" / "zandari-facts.ftl").read_text("utf-8")
KINDS = set(re.findall(r"^zandari-fact-([\w-]+) =", WORDED, re.MULTILINE))
KINDS -= {"none", "ending"}


def turns(rules, seed):
    rng = Random(seed)
    deal = Deal.shuffled(rules, rng)
    while not deal.over:
        yield deal
        deal = deal.play(max(rng.choices(deal.moves(), k=2), key=lambda move: len(move.takes)))


@cache
def cases_found():
    """By kind, for any two moves, whichever is really the better."""
    found = {kind: [] for kind in TRUE}
    gaps = {"small": 1.0, "big": 1.0, "cards": 0.2, "clubs": 0.2}
    sure = dict.fromkeys(gaps, SimpleNamespace(ours=1.0))
    for seed in range(30):
        for deal in turns(TABLES[seed % len(TABLES)], seed):
            view = deal.view(deal.turn)
            weighing = SimpleNamespace(position=Position.of(view), gaps=lambda *_: gaps)
            weighing.advice = SimpleNamespace(good=view.moves()[-1:])
            weighing.prospects = lambda move: sure
            late = view.stock_size <= 8 * (seed < 3)
            played_out = seed < 12 and late and not weighing.position.open_hands
            for moves in permutations(view.moves()[:5] if len(view.table) < CROWDED - 1 else (), 2):
                pair = Comparison.of(view, weighing, *moves)
                for told in filter(None, sentences(pair, played_out)):
                    found[kind_of(told)].append((Seen(view, *moves), told))
    return found


def sentences(pair, played_out):
    small, big = (point_cards.cases(pair, prize) for prize in (SMALL_ONE, BIG_ONE))
    yield from (case.told for case in (*small, *big, *races.cases(pair)))
    yield from (asides.point_given(pair, "cards"), asides.nearly_lost(pair, "clubs"))
    yield from (asides.point_risked(pair, ()), asides.capture_waits(pair), asides.plan_spoilt(pair))
    yield from (asides.settled(pair, "big"), asides.no_way_back(pair), asides.worse_lay(pair))
    if played_out:
        yield from (case.told for case in slight.cases(pair))
        yield from (asides.point_left_over(pair, prize) for prize in ("small", "big"))


def test_every_kind_of_fact_has_its_claim():
    assert set(TRUE) >= KINDS


@pytest.mark.parametrize("kind", sorted(set(TRUE) - {"none"}))
@pytest.mark.slow
def test_a_sentence_is_true_and_can_be_said(kind):
    found = cases_found()[kind]
    assert found
    for seen, told in Random(0).sample(found, min(len(found), 120)):
        assert is_true(seen, told), (seen, told)
    for code in language_codes():
        assert all(language(code).strictly().fact(told) for _, told in found[:20])


@pytest.mark.parametrize("rules", TABLES[:3], ids=lambda rules: str(rules.changes()))
@pytest.mark.slow
def test_every_sentence_of_a_verdict_is_true(rules):
    coach, checked = load_coach(), 0
    for deal in list(turns(rules, 31))[-24:]:
        view = deal.view(deal.turn)
        for error in coach.analyse(view).errors[:3] if coach.analyse(view).deals else ():
            pair = against_a_good_move(coach.graded(view, error.move))
            for told in decide(pair).text:
                assert is_true(Seen(view, pair.good.move, error.move), told), (view, told)
                checked += 1
    assert checked > 2


@pytest.mark.parametrize("rules", TABLES[:4], ids=lambda rules: str(rules.changes()))
def test_an_ending_goes_as_it_is_told(rules):
    told = 0
    for deal in (deal for seed in range(10) for deal in turns(rules, seed)):
        if deal.stock or sum(map(len, deal.hands)) > 8:
            continue
        view = replace(deal, seen=sum(deal.hands, ())).view(deal.turn)
        weighing, side = weigh(Position.of(view)), rules.side(deal.turn)
        for error in weighing.errors:
            pair = Comparison.of(view, weighing, weighing.advice.best.move, error.move)
            decision = decide(pair)
            (fact,) = decision.text
            piles = []
            for name, move in (("better", pair.good.move), ("worse", error.move)):
                end, line = deal, hardest_line(weighing.position, move, decision.prize).moves
                for step in line:
                    end = end.play(step)
                piles.append(end.piles[side])
                assert names(fact.facts[name].facts["move"], move)
                for step in fact.facts[name].facts["steps"]:
                    check_step(step, line, end, side)
            result = fact.facts["result"].facts
            if "prize" in result:
                assert result["prize"] in without(*piles)
            else:
                count = len if result["race"] == "cards" else clubs
                assert [result["more"], result["fewer"]] == [*map(count, piles)]
            assert all(language(code).strictly().fact(fact) for code in language_codes())
            told += 1
    assert told


@pytest.mark.parametrize("kind", sorted(KINDS - {k for k in KINDS if k.startswith("also-")}))
@pytest.mark.slow
def test_a_clue_can_be_said_and_does_not_name_the_better_card(kind):
    for seen, told in cases_found()[kind][:40]:
        pair = Comparison.of(seen.view, None, seen.good, seen.poor)
        hint = clue(pair, Decision("", "cards", told, (told,), None))
        assert all(language(code).strictly().fact(hint) for code in language_codes())
        assert seen.good.card not in without(hint.cards, (seen.poor.card, SMALL_ONE, BIG_ONE))


def best_count(deal, side, count):
    """Our lead in points, and then our count, with best play by brute force."""
    if deal.over:
        return deal.points[side] - deal.points[1 - side], count(deal.piles[side])
    choose = max if deal.turn == side else min
    return choose(best_count(deal.play(move), side, count) for move in deal.moves())


@pytest.mark.parametrize(("prize", "count"), [("cards", len), ("clubs", clubs)])
def test_no_side_throws_cards_away_in_the_line_that_is_told(prize, count):
    for seed in range(12):
        deal = list(turns(TABLES[0], seed))[-6 - seed % 2]
        for move in deal.moves():
            line = hardest_line(Position.of(deal.view(deal.turn)), move, prize)
            assert count(line.piles[0]) == best_count(deal.play(move), deal.turn, count)[1]


def check_step(step, line, end, side):
    facts = step.facts
    if "count" in facts:
        assert facts["count"] == len(end.leftovers)
        facts = facts["step"].facts if "step" in facts else facts
        assert (facts["whose"] in ("us", "partner")) == (end.last_capture == side)
    if "card" in facts:
        turn, move = next((n, m) for n, m in enumerate(line) if m.card == facts["card"])
        assert same(facts.get("takes", ()), move.takes)
        assert (facts["whose"] == "us") == (turn % end.rules.players == 0)
