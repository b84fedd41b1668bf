from tests.third_game.duel.questions.follow import table
from tests.third_game.duel.rules import Deal
from trainer.core.fields import read_card
from trainer.core.play import LEARNER, Frame, Outcome, Play
from trainer.core.reason import Reason
from trainer.core.scene import Taps


class DuelPlay(Play):
    @staticmethod
    def seats_and_sides(rules):
        return 2, 2

    def dealt(self):
        start = self.start
        first, second = start.pack[:3], start.pack[3:6]
        hands = (first, second) if start.dealer else (second, first)
        return Deal(start.rules, 1 - start.dealer, hands)

    def read_move(self, text):
        return read_card(text)

    def opening(self, deal):
        yield Frame(table(Reason("dealt"), None, deal.hands[LEARNER]), self.start.dealer)

    def frames(self, before, move, after):
        scene = table(Reason("played", card=move), move, after.hands[LEARNER])
        yield Frame(scene, before.turn, (move,), gathers=after.lead is None)

    def scene(self, deal, chosen=()):
        return table(Reason("your-card"), deal.lead, deal.hands[LEARNER], "one")

    def read_taps(self, deal, chosen, taps):
        return taps.cards[0]

    def taps_for(self, deal, move):
        return Taps((move,))

    def proposal(self, deal, move):
        return ()

    def has_choice(self, deal):
        return len(deal.view(deal.turn).moves()) > 1

    def outcome(self, deal):
        score = tuple(map(sum, zip(self.start.score, deal.tricks, strict=True)))
        won = max(score) >= deal.rules.target and score[0] != score[1]
        told = Reason("tricks-won", count=deal.tricks[LEARNER])
        ending = Reason("fact-target", target=deal.rules.target)
        winner = score.index(max(score)) if won else None
        return Outcome(table(told, None, ()), (told,), deal.tricks, score, winner, ending)

    def laid_open(self, deal, move):
        return table(Reason("played", card=move), deal.lead, deal.hands[deal.turn])

    def puzzle(self, deal):
        return None

    def is_friendly(self, deal):
        return True
