"""Each habit does what its sentence says, under every rule."""

import subprocess
import sys
from random import Random

import pytest
from typer.testing import CliRunner

import trainer
from tests.app.conftest import learner, site  # noqa: F401
from trainer.cli import app
from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.playbook.last_hand import known_hands
from trainer.games.zandari.playbook.preview import can_win
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import Deal, Move, View
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules
from trainer.language import language, language_codes

BIG_CAPTURES = {"ace_eleven": True, "multiple_captures": True}


def view_of(table, hand, gone="", theirs=None, **options):
    """With `theirs`, it is the last hand: `gone` is our pile, and they have won the rest."""
    table, hand, gone = read_cards(table), read_cards(hand), read_cards(gone)
    held = read_cards(theirs) if theirs else ()
    rest = without(PACK, table + hand + gone + held) if theirs else ()
    sizes, stock = (len(hand), len(held or hand)), 0 if theirs else 24
    dealer = int(sizes[0] == sizes[1])
    rules = ZandariRules(**options)
    sizes, shown = sizes + sizes[1:] * (rules.players - 2), ((),) * rules.players
    return View(rules, 0, dealer, hand, table, (gone, rest), sizes, stock, shown, (), 1)


HALF = "2C 2D 2H 2S 3C 3D 3H 3S 4C 5C 5D 5S 7D 8C 9C 9S 10C 10D 10S AC AD AH AS"
EXAMPLES = {
    "take-the-point-card": (view_of("2C 9H 5S", "2H 9D"), "2H takes 2C", "9D takes 9H"),
    "keep-the-jack": (view_of("9S 8H 4C", "JH QD"), "QD", "JH takes 9S 8H 4C"),
    "hold-the-point-card": (view_of("9S", "10D KH"), "KH", "10D"),
    "count-it-out": (view_of("4D 6S", "QD 7H", HALF, "QH"), "7H", "QD"),
    "leave-them-little": (view_of("6S", "QD KH 8H", HALF, "QH KS"), "8H", "QD"),
    "let-the-capture-wait": (view_of("8S", "8H KH QD", HALF, "KS 7S"), "QD", "8H takes 8S"),
    "take-more-cards": (view_of("8H 8C", "8D 3H"), "8D takes 8C", "8D takes 8H"),
    "hold-your-clubs": (view_of("", "KC 9H"), "9H", "KC"),
    "set-up-a-capture": (view_of("4S", "6S 2H"), "2H", "6S"),
    "leave-fewer-chances": (view_of("4H 6D 6S", "4S 6H", "10D"), "4S takes 4H", "6H takes 6D"),
    "guard-the-big-one": (view_of("", "2H KC"), "KC", "2H"),
    "keep-high-cards": (view_of("4S", "3H 9S"), "3H", "9S"),
}


@pytest.mark.parametrize("habit", PLAYBOOK.habits, ids=lambda habit: habit.id)
def test_each_habit_decides_its_example(habit):
    view, keeps, breaks = EXAMPLES[habit.id]
    assert list(PLAYBOOK.allowed(view)) == [Move.read(keeps)]
    assert PLAYBOOK.broken(view, Move.read(breaks)) == habit


@pytest.mark.parametrize("code", language_codes())
def test_the_playbook_is_short(code):
    assert len(PLAYBOOK.habits) <= 15
    say = language(code).strictly()
    assert all(len(say.fact(habit.text).split()) <= 15 for habit in PLAYBOOK.habits)
    assert all(len(say.fact(habit.slip()).split()) <= 12 for habit in PLAYBOOK.habits)


def test_a_habit_lights_only_the_cards_that_it_names():
    for habit in PLAYBOOK.habits:
        assert all(card.symbol in language().fact(habit.text) for card in habit.text.cards)


def test_a_second_jack_and_a_rich_table_release_the_jack():
    assert {move.card.rank for move in PLAYBOOK.allowed(view_of("9S", "JH JS QD"))} == {11}
    assert PLAYBOOK.choose(view_of("9C 8C 4S KH 7D 6H", "JH QD"), 0).takes


def test_another_capture_goes_before_the_jack():
    assert PLAYBOOK.choose(view_of("9C 8C 4S KH 7D", "JH KD"), 0) == Move.read("KD takes KH")


def test_a_beginner_starts_with_three_short_habits():
    assert len(PLAYBOOK.for_beginners) == 3
    assert len(language().all(habit.text for habit in PLAYBOOK.for_beginners).split()) <= 25


def test_habits_follow_the_house_rules():
    """As 11, our ace can take 6♠ + 5♥, so the five is no longer just a higher card."""
    assert Move.read("5H") not in PLAYBOOK.allowed(view_of("6S", "5H AD KS"))
    assert PLAYBOOK.choose(view_of("6S", "5H AD KS", ace_eleven=True), 0) == Move.read("5H")


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("house", [{}, BIG_CAPTURES | {"show_bottom_card": True}])
def test_it_plays_whole_deals_and_counts_truly(players, house):
    rules = ZandariRules(players=players, **house)
    deal = Deal.shuffled(rules, Random(players))
    while not deal.over:
        view = deal.view(deal.turn)
        if hands := known_hands(view):
            assert [*map(set, hands)] == [*map(set, deal.hands)]
        assert hands or deal.stock or players > 2
        for card in view.hand:
            taken = {one for takes in captures(view.table, card, rules) for one in takes}
            assert taken == {one for one in view.table if can_win(card, one, view.table, rules)}
        deal = deal.play(PLAYBOOK.choose(view, len(deal.plays)))


def test_it_loads_no_kernel():
    script = "import sys, trainer.games.zandari.playbook; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_partners_are_not_told_to_count_out_cards_that_they_cannot_know(learner, tmp_path):  # noqa: F811
    counting, *rest = trainer.habits("zandari")
    assert trainer.habits(ZandariRules(players=4)) == rest
    page = learner.go("/rules?game=zandari&view=habits&under=players:4").text
    assert counting.text not in page and rest[0].text in page
    sheet = tmp_path / "habits.html"
    CliRunner().invoke(
        app, ["habits", "--game", "zandari", "--rules", "players:4", "-o", str(sheet)]
    )
    assert sheet.read_text("utf-8").count("<li>") == len(rest)
