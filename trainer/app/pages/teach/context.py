"""The class that a Teach page shows, which its address names, and its sets.

Sets made before there is a class are kept in one that has no title, which nobody can join.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from trainer.accounts.names import read_name
from trainer.app import ui
from trainer.app.pages.teach.set_contents import Contents, as_stored, key_of, rules_in
from trainer.app.runtime.visit import Visit
from trainer.app.ui.watch import watch
from trainer.classroom.deals import ClassDeals, check_count
from trainer.classroom.keyring import Keyring
from trainer.classroom.records import Classroom
from trainer.classroom.rounds import Rounds
from trainer.classroom.teacher import LONGEST_TITLE, Teacher, create_class
from trainer.classroom.topics import answers_topic
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.matches.arranged import ArrangedDeal
from trainer.storage.database import Unavailable


class TeachContext:
    def __init__(self, visit: Visit) -> None:
        self.visit, self._store = visit, visit.site.store
        self.keyring = Keyring(visit.me, visit.tab.token)
        self.secret = ""
        self.classroom: Classroom | None = None
        self._outage: Unavailable | None = None
        try:
            self.secret, self.classroom = self._addressed()
        except Unavailable as outage:  # plans and reminder cards need no database
            self._outage = outage
        if self.classroom:
            visit.amend(**{"class": self.classroom.id})

    def _addressed(self) -> tuple[str, Classroom | None]:
        """An address that names no class is for the one with its set, else the one last used."""
        wanted, set_id = self.visit.query.get("class"), self.visit.query.get("set")

        def fits(secret: str, classroom: Classroom) -> bool:
            if wanted or not set_id:
                return not wanted or classroom.id == wanted
            return any(one.id == set_id for one in self._store.teacher(secret).sets())

        return next((held for held in self.classes() if fits(*held)), ("", None))

    @property
    def is_gone(self) -> bool:
        """Whether the address names a class that this browser cannot open."""
        return "class" in self.visit.query and not (self.classroom or self._outage)

    def classes(self) -> Iterable[tuple[str, Classroom]]:
        """With their secrets, the one in use first."""
        for secret in self.keyring.secrets():
            try:
                yield secret, self._store.teacher(secret).classroom()
            except Unavailable:
                raise
            except Refusal:  # deleted, or its link replaced, from another device
                with suppress(Unavailable):
                    self.keyring.forget(secret)

    @property
    def is_open(self) -> bool:
        """Whether there is a class that learners can join."""
        return bool(self.classroom and self.classroom.title)

    @property
    def teacher(self) -> Teacher:
        return self._store.teacher(self.secret)

    @property
    def rounds(self) -> Rounds:
        """The secret is checked each time, since it may have been replaced."""
        return Rounds(self._store.database, self._store.tables, self.teacher.classroom().id)

    def open_class(self) -> Classroom:
        """Raises Refusal if there is none."""
        if self.classroom is None or not self.is_open:
            raise self._outage or Refusal(Reason("teach-no-class"))
        return self.classroom

    def start_class(self, title: str) -> None:
        """The first class takes over the sets made so far. Each starts with the present rules."""
        title = read_name(title, LONGEST_TITLE)
        rules = {game.id: self.rules(game) for game in GAMES.values()}
        with self.visit.me.writing():
            if self.classroom is None or self.is_open:
                self._begin()
            for game, chosen in rules.items():
                self.teacher.set_rules(game, chosen)
            self.teacher.rename(title)

    def _begin(self) -> None:
        if self._outage:
            raise self._outage
        self.secret = create_class(self._store.database)
        self.keyring.use(self.secret)
        self.classroom = self.teacher.classroom()

    def rules(self, game: Game) -> Rules:
        return rules_in(self.visit, self.classroom, game)

    def link(self, view: str = "", game: Game | None = None, **query: str | int | None) -> str:
        shown = self.classroom.id if self.classroom else self.visit.query.get("class")
        return self.visit.link("teach", game, **{"class": shown, "view": view, **query})

    def watch(self, pause: float) -> ui.Node:
        """Redraws the page when the class or its answers change. Call it before reading them."""
        if not self.is_open:
            return None
        mark = watch(self.visit, answers_topic(self.open_class().id), pause=pause)
        self.classroom = self.teacher.classroom()
        return mark

    # Sets

    def sets(self) -> list[Contents]:
        if self.classroom is None:
            return []
        return [Contents(self.visit, self.classroom, stored) for stored in self.teacher.sets()]

    def chosen_set(self) -> Contents:
        """The one that the address names. Raises Refusal."""
        if self.classroom:
            for stored in self.teacher.sets():
                if stored.id == self.visit.query.get("set"):
                    return Contents(self.visit, self.classroom, stored)
        raise self._outage or Refusal(Reason("teach-no-set"))

    def new_set(
        self,
        name: str,
        puzzles: Iterable[Puzzle] = (),
        lessons: Sequence[str] = (),
        deals: Sequence[ArrangedDeal] = (),
    ) -> str:
        """Makes a set, goes to its page, and gives its id."""
        check_count(len(deals))
        written = self._written(puzzles)
        with self.visit.me.writing():
            if self.classroom is None:
                self._begin()
            set_id = self.teacher.save_set(name[:LONGEST_TITLE], written, lessons)
            if deals:
                self._save_deals(set_id, deals)
        self.visit.go(self.link("set", set=set_id))
        return set_id

    def change(
        self,
        contents: Contents,
        name: str | None = None,
        puzzles: Iterable[Puzzle] | None = None,
        lessons: Sequence[str] | None = None,
    ) -> None:
        stored = contents.stored
        self._check_unchanged(contents)
        self.teacher.save_set(
            stored.name if name is None else name,
            stored.puzzles if puzzles is None else self._written(puzzles),
            stored.lessons if lessons is None else lessons,
            stored.id,
        )
        if stored.plan and puzzles is not None:
            self.teacher.link_to_plan(stored.id, stored.plan, edited=True)

    def change_deals(self, contents: Contents, deals: Sequence[ArrangedDeal]) -> None:
        self._check_unchanged(contents)
        self._save_deals(contents.id, deals)

    def _check_unchanged(self, contents: Contents) -> None:
        if contents.stored not in self.teacher.sets():
            raise Refusal(Reason("teach-set-changed"))

    def _save_deals(self, set_id: str, deals: Sequence[ArrangedDeal]) -> None:
        once = {deal.key: deal.written() for deal in map(self.as_stored_deal, deals)}
        class_id = self.teacher.classroom().id
        ClassDeals(self._store.database).save(class_id, set_id, list(once.values()))

    def as_stored_deal(self, deal: ArrangedDeal) -> ArrangedDeal:
        """One that spells out the class's rules follows them from now on."""
        return replace(deal, rules=None) if deal.rules == self.rules(deal.game) else deal

    def as_stored(self, puzzle: Puzzle) -> Puzzle:
        return as_stored(puzzle, self.rules(puzzle.game))

    def _written(self, puzzles: Iterable[Puzzle]) -> list[dict[str, object]]:
        once: dict[str, Puzzle] = {}
        for puzzle in map(self.as_stored, puzzles):
            # A position stands once, in its first place and with its latest words.
            old = once.get(key_of(puzzle), puzzle)
            title, note = puzzle.title or old.title, puzzle.note or old.note
            once[key_of(puzzle)] = replace(old, title=title, note=note)
        return [puzzle.written() for puzzle in once.values()]
