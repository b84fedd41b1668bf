"""All that a game must write to have a coach: a play-out, its numbers, its habits and its words."""

from functools import cache
from random import Random
from types import SimpleNamespace

import numpy as np

from tests.third_game.duel.rules import Deal, View
from trainer.coaching.coach import SamplingCoach
from trainer.coaching.estimates import graded_advice
from trainer.coaching.explaining import Explainer
from trainer.coaching.grading import Grading
from trainer.coaching.playbook import Habit, Playbook
from trainer.coaching.racing import Batch, Race, Samples
from trainer.core.advice import Explanation, Level, Odds
from trainer.core.cards import PACK, without
from trainer.core.reason import Reason


def win_cheaply(view, cards):
    return sorted(c for c in cards if view.lead and c.suit is view.lead.suit and c > view.lead)[:1]


def lead_high(view, cards):
    return [] if view.lead else [max(cards)]


PLAYBOOK = Playbook(
    (
        Habit("win-cheaply", Reason("win-cheaply"), win_cheaply),
        Habit("lead-high", Reason("lead-high"), lead_high),
    ),
    View.moves,
)


def play_out(view, cards, deals, seed=0):
    """By [card, deal]: our lead in the tricks that are left, and whether we win this one."""
    rng, unseen = Random(seed), without(PACK, (*view.hand, *view.gone))
    leads, won = np.empty((2, len(cards), deals))
    for column in range(deals):
        theirs = tuple(rng.sample(unseen, len(view.hand) - bool(view.lead)))
        for row, card in enumerate(cards):
            line = [Deal(view.rules, 0, (view.hand, theirs), view.lead).play(card)]
            while not (now := line[-1]).over:
                line.append(now.play(PLAYBOOK.allowed(now.view(now.turn))[0]))
            leads[row, column] = now.tricks[0] - now.tricks[1]
            won[row, column] = next(deal.tricks[0] for deal in line if any(deal.tricks))
    return leads, won


@cache
def analysis(view):
    cards = view.moves()
    leads, won = play_out(view, cards, deals=200)
    grading = Grading(fine=0.1, doubtful=0.5, mistake=1.5, standard_errors=2)
    wins = dict(zip(cards, won.mean(axis=1).tolist(), strict=True))
    return SimpleNamespace(advice=graded_advice(cards, leads, grading), wins=wins)


class DuelCoach(SamplingCoach):
    def analyse(self, view, opponents=None):
        return analysis(view)

    def bot_move(self, view, level, seed, opponents=None):
        if level is not Level.EXPERT:
            return max(view.moves())
        return Race(worth_finding=0.02).winner(
            view.moves(),
            lambda cards, batch: Samples(play_out(view, cards, *batch)[0]),
            [Batch(20, seed), Batch(60, seed + 1)],
        )


class DuelExplainer(Explainer):
    def named(self, move):
        return Reason("just", fact=move)

    def praise(self, graded):
        habit = graded.kept
        return Explanation((Reason("duel-good", card=graded.move),), habit and habit.text)

    def criticise(self, graded):
        cards, wins = (graded.move, graded.best.move), graded.analysis.wins
        odds = Odds(Reason("duel-wins"), tuple((self.named(card), wins[card]) for card in cards))
        text, habit = (Reason("duel-poor", card=graded.move),), graded.broken
        return Explanation(text, habit and habit.text, habit and habit.id, details=(odds,))

    def hint(self, best):
        return Reason("duel-hint")
