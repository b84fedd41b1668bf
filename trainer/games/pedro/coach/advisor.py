"""The Pedro coach. It is given a seat's View, so it knows only what that seat can know.

`opponents` is how the other three players bid, one of `styles.STYLES`. None is the usual table.
"""

from collections.abc import Callable, Sequence
from random import Random

from trainer.coaching.coach import SamplingCoach
from trainer.core.advice import Advice, Factor, Level
from trainer.core.cards import PACK, Suit
from trainer.core.scene import Scene
from trainer.games.pedro.coach.bots import levels
from trainer.games.pedro.coach.demonstration.example_scenes import example_scenes
from trainer.games.pedro.coach.demonstration.examples import typical_lines
from trainer.games.pedro.coach.styles import BOLD, USUAL
from trainer.games.pedro.coach.values import bids
from trainer.games.pedro.coach.values.analysis import analyse, analysed, candidates, style_at, tidy
from trainer.games.pedro.coach.values.factors import ranked
from trainer.games.pedro.coach.values.open_cards import Ending, card_values
from trainer.games.pedro.coach.values.weighed import GRADING, Graded, Weighed
from trainer.games.pedro.playbook import PLAYBOOK
from trainer.games.pedro.rules.bidding import Call
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View


class PedroCoach(SamplingCoach[View, Move, Weighed]):
    def analyse(self, view: View, opponents: str | None = None) -> Weighed:
        return analysed(tidy(view), style_at(view, opponents))

    def analyse_with(self, view: View, move: Move, opponents: str | None) -> Weighed:
        usual = self.analyse(view, opponents)
        return usual if usual.advice.of(move) else analysed(tidy(view), USUAL, extra=move)

    def advise_unexplained(self, view: View, opponents: str) -> Advice[Move]:
        """The same advice on a call, for a table whose reasons will not be asked for."""
        return analysed(tidy(view), style_at(view, opponents), explained=False).advice

    def rough_advice(self, view: View, deals: int, seed: int, style: str) -> Advice[Move]:
        """On a call, from few deals, for those who average over many hands."""
        return bids.weigh_calls(view, deals, seed, style, explained=False).advice

    def chance_to_make(self, view: View, bid: Call, suit: Suit, style: str) -> float:
        """If the seat bids this at its turn and all after it pass."""
        return bids.chance_to_make(view, bid, suit, style=style)

    def factors(self, graded: Graded) -> tuple[Factor, ...]:
        """Rounded as `values` is, with the largest part made up so that they add up exactly."""
        best, ours = graded.best, graded.valued
        if best.win is None or ours.win is None:
            digits, gap = 3, round(best.value, 3) - round(ours.value, 3)
        else:
            digits, gap = 4, round(best.win, 4) - round(ours.win, 4)
        parts = graded.analysis.because[graded.move]
        amounts = {part.id: round(part.amount, digits) for part in parts}
        amounts[parts[0].id] += gap - sum(amounts.values())
        return ranked(amounts)

    def example(self, graded: Graded) -> tuple[Scene, ...]:
        view, style = graded.view, style_at(graded.view, graded.opponents)
        lines = typical_lines(tidy(view), graded.analysis, graded.move, style)
        names = self.explainer.named(graded.move), self.explainer.named(graded.best.move)
        factor = graded.analysis.because[graded.move][0].id
        return example_scenes(view, lines, names, factor) if lines else ()

    def is_one_grade(self, least: float, most: float, error: float) -> bool:
        return GRADING.is_one_grade(least, most, error)

    def bot_move(self, view: View, level: Level, seed: int, opponents: str | None = None) -> Move:
        return levels.bot_move(tidy(view), level, seed, style_at(view, opponents))

    @property
    def warm_ups(self) -> Sequence[Callable[[], object]]:
        return self._bid_a_little, self._play_a_little

    def _bid_a_little(self) -> None:
        deal = Deal.shuffled(PedroRules(), Random(0))
        bids.weigh_calls(deal.view(deal.turn), levels.SAMPLE_SIZES[Level.CLUB].auction, style=BOLD)
        while deal.phase is not Phase.PLAY:
            deal = deal.play(self.bot_move(deal.view(deal.turn), Level.CLUB, 0))

    def _play_a_little(self) -> None:
        """The ending comes first, to give the other part time for the kernels that they share."""
        hands = tuple(PACK[seat : seat + 5 : 4] for seat in range(4))
        card_values(Ending(Trumps(Suit.HEARTS, PedroRules()), hands))
        deal = Deal.shuffled(PedroRules(), Random(0))
        while deal.phase is not Phase.PLAY:
            deal = deal.play(PLAYBOOK.choose(deal.view(deal.turn), 0))
        view = deal.view(deal.turn)
        analyse(view, candidates(view), levels.SAMPLE_SIZES[Level.CLUB], 0, USUAL)
