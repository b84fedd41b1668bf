"""How the learner makes each kind of move on the card table."""

from dataclasses import replace

from trainer.core.cards import Cards, Suit, without
from trainer.core.reason import Illegal, Reason
from trainer.core.scene import Choice, Row, Scene, Taps
from trainer.games.pedro.play.table import in_order, table_scene
from trainer.games.pedro.rules.bidding import PASS, all_calls, read_call, told_call
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.tricks import card_fault, to_bury
from trainer.games.pedro.rules.view import Phase, View

THESE, NONE, NON_TRUMPS, OTHER_CARD = "these", "none", "non-trumps", "other-card"
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def turn_scene(view: View, chosen: Cards) -> Scene:
    """Calls and cards that break a rule are offered too, so that the rule can be told."""
    if view.phase is Phase.BID:
        # A bid that only a forced dealer has would puzzle any other seat.
        forced = view.fault(Bid(PASS)) is not None
        usual = (c for c in all_calls(view.rules) if forced or c not in range(view.rules.min_bid))
        calls = tuple(Choice(str(call), told_call(call)) for call in usual)
        prompt = Reason("play-pedro-stuck-prompt" if forced else "play-pedro-bid-prompt")
        return replace(table_scene(view, prompt), choices=calls)
    if view.phase is Phase.NAME:
        suits = tuple(Choice(s, Reason("pedro-suit-button", suit=s), suit=s) for s in _SUITS)
        return replace(table_scene(view, Reason("play-pedro-name-prompt")), choices=suits)
    if view.phase is not Phase.PLAY:
        return _picking(view)
    extra = to_bury(view.hand, view.trumps)
    if chosen:
        return _burying(view, chosen, extra)
    prompt = Reason("play-pedro-card-prompt", leading=not view.trick_cards, extra=extra)
    scene = table_scene(view, prompt)
    return replace(scene, rows=(replace(scene.rows[0], tap="one"),), answer_by="card")


def _burying(view: View, chosen: Cards, extra: int) -> Scene:
    scene = table_scene(view, Reason("play-pedro-bury-prompt", card=chosen[0], count=extra))
    (hand,), (ours, *others) = scene.rows, scene.seats
    return replace(
        scene,
        rows=(replace(hand, cards=without(hand.cards, chosen), tap="many"),),
        seats=(replace(ours, played=chosen[0]), *others),
        choices=(
            Choice(THESE, Reason("play-pedro-bury"), needs_cards=True),
            Choice(OTHER_CARD, Reason("play-pedro-other-card")),
        ),
    )


def _picking(view: View) -> Scene:
    choice, phase = view.selection, view.phase
    exact = choice.least if choice.least == choice.most else 0
    free = view.rules.spec.free_discard
    prompt = Reason(f"play-pedro-{phase}-prompt", count=exact, free=free, must=len(choice.must))
    scene = table_scene(view, prompt)
    (hand,) = scene.rows
    if phase in (Phase.DISCARD, Phase.TRIM):
        buttons = [Choice(THESE, Reason("choice-discard"), needs_cards=True)]
        if not choice.least:
            buttons.append(Choice(NONE, Reason("choice-keep-all")))
        if (plain := non_trumps(view)) and not choice.fault(plain):
            buttons.append(Choice(NON_TRUMPS, Reason("play-pedro-non-trumps")))
        return replace(scene, rows=(replace(hand, tap="many"),), choices=tuple(buttons))
    piles = [("row-stock", view.stock), ("row-discards", view.others_discards)]
    if phase is Phase.TAKE_BACK:
        piles = [("play-pedro-own-discards", view.discards)]
    rows = [Row(Reason(name), in_order(cards, view), tap="many") for name, cards in piles if cards]
    buttons = [Choice(THESE, Reason("choice-rob"), needs_cards=True)]
    if not choice.least:
        buttons.append(Choice(NONE, Reason("choice-rob-nothing")))
    return replace(scene, rows=(*rows, replace(hand, kind="pile")), choices=tuple(buttons))


def non_trumps(view: View) -> Cards:
    return without(view.hand, view.trumps.among(view.hand))


def read_taps(view: View, chosen: Cards, taps: Taps) -> Move | None:
    if view.phase is Phase.BID:
        return Bid(read_call(taps.choice))
    if view.phase is Phase.NAME:
        return Name(Suit(taps.choice))
    if view.phase is not Phase.PLAY:
        return Pick({THESE: taps.cards, NONE: (), NON_TRUMPS: non_trumps(view)}[taps.choice])
    if chosen:
        return Play(chosen[0], taps.cards) if taps.choice == THESE else None
    if not to_bury(view.hand, view.trumps):
        return Play(taps.cards[0])
    if fault := card_fault(view.hand, view.trick_cards, taps.cards[0], view.trumps):
        raise Illegal(fault)
    return None


def taps_for(move: Move) -> Taps:
    match move:
        case Bid(call):
            return Taps(choice=str(call))
        case Name(suit):
            return Taps(choice=suit)
        case Pick(cards):
            return Taps(cards, THESE if cards else NONE)
        case Play(card, buried):
            return Taps((card, *buried))
