"""Each page's main action, over a real server's socket.

Small is a new learner, a table of two and a class of three. Large is 20,000 answers, 500 deals and
50 scorepads, a table of twelve, and a class of 200 with a set of 100 puzzles.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from benchmarks.servers import EMPTY, started
from benchmarks.veteran import veteran_file
from tests.app.driver import Driver
from tests.app.solver import dealt, on_table, usual_taps
from tests.app.teaching import attributes, joined, load, start_class, submit, tables, upload
from tests.matches import helpers
from tests.serving.remote import Remote, wait_for_coaches
from tests.stores import imported
from trainer.accounts.learner import Learner
from trainer.app.runtime.site import Site
from trainer.core.advice import Level
from trainer.core.scene import Taps
from trainer.core.token import new_token
from trainer.course.lessons.library import PUZZLES, shelf
from trainer.games import GAMES
from trainer.matches import first_deal, record
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

REPEATS = 5
THINKING = 0.3  # seconds before a coached move, far less than a person takes
Actions = Iterator[tuple[str, Remote]]  # each name, with the tab that has just done it


@dataclass
class Stage:
    open_tab: Callable[[str], Remote]  # for a token
    store: Store
    rng: Random
    large: bool

    def __post_init__(self) -> None:
        token = new_token()
        self.file = veteran_file() if self.large else veteran_file(20, 2, 1)
        if self.large:
            imported(self.store, token, self.file)
        self.tab = self.open_tab(token)

    @property
    def me(self) -> Learner:
        return self.store.learner(self.tab.token)

    def seed(self) -> int:
        return self.rng.getrandbits(32)


def reading(stage: Stage) -> Actions:
    pages = ("", "learn", "rules", "progress", "more", "house-rules", "scorepad", "table", "teach")
    views = ("rules?view=habits", "puzzles?mode=themes", "puzzles?mode=daily", "play?new=game")
    for game in [*GAMES] * REPEATS:
        for page in (*pages, *views, "handover"):
            yield f"open /{page}", stage.tab.go(f"/{page}{'&' if '?' in page else '?'}game={game}")
        yield "open the bidding chart", stage.tab.go("/puzzles?game=pedro&mode=chart")


def lessons(stage: Stage) -> Actions:
    tab = stage.tab
    for game in GAMES.values():
        for lesson in stage.rng.sample(list(shelf(game).course(game)), REPEATS):
            yield "open a lesson", tab.go(f"/learn?game={game.id}&lesson={lesson.id}")
            if tab.offers("learn-next"):
                yield "a lesson's next step", tab.press("learn-next")
        yield "open the first deal", tab.go(f"/first-deal?game={game.id}")
        while not (now := first_deal.load(stage.me, game, game.rules.read())).finished:
            taps = helpers.steps(SimpleNamespace(history=now.history), now.advised)
            for one in taps if now.moves else [Taps(taps[0].cards[:1])]:
                yield "a move of the first deal", tab.tap(one)


def puzzles(stage: Stage) -> Actions:
    tab = stage.tab
    for what, query in {
        "a rules puzzle": "game=zandari&theme=sums",
        "a coached Žandari puzzle": "game=zandari&theme=best-capture",
        "a coached Pedro puzzle": "game=pedro&theme=how-high",
        "Practice": "game=pedro",
        "the check-up": "game=zandari&mode=check-up",
    }.items():
        dealt(tab.go(f"/puzzles?{query}"))
        for _ in range(REPEATS):
            taps = usual_taps(on_table(tab), stage.rng)
            time.sleep(THINKING)
            yield f"answer {what}", tab.tap(taps)
            yield f"next of {what}", tab.press("practice-next")
            dealt(tab)
    for game in GAMES.values():
        for ask, kind in game.questions.items():
            if kind.slots(game.rules.read()):
                yield "Ask", tab.go(f"/ask?game={game.id}&ask={ask}")


def playing(stage: Stage) -> Actions:
    tab = stage.tab
    for game, options in (("zandari", {"players": 12 if stage.large else 2}), ("pedro", {})):
        for _ in range(2):
            solo = helpers.begun(game, stage.seed(), bots=Level.EXPERT, **options)
            helpers.save(stage.me, solo)
            tab.go(f"/play?game={game}")
            while not solo.history.now.over:
                time.sleep(THINKING)
                for taps in helpers.steps(solo, helpers.plain_move(solo)):
                    yield f"a move against expert bots, {game}", tab.tap(taps)
                solo = helpers.saved(stage.me, game)
            review = next(href for href in attributes(tab, "href") if "deal=" in href)
            yield f"review one's own deal, {game}", tab.go(review)
            yield "a step of a review", tab.go(f"{review}&move={stage.rng.randrange(1, 9)}")
            link = record.to_link(helpers.finished(game, stage.seed(), **options))
            yield f"review a link's deal, {game}", tab.go(f"/play?game={game}&deal={link}")
        yield "enter a deal from memory", tab.go(f"/play?game={game}&enter=new")


def together(stage: Stage) -> Actions:
    tab, players = stage.tab, 12 if stage.large else 2
    tab.go(f"/table?game=zandari&rules=players:{players}").send("open table", {"nickname": "Host"})
    [code] = parse_qs(urlsplit(tab.address).query)["code"]
    phones = [tab, *(stage.open_tab(new_token()) for _ in range(players - 1))]
    for number, guest in enumerate(phones[1:]):
        guest.go(f"/table?code={code}")
        yield "join a table", guest.send("join table", {"code": code, "nickname": f"G{number}"})
    tab.go(tab.address).press("play-start")
    for _ in range(2 * REPEATS):
        [table] = stage.store.tables.of_learner(tab.data["learner"])
        seen, learner = table.seen_from(table.turn), table.at(table.turn).id
        mover = next(one for one in phones if one.data["learner"] == learner)
        yield "see a table's move", mover.go(mover.address)
        move = table.game.bot_move(seen.now.view(0), Level.BEGINNER, 0)
        for taps in helpers.steps(SimpleNamespace(history=seen), move):
            yield "a move at a table", mover.tap(taps)
        if mover.offers("play-play-anyway"):
            mover.press("play-play-anyway")
    submit(tab.go("/scorepad?game=pedro&rules=target:900&new=1"), "start")
    for answer in ("1 ", "7 ", "9 ") * (30 if stage.large else 3):
        [action] = [a for a in attributes(tab, "click") if a.startswith(answer) and len(a) > 24]
        yield "a tap on the scorepad", tab.send(action)


def keeping(stage: Stage) -> Actions:
    tab = stage.tab
    for _ in range(REPEATS):
        tab.go("/house-rules?game=pedro&rules=standard")
        yield "choose a house rule", tab.press("rule-variant", value="pitch")
        yield "change the language", tab.send("language fa")
        tab.send("language en")
    yield "download the progress file", tab.go("/progress").press("progress-export")
    other = stage.open_tab(new_token()).go("/progress")
    yield "import the progress file", upload(other, "import", stage.file)


def teaching(stage: Stage) -> Actions:
    teacher, site = stage.open_tab(new_token()), Site(stage.store)
    _, code = start_class(teacher)
    lines = (PUZZLES / "zandari" / "sums.yaml").read_text(encoding="utf-8").splitlines()
    lines = [line for line in lines if line.startswith("- ")]
    chosen = stage.rng.sample(lines, min(len(lines), 100 if stage.large else 2))
    yield "load a set", load(teacher, "\n".join(chosen))
    address = teacher.press("teach-assign").address
    for number in range(199 if stage.large else 2):
        _answer_one(joined(site, code, f"Learner {number}"), len(chosen))
    pupil = stage.open_tab(new_token()).go("/class")
    yield "join a class", submit(pupil, "join", code=code, nickname="Last")
    yield "answer homework", _answer_one(pupil, len(chosen))
    for _ in range(REPEATS):
        yield "open /class", pupil.go("/class")
        yield "open a set", teacher.go(address)
        yield "open Results", teacher.go("/teach?view=results")
        yield "download Results", teacher.send("csv")
    teacher.go(address).press("teach-projector")
    for _ in range(2):
        yield "show a slide", teacher.press("teach-next")
        yield "follow the projector to a slide", pupil.go("/class")
        yield "show a slide's answer", teacher.press("teach-reveal")
        yield "follow the projector to the answer", pupil.send("follow")


def _answer_one(pupil: Driver, total: int) -> Driver:
    [scene] = tables(pupil.press("class-done", done=0, total=total))
    return pupil.tap(Taps((), scene["choices"][-1]["id"]))


SCENES = (reading, lessons, puzzles, playing, keeping, together, teaching)


def timings(rng: Random) -> Iterator[tuple[str, bool, float, float]]:
    with started(EMPTY) as empty_app, started() as app, ExitStack() as held:
        wait_for_coaches(app)
        empty = held.enter_context(Remote(empty_app.url))
        store = held.enter_context(closing(Store(app.folder / FILE_NAME)))

        def open_tab(token: str) -> Remote:
            return held.enter_context(Remote(app.url, token=token))

        for large in (False, True):
            for scene in SCENES:
                for action, tab in scene(Stage(open_tab, store, rng, large)):
                    assert "notice bad" not in attributes(tab, "class"), (action, tab.text)
                    yield action, large, tab.took, empty.send("tap").took
