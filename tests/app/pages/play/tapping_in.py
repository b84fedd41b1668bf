"""Enters a deal from memory by taps, for tests and benchmarks."""

from unittest.mock import patch

from tests.app.driver import nodes
from tests.app.teaching import attributes
from trainer.core.cards import without
from trainer.core.scene import Taps
from trainer.games.pedro.rules.moves import Bid, Name, Pick
from trainer.matches import record


def tap(learner, *cards):
    """Among the small cards, or else on the table."""
    for card in cards:
        if f"card {card}" in attributes(learner, "click"):
            learner.send(f"card {card}")
        else:
            learner.tap(Taps((card,)))


def notes(learner):
    return next(n[1]["value"] for n in nodes(learner.data["page"]) if n[0] == "textarea")


def entered(learner):
    return record.read(notes(learner))


def these(learner):
    for action in attributes(learner, "click"):
        if action.startswith("these"):
            learner.send(action)


def tap_in_pedro(learner, whole):
    """Answers each question about the hand, and yields after each move."""
    dealer, first = whole.start.dealer, whole.deals[0]
    learner.send(f"choice {dealer} 0 ")
    tap(learner, *first.hands[0])
    for at, (deal, move) in enumerate(zip(whole.deals, whole.moves, strict=False)):
        after = whole.deals[at + 1]
        if not isinstance(move, Pick) and len(entered(learner).moves) > at:
            continue  # it had to follow
        if isinstance(move, Bid) and set(whole.now.calls[at:]) != {"pass"}:
            learner.press("call", call=move.call)
        elif isinstance(move, Bid | Name):
            learner.press_text(whole.now.trump.name.title())
        elif not isinstance(move, Pick):
            if move.buried and deal.turn:
                learner.press("notes-buried-too")
            tap(learner, move.card, *move.buried)
            these(learner)
        elif after.phase == "play":
            tap(learner, *without(after.hands[0], first.hands[0]))
            these(learner)
            for seat in sorted((1, 2, 3), key=lambda seat: (seat - dealer - 1) % 4):
                learner.press_text(str(after.drawn[seat]))
            if "Which cards did you leave in the deck?" in learner.text:
                learner.press("notes-forgot")
        yield


def taps_to_review(learner, whole):
    """From the first question until the page has enough, and one more to open the review."""
    learner.go("/play?game=pedro&enter=new")
    with patch.object(learner, "send", wraps=learner.send) as send:
        for _ in tap_in_pedro(learner, whole):
            if "That is enough to review" in learner.text:
                break
    assert learner.offers("notes-review", over=True)
    return send.call_count + 1
