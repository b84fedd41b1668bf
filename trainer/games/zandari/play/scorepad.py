"""A Žandari deal on the scorepad: who has each of the four prizes."""

from trainer.core.reason import Reason
from trainer.core.scorekeeping import Answers, ScoredDeal, Scorekeeper, ScorePrompt
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, match_winner, prizes

_TIE = "tie"
_CARDS = {"small": SMALL_ONE, "big": BIG_ONE}


class ZandariScorekeeper(Scorekeeper):
    rules: ZandariRules

    def _points(self) -> dict[str, int]:
        return {prize.name: prize.points for prize in prizes([()] * len(self.sides))}

    def prompts(self, answers: Answers) -> list[ScorePrompt]:
        sides = tuple((str(side), name) for side, name in enumerate(self.sides))
        # Two sides cannot split 13 clubs evenly.
        can_tie = ("cards", "clubs") if len(sides) > 2 else ("cards",)
        tie = ((_TIE, Reason("pad-zandari-tie")),)
        return [
            ScorePrompt(
                name, Reason("pad-zandari-who", prize=_told(name)), sides + tie * (name in can_tie)
            )
            for name in self._points()
        ]

    def score(self, answers: Answers, before: tuple[int, ...]) -> ScoredDeal:
        change, reasons = [0] * len(self.sides), []
        for name, points in self._points().items():
            if answers[name] == _TIE:
                reasons.append(Reason("pad-zandari-tied", prize=_told(name)))
                continue
            change[side := int(answers[name])] += points
            facts = {"side": self.sides[side], "prize": _told(name), "points": points}
            reasons.append(Reason("pad-zandari-prize", **facts))
        score = [old + new for old, new in zip(before, change, strict=True)]
        winner, target = match_winner(score, self.rules), self.rules.target
        if winner is None and max(score) >= target:
            reasons.append(Reason("tie-plays-on", most=max(score), target=target))
        return ScoredDeal(Reason("pad-zandari-line"), tuple(reasons), tuple(change), winner)

    def winner(self, score: tuple[int, ...]) -> int | None:
        return match_winner(score, self.rules)


def _told(prize: str) -> Reason:
    return Reason("pad-zandari-name", prize=prize, card=_CARDS.get(prize, ""))
