from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from trainer.core.advice import Grade, Level
from trainer.core.cards import PACK, without
from trainer.core.fields import read_cards
from trainer.core.reason import Illegal
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.kernels.inference import passed_up
from trainer.games.zandari.coach.kernels.masks import Position, cards_in
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.weighing import GRADING, weigh
from trainer.games.zandari.questions.best_capture import BestCapture
from trainer.games.zandari.rules.cut import Cut
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import PLAYER_COUNTS, ZandariRules
from trainer.language.catalogue import language

COACH = load_coach()
HOUSE = {
    "ace_eleven": True,
    "multiple_captures": True,
    "show_bottom_card": True,
    "opening_jacks": "bottom",
}


def view_of(table, hand, **more):
    return BestCapture.read({"table": table, "hand": hand, **more}, ZandariRules()).view


def after(rules, moves, seed):
    rng = Random(seed)
    deal = Deal.shuffled(rules, rng)
    for _ in range(moves):
        deal = deal.play(rng.choice(deal.moves()))
    return deal


def reshuffled(deal, rng):
    """The same deal to the seat on turn, with the hidden cards moved and its own reordered."""
    hidden = deal.view(deal.turn).unseen
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand)[::-1] for hand in deal.hands)
    stock = tuple(swap.get(card, card) for card in deal.stock)
    return replace(deal, hands=hands, stock=stock, table=deal.table[::-1])


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("house", [{}, HOUSE])
def test_moving_hidden_cards_never_changes_advice(players, house):
    deal = after(ZandariRules(players=players, **house), 9 * players - 17, players)
    other = reshuffled(deal, Random(0))
    assert other.stock != deal.stock
    view, moved = deal.view(deal.turn), other.view(other.turn)
    assert weigh(Position.of(moved)).advice == COACH.advise(view)  # the first is not cached
    for level in Level:
        assert COACH.bot_move(view, level, 5) == COACH.bot_move(moved, level, 5)


@pytest.mark.slow
@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("house", [{}, HOUSE])
def test_bots_play_whole_deals_legally(players, house):
    rng = Random(players)
    deal = Deal.shuffled(ZandariRules(players=players, **house), rng)
    while not deal.over:
        move = COACH.bot_move(deal.view(deal.turn), rng.choice(list(Level)), len(deal.plays))
        assert move in deal.moves()
        deal = deal.play(move)


@pytest.mark.parametrize("rules", [ZandariRules(**HOUSE), ZandariRules(players=3)])
def test_every_move_is_graded_and_explained(rules):
    for played in (*range(0, 40, 5), *range(40, 48)):
        deal = after(rules, played, 7)
        view = deal.view(deal.turn)
        advice = COACH.advise(view)
        assert {valued.move for valued in advice.moves} == set(view.moves())
        assert advice.best.grade is Grade.BEST
        assert [v.loss for v in advice.moves] == sorted(v.loss for v in advice.moves)
        assert language().fact(COACH.hint(view))
        for move in view.moves():
            assert language().all(COACH.explain(view, move))


def test_a_player_who_laid_a_card_seldom_holds_one_that_could_have_captured():
    rules = ZandariRules()
    dealt = read_cards("KH QH 8S 8H 9C 9D 7C 7D")
    table = read_cards("KS 5D 4H QD")
    deal = Deal.after(Cut(table, (), dealt + without(PACK, dealt + table)), rules)
    position = Position.of(deal.play(Move.read("8S")).view(0))
    doubted = passed_up(position)[1]
    assert {card.rank for card in cards_in(doubted)} == {4, 5, 9, 12, 13}
    assert passed_up(Position.of(deal.play(Move.read("KH takes KS")).view(0))) == [0, 0]

    def held(known):
        hands, _ = sample_deals(known, 500, 0)
        return sum((hand & doubted).bit_count() for hand in hands[:, 1].tolist())

    assert held(position) < 0.75 * held(position._replace(earlier=()))


def test_threads_give_the_same_advice():
    position = Position.of(view_of("9S 3D", "10H QC JH"))
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(lambda _: weigh(position).advice, range(3))
    assert others == [first, first]


def test_a_difference_within_the_sampling_error_is_never_an_error():
    assert GRADING.grade(0.9, error=0.45) is Grade.FINE
    assert GRADING.grade(0.9, error=0.01) is Grade.MISTAKE


def test_cards_that_differ_only_in_a_plain_suit_get_one_value():
    view = view_of("7H 7S 3D", "7D 9H")
    hearts, spades = (COACH.grade(view, Move.read(f"7D takes 7{suit}")) for suit in "HS")
    assert (hearts.value, hearts.grade) == (spades.value, spades.grade)


def test_an_illegal_move_gets_its_rule():
    view = view_of("7H", "7D 9H")
    assert COACH.explain(view, Move.read("7D"))[0].id == "must-capture"
    with pytest.raises(Illegal):
        COACH.grade(view, Move.read("7D"))


@pytest.mark.parametrize(
    ("table", "hand", "move", "idea"),
    [
        ("9S", "10H QC JH 4D", "JH takes 9S", "keep-the-jack"),
        ("", "JS 3S KH 4S", "JS", "jack-needs-a-table"),
        ("2H AC 8C 5S KC 9D", "JS QH", "QH", "use-the-jack"),
        ("2C 9H KS", "2H 9D", "9D takes 9H", "take-the-point-card"),
        ("10H QS", "10D 3S", "3S", "bring-the-point-card-home"),
        ("9S", "10D 6D KH", "10D", "hold-the-point-card"),
        ("9H 4S 3D 2H KS", "9D QH", "9D takes 9H", "take-more-cards"),
        ("8H 8C KS", "8D 3H", "8D takes 8H", "take-the-clubs"),
    ],
)
def test_the_idea_missed_is_named(table, hand, move, idea):
    assert COACH.explanation(view_of(table, hand), Move.read(move)).rule == idea


def test_the_big_one_is_guarded_only_while_it_is_out():
    late = {"stock": 8, "seat": 1}
    out = view_of("6H", "4S KH", shown=["10D"], **late)
    assert COACH.explanation(out, Move.read("4S")).rule == "guard-the-big-one"
    gone = view_of("6H", "4S KH", piles=["10D 10S"], **late)
    told = [language().all(COACH.explain(gone, move)) for move in gone.moves()]
    assert not any("10♦" in text for text in told)
