import pytest
from playwright.sync_api import expect

from tests.app.solver import first_question, wrong_taps
from tests.browser.harness import control, give, open_menu, press, press_text, settle, visit
from tests.labels import label
from tests.serving.server import Server
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.course.selection.similar import similar
from trainer.games import GAMES
from trainer.progress.progress import Progress
from trainer.store import Store


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_beginner_finishes_the_first_lesson_with_a_wrong_answer_on_the_way(page, server, game):
    rules = game.rules.read()
    steps = shelf(game).course(game)[0].steps_for(rules)
    visit(page, f"{server.url}/learn?game={game.id}&lesson=first-ten-minutes")
    asked = [step for step in steps if step.puzzle]
    for step in steps:
        if (question := step.question(rules)) is None:
            press(page, "learn-next")
            continue
        if step is asked[1]:
            give(page, question, wrong_taps(question))
            expect(page.get_by_text("Not quite", exact=True)).to_be_visible()
            expect(page.locator(".card.lit").first).to_be_in_viewport(ratio=1)
            press(page, "exercise-again")
        give(page, question, question.right_taps())
        expect(page.locator(".verdict.right")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".felt")).to_be_in_viewport(ratio=0.99)
        press(page, "learn-next", "link")
    press(page, "learn-retry", "link")
    store = Store(server.folder / "progress.sqlite3")
    [cookie] = [c for c in page.context.cookies() if c["name"] == "card_trainer"]
    seed = f"{store.learner(cookie['value']).id} first-ten-minutes {asked[1].id} 1"
    store.close()
    question = similar(game, asked[1].question(rules), seed)
    give(page, question, question.right_taps())
    press(page, "learn-next", "link")
    expect(page.get_by_role("heading", name="You are ready to play!")).to_be_visible()
    expect(page.get_by_text(f"{len(asked) - 1} of {len(asked)} right")).to_be_visible()


def test_back_forward_and_reload_keep_the_place(page, server):
    visit(page, f"{server.url}/learn?game=pedro&lesson=tricks")
    press(page, "learn-skip", "link")
    press(page, "learn-skip", "link")
    for move, step in ((page.go_back, 2), (page.reload, 2), (page.go_forward, 3)):
        move()
        expect(page.locator(".slim-bar")).to_contain_text(f"{step} of")


def test_one_switch_changes_a_verdict(page, server):
    puzzle = Puzzle.read({"game": "zandari", "ask": "captures", "table": "6C 5S KH", "card": "AS"})

    def take_six_and_five():
        for name in ("six of clubs", "five of spades"):
            press_text(page, name)
        press(page, "choice-take")
        return page.locator(".verdict")

    visit(page, f"{server.url}/puzzles?game=zandari&p={puzzle_to_link(puzzle)}")
    expect(take_six_and_five()).to_contain_text("Not quite")
    open_menu(page)
    press(page, "app-rules-line", "link", rules_n=0)
    page.get_by_text(label("house-others", changed=0)).click()
    press(page, "option-ace-eleven", "switch")
    press(page, "house-done", "link")
    expect(take_six_and_five()).to_contain_text("Correct!")
    expect(page.locator(".verdict")).to_contain_text("an ace counts 1 or 11")


def test_an_answer_given_while_the_server_is_down_is_sent_when_it_is_back(page, tmp_path):
    question = first_question()
    with Server(tmp_path) as server:
        visit(page, f"{server.url}/learn?game=zandari&lesson=first-ten-minutes")
        press(page, "learn-next")
        step = page.url
        server.stop()
        expect(page.get_by_text("The connection is lost")).to_be_visible()
        page.get_by_role("dialog", include_hidden=True).wait_for(state="attached")
        page.locator(f"button.card[data-card='{question.right_taps().cards[0]}']").click()
        control(page, "choice-take").dblclick()
        expect(page.get_by_text("your answer will be sent")).to_be_visible()
        server.start()
        settle(page)
        expect(page.locator(".verdict")).to_contain_text("Correct!")
        assert page.url == step
    [cookie] = [c for c in page.context.cookies() if c["name"] == "card_trainer"]
    assert cookie["httpOnly"]
    store = Store(tmp_path / "progress.sqlite3")
    assert Progress(store.learner(cookie["value"])).practice("zandari").answered == 1
    store.close()
