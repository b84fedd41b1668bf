"""People at a table can tell what is going on."""

from dataclasses import replace

import pytest

from tests.app.driver import nodes, text_of
from tests.app.pages.table.party import Party, look, plain, seed_shuffles
from trainer.tables import changes
from trainer.tables.service import Tables


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_shuffles(monkeypatch)


def test_removing_someone_asks_first(site):
    folds = (n for n in nodes(Party(site, "pedro", 3).host.data["page"]) if n[0] == "details")
    asked = [plain(text_of(fold)) for fold in folds if text_of(fold).startswith("Remove")]
    assert [text.rpartition(". ")[2] for text in asked] == ["Yes, remove Ben", "Yes, remove Cy"]


def test_the_notice_of_an_undo_goes_at_the_next_move(site):
    party = Party(site, "zandari")
    screen = party.screen()
    party.start()
    asker = party.move()
    look(screen)
    asker.press("table-ask-back")
    look(next(phone for phone in party.phones if phone is not asker)).press("table-agree")
    assert "The move was undone" in look(screen).text
    party.move()
    assert "The move was undone" not in look(screen).text


@pytest.mark.parametrize("goes_first", [True, False])
def test_the_next_deal_waits_for_nobody_who_is_away(site, monkeypatch, goes_first):
    party = Party(site, "zandari", 3, players=3).start().finish_deal()
    absent = [party.table.at(2)]

    def go_away():
        monkeypatch.setattr(Tables, "away", lambda self, table: absent)

    if goes_first:
        go_away()
    party.host.press("play-again")
    assert not party.table.in_play
    party.phones[1].press("play-again")
    assert party.table.in_play == goes_first
    go_away()
    look(party.host)
    assert party.table.in_play


def test_everyone_is_told_who_hosts_once_the_host_has_left(site):
    party = Party(site, "pedro", 3).start()
    party.host.press("table-leave-yes")
    assert "You are the host now." in look(party.phones[1]).text
    assert "Ben is the host now." in plain(look(party.phones[2]).text)


def test_the_seat_that_is_to_bid_is_marked(site):
    party = Party(site, "pedro", 4).start()
    marked = [n for n, seat in enumerate(party.host.table["scene"]["seats"]) if seat["turn"]]
    assert party.table.history.now.phase == "bid" and marked == [party.table.turn]


def test_the_loser_of_a_match_for_two_is_told_who_won(site):
    party = Party(site, "zandari")
    party.host.press("play-length-is", value="match")
    party.start()
    start = replace(party.table.deal.start, score=(0, 10))
    party.change(lambda table: changes.deal_from(table, start, 1))
    assert "Ben wins the match!" in plain(party.finish_deal().host.text)
    assert "You win the match!" in party.phones[1].text


def test_the_host_hears_of_a_latecomer_and_the_others_of_an_ended_game(site):
    party = Party(site, "pedro", 2).start()
    party.join("Dara")
    assert "Dara has come, and is watching" in plain(look(party.host).text)
    assert "has come" not in look(party.phones[1]).text
    party.host.press("table-end-yes")
    assert "The host has ended that game" in look(party.phones[1]).text


def test_whoever_hosts_while_the_host_is_away_is_told(site, monkeypatch):
    party = Party(site, "pedro", 3).start()
    assert "host now" not in look(party.phones[1]).text
    monkeypatch.setattr(Tables, "away", lambda self, table: [table.players[0]])
    assert "You are the host now" in look(party.phones[1]).text


def test_a_seat_that_a_bot_plays_for_can_go_to_its_owners_new_phone(site):
    party = Party(site, "pedro", 4).start()
    look(party.phones[1]).press("table-pause")
    party.join("Ben 2")
    look(party.host).press_text("Seat \u2068Ben 2\u2069 in place of \u2068Ben\u2069")
    assert party.table.at(1).nickname == "Ben 2" and not party.table.at(1).bot_plays
