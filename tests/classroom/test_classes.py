from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date

import pytest

from tests.stores import Stored, answer, member_of, new_class, record, refused, sql
from trainer.accounts import codes
from trainer.classroom import member
from trainer.classroom.results import Assignment, MissedRule, Result
from trainer.classroom.teacher import Teacher
from trainer.core.reason import Refusal
from trainer.core.token import new_token
from trainer.games import GAMES
from trainer.language.alphabet import alphabetical
from trainer.progress.lessons import Lessons

ZANDARI = GAMES["zandari"]
HOUSE = ZANDARI.rules.read({"ace_eleven": True})


@pytest.fixture
def teacher(store):
    return store.teacher(new_class(store, "'; DROP TABLE classes; --", {"zandari": HOUSE}))


@pytest.fixture
def join(store, teacher):
    def joined(nickname):
        token = new_token()
        member_of(store, token).join(teacher.classroom().code.lower(), nickname, token)
        return token

    return joined


def test_a_member_gets_the_rules_and_only_assigned_sets(store, teacher, join):
    me = member_of(store, join("=علی‌رضا"))
    first = teacher.save_set("First", [{"ask": "captures"}], ["basics"])
    teacher.save_set("Draft")
    teacher.assign(first)
    seat = me.membership()
    assert (seat.nickname, seat.classroom.title) == ("=علی‌رضا", "'; DROP TABLE classes; --")
    assert seat.classroom.rules_of(ZANDARI) == HOUSE
    assert seat.classroom.rules_of(GAMES["pedro"]) is None
    assert [(s.puzzles, s.lessons) for s in me.sets()] == [([{"ask": "captures"}], ["basics"])]
    teacher.save_set("Renamed", set_id=first)
    teacher.set_rules("zandari", ZANDARI.rules.read())
    assert (me.sets()[0].name, me.membership().classroom.rules) == ("Renamed", {"zandari": {}})
    teacher.delete()
    assert (me.membership(), me.sets()) == (None, [])


def test_results_hold_only_assigned_work(store, teacher, join):
    one, two = store.learner(join("One")), store.learner(join("Two"))
    given, draft = teacher.save_set("Set", lessons=["basics"]), teacher.save_set("Draft")
    teacher.assign(given)
    a, b = Assignment(given, "a"), Assignment(given, "b")
    record(one, answer(1, False), a)
    record(one, answer(2, first_try=False, puzzle=answer(1).puzzle), a)
    record(one, answer(3), b)
    record(one, answer(4, False, rule="private"))
    record(one, answer(5, False, rule="private"), Assignment(draft, "a"))
    Lessons(one).finish_step("basics", "1")
    Lessons(one).finish_step("private", "1")
    record(two, answer(1, False), a)
    record(two, answer(2, False, rule="jack", skill="jacks"), b)
    record(store.learner(new_token()), answer(1, False, rule="outsider"), a)
    results = teacher.results()
    first = results.members[0]
    assert first.answers == {a: Result(False, True, "one-set-only"), b: Result(True, True, None)}
    assert first.lessons == {"basics": {"1": True}}
    assert results.missed == (
        MissedRule("zandari", "one-set-only", "sums", 2, 2),
        MissedRule("zandari", "jack", "jacks", 1, 1),
    )


@pytest.mark.parametrize("how", ["leave", "delete", "remove"])
def test_results_go_with_their_member(store, teacher, join, how):
    token, given = join("Gone"), teacher.save_set("Set")
    teacher.assign(given)
    teacher.show({"item": 1})
    me = store.learner(token)
    record(me, answer(1, False), Assignment(given, "a"))
    member_of(store, token).vote(1, "9H", False)
    {
        "leave": member_of(store, token).leave,
        "delete": lambda: store.delete_learner(me),
        "remove": lambda: teacher.remove_member("gone"),
    }[how]()
    assert (teacher.results().members, teacher.results().missed) == ((), ())
    assert teacher.tally().answered == 0
    assert bool(Stored(store, token).games) == (how != "delete")


def test_nothing_works_without_the_secret(store, teacher, join):
    token, given = join("Nick"), teacher.save_set("Set")
    arguments = {
        "rename": ["x"],
        "set_rules": ["zandari", HOUSE],
        "save_set": ["x"],
        "assign": [given],
        "delete_set": [given],
        "show": [{}],
        "link_to_plan": [given, "plan", False],
        "hand_back": ["Nick"],
        "remove_member": ["Nick"],
        "seating": [date.min],
        "choose_seating": [date.min],
        "mark_absent": [date.min, "Nick", True],
    }
    for guess in (token, teacher.classroom().code, teacher.classroom().id, ""):
        for name in (name for name in vars(Teacher) if not name.startswith("_")):
            with refused("store-not-teacher"):
                getattr(store.teacher(guess), name)(*arguments.get(name, []))


def test_another_teacher_reaches_nothing(store, address, teacher, join):
    join("Nick")
    given, secret = teacher.save_set("Set"), new_class(store, "Other")
    other = store.teacher(secret)
    with refused("store-no-such-set"):
        other.save_set("Mine", set_id=given)
    other.delete_set(given)
    other.remove_member("Nick")
    assert (other.results().members, other.sets()) == ((), [])
    assert (len(teacher.results().members), teacher.sets()[0].name) == (1, "Set")
    assert secret not in repr(sql(address, "SELECT * FROM classes"))


@pytest.mark.parametrize("set_id", ["\0", "\ud800"])
def test_an_impossible_set_id_is_refused_and_is_no_outage(store, teacher, token, set_id):
    with pytest.raises(Refusal):
        teacher.assign(set_id)
    assert store.learner(token).problem is None


def test_joining_has_limits(store, teacher, join, monkeypatch):
    token = join("Žana")
    with refused("store-name-taken"):
        join(" zana")
    with refused("store-name-too-long"):
        join("x" * 31)
    with refused("store-in-other-class"):
        member_of(store, token).join(store.teacher(new_class(store, "B")).classroom().code, "Ž")
    monkeypatch.setattr(member, "MOST_MEMBERS", 1)
    with refused("store-class-full"):
        join("Late")
    member_of(store, token).join(teacher.classroom().code, "Žana B")
    assert member_of(store, token).membership().nickname == "Žana B"


def test_one_nickname_goes_to_one_of_those_who_race_for_it(teacher, join):
    def race(_):
        with suppress(Refusal):
            return join("Same")

    with ThreadPoolExecutor(4) as pool:
        assert sum(map(bool, pool.map(race, range(4)))) == 1


def test_wrong_codes_are_limited_across_processes(store, address, opened, teacher, monkeypatch):
    monkeypatch.setattr(codes, "TRIES_BY_DEVICE", 2)
    monkeypatch.setattr(codes, "TRIES_BY_ADDRESS", 3)
    other, code = opened(address), teacher.classroom().code
    token, school, home = new_token(), new_token(), new_token()
    for process, cookie in [(store, token), (other, token), (other, new_token())]:
        with refused("store-wrong-class-code"):
            member_of(process, cookie).join("0\0", "Nick", school)
    for cookie, where in [(token, home), (new_token(), school)]:
        with refused("store-too-many-codes"):
            member_of(store, cookie).join(code, "Nick", where)
    member_of(store, new_token()).join(code, "Elsewhere", home)
    monkeypatch.setattr(codes, "WINDOW", 0)
    assert member_of(store, token).join(code, "Later", school).code == code


def test_the_room_votes_once_on_what_is_up(store, teacher, join):
    room = [member_of(store, join(name)) for name in "ABCD"]
    assert not room[0].vote(0, "nothing is up", True)
    teacher.show({"puzzle": 1})
    live = room[0].membership().classroom.live
    assert (live.item, live.revealed) == ({"puzzle": 1}, False)
    for me, said in zip(room, ["9H AS", "AD", "9H AS"], strict=False):
        assert me.vote(live.turn, said, said != "AD")
    assert room[0].membership().voted and not room[0].vote(live.turn, "AD", False)
    assert not member_of(store, new_token()).vote(live.turn, "AD", False)
    teacher.show({"puzzle": 1})
    teacher.reveal()
    assert not room[3].vote(live.turn, "9H AS", True)
    tally = teacher.tally()
    assert [(v.answer, v.correct, v.count) for v in tally.answers] == [
        ("9H AS", True, 2),
        ("AD", False, 1),
    ]
    assert (tally.answered, tally.members) == (3, 4)
    teacher.show({"puzzle": 2})
    assert not room[3].vote(live.turn, "late", True)
    assert teacher.tally().answers == ()
    assert room[0].vote(live.turn + 1, "KS", True)


def test_a_name_that_is_handed_back_may_be_typed_without_its_own_letters(teacher, join):
    join("Đenan")
    with pytest.raises(Refusal):
        join("Djenan")
    teacher.hand_back("Đenan")
    join("djenan")
    assert teacher.results().nicknames == ("djenan",)


@pytest.mark.parametrize("name", ["\u3164", "\uffa0 \u2800", "\u115f\u1160"])
def test_a_name_that_draws_nothing_is_refused(join, name):
    with pytest.raises(Refusal) as refusal:
        join(name)
    assert refusal.value.reason.id == "store-name-empty"


def test_a_code_may_be_typed_in_cyrillic():
    assert codes.read_code("хС-7нк мртуј") == "XC7HKMPTYJ"


def test_results_page_through_the_names_in_the_order_given(teacher, join):
    for name in ("Zlata", "Ćamil", "Đenan", "Čedo", "Dino", "Cvijeta"):
        join(name)
    results = teacher.results(1, 3, order=alphabetical("bs"))
    assert results.nicknames == ("Cvijeta", "Čedo", "Ćamil", "Dino", "Đenan", "Zlata")
    assert [one.nickname for one in results.members] == ["Čedo", "Ćamil"]
