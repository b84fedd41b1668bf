"""Several Drivers at one table."""

from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from tests.app.driver import Driver, nodes
from tests.matches.helpers import steps
from trainer.core.advice import Level
from trainer.course.puzzles.links import rules_to_link
from trainer.games import GAMES
from trainer.matches import match, saving_results
from trainer.matches.table_coach import TableCoach
from trainer.tables import service

NAMES = ("Ana", "Ben", "Cy", "Dara")


def seed_shuffles(monkeypatch, seed=0):
    """Pages also wait for the bots, so that each drawing is at a person's turn."""
    monkeypatch.setattr(match, "RNG", Random(seed))
    monkeypatch.setattr(service, "BOT_PATIENCE", 60)
    # Few tests open a review, so the coach does nothing for one in the background.
    monkeypatch.setattr(TableCoach, "grade_ahead", lambda *_: None)
    monkeypatch.setattr(saving_results, "COACH_QUEUE", SimpleNamespace(submit=lambda *_: None))


def review_at_once(monkeypatch):
    at_once = SimpleNamespace(submit=lambda key, work, priority, done: done(work()))
    monkeypatch.setattr(saving_results, "COACH_QUEUE", at_once)


class Party:
    """The first phone is the host's. They sit in the order of `NAMES`."""

    def __init__(self, site, game, people=2, rules=None, **options):
        self.site, self.tables = site, site.store.tables
        rules = rules_to_link(rules or GAMES[game].rules.read(options))
        self.host = Driver(site).go(f"/table?game={game}&rules={rules}")
        self.host.send("open table", {"nickname": NAMES[0]})
        self.code = parse_qs(urlsplit(self.host.address).query)["code"][0]
        self.id = self.tables.of_learner(learner_of(self.host))[0].id
        self.phones = [self.host, *map(self.join, NAMES[1:people])]
        self.host.wait()

    def join(self, nickname, site=None):
        phone = Driver(site or self.site).go(f"/table?code={self.code}")
        return phone.send("join table", {"code": self.code, "nickname": nickname})

    @property
    def table(self):
        return self.tables.by_id(self.id)

    def change(self, change):
        return self.tables.as_host(self.id, self.table.host().id, change)

    def seat_of(self, phone):
        return self.table.player(learner_of(phone)).seat

    def set_help(self, help, *phones):
        for phone in phones or self.phones:
            key = self.table.player(learner_of(phone)).key
            self.host.send(f"help {key} {help} {self.code}")
        return self

    def start(self, help="off"):
        if help:
            self.set_help(help)
        self.host.press("play-start")
        return self.look()

    def screen(self):
        self.host.press("table-screen")
        return Driver(self.site).go(f"/table?screen={self.table.screen_key}")

    def look(self):
        for phone in self.phones:
            look(phone)
        return self

    @property
    def due(self):
        """The phone whose turn it is."""
        table = self.table
        return next(p for p in self.phones if table.player(learner_of(p)).seat == table.turn)

    def taps(self, move=None):
        """For the seat that is due; by default, what a beginner bot would do."""
        table = self.table
        history = table.seen_from(table.turn)
        move = move or table.game.bot_move(history.now.view(0), Level.BEGINNER, table.step)
        return steps(SimpleNamespace(history=history), move)

    def move(self, move=None):
        phone = look(self.due)
        for taps in self.taps(move):
            phone.tap(taps)
        if phone.offers("play-play-anyway"):
            phone.press("play-play-anyway")
        return phone

    def finish_deal(self):
        while self.table.in_play:
            self.move()
        return self.look()


def learner_of(phone):
    return phone.data["learner"]


def look(phone):
    """As when a change is told to the browser."""
    return phone.send("changed", quiet=True)


def can_move(phone):
    return any(node[0] == "x-table" and node[1]["action"] for node in nodes(phone.data["page"]))


def frames(phone):
    return next(node[1]["frames"] for node in nodes(phone.data["page"]) if node[0] == "x-reel")


def plain(text):
    """Without the marks that keep a nickname's direction."""
    return text.replace("\u2068", "").replace("\u2069", "")
