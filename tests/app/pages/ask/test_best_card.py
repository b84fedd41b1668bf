def test_a_card_is_chosen_with_hidden_hands(learner):
    learner.go("/ask?game=pedro").press("ask-pedro-best-card")
    assert "Finished trick 1" in learner.text
    changes = {0: "S", 1: "9S AH 4H 2H 9D", 2: "8D", 3: "AS 2S 10S 3S"}
    learner.send(f"slot 0 {changes.pop(0)}")
    for slot in range(1, 8):
        learner.send(f"slot {slot} False").send(
            f"slot {slot} typed", {"cards": changes.get(slot, "")}
        )
    for _ in range(4):
        learner.send("slot 10 drop 0")
    learner.send("slot 8 right").send("slot 9 8")
    assert "Try a move" in learner.text
    assert any(card in learner.text.partition("The answer")[2] for card in ("9♦", "9♠"))
