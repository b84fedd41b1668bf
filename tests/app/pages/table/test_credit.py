"""A move, a review and a result belong to the person who played."""

from tests.app.driver import Driver
from tests.app.pages.table.party import Party, can_move, learner_of, look, review_at_once
from tests.app.pages.table.test_page import first_to_play, only_present, words
from tests.app.pages.teach.test_tables import Room
from tests.app.teaching import attributes
from trainer.games.pedro.rules.moves import Bid


def deals(phone, game="pedro"):
    return list(phone.state.practice(game).deals.values())


def review_address(phone):
    return next(href for href in attributes(phone, "href") if "review=" in href)


def test_someone_who_joins_at_the_count_only_looks_on(site, monkeypatch):
    review_at_once(monkeypatch)
    party = first_to_play(Party(site, "pedro", 4).start())
    ana = party.host
    party.move(Bid(14))
    review = review_address(party.finish_deal().host)
    ana.press("table-leave-yes")
    eva = party.join("Eva")
    assert party.seat_of(eva) == 0 and not eva.offers("play-review")
    assert "Eva" not in str(eva.table["scene"]) and "You " not in eva.data["announce"]
    assert "did not play that deal" in eva.go(review).text
    assert not deals(eva) and not eva.state.practice("pedro").mistakes and not eva.state.days
    assert len(deals(ana)) == 1 and ana.state.practice("pedro").mistakes
    assert "You bid 14" in ana.go(review).text


def test_each_of_two_people_in_one_seat_gets_their_own_moves(site):
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    party.move(Bid(14))
    ana.press("table-leave-yes")
    party.phones[0] = eva = party.join("Eva")
    look(ben).press("table-give-seat", name="Eva", bot="Duck")
    party.finish_deal()
    [first], [second] = deals(ana), deals(eva)
    assert 0 in second.play.not_own and 0 not in first.play.not_own and first.play.not_own
    assert "You bid 14" not in eva.press("play-review").text
    assert "You bid 14" in ana.go("/progress?game=pedro").press("deals-with-people").text


def test_a_deal_is_filed_for_someone_who_sleeps_through_its_count(site):
    party = Party(site, "zandari").start()
    while party.table.in_play:
        last = party.move()
    [asleep] = [phone for phone in party.phones if phone is not last]
    assert len(deals(asleep, "zandari")) == 1 and asleep.state.days


def test_a_deal_of_a_class_is_filed_though_the_round_ends_later(site):
    room = Room(site, ("Ana", "Ben", "Cy", "Dara"), "zandari")
    room.teacher.press("teach-seat")
    first = room.play_out(1)
    phone = room.phones[first.players[0].nickname].go("/class?view=sets")
    [deal] = deals(phone, "zandari")
    assert deal.play is None and not phone.go("/progress?game=zandari").offers("deals-with-people")
    room.play_out(2)
    assert "Review of the" in phone.reload().press("deals-with-people").text


def test_a_review_outlasts_the_tables_next_deals_and_its_lobby(site):
    party = Party(site, "pedro").start().finish_deal()
    ana, ben = party.phones
    review = ben.press("play-review").address
    ana.press("table-change-seats")
    assert "Review of the" in look(ben).text
    for _ in range(2):
        party.phones = [ana, ben.second_tab(f"/table?code={party.code}")]
        party.start().finish_deal().host.press("table-change-seats")
    assert "Review of the" in ben.reload(review).text
    listed = attributes(ben.go("/progress?game=pedro"), "href")
    assert sum("deal=" in href and href.startswith("/play") for href in listed) == 3


def test_whoever_comes_back_in_mid_deal_can_have_only_their_old_seat(site):
    party = Party(site, "pedro").start()
    ana, ben = party.phones
    ben.press("table-leave-yes")
    ben.go(f"/table?code={party.code}").send("join table", {"code": party.code, "nickname": "Ben"})
    offers = [name for name in attributes(look(ana), "click") if name.startswith("seat ")]
    assert {name.split()[2] for name in offers} == {"1"}
    assert not party.table.may_sit(learner_of(ben), 2)
    ana.send(offers[0])
    assert party.seat_of(ben) == 1


def test_the_table_waits_while_everyone_is_on_a_break(site):
    party = Party(site, "pedro").start()
    ana, ben = party.phones
    ana.press("table-pause")
    look(ben).press("table-pause")
    moves = party.table.deal.moves
    assert "the table waits" in party.look().host.wait().data["announce"]
    assert party.table.deal.moves == moves and party.table.in_play
    assert can_move(ana.press("table-resume"))


def test_a_host_whose_phone_has_died_gets_their_seat_back_from_the_next_host(site, monkeypatch):
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    hand = ana.table["scene"]["rows"]
    new_phone = party.join("Ana 2")
    only_present(party, monkeypatch, ben, new_phone)
    assert "Ben you · host" in words(ben).replace("You", "you")
    ben.press("table-give-seat", name="Ana 2", bot="Ana")
    assert can_move(look(new_phone)) and new_phone.table["scene"]["rows"] == hand
    assert [player.nickname for player in party.table.players] == ["Ben", "Ana 2"]


def test_a_seat_is_not_given_away_once_its_player_is_back(site, monkeypatch):
    party = first_to_play(Party(site, "pedro").start())
    ana, ben = party.phones
    watcher = party.join("Cy")
    only_present(party, monkeypatch, ana, watcher)
    look(ben)
    assert "They are back" in ana.press("table-give-seat", name="Cy", bot="Ben").text
    assert party.seat_of(ben) == 1 and not Driver(site).go("/table").offers("table-give-seat")
