"""Narration, guided deals and the quiz on hidden counts."""

from dataclasses import replace
from random import Random

import pytest

from tests.app.pages.play.table import frames, make, seated
from tests.matches.helpers import advised, begun, found, plain_move, poor_move, saved, turns
from trainer.core.scene import Taps, deciding_moments
from trainer.games import GAMES
from trainer.language import language


def lessons(learner):
    return [frame["lesson"] for frame in frames(learner) if frame["lesson"]]


@pytest.mark.parametrize("game", GAMES)
def test_narration_outlives_a_reload_and_can_be_read_again(learner, game):
    told = lessons(learner.go(f"/play?game={game}&first=deal"))
    assert told
    assert lessons(learner.reload()) == told
    assert lessons(learner.press("play-read-again")) == told


def test_plain_moves_are_not_played_again_after_a_reload(learner):
    solo = begun("zandari")
    assert frames(make(seated(learner, solo), solo, plain_move(solo)))
    assert not frames(learner.reload())
    assert "Read that again" not in learner.text


def test_praise_stands_only_under_our_own_move(learner):
    solo = begun("zandari", coaching="talk", players=4)
    ours, *others = frames(make(seated(learner, solo), solo, advised(solo)))
    assert (ours["seat"], ours["note"]) == (0, "Well played.")
    assert len(others) >= 3
    assert not any(frame["note"] for frame in others)


def test_the_rule_of_the_two_stays_on_show_until_the_next_move(learner):
    def after_a_lost_two(at):
        return any(frame.note for frame in at.history.frames(at.history.last_own_move))

    assert "team that plays it" in seated(learner, found("pedro", after_a_lost_two)).text


def test_each_guided_hand_leads_to_the_next(learner):
    assert "A hand as the dealer" in learner.go("/play?game=pedro").press("play-new").text
    learner.press("play-first-title", guide="deal")
    for guide in ("defender", "dealer"):
        *_, end = turns(saved(learner, "pedro"))
        assert (
            saved(seated(learner, end).press("play-guide-next", guide=guide), "pedro").guide
            == guide
        )
    *_, end = turns(saved(learner, "pedro"))
    assert "Next:" not in seated(learner, end).text
    assert "“deal”" in learner.go("/play?game=zandari&first=dealer").text


def quiz_at(solo):
    return solo.history.play.quiz(solo.history.now, Random(f"{solo.match.deal.seed} quiz"))


@pytest.mark.parametrize(("game", "count"), [("zandari", "clubs"), ("pedro", "Taken")])
def test_hidden_counts_are_asked_for_checked_and_explained(learner, game, count):
    solo = found(game, quiz_at)
    quiz, say = quiz_at(solo), language()
    assert count in str(seated(learner, solo).table["scene"]["facts"])
    assert "A quick count" not in learner.text
    scene = learner.press("play-counts-is", value="hidden").table["scene"]
    assert scene["prompt"] == say.fact(quiz.prompt)
    assert count not in str(scene["facts"])
    learner.tap(Taps(choice=str(quiz.right - 1 if quiz.right else 1)))
    assert f"Not quite {say.all(quiz.why)}" in learner.text
    assert "Correct!" in learner.reload().tap(Taps(choice=str(quiz.right))).text
    make(learner.press("play-return"), solo, plain_move(solo))
    assert count not in str([frame["scene"]["facts"] for frame in frames(learner)])
    seated(learner, replace(solo, coaching="off")).press("play-quiz-skip")
    assert "Hint" in learner.text


@pytest.mark.parametrize(
    ("wished", "level", "style"),
    [("", "beginner", "cautious"), ("", "club", "usual"), ("bold", "beginner", "bold")],
)
def test_the_bots_and_the_coach_share_the_tables_style(learner, wished, level, style):
    me = learner.site.store.learner(learner.token)
    me.set_preference("table-opponents", wished)
    learner.go("/play?game=pedro&new=game").press("play-level-is", value=level)
    learner.press("play-coach-is", value="talk").press("play-start")
    me.set_preference("table-opponents", "cautious")
    solo, coach = saved(learner, "pedro"), GAMES["pedro"].coach
    view = solo.history.now.view(0)
    best = coach.advise(view, style).best.move
    assert language().all(coach.explain(view, best, style)) in learner.reload().text
    *_, end = turns(solo)
    for deal, move in zip(end.history.deals, end.history.moves[:4], strict=False):
        if deal.turn:
            assert move == coach.bot_move(deal.view(deal.turn), solo.match.level, 0, style)
    assert end.next_deal().history.opponents == style
    assert f"opponents={style}" in seated(learner, end).press("play-review").address


@pytest.mark.parametrize("game", GAMES)
def test_a_warning_can_be_shown_on_a_typical_deal(learner, game):
    solo = found(game, poor_move, "warn")
    move, history = poor_move(solo), solo.history
    scenes = history.coach.demonstrate(history.now.view(0), move)
    make(seated(learner, solo), solo, move).press("play-show-me")
    for scene in (*scenes[deciding_moments(scenes)[0] :], scenes[-1]):
        assert language().fact(scene.prompt) == learner.table["scene"]["prompt"]
        assert learner.table["prompt"]
        learner.press("play-review-on")
    assert "Are you sure?" in learner.press("play-demonstration-done").text
    assert language().all(history.coach.explanation(history.now.view(0), move).clue) in learner.text
    assert saved(learner, game).history.moves == history.moves


@pytest.mark.parametrize(
    ("move", "words"), [("pass", "Pass."), ("bid 8", "Bid 8."), ("name S", "Name spades.")]
)
def test_the_coach_says_its_call_before_its_reasons(move, words):
    history = found("pedro", poor_move, "warn").history
    assert language().all(history.play.proposal(history.now, history.play.read_move(move))) == words
