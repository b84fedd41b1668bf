import re
from random import Random
from statistics import mean

import pytest

from tests.app.driver import nodes, text_of
from tests.app.pages.play.tapping_in import entered, notes, tap, tap_in_pedro, taps_to_review, these
from tests.app.pages.progress.test_habits import records
from tests.app.teaching import attributes
from tests.matches.memories import from_memory, played_well, random_deal
from trainer.core.cards import PACK
from trainer.games import GAMES
from trainer.matches import record


def example(learner, game):
    return learner.go(f"/play?game={game}&enter=new").press("notes-example-use")


def correct(learner, text):
    """Taps the latest thing entered that ends with this text."""
    buttons = (n for n in nodes(learner.data["page"]) if n[1].get("click", "").startswith("fix"))
    return learner.send([n for n in buttons if text_of(n).endswith(text)][-1][1]["click"])


def test_a_hand_of_pedro_is_tapped_in(learner):
    whole = random_deal("pedro", 513)
    assert any(whole.now.tricks[0].buried)
    for _ in tap_in_pedro(learner.go("/play?game=pedro&enter=new"), whole):
        learner.reload()
    assert entered(learner).now.tricks == whole.now.tricks
    assert "How it was scored" in learner.press("notes-review", over=True).text


@pytest.mark.slow
def test_a_hand_of_pedro_takes_about_35_taps_to_its_review(learner):
    assert mean(taps_to_review(learner, played_well("pedro", seed)) for seed in range(12)) <= 36


def test_a_deal_of_zandari_is_tapped_in(learner):
    whole = next(h for n in range(99) if not (h := random_deal("zandari", n)).deals[0].seen)
    learner.go("/play?game=zandari&enter=new").send(f"choice {whole.start.dealer} 0 ")
    tap(learner, *whole.deals[0].table)
    learner.press("notes-no-jack")
    for at, (deal, move) in enumerate(zip(whole.deals, whole.moves, strict=False)):
        if "that you were dealt" in learner.text and len(entered(learner).moves) == at:
            tap(learner, *deal.hands[0])
        if len(entered(learner).moves) > at:
            continue  # the last card of our hand
        tap(learner, move.card)
        if "Tap the cards that" in learner.text:
            tap(learner, *move.takes)
        these(learner)
    assert record.read(notes(learner)).moves == whole.moves


def test_an_impossible_card_is_refused_and_undo_takes_back_a_line(learner):
    before = notes(example(learner, "pedro"))
    tap(learner, "AS")
    assert "A♠ was already played: see “Trick 1”." in str(learner.data)
    assert notes(learner) == before
    learner.send("score", {"score": "8-6"}).press("notes-undo")
    assert record.read(notes(learner)).start.score == (8, 6)
    assert len(record.read(notes(learner)).now.tricks) == 1


def test_back_takes_back_one_line(learner):
    learner.go("/play?game=pedro&new=game").press("notes-title").press("pedro-seat", seat="right")
    tap(learner, *["9S", "KC", "9C", "3C", "KD", "QD", "5D", "4D", "3D"])
    before = notes(learner)
    assert "What did Left bid?" in learner.press("call", call="pass").text
    assert notes(learner.back()) == before


def test_a_tap_on_trumps_passes_for_the_rest_and_each_pass_can_be_corrected(learner):
    learner.go("/play?game=pedro&enter=new").press("pedro-seat", seat="right")
    tap(learner, *["9S", "KC", "9C", "3C", "KD", "QD", "5D", "4D", "3D"])
    assert "tap trumps" not in learner.text
    assert "What did Left bid? If nobody bid more, tap trumps." in learner.press_text("7").text
    deal = entered(learner.press_text("Diamonds")).now
    assert (deal.calls, deal.trump) == ((7, "pass", "pass", "pass"), "D")
    assert "tap trumps" not in correct(learner, "Pass").text
    assert entered(learner.press_text("8").press("notes-cut")).now.calls == (7, "pass", "pass", 8)


def test_faulty_text_is_kept_for_correction(learner):
    text = GAMES["pedro"].notes_reader.EXAMPLE.replace("AS 2S", "AS 9D")
    learner.go("/play?game=zandari&enter=new").send("check notes", {"record": text}).reload()
    assert "Line 10: That makes a revoke" in learner.text
    assert notes(learner) == text


@pytest.mark.parametrize("game", GAMES)
def test_the_review_shows_no_card_that_was_made_up(learner, game):
    noted = set(notes(example(learner, game)).split())
    assert "Skill or luck" not in learner.press("notes-review", over=False).text
    learner.press("notes-step")
    steps = 0
    while "move=" in learner.address:
        scene, steps = learner.table["scene"], steps + 1
        assert not any(seat["cards"] for seat in scene["seats"])
        assert {*learner.table["shown"], *(c for r in scene["rows"] for c in r["cards"])} <= noted
        learner.press("play-review-on")
    assert steps == {"pedro": 14, "zandari": 9}[game]


@pytest.mark.parametrize("variant", ["standard", "nicaragua"])
def test_every_step_opens_for_a_dealer_who_forgot_the_draws_and_the_stock(learner, variant):
    deals = (random_deal("pedro", seed, variant=variant) for seed in range(99))
    lines = from_memory(next(h for h in deals if h.start.dealer == 0), 18, counts=False).split("\n")
    text = "\n".join(line for line in lines if not line.startswith("stock"))
    learner.go("/play?game=pedro&enter=new").send("check notes", {"record": text})
    assert "Your robbing is not graded" in learner.press("notes-review", over=False).text
    learner.press("notes-step")
    while "move=" in learner.address:
        scene = learner.table["scene"]
        assert {card for row in scene["rows"] for card in row["cards"]} <= set(text.split())
        assert "drew" not in str(scene["seats"])
        learner.press("play-review-on")


def test_an_earlier_card_is_corrected_in_place_and_back_takes_that_back(learner):
    before = notes(example(learner, "pedro"))
    assert "Which card did Left play?" in correct(learner, "10♠").reload().text
    tap(learner, "7S")
    assert (
        entered(learner).now.tricks[0].cards[2:]
        == record.read(before.replace("10S", "7S")).now.tricks[0].cards[2:]
    )
    assert "trick: 8D 9D 8S JH" in notes(learner)
    assert notes(learner.back()) == before
    assert notes(correct(learner, "10♠").press("notes-keep")) == before


def test_a_card_of_the_hand_is_corrected_wherever_it_went_and_two_cards_change_places(learner):
    before = notes(example(learner, "pedro"))
    buttons = [
        n
        for n in nodes(learner.data["page"])
        if text_of(n) == "9♦" and "fix" in n[1].get("click", "")
    ]
    tap(learner.send(buttons[0][1]["click"]), "7D")
    assert entered(learner).moves == record.read(before.replace("9D", "7D")).moves
    tap(correct(learner, "10♠"), "3S")
    assert "10♠ and 3♠ changed places" in learner.text
    assert str(entered(learner).now.tricks[0].cards) == "(AS, 2S, 3S, 10S)"


def test_a_correction_drops_what_follows_only_after_a_question(learner):
    before = notes(example(learner, "pedro"))
    tap(correct(learner, "A♠"), "4S")
    assert "“Trick 2” no longer fits" in learner.reload().text
    assert notes(learner) == before
    assert "Which card did Left play?" in learner.press("notes-cut").text
    assert str(entered(learner).now.tricks[-1].cards) == "(4S, 2S, 10S, 3S)"


def test_a_forgotten_trick_asks_for_its_winner_and_the_review_says_what_it_left_out(learner):
    example(learner, "pedro").press("notes-forgot").press("notes-forgot").press("notes-forgot")
    assert [seat["played"] for seat in learner.table["scene"]["seats"]] == [None] * 4
    tap(learner, "9S")
    assert "Who won that trick?" in learner.text
    learner.press("pedro-seat", seat="you")
    assert "Which card did you play?" in learner.text
    assert re.search("Not graded.*You play 9♠", learner.press("notes-review").text)
    noted = set(GAMES["pedro"].notes_reader.EXAMPLE.split())
    for move in range(19, 23):
        scene = learner.go(re.sub("&move=.*", "", learner.address) + f"&move={move}").table["scene"]
        assert {seat["played"] for seat in scene["seats"]} <= {None, *noted}
        assert set(learner.table["shown"]) <= noted


def test_a_forgotten_card_lies_face_down_until_it_is_taken(learner):
    example(learner, "zandari").press("notes-forgot").press("notes-took-nothing")
    assert learner.table["scene"]["rows"][0]["hidden"] == 1
    tap(learner, "4H")
    learner.press("notes-took-forgotten", count=1)
    these(learner)
    assert notes(learner).endswith("seat 2: ? takes nothing\nseat 1: 4H takes ?\n")


def test_undo_comes_first_on_every_step_and_takes_back_what_had_to_follow(learner):
    whole, texts = played_well("pedro", 1), []
    for _ in tap_in_pedro(learner.go("/play?game=pedro&enter=new"), whole):
        texts.append(notes(learner))
    assert notes(learner.press("notes-undo")) == texts[-2]
    while notes(learner):
        [page] = (
            n
            for n in nodes(learner.press("notes-undo").data["page"])
            if n[1].get("class", "").endswith(" entry")
        )
        assert text_of(page[3]).startswith("Undo")


@pytest.mark.parametrize("game", GAMES)
def test_no_slip_is_told_in_the_words_of_the_text(learner, game):
    rng, slips = Random(1), set()
    example(learner, game)
    for _ in range(60):
        actions = attributes(learner, "click")
        kinds = [
            [a for a in actions if a.startswith(kind)]
            for kind in ("fix", "choice", "these", "keep")
        ]
        if rng.random() < 0.5:
            learner.send(rng.choice(rng.choice([kind for kind in kinds if kind])))
        elif "card AS" in actions:
            tap(learner, rng.choice(PACK))
        alerts = (
            n
            for n in nodes(learner.data["page"])
            if n[1].get("role") == "alert" or n[1].get("key") == "cut"
        )
        slips |= set(map(text_of, alerts))
    assert len(slips) > 3
    assert not re.search(r"(?i)\bline\b|\bseat \d|write", " ".join(slips))


def test_only_graded_decisions_go_into_the_habits(learner):
    example(learner, "pedro").press("notes-forgot").press("notes-forgot").press("notes-forgot")
    before = records(learner.second_tab().press("notes-review"), "pedro")
    tap(learner, "9S")
    assert "Not graded" in learner.press("notes-review").text
    assert records(learner, "pedro") == before != {}


@pytest.mark.slow
def test_a_deal_that_is_entered_to_its_last_card_goes_into_the_habits(learner):
    text = from_memory(played_well("zandari", 0))
    learner.go("/play?game=zandari&enter=new").send("check notes", {"record": text})
    assert "Skill or luck" in learner.press("notes-review").text
    assert records(learner, "zandari")
