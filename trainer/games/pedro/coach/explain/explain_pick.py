"""Tells why a discard, a robbery or a take-back is poor."""

from trainer.core.cards import without
from trainer.core.reason import Reason
from trainer.games.pedro.playbook.picks import hand_after
from trainer.games.pedro.rules.moves import Pick
from trainer.games.pedro.rules.view import Phase, View


def against(view: View, pick: Pick, better: Pick) -> Reason:
    if view.phase is Phase.DISCARD:
        kept, wanted = without(view.hand, pick.cards), without(view.hand, better.cards)
    else:
        kept, wanted = hand_after(view, pick), hand_after(view, better)
    if lost := view.trumps.among(without(wanted, kept)):
        return Reason("pedro-trump-let-go", cards=lost)
    if len(kept) > len(wanted):
        return Reason("pedro-side-cards-kept", cards=without(kept, wanted))
    suits = [set(map(view.trumps.suit_of, hand)) for hand in (kept, wanted)]
    if view.rules.follow == "strict" and (voids := sorted(suits[0] - suits[1])):
        return Reason("pedro-void-missed", suit=voids[0])
    return Reason("pedro-poor-pick", cards=without(wanted, kept))
