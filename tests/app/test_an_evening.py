"""Three people at a table and in a class, with outages, in any order, against a simple model.

After every step, each person's progress holds exactly what that person did.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.app.driver import Driver, logged_faults
from tests.app.pages.table.party import can_move, learner_of, seed_shuffles
from tests.app.solver import miss, on_table, solve
from tests.app.teaching import attributes, start_class, submit
from tests.app.test_nothing_is_lost import SUMS, delete_everything, import_here
from tests.matches.helpers import steps
from tests.stores import eventually, exported, locked
from trainer.app.runtime.site import Site
from trainer.core.advice import Level
from trainer.core.cards import written
from trainer.storage import changes, connect, database
from trainer.storage.keys import fingerprint
from trainer.store import Store

NAMES = ("Ana", "Ben", "Cy")
names = st.sampled_from(NAMES)


@dataclass
class Done:
    answers: dict = field(default_factory=dict)  # by position: whether it was right
    deals: dict = field(default_factory=dict)  # by the cards: the places of their own moves


class Evening(RuleBasedStateMachine):
    filed = 0  # in all runs, so that the test cannot pass by doing nothing

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.database = str(Path(self.folder.name, "progress.db"))
        self.site = Site(Store(self.database))
        self.teacher = Driver(self.site)
        _, self.class_code = start_class(self.teacher)
        self.phones = {name: Driver(self.site) for name in NAMES}
        self.done = {name: Done() for name in NAMES}
        self.files = {}
        self.moves = {}  # by table and cards, then by name
        self.hands = {}  # the same: the seat whose hand they have seen
        self.code = None
        for name in NAMES[:2]:
            self.join(name)
        self.deal()

    def teardown(self):
        self.site.store.close()
        self.folder.cleanup()

    def tables_of(self, name):
        return self.site.store.tables.of_learner(
            self.site.store.learner(self.phones[name].token).id
        )

    def at(self, name, table):
        return self.phones[name].go(f"/table?game=pedro&code={table.code}")

    def at_home(self, name):
        table = next((one for one in self.tables_of(name) if not one.round), None)
        return table and self.at(name, table)

    def tap_one(self, phone, start):
        """Whichever such action the page offers."""
        for action in attributes(phone, "click"):
            if action.startswith(start):
                return phone.send(action)
        return None

    @rule(name=names)
    def join(self, name):
        phone = self.phones[name].go("/table?game=pedro")
        if any(not table.round for other in NAMES for table in self.tables_of(other)):
            phone.send("join table", {"code": self.code, "nickname": name})
        else:
            phone.send("open table", {"nickname": name})
            [self.code] = [table.code for table in self.tables_of(name) if not table.round]
        for other in NAMES:
            if host := self.at_home(other):
                self.tap_one(host, "seat ")

    @rule(name=names)
    def leave(self, name):
        if phone := self.at_home(name):
            phone.press("table-leave-yes")

    @rule(name=names)
    def take_a_break_or_come_back(self, name):
        if phone := self.at_home(name):
            self.tap_one(phone, ("pause ", "resume "))

    @rule()
    def everyone_sleeps(self):
        with pytest.MonkeyPatch.context() as later:
            later.setattr(changes, "AWAY_AFTER", 0)
            for _ in range(2):
                self.site.store.changes.call_roll()
        self.site.store.changes._stored_here.clear()

    @rule()
    def deal(self):
        for name in NAMES:
            if phone := self.at_home(name):
                self.tap_one(phone, ("deal ", "ready ", "resume "))

    @rule(name=names)
    def join_or_leave_the_class(self, name):
        phone = self.phones[name].go("/class?view=sets")
        if phone.offers("class-leave-yes"):
            phone.press("class-leave-yes")
        else:
            submit(phone, "join", code=self.class_code, nickname=name)

    @rule()
    def seat_the_class_or_end_its_round(self):
        self.tap_one(self.teacher.go("/teach?game=pedro&view=tables"), ("seat ", "teach-end-round"))

    @rule(count=st.sampled_from([1, 4, 30]))
    def play(self, count):
        """Only whoever is due looks at their phone, so the others may sleep through the count."""
        for _ in range(count):
            if not (due := self.due()):
                return
            self.move(*due)

    def due(self):
        for name in NAMES:
            for table in self.tables_of(name):
                table = self.site.store.tables.advance(table)
                player = table.at(table.turn) if table.turn in table.people else None
                if player and player.nickname == name:
                    return name, table
        return None

    def move(self, name, table):
        phone, history = self.at(name, table), table.seen_from(table.turn)
        assert can_move(phone) and learner_of(phone) == table.at(table.turn).id
        move = table.game.bot_move(history.now.view(0), Level.BEGINNER, table.step)
        for taps in steps(type("Seat", (), {"history": history}), move):
            phone.tap(taps)
        if phone.offers("play-play-anyway"):
            phone.press("play-play-anyway")
        if not phone.unsaved:
            self.note_move(name, table)

    def note_move(self, name, table):
        made = self.moves.setdefault((table.id, table.deal.start.pack), {})
        made.setdefault(name, []).append(len(table.deal.moves))
        self.note_ended_deals()

    def note_ended_deals(self):
        for table_id, pack in list(self.moves):
            table = self.site.store.tables.by_id(table_id)
            if table and table.deal and table.deal.start.pack == pack and table.history.now.over:
                for name, own in self.moves.pop((table_id, pack)).items():
                    self.done[name].deals[fingerprint(written(pack))] = own
                    Evening.filed += 1

    def ask(self, name):
        phone = self.phones[name].go(SUMS).press("practice-skip")
        eventually(lambda: phone.wait().offers("practice-skip"))
        return phone

    @rule(name=names, right=st.booleans())
    def answer(self, name, right):
        position = on_table(phone := self.ask(name)).shape()
        (solve if right else miss)(phone)
        self.done[name].answers.setdefault(position, right)

    @rule(name=names, restart=st.booleans())
    def answer_and_move_in_an_outage(self, name, restart):
        due, phone = self.due(), self.ask(name)
        self.note_ended_deals()
        position, mover = on_table(phone).shape(), due and due[0] != name and self.phones[due[0]]
        if mover:
            self.at(*due)
        with locked(self.database):
            assert solve(phone).unsaved
            if mover:
                self.move(*due)
                assert mover.unsaved
            self.progress_holds_what_each_did()
        if restart:
            self.restart()
        eventually(lambda: not phone.send_again().unsaved)
        self.done[name].answers.setdefault(position, True)
        if mover:
            eventually(lambda: not mover.send_again().unsaved)
            if len(self.site.store.tables.by_id(due[1].id).deal.moves) > len(due[1].deal.moves):
                self.note_move(*due)
            else:  # the restart forgot a warning or half a move, and the player is told
                assert restart and "was not used" in mover.text

    @rule(name=names)
    def download(self, name):
        self.files[name] = (
            exported(self.site.store, self.phones[name].token),
            deepcopy(self.done[name]),
        )

    @rule(name=names)
    def import_own_file(self, name):
        if name in self.files:
            file, then = self.files[name]
            import_here(self.phones[name], file)
            now = self.done[name]
            self.done[name] = Done(then.answers | now.answers, then.deals | now.deals)

    @rule(name=names)
    def delete(self, name):
        if self.phones[name].go("/progress").offers("progress-delete-ask"):
            delete_everything(self.phones[name])
        self.done[name] = Done()
        for made in self.moves.values():
            made.pop(name, None)

    @rule()
    def restart(self):
        self.site.store.close()
        self.site = Site(Store(self.database))
        for phone in (*self.phones.values(), self.teacher):
            phone.survive_restart(self.site)

    @invariant()
    def progress_holds_what_each_did(self):
        self.note_ended_deals()
        for name, done in self.done.items():
            state = self.phones[name].state
            puzzles, deals = state.practice("zandari"), state.practice("pedro").deals
            assert (puzzles.answered, puzzles.right) == (
                len(done.answers),
                sum(done.answers.values()),
            )
            assert deals.keys() == done.deals.keys(), name
            for key, deal in deals.items():
                if play := deal.play:
                    turns = [
                        at for at, one in enumerate(play.history().deals[:-1]) if one.turn == 0
                    ]
                    assert [at for at in turns if at not in play.not_own] == done.deals[key], name

    @invariant()
    def nobody_sees_two_hands_of_one_deal(self):
        for name in NAMES:
            for table in (table for table in self.tables_of(name) if table.in_play):
                [player] = [one for one in table.players if one.nickname == name]
                if player.seat is not None:
                    key = (table.id, table.deal.began, player.id)
                    assert self.hands.setdefault(key, player.seat) == player.seat


@pytest.mark.slow
def test_each_persons_progress_holds_exactly_what_they_did(monkeypatch, caplog):
    seed_shuffles(monkeypatch)
    monkeypatch.setattr(connect, "PATIENCE", 0.05)
    monkeypatch.setattr(database, "RETRY", 0.02)
    quick = settings(
        max_examples=16,
        stateful_step_count=40,
        deadline=None,
        phases=[Phase.generate],  # shrinking would take minutes
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(1)(Evening), settings=quick)
    assert Evening.filed >= 8 and not logged_faults(caplog)
