from dataclasses import replace

import pytest

from tests.matches.helpers import begun, turns
from tests.stores import eventually, exported, member_of, new_class
from trainer.classroom.deals import ClassDeals, HomeworkSlot
from trainer.classroom.results import Assignment
from trainer.core.reason import Refusal
from trainer.games import GAMES
from trainer.matches.review import review


def test_a_game_is_saved_in_order_and_only_its_first_result_is_kept(store, token):
    teacher, deals = store.teacher(new_class(store, "Friday")), ClassDeals(store.database)
    item = Assignment(teacher.save_set("Set"), "deal")
    deals.save(teacher.classroom().id, item.set_id, [{"game": "pedro"}])
    assert teacher.sets()[0].deals == [{"game": "pedro"}]
    member_of(store, token).join(teacher.classroom().code, "Ana", token)
    me = store.learner(token)
    slot, (first, second, *_, last) = (
        HomeworkSlot.of(me, GAMES["pedro"], item),
        turns(begun("pedro")),
    )
    with pytest.raises(Refusal):  # not assigned yet
        slot.save(None, first)

    teacher.assign(item.set_id)
    slot.save(None, first)
    with pytest.raises(Refusal):
        slot.save(None, second)
    assert teacher.results().members[0].deals == {}
    assert b"pack:" not in exported(store, token)
    slot.save(slot.saved, replace(last, helped=True))
    slot.save(slot.saved, list(turns(begun("pedro", 1)))[-1])
    eventually(lambda: teacher.results().members[0].deals[item].mistakes is not None)
    kept = deals.results_of(me.id)[item]
    assert (kept.points, kept.helped) == (last.history.outcome.change, True)
    assert kept.mistakes == len(review(last.history).errors)

    teacher.remove_member("Ana")
    assert deals.results_of(me.id) == {}
