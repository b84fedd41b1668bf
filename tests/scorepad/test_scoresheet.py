"""The scorepad agrees with the engine over random matches under random rules."""

from random import Random

import pytest

from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.play import Start
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.games.zandari.rules.scoring import prizes
from trainer.language import language, language_codes
from trainer.scorepad.models import PadLine
from trainer.scorepad.scoresheet import Scoresheet


def lines(deals):
    return [PadLine(dealer=dealer, answers=answers) for dealer, answers in deals]


def random_rules(game, rng):
    while True:
        options = {one.name: rng.choice(one.values) for one in game.options if rng.random() < 0.35}
        try:
            return game.rules.read(options | {"target": rng.randint(5, 25)})
        except BadInput:
            continue


def answers_about(game, deal):
    if game.id == "zandari":
        return {
            one.name: "tie" if one.side is None else str(one.side) for one in prizes(deal.piles)
        }
    side = deal.bidder % 2
    said = {"bidder": deal.bidder, "bid": deal.bid, "taken": deal.taken[side]}
    said |= {} if deal.rules.spec.robbing else {"theirs": deal.taken[1 - side]}
    return {name: str(value) for name, value in said.items()}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_matches(game):
    rng = Random(7)
    for _ in range(25):
        rules = random_rules(game, rng)
        seats, sides = game.play.seats_and_sides(rules)
        score, winner, deals = (0,) * sides, None, []
        while winner is None and len(deals) < 12:
            dealer = len(deals) % seats
            play = game.play(Start(rules, dealer, score, shuffled(rng)))
            deal = play.dealt()
            while not deal.over:
                deal = deal.play(
                    game.bot_move(deal.view(deal.turn), Level.BEGINNER, rng.getrandbits(32))
                )
            score, winner = play.outcome(deal).score, play.outcome(deal).winner
            deals.append((dealer, answers_about(game, deal)))
            sheet = Scoresheet.of(game, rules, [f"P{n}" for n in range(seats)], lines(deals))
            assert (sheet.score, sheet.winner) == (score, winner), (rules, deals)
        for code in language_codes():
            assert all(
                language(code).of(game).all((r.deal.summary, *r.deal.reasons)) for r in sheet.rows
            )


@pytest.mark.parametrize(
    ("options", "answers", "words"),
    [
        ({"variant": "nicaragua"}, {"bidder": "1", "bid": "6", "taken": "9"}, "7"),
        ({"dealer_slam": "ace-king"}, {"bidder": "1", "bid": "28-56", "taken": "14"}, "dealer"),
        ({"variant": "pitch"}, {"bidder": "0", "bid": "3", "taken": "4", "theirs": "4"}, "4 and 4"),
        (
            {"variant": "pitch"},
            {"bidder": "0", "bid": "3", "taken": "5", "theirs": "5"},
            "one five",
        ),
        ({}, {"bidder": "4", "bid": "7", "taken": "9"}, "cannot be used"),
        ({}, {"bidder": "0", "bid": "7"}, "missing"),
    ],
)
def test_an_impossible_hand_is_refused_with_the_reason(options, answers, words):
    game = GAMES["pedro"]
    with pytest.raises(BadInput, match=f"Line 1 cannot be.*{words}"):
        Scoresheet.of(game, game.rules.read(options), list("ABCD"), lines([(0, answers)]))
