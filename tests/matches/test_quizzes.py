"""Every quiz's answer, against a count made from the list of moves."""

from random import Random

import pytest

from tests.matches.helpers import finished
from trainer.core.cards import JACK, Suit
from trainer.games.pedro.rules.moves import Play
from trainer.language import language, language_codes


def quizzes(history, seed):
    for at, deal in enumerate(history.deals[:-1]):
        if deal.turn == 0 and (quiz := history.play.quiz(deal, Random(seed))):
            for say in map(language, language_codes()):
                assert say.all((quiz.prompt, *quiz.why, *(row.label for row in quiz.rows)))
                assert len(set(map(say.fact, quiz.options))) == len(quiz.options) > 2
            yield deal, history.moves[:at], quiz, quiz.options[quiz.right]


@pytest.mark.parametrize("variant", ["standard", "nicaragua", "pitch", "catch-five"])
def test_pedro_asks_once_a_hand(variant):
    asked = set()
    for seed in range(12):
        [(deal, moves, quiz, right)] = quizzes(finished("pedro", seed, variant=variant), seed)
        plays = [move for move in moves if isinstance(move, Play)]
        played = [c for move in plays for c in (move.card, *move.buried) if c in deal.trumps]
        known = [*played, *deal.hands[0], *deal.discards[0], *deal.view(0).stock]
        answers = {
            "play-pedro-quiz-trumps": len(played),
            "play-pedro-quiz-highest": next((c for c in deal.trumps.all() if c not in known), None),
            "play-pedro-quiz-points": deal.taken[not quiz.prompt.facts.get("ours")],
        }
        assert right.facts["fact"] == answers[quiz.prompt.id]
        asked.add(quiz.prompt.id)
    assert len(asked) == (2 if variant == "catch-five" else 3)


@pytest.mark.parametrize(("players", "count"), [(2, 3), (3, 2), (4, 2), (8, 1), (12, 1)])
def test_zandari_asks_every_two_hands(players, count):
    sides = ("you", "left", "right") if players == 3 else ("us", "them")
    for seed in range(6):
        found = list(quizzes(finished("zandari", seed, players=players), seed))
        assert len(found) == count
        for deal, moves, quiz, right in found:
            facts, piles = quiz.prompt.facts, dict(zip(sides, deal.piles, strict=True))
            if "side" in facts:
                clubs = [card for card in piles[facts["side"]] if card.suit is Suit.CLUBS]
                assert right.facts["fact"] == len(clubs)
            elif "card" in facts:
                holder = next((side for side in sides if facts["card"] in piles[side]), None)
                assert right.facts.get("side") == holder
            else:
                assert right.facts["fact"] == sum(move.card.rank == JACK for move in moves)
