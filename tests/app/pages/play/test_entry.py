import pytest

from tests.app.driver import nodes
from tests.matches.memories import from_memory, random_deal
from trainer.core.cards import without
from trainer.games import GAMES
from trainer.games.pedro.rules.moves import Bid, Name, Pick
from trainer.matches import record


def tap(learner, *cards):
    for card in cards:
        learner.send(f"card {card}")


def notes(learner):
    return next(n[1]["value"] for n in nodes(learner.data["page"]) if n[0] == "textarea")


def example(learner, game):
    return learner.go(f"/play?game={game}&enter=new").press("notes-example-use")


def test_a_hand_of_pedro_is_tapped_in(learner):
    whole = random_deal("pedro", 513)
    assert any(whole.now.tricks[0].buried)
    learner.go("/play?game=pedro&new=game").press("notes-title").send("choice 1 0 ")
    tap(learner, *whole.deals[0].hands[0])
    for deal, move, after in zip(whole.deals, whole.moves, whole.deals[1:], strict=False):
        if isinstance(move, Bid):
            learner.press("call", call=move.call)
        elif isinstance(move, Name):
            learner.send(f"choice {'CDHS'.index(move.suit)} {len(notes(learner).splitlines())} ")
        elif not isinstance(move, Pick):
            if move.buried and deal.turn:
                learner.press("notes-buried-too")
            tap(learner, move.card, *move.buried)
            if move.buried and deal.turn:
                learner.press("notes-these")
        elif after.phase == "play":
            tap(learner, *without(after.hands[0], whole.deals[0].hands[0]))
            for seat in sorted((1, 2, 3), key=lambda seat: (seat - whole.start.dealer - 1) % 4):
                learner.reload().press_text(str(after.drawn[seat]))
    assert record.read(notes(learner)).now.tricks == whole.now.tricks
    assert "How it was scored" in learner.press("notes-review", over=True).text


def test_a_deal_of_zandari_is_tapped_in(learner):
    whole = next(h for n in range(99) if not (h := random_deal("zandari", n)).deals[0].seen)
    learner.go("/play?game=zandari&enter=new").send(f"choice {whole.start.dealer} 0 ")
    tap(learner, *whole.deals[0].table)
    learner.press("notes-no-jack")
    for deal, move in zip(whole.deals, whole.moves, strict=False):
        if "that you were dealt" in learner.text:
            tap(learner, *deal.hands[0])
        tap(learner, move.card)
        if "Tap the cards that" in learner.text:
            tap(learner, *move.takes)
        if any(n[1].get("click", "").startswith("these") for n in nodes(learner.data["page"])):
            learner.press("notes-these", count=len(move.takes))
    assert record.read(notes(learner)).moves == whole.moves


def test_an_impossible_card_is_refused_and_undo_takes_back_a_line(learner):
    before = notes(example(learner, "pedro"))
    tap(learner, "AS")
    assert "A♠ was already played" in str(learner.data)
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
