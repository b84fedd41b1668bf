"""The diagnosis, the check-up and the drills, as a learner meets them."""

import time
from datetime import timedelta
from random import Random

import pytest

from benchmarks.simulated_learner import SimulatedLearner
from tests.app.driver import Driver, nodes
from tests.app.pages.play.table import seated
from tests.app.solver import dealt, me, miss, on_table, solve
from tests.app.teaching import tables
from tests.matches import helpers
from tests.stores import eventually, exported, imported
from trainer.core.advice import DrillRole, Wanted
from trainer.course.selection import prefetch
from trainer.games import GAMES
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid
from trainer.language import language
from trainer.matches import drill_positions
from trainer.matches.drill_positions import DrillPositions, deal_by_deal, gather_drill
from trainer.progress.habits import drill
from trainer.progress.habits.store import HabitStore
from trainer.storage.clock import now

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
JACK = ZANDARI.habit("keep-the-jack")
DRILL = "/puzzles?game=zandari&mode=drill&habit=keep-the-jack"
PROGRESS = "/progress?game=zandari"


def told(reason, game=ZANDARI):
    return language("en").of(game).fact(reason)


def records(learner, game="zandari"):
    return dict(HabitStore(me(learner), game).records)


def playing(learner, playbook):
    return SimulatedLearner(learner, playbook.choose, Random(1), slips=0)


def least_bid(view, seed):
    bids = [move for move in view.moves() if isinstance(move, Bid) and move.call != PASS]
    return bids[0] if bids else PEDRO.playbook.choose(view, seed)


def primary(learner):
    links = (node for node in nodes(learner.data["page"]) if node[0] == "a")
    return next((n[2], n[1]["href"]) for n in links if "primary" in n[1].get("class", ""))


def play_a_deal(learner, playbook, seed=0):
    def choose(solo):
        return playbook.choose(solo.history.now.view(0), seed)

    *_, end = helpers.turns(helpers.begun("zandari", seed), choose)
    helpers.save(me(learner), end)
    deals = learner.state.practice("zandari").deals
    eventually(lambda: all(learner.state.practice("zandari").deals[k].cost for k in deals))
    return end


def in_drill(learner):
    return dealt(learner.go(DRILL).press("drill-start"))


def answer_drill(learner, misses=0):
    for place in range(10):
        assert f"{place + 1} of 10" in learner.text
        (miss if place < misses else solve)(learner)
        dealt(learner.press("practice-skip"))
    return learner


@pytest.fixture
def spendthrift(learner):
    """Has spent jacks on little in the check-up."""
    model = playing(learner, ZANDARI.playbook.without(JACK.id))
    model.go("/puzzles?game=zandari&mode=check-up").solve(15)
    return learner


def test_with_little_evidence_it_says_so_and_offers_the_check_up(learner):
    solve(learner.go("/puzzles?game=zandari&theme=sums"))
    assert "Too early to tell" in learner.go(PROGRESS).text
    assert "1 of 15" in dealt(learner.press("diagnosis-check-up")).text
    question = on_table(learner)
    assert "1 of 15" in dealt(learner.press("practice-skip")).text
    assert on_table(learner) != question


def test_while_unsure_it_lists_the_untested_habits_but_not_as_faults(learner):
    solve(in_drill(learner))
    text, first = learner.go(PROGRESS).text, ZANDARI.habit("count-it-out")
    assert f"{told(first.text)} Your play has not tested this yet." in text
    assert "Too early to tell" in text and told(first.slip()) not in text
    assert told(JACK.text) not in text


@pytest.mark.slow
def test_the_check_up_ends_on_the_missing_habit_with_two_own_positions(spendthrift):
    assert spendthrift.address == PROGRESS
    assert f"What costs you most {told(JACK.slip())} That costs you about" in spendthrift.text
    assert len(tables(spendthrift)) == 2 and spendthrift.text.count("You played J") == 2
    assert primary(spendthrift) == ("Practice: your costliest habit", DRILL)
    for page in ("/", "/puzzles?game=zandari&mode=themes"):
        assert primary(spendthrift.go(page)) == ("Practice: your costliest habit", DRILL)
    assert spendthrift.go("/puzzles?game=zandari").address == DRILL
    assert tables(dealt(spendthrift.press("drill-not-now")))
    assert spendthrift.go(PROGRESS).press("diagnosis-ask").address.startswith("/ask")


@pytest.mark.slow
def test_the_whole_playbook_is_told_of_no_leak(learner):
    playing(learner, ZANDARI.playbook).go("/puzzles?game=zandari&mode=check-up").solve(15)
    assert "No bad habit shows" in learner.text


@pytest.mark.slow
def test_never_passing_and_never_jumping_are_both_named(learner):
    # They are found while a person thinks, and a model takes no time to.
    faults = Wanted("bid-limit", case="pass"), Wanted("bid-up", case="jump")
    gather_drill(PEDRO, PEDRO.rules.read(), 4 * faults)
    model = SimulatedLearner(learner, least_bid, Random(1), slips=0)
    model.go("/puzzles?game=pedro&mode=check-up").solve(15)
    assert "You bid with hands that are too weak." in learner.text
    assert "You do not jump with a strong suit." in learner.text
    for habit in ("bid-limit", "bid-up"):
        dealt(learner.go(f"/puzzles?game=pedro&mode=drill&habit={habit}").press("drill-start"))
        assert "Not yet" in model.solve(10).browser.text


def test_bidding_practice_follows_up_a_broken_bidding_habit_and_no_other(learner, monkeypatch):
    for habit in ("bid-up", "name-count"):
        dealt(learner.go(f"/puzzles?game=pedro&mode=drill&habit={habit}").press("drill-start"))
        question = on_table(learner)
        learner.tap(
            question.taps_for(PEDRO.playbook.contrast(question.view, Wanted(habit)).poor[0])
        )
    solve(learner.go("/puzzles?game=pedro&theme=seats"))
    sought = []
    monkeypatch.setattr(DrillPositions, "find", lambda _, wanted: sought.append(wanted.habit))
    assert on_table(dealt(learner.go("/puzzles?game=pedro&mode=bidding"))).ask == "bid"
    assert sought == ["bid-up"]


@pytest.mark.slow
def test_a_passed_drill_clears_the_leak_and_comes_back_with_exceptions(spendthrift):
    learner, broken = spendthrift, records(spendthrift)[JACK.id].tallies.puzzles
    assert "You have learned this habit" in answer_drill(in_drill(learner), misses=2).text
    assert "8 of 10 right" in learner.reload().text
    play_a_deal(learner, ZANDARI.playbook)
    text, since = learner.go(PROGRESS).text, records(learner)[JACK.id].tallies.deals
    drilled = records(learner)[JACK.id].tallies.puzzles
    assert told(JACK.slip()) not in text and drilled.kept >= 4
    assert (
        f"In puzzles {broken.kept} of {broken.chances} {drilled.kept} of {drilled.chances}" in text
    )
    assert f"In deals Not seen {since.chances} of {since.chances}" in text
    with HabitStore(me(learner), "zandari").changing(JACK.id) as record:
        assert record.review.due > now() + timedelta(days=1)
        record.review.due = now()
    assert primary(learner.reload()) == ("Practice: review a habit", DRILL)
    assert "watch for exceptions" in learner.go(DRILL).text
    learner.press("drill-start")
    places = drill.places(JACK, records(learner)[JACK.id])
    assert places.count(Wanted(JACK.id, DrillRole.EXCEPTION)) == 2


@pytest.mark.slow
def test_a_fixed_answer_fails_the_drill(learner):
    def never_a_jack(view, seed):
        others = [move for move in view.moves() if str(move.card)[0] != "J"] or view.moves()
        return next(
            valued.move for valued in ZANDARI.coach.advise(view).moves if valued.move in others
        )

    SimulatedLearner(in_drill(learner), never_a_jack, Random(1), slips=0).solve(10)
    assert "6 of 10 right Not yet" in learner.text
    assert primary(learner)[1] != DRILL


@pytest.mark.slow
def test_a_drill_outwaits_the_usual_search(learner, monkeypatch):
    def slow_to_find(*key):
        until = time.thread_time() + 0.3
        while time.thread_time() < until:
            yield None
        yield from deal_by_deal(*key)

    monkeypatch.setattr(prefetch, "LONGEST_SEARCH", 0.25)
    monkeypatch.setattr(drill_positions, "PREFETCHER", prefetch.Prefetcher())
    monkeypatch.setattr(drill_positions, "deal_by_deal", slow_to_find)
    with HabitStore(me(learner), "zandari").changing("take-more-cards") as record:
        drill.begin(record)
    assert "1 of 10" in dealt(learner.go(DRILL.replace(JACK.id, "take-more-cards"))).text


def test_a_drill_outlasts_leaving_and_a_second_tab_counts_no_answer_twice(learner):
    dealt(solve(in_drill(learner)).press("practice-next"))
    other = learner.second_tab()
    solve(learner)
    miss(other)
    assert records(learner)[JACK.id].drill == [True, True]
    learner.go("/puzzles?game=zandari&mode=themes").press_text("Practice: go on")
    assert "3 of 10" in dealt(learner.press("practice-skip")).text


def test_only_a_first_answer_with_no_hint_is_evidence(learner):
    miss(dealt(learner.go("/puzzles?game=zandari&mode=check-up")).press("exercise-hint"))
    assert not any(record.chances for record in records(learner).values())
    solve(dealt(learner.press("practice-skip")))
    before = records(learner)
    solve(dealt(learner.go("/puzzles?game=zandari&mode=mistakes")))
    assert records(learner) == before and any(record.chances for record in before.values())


def test_a_deal_counts_once_and_its_review_ends_with_one_habit(site, learner):
    end = play_a_deal(learner, ZANDARI.playbook.without("take-more-cards"))
    kept = records(learner)
    assert any(c.in_deal and not c.kept and c.cost for c in kept["take-more-cards"].chances)
    seated(learner, end).press("play-review")
    habit = told(ZANDARI.habit("take-more-cards").text)
    assert f"One habit to take from this deal {habit}" in learner.text
    friend = Driver(site).go(learner.address)
    assert habit in friend.text and records(friend) == {} and records(learner) == kept
    for _ in range(2):
        imported(site.store, friend.token, exported(site.store, learner.token))
    assert records(friend) == kept


def test_a_deal_from_memory_counts_for_whoever_entered_it(site, learner):
    learner.go("/play?game=pedro&enter=new").press("notes-example-use").press("notes-undo")
    learner.press("notes-review", over=False)
    kept = records(learner, "pedro")
    assert kept and all(c.in_deal for record in kept.values() for c in record.chances)
    assert records(learner.reload(), "pedro") == kept
    assert records(Driver(site).go(learner.address), "pedro") == {}


def test_an_unknown_habit_is_named(learner):
    assert "“no-such”" in learner.go("/puzzles?game=zandari&mode=drill&habit=no-such").text
    assert "“daily”" in learner.go("/puzzles?game=zandari&mode=drill&habit=daily").text


def test_the_days_address_opens_practice(learner):
    assert tables(learner.go("/puzzles?game=zandari&mode=today"))


@pytest.mark.parametrize(
    ("game", "habit", "options"),
    [
        (ZANDARI, "keep-the-jack", {"players": 4}),
        (PEDRO, "name-count", PEDRO.presets["nicaragua"]),
    ],
)
def test_a_drill_follows_the_rules_and_its_roles(game, habit, options):
    rules, roles = game.rules.read(options), [DrillRole.APPLIES, DrillRole.LOOK_ALIKE]
    game.warm_up()
    applies, look_alike = gather_drill(game, rules, [Wanted(habit, role) for role in roles])
    assert applies.rules == look_alike.rules == rules
    for question in (applies, look_alike):
        assert set(game.playbook.allowed(question.view)) <= set(question.advice.good)
    assert set(game.playbook.without(habit).allowed(applies.view)) - set(applies.advice.good)
    view = look_alike.view
    overdone = game.habit(habit).overdone(view, list(view.moves()))
    assert overdone and not set(overdone) & set(look_alike.advice.good)
