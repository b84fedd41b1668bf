"""One device that is passed around, alone and beside phones."""

import pytest

from tests.app.driver import Driver
from tests.app.pages.table.party import (
    NAMES,
    Party,
    can_move,
    learner_of,
    look,
    plain,
    review_at_once,
    seed_shuffles,
)
from tests.app.pages.table.test_hidden_cards import cards_in, may_see, message
from tests.app.teaching import submit
from trainer.accounts.device import Device
from trainer.games import GAMES
from trainer.matches.played_deals import Deals
from trainer.tables.service import MOST_TABLES_EACH, Tables


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_shuffles(monkeypatch)


def opened(tablet, game, *names):
    tablet.go(f"/play?game={game}&new=game").press("device-title")
    return submit(tablet, "open on device", **{f"name{n}": name for n, name in enumerate(names)})


class Tablet(Party):
    def __init__(self, site, game, *names):
        self.site, self.tables, self.host = (
            site,
            site.store.tables,
            opened(Driver(site), game, *names),
        )
        [table] = self.tables.of_learner(learner_of(self.host))
        self.id, self.code, self.phones = table.id, table.code, [self.host]

    @property
    def due(self):
        player = self.table.at(self.table.turn)
        return next((p for p in self.phones[1:] if learner_of(p) == player.id), self.host)

    def move(self, move=None):
        if look(self.due).offers("device-show"):
            self.due.press("device-show")
        return super().move(move)


def names_on(tablet):
    return {one.name: one for one in Device(tablet.site.store.learner(tablet.token)).learners()}


def shows(tablet, party, seat):
    """Whether every card in the page is one that this seat, or with None anyone, may see."""
    table, cards = party.table, cards_in(message(tablet))
    hand = set() if seat is None else set(table.history.now.hands[seat])
    return hand <= cards <= may_see(table, seat)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "names", "phones"),
    [
        ("zandari", NAMES[:2], ()),
        ("pedro", NAMES, ()),
        ("pedro", ("Ana", "", "Cy"), ("Ben", "Dara")),
    ],
)
def test_no_message_holds_a_hand_that_is_not_shown(site, game, names, phones):
    party = Tablet(site, game, *names)
    party.phones += map(party.join, phones)
    tablet = look(party.host)
    tablet.press("play-start")
    while (table := party.table).in_play:
        for phone in party.phones[1:]:
            assert shows(look(phone), party, party.seat_of(phone))
        if party.due is tablet:
            if not can_move(look(tablet)):
                assert shows(tablet, party, None)
                assert f"Pass the device to {table.at(table.turn).nickname}," in plain(
                    tablet.table["scene"]["prompt"]
                )
                tablet.press("device-show")
            assert shows(tablet, party, table.turn)
        mover = party.move()
        if mover is tablet and party.table.turn != table.turn:
            assert shows(tablet, party, None) and not can_move(tablet)
    assert not any(tablet.site.store.tables.away(party.table))


def test_back_a_reload_and_a_second_tab_reveal_nothing(site):
    party = Tablet(site, "zandari", "Ana", "Ben")
    tablet = party.host.press("play-start")
    for leave in (
        lambda: tablet.go("/rules").back(),
        tablet.reload,
        tablet.second_tab,
        lambda: tablet.press("device-hide"),
    ):
        assert can_move(tablet if can_move(tablet) else tablet.press("device-show"))
        assert shows(leave(), party, None)


def test_each_has_their_own_help_review_and_progress(site, monkeypatch):
    review_at_once(monkeypatch)
    party = Tablet(site, "zandari", "Ana", "Ben")
    tablet, (ana, ben) = party.host, party.table.players
    tablet.send(f"help {ana.key} talk {party.code}").send(f"help {ben.key} off {party.code}")
    tablet.press("play-start")
    for _ in range(2):
        talks = party.table.turn == ana.seat
        assert ('"hint"' in message(tablet.press("device-show"))) == talks
        party.move()
    party.finish_deal()
    assert names_on(tablet)["Ana"].current
    assert "Review of the deal" in tablet.press_text("Review for \u2068Ben").text
    assert names_on(tablet)["Ben"].current
    for player in (ana, ben):
        me = site.store.learner(tablet.token).by_id(site.store.database, player.id)
        assert Deals(me, GAMES["zandari"]).count() == 1
    assert tablet.press("play-to-table").press("play-again").offers("device-show")


def test_one_tap_undoes_a_move_unless_a_phone_must_agree(site):
    party = Tablet(site, "zandari", "Ana", "Ben")
    party.host.press("play-start")
    party.move().press("device-undo")
    assert party.table.deal.moves == () and shows(party.host, party, None)

    party = Tablet(site, "pedro", "Ana", "Ben", "Cy")
    party.phones.append(phone := party.join("Dara"))
    look(party.host).press("play-start")
    while party.move() is not party.host or party.due is not party.host:
        pass
    before = party.table.deal.moves
    assert "Waiting for Dara" in plain(party.host.press("device-undo").text)
    look(phone).press("table-agree")
    assert party.table.deal.moves == before[:-1]


def test_the_host_takes_in_someone_whose_phone_has_died(site, monkeypatch):
    party = Party(site, "pedro", 3).start()
    ben = party.table.at(1)
    assert "already called" in submit(party.host, "add player", name="ben").text
    monkeypatch.setattr(Tables, "away", lambda self, table: [p for p in table.players if p == ben])
    refused = submit(look(party.phones[2]), "add player", name="Ben")
    assert "Add them on Ana’s" in plain(refused.text) and party.table.at(1) == ben
    submit(look(party.host), "add player", name="ben")
    assert party.table.at(1).id == names_on(party.host)["ben"].id
    assert party.table.at(1).nickname == "Ben" and set(names_on(party.host)) == {"Ana", "ben"}
    assert "no longer at that table" in look(party.phones[1]).text


def test_one_player_can_take_a_break_or_leave(site):
    party = Tablet(site, "pedro", "Ana", "Ben", "Cy")
    tablet, (ana, ben, _) = party.host.press("play-start"), party.table.players
    tablet.send(f"bot {ben.key} True {party.code}").send(f"remove {ana.key} {party.code}")
    assert party.table.people == {2} and tablet.reload().offers("device-show")
    assert tablet.go("/").press_text("Your Pedro table").offers("device-show")


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (("Ana", ""), "at least two"),
        (("Ana", " ana"), "“ana”"),
        (("Ana", "x" * 31), "30"),
        (("Ana", "You"), "confuse"),
    ],
)
def test_bad_names_are_refused_and_nothing_is_stored(learner, names, told):
    assert told in plain(opened(learner, "zandari", *names).text)
    assert not any(names_on(learner))


def test_evening_after_evening_uses_the_same_names_and_no_more_room(learner):
    for _ in range(MOST_TABLES_EACH + 1):
        assert "code=" in opened(learner, "zandari", "Ana", "Ben").address
    assert set(names_on(learner)) == {"Ana", "Ben"}
