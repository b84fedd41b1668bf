from typing import ClassVar

from tests.third_game.duel.rules import DuelRules, View, fault
from trainer.core.cards import Card, shuffled
from trainer.core.fields import CardField, CardsField, read_card
from trainer.core.question import Question, Theme
from trainer.core.reason import Reason
from trainer.core.scene import Row, Scene, Taps


def table(prompt, lead, hand, tap="no"):
    rows = (
        Row(Reason("row-table"), (lead,) if lead else ()),
        Row(Reason("row-hand"), hand, "hand", tap),
    )
    return Scene(prompt, rows, answer_by="card")


class Follow(Question[Card]):
    ask: ClassVar[str] = "follow"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("following", 1, "play", ("must-follow-suit",)),)

    rules: DuelRules
    lead: CardField
    hand: CardsField

    def solve(self):
        return View(self.rules, self.hand, self.lead).moves()

    def explain(self):
        return (Reason("may-play", cards=tuple(self.solve())),)

    def hint(self):
        return Reason("look-at-lead")

    def read_try(self, raw):
        return read_card(raw)

    def fault(self, answer):
        return fault(self.hand, self.lead, answer, self.rules)

    def scene(self):
        return table(Reason("your-card"), self.lead, self.hand, "one")

    def read_taps(self, taps):
        return taps.cards[0]

    def right_taps(self):
        return Taps((self.solve()[0],))

    @classmethod
    def candidates(cls, rng, rules, theme):
        lead, *hand = shuffled(rng)[:4]
        yield cls(rules=rules, lead=lead, hand=hand)

    def points(self):
        return {"following"} if len(self.solve()) < len(self.hand) else set()
