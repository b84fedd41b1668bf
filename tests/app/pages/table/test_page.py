"""What people do at a table, through its pages."""

from dataclasses import replace

import pytest

from tests.app.driver import Driver
from tests.app.pages.table.party import (
    Party,
    can_move,
    frames,
    look,
    plain,
    review_at_once,
)
from trainer.accounts.codes import TRIES_BY_DEVICE
from trainer.app.runtime.site import Site
from trainer.core.scene import Taps
from trainer.games.pedro.rules.moves import Bid
from trainer.progress.progress import Progress
from trainer.storage import changes as notices
from trainer.store import Store
from trainer.tables import changes


def words(phone):
    return plain(f"{phone.text} {phone.data['announce']}")


def seat_names(phone):
    return [plain(seat["label"]) for seat in phone.table["scene"]["seats"]]


def other_than(party, phone):
    return next(one for one in party.phones if one is not phone)


def first_to_play(party):
    """Deals again, so that the host begins."""
    start = replace(party.table.deal.start, dealer=party.table.seats - 1)
    party.change(lambda table: changes.deal_from(table, start, 0))
    return party.look()


def only_present(party, monkeypatch, *phones):
    monkeypatch.setattr(notices, "AWAY_AFTER", 0)
    for _ in range(2):  # the first roll call still counts those who were just heard from
        party.site.store.changes.call_roll()
    for phone in (*phones, *phones):
        look(phone)


def test_people_pick_seats_and_each_sees_the_table_from_their_own(site):
    party = Party(site, "pedro", 3)
    ana, ben, cy = party.phones
    look(ben).press("table-sit-label", taken=True, name="Cy")
    look(cy).press("table-sit-label", taken=False)
    assert [party.seat_of(phone) for phone in party.phones] == [0, 2, 3]
    assert "Waiting for Ana to start" in words(ben)
    party.start()
    assert seat_names(ana) == ["You", "Fox", "Ben", "Cy"]
    assert seat_names(ben) == ["You", "Cy", "Ana", "Fox"]
    assert [can_move(phone) for phone in party.phones].count(True) == 1
    name = party.table.at(party.table.turn).nickname
    assert f"It is {name}’s turn." in words(other_than(party, party.due))
    assert seat_names(cy.go(f"{cy.address}&lang=fa")) == ["شما", "Ana", "روباه", "Ben"]
    assert look(ana).data["language"] == "en"


def test_a_move_is_shown_to_the_others_by_name_and_once(site):
    party = first_to_play(Party(site, "pedro", 4).start())
    ana, ben, *_ = party.phones
    party.move(Bid(8))
    assert plain(frames(look(ben))[-1]["scene"]["prompt"]) == "Ana bids 8."
    assert frames(ana)[-1]["scene"]["prompt"] == "You bid 8."
    assert frames(look(ben)) == frames(look(ben))
    assert not frames(ben.reload()) and can_move(ben)


def test_an_illegal_move_is_explained_to_its_player_alone(site):
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    party.move(Bid(8))
    before = look(ana).text, party.table
    assert "The rules do not allow that" in look(ben).tap(Taps(choice="7")).text
    assert (look(ana).text, party.table) == before


def test_help_is_set_for_each_player_and_everyone_sees_it(site):
    party = Party(site, "pedro", 3)
    ana, ben, cy = party.phones
    first_to_play(party.set_help("talk", ana).set_help("off", cy).start(None))
    assert all(help in cy.text for help in ("full coach", "warnings", "no help"))
    advice = party.table.history.coach.explain(*best_of(party))
    assert ana.session._drawn.say.all(advice)[:30] in ana.text
    party.move(Bid("pass"))
    assert "Hint" not in look(ben).text
    assert "Are you sure?" in ben.tap(Taps(choice="14")).text
    assert "Are you sure?" not in look(cy).text
    ben.press("play-take-back")
    party.move(Bid("pass"))
    assert "Are you sure?" not in look(cy).tap(Taps(choice="14")).text
    assert "14" in party.table.deal.moves[2]


def best_of(party):
    history = party.table.history
    view = history.now.view(0)
    return view, history.coach.advise(view).best.move


def test_nobody_moves_for_another_seat_or_does_what_the_host_does(site):
    party = Party(site, "zandari").start()
    due, before = party.due, party.table
    guest, stranger = party.phones[1], Driver(site).go(f"/table?code={party.code}")
    for phone in (other_than(party, due), stranger, party.screen()):
        phone.send(*due.answer(party.taps()[0]))
    for action in party.host.session._handlers.keys() - guest.session._handlers.keys():
        if not action.startswith("move"):
            guest.send(action)
    assert replace(party.table, screen_key=None, touched=0) == replace(before, touched=0)
    assert "Your nickname" in stranger.text and "Ana" not in stranger.text


@pytest.mark.parametrize("told_first", [False, True])
def test_of_two_moves_at_once_one_stands_and_the_other_is_told(site, told_first):
    party = first_to_play(Party(site, "pedro").start())
    other_tab = party.host.second_tab()
    late = other_tab.answer(Taps(choice="9"))
    twice = party.host.answer(Taps(choice="8"))
    assert "did not count" not in party.host.send(*twice).send(*twice).text
    if told_first:
        look(other_tab)
    assert "did not count" in other_tab.send(*late).text
    assert party.table.history.moves == (Bid(8),)


def test_a_move_is_taken_back_only_if_the_others_agree(site):
    party = first_to_play(Party(site, "pedro", 3).start())
    ana, ben, cy = party.phones
    party.move(Bid(8)).press("table-ask-back")
    assert not can_move(look(ben)) and "Ana asks to undo" in words(ben)
    ben.press("table-agree")
    look(cy).press("table-disagree")
    assert "The move stands" in look(ana).text and "Ask to undo" not in ana.text
    party.move()
    look(ana).press("table-ask-back")
    look(ben).press("table-agree")
    assert len(party.table.deal.moves) == 2
    look(cy).press("table-agree")
    assert party.table.deal.moves == () and can_move(look(ana))
    assert "The move was undone" in look(ben).text


def test_a_tap_given_before_a_restart_counts_after_it(site, tmp_path):
    party = first_to_play(Party(site, "pedro").start())
    restarted = Store(tmp_path / "progress.db")
    party.host.survive_restart(Site(restarted))
    party.host.tap(Taps(choice="8"))
    restarted.close()
    assert party.table.history.moves == (Bid(8),)
    assert "Your turn at the Pedro table" in party.phones[1].go("/").text
    assert can_move(party.phones[1].press("table-yours", due=True))


def test_the_host_hands_a_seat_to_a_bot_and_back_removes_and_locks(site):
    party = Party(site, "pedro", 3).start()
    ana, ben, cy = party.phones
    ana.press("table-to-bot", name="Ben")
    assert party.table.people == {0, 2} and "Take my seat back" in look(ben).text
    ana.press("table-from-bot").press("table-remove-yes", name="Cy")
    assert party.table.people == {0, 1}
    assert "no longer at that table" in look(cy).text
    dara = party.join("Dara")
    assert party.seat_of(dara) is None and not dara.table["scene"]["rows"]
    look(ana).press("table-give-seat", name="Dara", bot="Owl").press("table-lock")
    assert party.table.people == {0, 1, 2}
    assert "locked" in party.join("Eva").text
    assert "no longer" not in ben.reload().text and party.seat_of(ben) == 1


def test_the_table_goes_on_without_its_host(site, monkeypatch):
    party = first_to_play(Party(site, "pedro", 3).start())
    ana, ben, cy = party.phones
    assert "Let a bot play for Ana" not in words(ben)
    only_present(party, monkeypatch, ben, cy)
    assert "It is Ana’s turn, but Ana is away." in words(ben)
    look(ana)
    assert "They are back" in ben.press("table-to-bot", name="Ana").text
    only_present(party, monkeypatch, ben, cy)
    assert can_move(ben.press("table-to-bot", name="Ana"))
    look(ana).press("table-resume").press("table-leave-yes")
    assert party.table.host().nickname == "Ben" and "Lock the table" in look(ben).text
    ben.press("table-leave-yes")
    look(cy).press("table-leave-yes")
    assert party.table is None


def test_each_gets_the_count_and_their_own_review_and_mistakes(site, monkeypatch):
    review_at_once(monkeypatch)
    party = Party(site, "pedro")
    party.host.press("play-length-is", value="match")
    ana, ben = first_to_play(party.start()).phones
    review = f"/table?game=pedro&code={party.code}&review={party.table.deal.began}"
    assert "no review of it" in ben.go(review).text
    party.move(Bid(14))
    party.finish_deal()
    assert "We miss our bid" in ana.text and "They miss their bid" in ben.text
    assert "You bid 14" in ana.press("play-review").text
    assert ana.state.practice("pedro").mistakes and not ben.state.practice("pedro").mistakes
    assert seat_names(ana.press("play-review-step"))[1] == "Ben"
    assert "Waiting for Ana" in words(ben.press("play-next-deal"))
    ana.press("play-review-summary").press("play-to-table").press("play-next-deal")
    assert party.table.deal.number == 2 and party.table.deal.start.score[0] < 0
    assert "You bid 14" in ana.go(review).text and "Back to the table" in ana.text


def test_mistakes_are_filed_once_without_a_review_and_never_a_bots(site, monkeypatch):
    review_at_once(monkeypatch)
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    party.move(Bid(14))
    look(ben).press("table-pause")
    assert party.finish_deal().table.finished and not ben.state.practice("pedro").mistakes
    assert [len(phone.state.practice("pedro").deals) for phone in party.phones] == [1, 0]
    assert ana.state.practice("pedro").mistakes
    Progress(site.store.learner(ana.token)).mistakes("pedro").clear()
    assert not ana.reload().press("play-review").state.practice("pedro").mistakes


def test_the_host_ends_a_game_and_seats_are_picked_again(site):
    party = Party(site, "pedro").start()
    cards = party.table.deal.start.pack
    party.host.press("table-end-yes")
    look(party.phones[1]).press("table-sit-label", taken=False)
    assert party.start().table.deal.start.pack != cards and party.table.people == {0, 2}


def test_the_shared_screen_offers_nothing_and_can_be_withdrawn(site):
    party = Party(site, "zandari", players=3)
    screen = party.screen()
    assert "Ben" in screen.text and screen.session._handlers.keys() == {"changed"}
    party.start()
    assert seat_names(look(screen)) == ["Ana", "Ben", "Owl"]
    party.finish_deal()
    assert look(screen).session._handlers.keys() == {"changed"}
    party.host.press("table-screen")
    assert "shows no table" in look(screen).text
    party.host.press("table-screen")
    assert "shows no table" in screen.reload().text


@pytest.mark.parametrize(
    ("nickname", "told"),
    [
        ("ANA", "already at this table"),
        ("fox", "would confuse"),
        ("شما", "would confuse"),
        ("x" * 17, "16"),
        (" \u200f", "name"),
    ],
)
def test_a_nickname_that_will_not_do(site, nickname, told):
    party = Party(site, "zandari", 1)
    phone = party.join(nickname)
    assert told in phone.session._drawn.say.fact(phone.session.tab.flash[0])
    assert len(party.table.players) == 1


def test_wrong_codes_are_limited(site):
    party, phone = Party(site, "zandari", 1), Driver(site).go("/table")
    for _ in range(TRIES_BY_DEVICE):
        assert "No table has" in phone.send("join table", {"code": "A", "nickname": "Eva"}).text
    phone.send("join table", {"code": party.code, "nickname": "Eva"})
    assert phone.session.tab.flash[0].id == "store-too-many-codes"


@pytest.mark.parametrize("query", ["code=%00", "screen=%00", "screen=" + "x" * 32, "from=class"])
def test_an_address_that_leads_to_no_table(learner, query):
    assert "Play with others" in learner.go(f"/table?{query}").text


def test_deleting_everything_frees_the_seat_and_the_bots_go_on(site):
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    version = site.store.changes.version(party.table.topic)
    site.store.delete_learner(site.store.learner(ana.token))
    assert site.store.changes.version(party.table.topic) > version
    assert can_move(look(ben)) and "Ana" not in str(ben.data)
