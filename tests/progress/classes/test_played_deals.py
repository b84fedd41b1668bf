import pytest

from trainer.core.reason import Refusal
from trainer.progress import Assignment, new_token
from trainer.progress.classes.deals import ClassDeals, PlayedDeal
from trainer.progress.classes.results import DealResult


def test_a_game_is_saved_in_order_and_only_its_first_result_is_kept(store, token):
    teacher, deals = store.teacher(store.create_class("Friday")), ClassDeals(store.database)
    item = Assignment(teacher.save_set("Set"), "deal")
    deals.save(teacher.classroom().id, item.set_id, [{"game": "pedro"}])
    assert teacher.sets()[0].deals == [{"game": "pedro"}]
    store.member(token).join(teacher.classroom().code, "Ana", new_token())
    ana, (first, second, third) = store.learner(token).id, (PlayedDeal(2, {"n": n}) for n in "abc")
    with pytest.raises(Refusal):  # not assigned yet
        deals.replace_game(ana, item, None, first)

    teacher.assign(item.set_id)
    deals.replace_game(ana, item, None, first)
    with pytest.raises(Refusal):
        deals.replace_game(ana, item, None, second)
    assert (deals.game(ana, item), teacher.results().members[0].deals) == (first, {})
    deals.replace_game(ana, item, first, second, DealResult((9, 5), None, True))
    deals.replace_game(ana, item, second, third, DealResult((14, 0), None, False))
    deals.note_mistakes(ana, item, 2)
    kept = {item: DealResult((9, 5), 2, True)}
    assert deals.results_of(ana) == teacher.results().members[0].deals == kept

    teacher.remove_member("Ana")
    deals.note_mistakes(ana, item, 3)
    assert (deals.game(ana, item), deals.results_of(ana)) == (None, {})
