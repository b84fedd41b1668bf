"""A class at its tables: seating, the teacher's view, and the comparison on the projector."""

import json
import re
import time
from datetime import date, timedelta
from random import Random

import pytest

from tests.app.driver import Driver, nodes, text_of
from tests.app.pages.table.party import seed_shuffles
from tests.app.teaching import joined, load, start_class, tables
from trainer.app.ui import table_call
from trainer.classroom.rounds import Rounds
from trainer.core.advice import Level
from trainer.games import GAMES
from trainer.tables import changes, comparison
from trainer.tables.seating import seating

NAMES = ("Anabel", "Borislav", "Cyrus", "Dunja", "Emilia")
CARD = re.compile(r'"(10|[2-9JQKA])[CDHS]"')


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_shuffles(monkeypatch)


class Room:
    def __init__(self, site, names=NAMES, game="pedro"):
        self.site, self.teacher, self.tables = site, Driver(site), site.store.tables
        link, self.code = start_class(self.teacher)
        self.secret = site.store.teacher(re.search("key=([^&]+)", link)[1])
        self.phones = {name: joined(site, self.code, name) for name in names}
        self.page = self.teacher.go(f"/teach?game={game}&view=tables").address

    @property
    def round(self):
        return Rounds(self.site.store.database, self.tables, self.secret.classroom().id).current()

    def table_of(self, name):
        return next(t for t in self.round.tables if name in (p.nickname for p in t.players))

    def play_out(self, number):
        while (table := self.round.tables[number - 1]).in_play:
            if table.bot_is_due:
                self.tables.advance(table)
                continue
            history = table.seen_from(table.turn)
            move = history.coach.bot_move(history.now.view(0), Level.BEGINNER, number)
            self.tables.as_player(
                table.id,
                table.at(table.turn).id,
                lambda now, player, move=move: changes.move(now, player.id, now.step, move),
            )
        return table


def with_experts(teacher, room):
    """Waits for the experts, where a browser would ask again each second."""
    while comparison.experts_deal(room.round.game, room.round.tables[0].deal) is None:
        time.sleep(0.2)
    return teacher.reload()


def first_legal_move(game, line):
    return str(next(iter(line.seen_from(game, 0).now.moves())))


def compared(wall):
    rows = (node for node in nodes(wall.data["page"]) if node[0] == "tr")
    return [[text_of(cell) for cell in row[2:]] for row in rows]


@pytest.mark.parametrize("seats", [2, 3, 4, 6, 12])
def test_everyone_gets_one_seat_at_as_few_and_as_even_tables_as_can_be(seats):
    for count in range(1, 40):
        names = list(map(str, range(count)))
        places = seating(names, seats, Random(count))
        sizes = [seats - table.count(None) for table in places]
        assert sorted(name for table in places for name in table if name) == sorted(names)
        assert {len(table) for table in places} == {seats}
        assert max(sizes) - min(sizes) <= 1 and (len(places) - 1) * seats < count


def test_one_tap_takes_or_calls_every_phone_to_its_table(site):
    room = Room(site)
    waiting, reading, *_ = room.phones.values()
    reading.go("/learn?game=zandari&lesson=first-ten-minutes")
    second_window = room.teacher.second_tab()
    room.teacher.press("teach-seat")
    first = room.round
    assert sorted(len(table.players) for table in first.tables) == [2, 3]
    assert len({table.deal.start for table in first.tables}) == 1
    assert all(name in room.teacher.text for name in NAMES)
    second_window.press("teach-seat")
    assert room.round.id == first.id

    assert room.table_of("Anabel").code in waiting.wait().address
    assert "/learn" in reading.wait().address
    table = room.table_of("Borislav")
    assert table.code in reading.press("class-to-table", going=True, number=table.number).address
    assert room.table_of("Cyrus").code in room.phones["Cyrus"].reload("/class").address

    room.teacher.press("teach-end-round-yes").press("teach-seat")
    assert room.table_of("Anabel").code in waiting.wait().address


def test_a_round_left_unfinished_neither_holds_phones_nor_stands_in_the_way(site, monkeypatch):
    room = Room(site, NAMES[:1])
    room.teacher.press("teach-seat")
    old = room.round.id
    monkeypatch.setattr(table_call, "_FORGOTTEN_SECONDS", 0)
    assert room.phones["Anabel"].reload("/class").address.startswith("/class")
    room.teacher.go("/teach?game=pedro&view=plan").press("teach-seat")
    assert room.round.id != old


def test_nobody_to_seat_is_said(site):
    assert "nobody to seat" in Room(site, ()).teacher.press("teach-seat").text


def test_latecomers_take_a_bots_seat_and_then_a_new_table(site):
    room = Room(site, NAMES[:4])
    room.teacher.send("attends True Dunja").press("teach-seat")
    assert [len(table.players) for table in room.round.tables] == [3]
    late = joined(site, room.code, "Emilia")
    room.teacher.wait().press("teach-seat-one", name="Dunja").press("teach-seat-one", name="Emilia")
    assert [len(table.players) for table in room.round.tables] == [4, 1]
    assert len({table.deal.start for table in room.round.tables}) == 1
    assert room.table_of("Emilia").code in late.wait().address
    assert "Not at a table yet" not in room.teacher.text


def test_a_seat_follows_its_nickname_and_goes_to_a_bot_when_its_learner_goes(site):
    room = Room(site, NAMES[:4])
    teacher = room.teacher.press("teach-seat")
    assert "away" in teacher.text  # no phone has come yet
    teacher.press("teach-bot-plays", name="Dunja")
    assert len(room.table_of("Dunja").people) == 3
    seats = {player.nickname: player.seat for player in room.round.tables[0].players}

    room.phones["Anabel"].go("/class?view=sets").press("class-leave-yes")
    teacher.go("/teach?view=results").send("remove member", {"nickname": "Borislav"})
    teacher.send("hand back", {"nickname": "Cyrus"})
    table = room.round.tables[0]
    assert table.code in joined(site, room.code, "Cyrus").address
    assert not tables(room.phones["Cyrus"].reload(f"/table?code={table.code}"))
    left = {player.nickname: player.seat for player in room.round.tables[0].players}
    assert left == {name: seats[name] for name in ("Cyrus", "Dunja")}
    assert not re.search("Anabel|Borislav", teacher.go(room.page).text)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_wall_shows_no_card_until_all_have_finished_and_never_a_name(site, game, monkeypatch):
    if game == "zandari":  # 48 pieces of advice would take long
        monkeypatch.setattr(comparison, "_experts_move", first_legal_move)
    room = Room(
        site, NAMES[: GAMES[game].play.seats_and_sides(GAMES[game].rules.read())[0] + 1], game
    )
    wall = room.teacher.press("teach-seat").press("teach-projector")
    first = room.play_out(1)
    for page in (wall.wait(), wall.second_tab(f"{wall.address}&line=1&move=2")):
        assert "Tables finished: 1 of 2" in page.text
        assert not CARD.search(json.dumps(page.data["page"]))
        assert not any(name in json.dumps(page.data) for name in NAMES)

    second = room.play_out(2)
    head, *rows = compared(with_experts(wall, room))
    assert [row[0] for row in rows] == ["Experts", "Table 1", "Table 2"]
    for row, table in zip(rows[1:], (first, second), strict=True):
        history = table.history
        assert [int(n.replace("−", "-")) for n in row[-table.sides :]] == [*history.outcome.change]
        if game == "pedro":
            assert row[1:5] == [str(call).capitalize() for call in history.now.calls]
            assert head[4] == f"Seat {'ABCD'[history.start.dealer]}’s bid"
    assert ("Seat A’s bid" in head) == (game == "pedro")

    wall.press("teach-table", number=2)
    for at in range(8):
        hands = second.history.deals[at].hands
        assert {str(card) for hand in hands for card in hand} <= {
            found[0].strip('"') for found in CARD.finditer(json.dumps(wall.table["scene"]))
        }
        assert [seat["label"].strip("\u2068\u2069") for seat in wall.table["scene"]["seats"]] == [
            f"Seat {letter}" for letter in "ABCD"[: second.seats]
        ]
        assert not any(name in json.dumps(wall.data) for name in NAMES)
        wall.press("teach-next")
    assert "The coach to seat" in wall.press("teach-all-tables").press("teach-experts").text


def test_ending_the_round_from_the_wall_takes_two_taps_and_opens_the_comparison(site):
    room = Room(site)
    wall = room.teacher.press("teach-seat").press("teach-projector")
    room.play_out(1)
    wall.press("teach-end-round").press("teach-play-on").press("teach-end-round")
    assert not room.round.is_over
    rows = compared(wall.press("teach-end-round-yes"))
    assert "Stopped" in rows[-1] and "Stopped" not in rows[-2]
    wall.press("teach-close-wall").press("teach-close-round-yes")
    assert room.round is None


def test_a_sets_deal_can_be_played_at_the_tables(site):
    room = Room(site, NAMES[:2])
    load(room.teacher, "# deal: {game: pedro, title: Fives, hands: [5S 5C], score: 3 4}")
    room.teacher.go(room.page).press_text("friday: Fives").press("teach-seat")
    history = room.round.tables[0].history
    assert {"5S", "5C"} < set(map(str, history.deals[0].hands[0]))
    assert history.start.score == (3, 4)


@pytest.mark.parametrize("game", GAMES)
def test_a_ready_plan_takes_45_minutes_and_ends_at_the_tables(site, game):
    room = Room(site, NAMES[:1])
    plan = f"/teach?game={game}&view=plan"
    for code, minutes in (("fa", r"(\d+) دقیقه:"), ("en", r"(\d+) minutes:")):
        assert sum(map(int, re.findall(minutes, room.teacher.go(f"{plan}&lang={code}").text))) == 45
    room.teacher.press("teach-projector").press("teach-next")
    phone = room.phones["Anabel"].wait()
    assert "view=tables" in room.teacher.go(plan).press("teach-seat").address
    assert room.round.game.id == game
    assert room.round.tables[0].code in phone.wait().address


def test_each_phone_shows_the_letter_that_the_wall_gives_its_seat(site):
    room = Room(site)
    room.teacher.press("teach-seat")
    for table in room.round.tables:
        for player in table.players:
            phone = room.phones[player.nickname].go(f"/table?code={table.code}")
            assert f"Seat {'ABCD'[player.seat]}" in re.sub("[\u2068\u2069]", "", phone.text)


def test_the_class_keeps_todays_choices_in_every_window(site):
    room = Room(site, NAMES[:3])
    other = room.teacher.second_tab()
    room.teacher.send("attends True Cyrus").send("face up False").reload()
    other.reload().press("teach-seat")
    [table] = room.round.tables
    assert {player.nickname for player in table.players} == {"Anabel", "Borislav"}
    assert table.settings.face_up
    tomorrow = room.secret.seating(date.today() + timedelta(days=2))
    assert not tomorrow.absent and not tomorrow.face_up


def test_a_phone_on_a_finished_table_follows_the_projector(site):
    room = Room(site, NAMES[:1])
    room.teacher.press("teach-seat")
    phone, seat = room.phones["Anabel"].wait(), room.round.tables[0].players[0].seat
    assert f"Seat {'ABCD'[seat]}" in phone.text
    room.play_out(1)
    assert phone.wait().address.startswith("/table")
    room.teacher.go("/teach?game=pedro&view=plan").press("teach-projector").press("teach-next")
    assert phone.wait().address.startswith("/class")
    assert room.secret.classroom().live


def test_the_projector_seats_everyone_in_the_game_of_its_slides(site):
    room = Room(site, NAMES[:1])
    projector = room.teacher.go("/teach?game=pedro&view=plan").press("teach-projector")
    projector.go(projector.address.replace("game=pedro", "game=zandari"))
    while not projector.offers("teach-seat"):
        projector.press("teach-next")
    projector.press("teach-seat")
    assert room.round.game.id == "pedro"


@pytest.mark.parametrize("game", GAMES)
def test_the_walls_last_step_is_the_count(site, game, monkeypatch):
    monkeypatch.setattr(comparison, "_experts_move", first_legal_move)
    room = Room(site, NAMES[:1], game)
    wall = room.teacher.press("teach-seat").press("teach-projector")
    history = room.play_out(1).history
    wall.go(f"{wall.address}&line=1&move={len(history.moves)}").press("teach-next")
    [count] = (node for node in nodes(wall.data["page"]) if node[1].get("class") == "count")
    assert len(count[2:]) == len(history.outcome.lines)
    assert "Seat A" in text_of(count)
    assert not re.search(r"Anabel|\b(You|We|us)\b", text_of(count))
