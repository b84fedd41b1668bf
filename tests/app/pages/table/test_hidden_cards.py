"""Whole matches, in which every message to a phone or the shared screen is searched for cards."""

import json
import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.app.pages.table.party import Party, learner_of, look, plain, seed_shuffles
from tests.rule_mixes import rule_mixes
from trainer.core.cards import PACK
from trainer.games import GAMES
from trainer.games.zandari.rules.options import PLAYER_COUNTS
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE
from trainer.tables import changes

_WRITTEN = {text: card for card in PACK for text in (str(card), card.symbol)}
_CARD = re.compile(rf"(?<![0-9A-Za-z])({'|'.join(_WRITTEN)})(?![0-9A-Za-z])")
_ZANDARI, _PEDRO = GAMES["zandari"], GAMES["pedro"]
_RULES = [
    *((_ZANDARI, _ZANDARI.rules.read({"players": count})) for count in PLAYER_COUNTS[3:]),
    *((game, rules) for game in (_ZANDARI, _PEDRO) for rules in rule_mixes(game, 2)),
]


def message(phone):
    # `cards` says how each card of the deck is read aloud.
    text = json.dumps({**phone.data, "cards": None}, ensure_ascii=False)
    return re.sub(r"screen=[\w-]+", "", text)  # random letters can spell a card


def cards_in(text):
    return {_WRITTEN[found] for found in _CARD.findall(text)}


def may_see(table, seat):
    """From the deal itself, and not from the games' Views. The screen has no seat."""
    deals, moves = table.history.deals, table.history.moves
    seen = {card for deal in deals for card in deal.hands[seat]} if seat is not None else set()
    now = deals[-1]
    if table.game is _ZANDARI:
        seen |= {*deals[0].table, *now.seen, *(move.card for move in moves)}
        return seen | ({BIG_ONE, SMALL_ONE} if now.over else set())
    for deal, move in zip(deals, moves, strict=False):
        seen |= {move.card, *move.buried} if deal.phase == "play" else set()
    for deal in deals:
        if deal.phase == "rob" and deal.turn == seat:
            seen |= {*deal.stock, *(sum(deal.discards, ()) if deal.rules.rob_discards else ())}
    return seen | set(now.trumps.point_cards(now.stock) if now.over else ())


def check(party, phone, seat):
    table, text = party.table, message(phone)
    cards, now = cards_in(text), table.history.now
    assert cards <= may_see(table, seat)
    assert seat is None or now.over or {*now.hands[seat]} <= cards
    secrets = [f"{table.deal.seed:x}", str(table.deal.seed), "deal="]
    secrets += [player.id for player in table.players if player.seat != seat]
    assert not [secret for secret in secrets if secret in text]
    if seat is None:
        assert table.code not in text
        if phone.data["language"] == "en":
            told = json.dumps([phone.data["page"], phone.data["announce"]], ensure_ascii=False)
            assert not re.findall(
                r"(?i)\b(?:your?|we|us|our|them|partner|left|right)\b(?!\")", told
            )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "game", "rules"),
    [(number, *mix) for number, mix in enumerate(_RULES)],
    ids=[f"{game.id} {rules.changes()}" for game, rules in _RULES],
)
def test_no_hidden_card_reaches_a_phone_or_the_screen(site, monkeypatch, number, game, rules):
    seed_shuffles(monkeypatch, number)
    rng, seats = Random(number), game.play.seats_and_sides(rules)[0]
    rules = rules.changed(target=4) if game is _ZANDARI else rules
    party = Party(site, game.id, min(seats, 4 if number % 6 == 3 else 2), rules)
    for phone, seat in zip(party.phones, rng.sample(range(seats), seats), strict=False):
        party.change(partial(changes.swap, learner=learner_of(phone), seat=seat))
    party.host.press("play-length-is", value="match")
    screen = party.screen()
    party.start()
    if game is _PEDRO:
        near_the_end(party)
    persian = [screen, party.phones[1]][number % 2 :: 2] if number % 3 == 0 else []
    for phone in persian:
        phone.go(f"{phone.address}&lang=fa")
    watching = [*((phone, party.seat_of(phone)) for phone in party.phones), (screen, None)]
    while True:
        for phone, seat in watching:
            check(party, look(phone), seat)
        table = party.table
        if table.finished:
            break
        if table.in_play:
            phone = party.due
            for taps in party.taps():
                check(party, phone.tap(taps), table.turn)
        else:
            for phone, seat in watching[:-1]:
                check(party, phone.send(f"ready {table.step} {party.code}"), seat)
        assert party.table.step > table.step
    assert screen in persian or "wins the match!" in screen.text


def near_the_end(party):
    """Pedro's variants set their own targets, so the match starts a few points short."""

    def change(table):
        short = table.rules.target - 4
        start = replace(table.deal.start, score=(short, short - 1))
        return changes.deal_from(table, start, table.deal.seed)

    party.tables.advance(party.change(change))


@pytest.mark.parametrize("game", ["zandari", "pedro"])
def test_the_coach_says_the_same_whatever_the_others_hold(site, game):
    party = Party(site, game).start("talk")
    first = party.table.deal.start
    first = replace(first, dealer=party.table.seats - 1)
    told = []
    for shuffle in range(2):
        deal = party.table.game.play(first).dealt()
        known = {*deal.hands[0], *getattr(deal, "table", ()), *getattr(deal, "seen", ())}
        hidden = Random(shuffle).sample(sorted(set(PACK) - known), len(PACK) - len(known))
        start = replace(first, pack=tuple(c if c in known else hidden.pop() for c in first.pack))
        party.change(partial(changes.deal_from, start=start, seed=shuffle))
        party.host.reload()
        told.append((party.host.text, party.host.table["scene"], party.host.table["lit"]))
    assert told[0] == told[1]
    assert "hint" in message(party.host)
    assert '"hint"' not in message(look(party.phones[1]))


def test_face_up_opens_every_hand_for_the_first_deal_only(site):
    party = Party(site, "zandari", players=3, target=21)
    party.host.press("play-length-is", value="match").press("table-face-up")
    screen = party.screen()
    party.start()
    held = set(sum(party.table.history.now.hands, ()))
    for phone in (*party.phones, look(screen)):
        assert held <= cards_in(message(phone))
        assert not cards_in(message(phone)) & (
            set(party.table.history.now.stock) - {*party.table.history.now.seen}
        )
    for phone in party.finish_deal().phones:
        phone.press("play-next-deal")
    for phone, seat in ((party.host, 0), (screen, None)):
        check(party, look(phone), seat)
    assert "Ana" in plain(screen.table["scene"]["seats"][0]["label"])
