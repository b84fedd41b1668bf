"""Two tabs, two names and a class, used in any order, against a simple model.

After every step: the rules are those last chosen, a tap acts only on the player shown, and each
position has counted once, as right only if it was right at once with no help.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.app.driver import Driver, nodes, text_of
from tests.app.solver import wrong_taps
from tests.app.teaching import attributes, downloaded, load, start_class, submit, upload
from tests.stores import device_of
from trainer.app.runtime.site import Site
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.store import Store

# The ace takes 5 + 6 only where it may count 11. The seven is the first step of the first lesson.
ACE, SEVEN = (
    Puzzle.read({"game": "zandari", "ask": "captures", "table": table, "card": card})
    for table, card in (("5H 6D 9S", "AC"), ("KS 7H 3D", "7S"))
)
PAGES = {
    "link": f"/puzzles?game=zandari&p={puzzle_to_link(ACE)}",
    "lesson": "/learn?game=zandari&lesson=first-ten-minutes&step=match",
    "rules": "/rules?game=zandari",
}
NOTHING = {"answered": 0, "right": 0}
tabs = st.sampled_from([0, 1])


@dataclass
class Person:
    own_eleven: bool = False
    in_class: bool = False
    helped: set = field(default_factory=set)
    first: dict = field(default_factory=dict)  # by position: whether it was right first time
    results: dict = field(default_factory=dict)  # the same, as the teacher sees it

    @property
    def eleven(self):
        return self.own_eleven and not self.in_class


class OrdinaryUse(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.database = Path(self.folder.name, "progress.db")
        self.site = Site(Store(self.database))
        self.teacher = Driver(self.site)
        _, self.code = start_class(self.teacher)
        load(self.teacher, json.dumps([ACE.written(), SEVEN.written()])).press("teach-assign")
        elsewhere = submit(Driver(self.site).go("/progress"), "rename", name="Ana")
        elsewhere.go(PAGES["link"]).tap(ACE.question().right_taps())
        self.file = downloaded(elsewhere.go("/progress").press("progress-export"))
        first = submit(Driver(self.site).go("/progress"), "rename", name="Ben")
        submit(first, "add", name="Ana")
        self.ids = {one.name: one.id for one in device_of(self.site.store, first.token).learners()}
        self.people, self.current = {"Ana": Person(), "Ben": Person()}, "Ana"
        self.tabs = [first.go(PAGES["link"]), first.second_tab(PAGES["lesson"])]
        self.shown = [self.now, self.now]

    def teardown(self):
        self.site.store.close()
        self.folder.cleanup()

    @property
    def me(self):
        return self.people[self.current]

    @property
    def now(self):
        return self.current, self.me.eleven

    def drawn(self, n):
        tab, self.shown[n] = self.tabs[n], self.now
        [line] = [x for x in nodes(tab.data["page"]) if "rules-in-force" in x[1].get("class", "")]
        assert "From the link" not in text_of(line)
        assert ("1 or 11" in text_of(line)) == self.me.eleven

    def puzzle_on(self, n):
        cards = (
            str(self.tabs[n].table["scene"]["rows"]) if "x-table" in str(self.tabs[n].data) else ""
        )
        return next((one for one in (ACE, SEVEN) if one.position["card"] in cards), None)

    def count(self, n, puzzle, right):
        position = (puzzle.position["card"], self.me.eleven)
        is_first = position not in self.me.first
        self.me.first.setdefault(position, right and position not in self.me.helped)
        if "item=" in self.tabs[n].address:
            self.me.results.setdefault(position, is_first and self.me.first[position])

    @rule(n=tabs, page=st.sampled_from([*PAGES, "homework", "more homework"]))
    def open(self, n, page):
        tab = self.tabs[n].go(PAGES.get(page, "/class?game=zandari"))
        if page not in PAGES:
            if not self.me.in_class:
                submit(tab, "join", code=self.code, nickname=self.current)
                self.me.in_class = True
            tab.go(next(href for href in attributes(tab, "href") if "item=" in href))
            if page == "more homework":
                tab.press("class-skip")
        self.drawn(n)

    @rule(n=tabs, way=st.sampled_from(["back", "back", "reload"]))
    def move(self, n, way):
        getattr(self.tabs[n], way)()
        self.drawn(n)

    @rule()
    def restart(self):
        self.site.store.close()
        self.site = Site(Store(self.database))
        for tab in (*self.tabs, self.teacher):
            tab.survive_restart(self.site)

    @rule(n=tabs, right=st.booleans())
    def answer(self, n, right):
        tab, puzzle = self.tabs[n], self.puzzle_on(n)
        if puzzle and self.shown[n] == self.now:
            tab.go(tab.address)  # another tab may have moved this table on
            puzzle = self.puzzle_on(n)
        if puzzle and tab.offers("exercise-again"):
            tab.press("exercise-again")
        elif puzzle and tab.table["action"]:
            question = puzzle.question(
                GAMES["zandari"].rules.read({"ace_eleven": self.shown[n][1]})
            )
            tab.tap(question.right_taps() if right else wrong_taps(question))
            if self.shown[n] == self.now:
                assert ("Correct!" in tab.text or "Correct!" in tab.text) == right
                self.count(n, puzzle, right)
        else:
            return
        self.drawn(n)

    @rule(n=tabs, solution=st.booleans())
    def take_help(self, n, solution):
        tab = self.tabs[n].go(self.tabs[n].address)
        if puzzle := self.puzzle_on(n):
            if tab.offers("exercise-hint"):
                tab.press("exercise-hint")
                self.me.helped.add((puzzle.position["card"], self.me.eleven))
            if solution and tab.offers("exercise-solution"):
                tab.press("exercise-solution")
                self.count(n, puzzle, False)
        self.drawn(n)

    @rule(n=tabs)
    def change_rules(self, n):
        tab = self.tabs[n].go(self.tabs[n].address)
        tab.go(next(href for href in attributes(tab, "href") if href.startswith("/house-rules")))
        self.me.own_eleven = not self.me.own_eleven
        tab.send(f"set zandari ace-eleven {self.me.own_eleven}").back()
        self.drawn(n)

    @rule(n=tabs)
    def switch(self, n):
        self.current = "Ben" if self.current == "Ana" else "Ana"
        self.tabs[n].go("/progress?game=zandari").send(f"switch {self.ids[self.current]}").back()
        self.drawn(n)

    @rule(n=tabs)
    def import_anas_file(self, n):
        tab = upload(self.tabs[n].go("/progress?game=zandari"), "import", self.file)
        if tab.offers("progress-import-as", name="Ana"):
            tab.press("progress-import-as", name="Ana")
            self.current = "Ana"
        self.people["Ana"].first.setdefault(("AC", False), True)
        tab.back()
        self.drawn(n)

    @invariant()
    def each_position_has_counted_once_for_its_own_learner(self):
        with closing(sqlite3.connect(self.database)) as stored:
            for name, person in self.people.items():
                own = [self.ids[name]]
                rows = stored.execute("SELECT value FROM practice WHERE learner = ?", own)
                totals = next((json.loads(value) for (value,) in rows), NOTHING)
                assert totals["answered"] == len(person.first), name
                assert totals["right"] == sum(person.first.values()), name
                marks = stored.execute("SELECT right_first FROM results WHERE learner = ?", own)
                assert sorted(bool(mark) for (mark,) in marks) == sorted(person.results.values())


@pytest.mark.slow
def test_ordinary_use_never_gives_the_wrong_rules_person_or_count():
    quick = settings(
        max_examples=20,
        stateful_step_count=40,
        deadline=None,
        phases=[Phase.generate],  # shrinking would take minutes
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(1)(OrdinaryUse), settings=quick)
