"""The odds behind a verdict, for those who ask."""

from collections.abc import Callable, Iterator, Mapping

from trainer.core.advice import Odds
from trainer.core.reason import Reason
from trainer.games.pedro.coach.explain.explain_play import gains
from trainer.games.pedro.coach.values.factors import point_cards
from trainer.games.pedro.coach.values.weighed import PARTNER, THEM, YOU, Prospects, Weighed
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.view import View


def odds_between(view: View, weighed: Weighed, names: Mapping[Move, Reason]) -> Iterator[Odds]:
    """`names` has the learner's move, and then the one that it is compared with."""

    def odds(event: Reason, chance: Callable[[Move], float]) -> Odds:
        return Odds(
            event, tuple((name, min(1, max(0, chance(move)))) for move, name in names.items())
        )

    wins = {valued.move: valued.win for valued in weighed.advice.moves if valued.win is not None}
    if wins:
        yield odds(Reason("pedro-odds-match"), wins.__getitem__)
    if after := weighed.prospects:
        yield odds(Reason("pedro-odds-we-make"), lambda move: _we_bid(after[move], made=True))
        yield odds(Reason("pedro-odds-we-fail"), lambda move: _we_bid(after[move], made=False))
        yield odds(Reason("pedro-odds-they-name"), lambda move: after[move].named[THEM])
        return
    fates, ours = weighed.fates, view.bidder in (view.seat, view.seat ^ 2)
    made = {move: fates[move].made if ours else 1 - fates[move].made for move in names}
    yield odds(Reason("pedro-odds-bid", ours=ours), made.__getitem__)
    worse, better = sorted(names, key=[valued.move for valued in weighed.advice.moves].index)[::-1]
    shifts = gains(weighed, better, worse)
    name = max(shifts, key=lambda name: shifts[name] * (5 if name.endswith("five") else 1))
    card = point_cards(view.trumps).get(name) if view.trump else None
    event = Reason("pedro-odds-point", point=card or Reason("pedro-point", point=name))
    yield odds(event, lambda move: fates[move].ours[name])


def _we_bid(after: Prospects, made: bool) -> float:
    return sum(
        after.named[who] * (after.made[who] if made else 1 - after.made[who])
        for who in (YOU, PARTNER)
    )
