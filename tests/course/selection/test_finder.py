import time
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest

from trainer.course.check import prove
from trainer.course.puzzles.difficulty import measured
from trainer.course.puzzles.packs import pack
from trainer.course.selection import finder as finder_module
from trainer.course.selection import prefetch
from trainer.course.selection.finder import Finder, NotReady, daily
from trainer.course.selection.generate import deal_by_deal, generate
from trainer.games import GAMES

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]


@pytest.fixture
def prefetcher(monkeypatch):
    fresh = prefetch.Prefetcher()
    monkeypatch.setattr(finder_module, "PREFETCHER", fresh)
    monkeypatch.setattr(prefetch, "LONGEST_SEARCH", 0.2)
    return fresh


def wait_for(find):
    for _ in range(20_000):
        try:
            return find()
        except NotReady:
            time.sleep(0.01)
    raise AssertionError("never ready")


def met_in_turn(game, theme, rules, count):
    seen = set()
    finder = Finder(game, game.rules.read(rules), lambda q: q.shape() not in seen, Random(1))
    for _ in range(count):
        found = wait_for(lambda: finder.find(theme, 0.3))
        seen.add(found.question.shape())
        yield found


@pytest.mark.parametrize("table", ["cautious", "usual", "bold"])
def test_bid_puzzles_are_for_the_learners_own_table_while_any_is_left(table):
    dealt = []
    finder = Finder(PEDRO, PEDRO.rules.read(), lambda q: q not in dealt, Random(0), table)
    for _ in range(60):
        dealt.append(finder.find("bid-or-pass", 0.5).question)
        if dealt[-1].opponents not in (None, table):
            break
    assert 10 < len(dealt) < 60


@pytest.mark.slow
def test_a_thousand_generated_captures_have_no_repeat_and_a_third_offer_several():
    rules = ZANDARI.rules.read()
    themes = [theme.id for theme in ZANDARI.questions["captures"].themes]
    found = list(islice(generate(ZANDARI, themes, rules, seed=7), 1000))
    # Compared by ranks, apart from `shape`: suits make no difference to a capture.
    assert len({(q.card.rank, *sorted(card.rank for card in q.table)) for q in found}) == 1000
    assert all(question.points() for question in found)
    assert 3 * sum(len(question.solve()) > 1 for question in found) >= 1000
    assert list(islice(generate(ZANDARI, themes, rules, seed=7), 20)) == found[:20]


@pytest.mark.parametrize("wanted", [0.25, 0.5, 0.8])
def test_the_puzzle_is_near_the_difficulty_asked_for(wanted):
    finder = Finder(PEDRO, PEDRO.rules.read(), lambda _: True, Random(1))
    found = finder.find("bid-or-pass", wanted).question
    assert measured(PEDRO, found).difficulty == pytest.approx(wanted, abs=0.1)


def test_fresh_positions_follow_when_a_pack_runs_out():
    count = len(pack(ZANDARI, "packets")) + 10
    met = list(met_in_turn(ZANDARI, "packets", {}, count))
    assert len({found.question.shape() for found in met}) == count


def test_a_theme_with_nothing_new_left_repeats_and_says_so():
    met = list(met_in_turn(ZANDARI, "seats", {}, 8))
    assert [found.repeat for found in met] == [False] * 6 + [True] * 2


@pytest.mark.parametrize("variant", ["nicaragua", "pitch", "catch-five"])
def test_every_quick_theme_follows_a_variant_and_keeps_its_point(variant):
    rules = PEDRO.rules.read({"variant": variant})
    for theme in PEDRO.themes.values():
        if theme.when(rules) and not PEDRO.question_of(theme.id).slow:
            for found in met_in_turn(PEDRO, theme.id, {"variant": variant}, 2):
                assert found.question.rules == rules
                assert theme.id in found.question.points()


def test_a_variant_gets_bids_beyond_those_that_were_mined():
    rules = {"variant": "pitch", "target": 21}
    [found] = met_in_turn(PEDRO, "bid-or-pass", rules, 1)
    assert (len(found.question.hand), found.question.rules.target) == (6, 21)


def test_a_puzzle_with_its_own_rules_is_found_only_by_those_who_share_them():
    def own(rules):
        return sum(found.own_rules for found in met_in_turn(PEDRO, "following", rules, 12))

    assert own({"follow": "strict"}) > 0
    assert own({}) == own({"target": 51}) == 0


def test_the_prefetcher_is_bounded(monkeypatch):
    monkeypatch.setattr(prefetch, "MOST_STOCKS", 2)
    monkeypatch.setattr(prefetch, "MOST_KEPT", 2)
    room, rules = prefetch.Prefetcher(), ZANDARI.rules.read()
    first = room.stock(ZANDARI, "prizes", rules)
    room.ask_for_more(first)
    while first.found < prefetch.BATCH and not first.used_up:
        time.sleep(0.01)
    assert len(first.positions) == 2
    assert room.stock(ZANDARI, "prizes", rules) is first
    room.stock(ZANDARI, "cut", rules), room.stock(ZANDARI, "sums", rules)
    assert room.stock(ZANDARI, "prizes", rules) is not first


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_month_of_daily_puzzles_has_no_repeat(game):
    days = [date(2027, 1, 1) + timedelta(n) for n in range(31)]
    assert len({daily(game, day).question.shape() for day in days}) == 31


def test_a_shorter_match_gets_no_mined_score_that_is_past_its_target():
    rules = PEDRO.rules.read({"target": 52})
    for theme in ("bid-by-score", "going-out", "scoring"):
        mined = pack(PEDRO, theme)
        asked = (mined.question(place, rules) for place in range(len(mined)))
        assert not [one for one in asked if max(one.score) >= 52 and one.points()]


def finder_under(game, rules):
    return Finder(game, game.rules.read(rules), lambda _: True, Random(1))


def until_idle(prefetcher):
    while prefetcher._working:
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("theme", "rules"),
    [
        ("bid-or-pass", {"target": 10}),
        ("bid-by-score", {"target": 1}),
        ("following", {"follow": "free"}),
    ],
)
def test_the_search_for_a_puzzle_that_the_rules_leave_out_is_given_up(prefetcher, theme, rules):
    finder = finder_under(PEDRO, rules)
    assert wait_for(lambda: finder.find(theme, 0.5)) is None
    until_idle(prefetcher)
    assert not prefetcher.stock(PEDRO, theme, finder.rules).used_up


def test_a_search_stops_by_itself_when_the_learner_leaves(prefetcher):
    finder = finder_under(PEDRO, {"follow": "free"})
    with pytest.raises(NotReady):
        finder.find("following", 0.5)
    until_idle(prefetcher)
    assert not prefetcher.stock(PEDRO, "following", finder.rules).used_up


def test_a_search_ahead_of_need_stops_too(prefetcher):
    stock = prefetcher.stock(PEDRO, "following", PEDRO.rules.read({"follow": "free"}))
    prefetcher.ask_for_more(stock)
    until_idle(prefetcher)
    assert (stock.found, stock.used_up) == (0, False)


def test_the_longest_match_allowed_still_has_puzzles():
    [found] = met_in_turn(ZANDARI, "match", {"target": 1_000_000}, 1)
    assert 999_990 < max(found.question.score) <= 1_000_000


@pytest.mark.parametrize("target", [1, 1_000_000])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_theme_fails_under_an_extreme_target(game, target):
    rules = game.rules.read({"target": target})
    for theme in game.themes.values():
        if theme.when(rules) and not game.question_of(theme.id).slow:
            tries = islice(deal_by_deal(game, theme.id, rules, Random(0), set()), 3)
            for question in filter(None, tries):
                prove(question)
