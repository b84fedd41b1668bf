from trainer.progress.habits import drill
from trainer.progress.habits.diagnosis import is_leak
from trainer.progress.habits.record import MOST_CHANCES, Chance, Example, HabitRecord
from trainer.storage.clock import now

EXAMPLE = Example(puzzle={}, taps="")


def with_chances(marks, record=None, name="a", in_deal=False):
    """`x` is a telling break, and `.` a telling keep."""
    record = record or HabitRecord()
    for n, mark in enumerate(marks):
        kept = mark == "."
        chance = Chance(key=f"{name}{n}", kept=kept, evidence=-1 if kept else 3, in_deal=in_deal)
        record.add(chance, None if kept else EXAMPLE)
    return record


def drilled(record, misses=0):
    drill.begin(record)
    for place in range(10):
        drill.answer(record, place, place >= misses, now())
    return record


def test_one_break_is_no_leak_and_a_change_of_ways_soon_shows():
    assert not is_leak(with_chances("x"))
    assert is_leak(with_chances("xx"))
    assert is_leak(with_chances("." * 20 + "xxx"))
    assert not is_leak(with_chances("x" * 20 + "...."))


def test_puzzles_do_not_push_out_deals():
    record = with_chances("." * 99, with_chances("x.", name="deal", in_deal=True))
    assert (record.tallies.deals.chances, record.tallies.puzzles.chances) == (2, MOST_CHANCES)


def test_a_corrected_move_replaces_the_old():
    assert [chance.kept for chance in with_chances(".", with_chances("x")).chances] == [True]


def test_only_a_passed_drill_clears_a_leak_and_brings_exceptions():
    failed = drilled(with_chances("xxx"), misses=3)
    assert is_leak(failed) and not drilled(failed, misses=3).exceptions
    passed = drilled(failed, misses=2)
    assert not is_leak(passed) and not passed.exceptions and passed.before.puzzles.chances == 3
    assert drilled(passed).exceptions
    assert not drilled(with_chances("xxx", passed, "later")).exceptions


def test_an_old_file_does_not_bring_an_outgrown_leak_back():
    old = with_chances("xxx", with_chances("xx", name="elsewhere"))
    trained = drilled(with_chances("xxx"))
    for merged in (trained.merged(old), old.merged(trained)):
        assert not is_leak(merged) and len(merged.chances) == 5 and merged.passed
        assert merged.merged(old) == merged
