import base64
import json
import re
from dataclasses import replace
from random import Random

import pytest

from tests.app.driver import Driver
from tests.app.pages.play.table import frames, make, seated
from tests.app.solver import miss
from tests.matches import helpers
from tests.matches.helpers import begun, finished, found, plain_move, poor_move, saved, with_history
from trainer.app.server import warmup
from trainer.core.cards import JACK, PACK, without
from trainer.core.scene import Taps
from trainer.games import GAMES
from trainer.games.pedro.rules.moves import Bid
from trainer.matches import record, saving_results
from trainer.matches.saved import OWN, SAVED_MATCHES, SavedMatch

PEDRO_HOUSE_RULES = [
    {"keep_non_trumps": True, "rob_discards": True, "follow": "free", "first_lead": "trump"},
    {"extra_trumps": "discard", "dealer_slam": "ace-king", "double_fourteen": True, "min_bid": 6},
    {"variant": "nicaragua", "rob_discards": True, "scoring": "difference"},
]
ZANDARI_HOUSE_RULES = {"ace_eleven": True, "multiple_captures": True, "show_bottom_card": True}
TABLES = [
    *(("zandari", {"players": n, "target": 3}) for n in (2, 3, 4, 6, 8, 12)),
    ("zandari", {"players": 4, "target": 3, "opening_jacks": "bottom"} | ZANDARI_HOUSE_RULES),
    *(("pedro", {"variant": name, "target": 10}) for name in GAMES["pedro"].presets),
    *(("pedro", options | {"target": 10}) for options in PEDRO_HOUSE_RULES),
]


def hidden_cards(history):
    """Every card that the learner has had no sight of so far."""
    views = [deal.view(0) for deal in history.deals]
    if history.game.id == "zandari":
        return set.intersection(*(set(view.unseen) for view in views))
    seen = [card for view in views for card in view.hand + view.stock + view.others_discards]
    for trick in filter(None, (*views[-1].tricks, views[-1].trick)):
        seen += sum(trick.buried, trick.cards)
    return set(without(PACK, seen))


def assert_nothing_hidden_is_sent(learner, solo):
    # `cards` names the whole pack, for screen readers.
    sent = json.dumps(learner.data | {"cards": None}, ensure_ascii=False)
    named = set(re.findall(r"\b(?:10|[2-9AJQK])(?:[CDHS]\b|[♣♦♥♠])", sent))
    assert named
    assert not [card for card in hidden_cards(solo.history) if {str(card), card.symbol} & named]
    assert f"{solo.match.deal.seed:x}" not in sent
    assert str(solo.match.deal.seed) not in sent


@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_a_whole_match_is_played_out_and_no_hidden_card_is_sent(learner, game, options):
    seated(learner, begun(game, seed=2**40, is_match=True, **options))
    rng = Random(0)
    for _ in range(1000):
        solo = saved(learner, game)
        if solo.match.finished:
            break
        if solo.history.now.over:
            learner.press("play-next-deal")
            assert saved(learner, game).match.deal.number == solo.match.deal.number + 1
            continue
        assert_nothing_hidden_is_sent(learner, solo)
        anyhow = rng.choice(helpers.some_moves(solo))
        make(learner, solo, plain_move(solo) if isinstance(anyhow, Bid) else anyhow)
        assert len(saved(learner, game).history.moves) > len(solo.history.moves)
    assert re.search("wins? the match!", learner.text)


@pytest.mark.parametrize("game", GAMES)
def test_what_the_coach_says_does_not_depend_on_hidden_cards(site, game):
    solo = found(game, lambda at: not at.history.moves, "talk")
    start, hidden = solo.history.start, hidden_cards(solo.history)
    others = iter(sorted(hidden))
    pack = tuple(next(others) if card in hidden else card for card in start.pack)
    twin = with_history(solo, solo.history.begin(GAMES[game], replace(start, pack=pack)))
    one, other = (seated(Driver(site), at) for at in (solo, twin))
    assert twin.history.now != solo.history.now
    assert one.text == other.text
    for part in ("scene", "lit", "advised"):
        assert one.table[part] == other.table[part]


@pytest.mark.parametrize("phase", ["name", "rob", "take-back", "trim", "bury"])
@pytest.mark.slow
def test_the_learner_takes_pedros_rarer_decisions_with_the_coach(learner, phase):
    def due(at):
        deal = at.history.now
        return deal.phase == phase or (
            (phase, deal.phase) == ("bury", "play") and len(deal.hands[0]) > 6
        )

    options = {"extra_trumps": "discard"} if phase == "trim" else {}
    solo = found("pedro", due, "talk", **options)
    best = GAMES["pedro"].coach.advise(solo.history.now.view(0)).best.move
    make(seated(learner, solo), solo, best)
    assert saved(learner, "pedro").history.moves[len(solo.history.moves)] == best


def test_the_set_up_starts_a_game_that_keeps_its_own_rules(learner):
    learner.go("/play?game=zandari&rules=players:4&new=game")
    learner.press("play-length-is", value="match").press("play-level-is", value="club")
    learner.press("play-coach-is", value="off").press("play-start")
    solo = saved(learner, "zandari")
    assert (solo.match.to_target, solo.match.level, solo.coaching) == (True, "club", "off")
    assert "cut" in frames(learner)[0]["scene"]["prompt"]
    scene = make(learner, solo, plain_move(solo)).table["scene"]
    assert learner.reload("/play?game=zandari").table["scene"] == scene
    assert len(scene["seats"]) == 4
    assert "Rules here" in learner.text


@pytest.mark.parametrize("game", GAMES)
def test_play_deals_at_once_and_a_reload_keeps_the_cards(learner, game):
    scene = learner.go(f"/play?game={game}").table["scene"]
    assert learner.table["action"]
    assert learner.reload().table["scene"] == learner.second_tab().table["scene"] == scene


def test_the_settings_apply_to_the_game_that_was_just_dealt(learner):
    learner.go("/play?game=zandari").press("play-level-is", value="club")
    learner.go("/house-rules?game=zandari").press_text("4").press("page-play")
    solo = saved(learner, "zandari")
    assert (solo.match.level, solo.history.start.rules.players) == ("club", 4)
    make(learner.press("play-coach-is", value="off"), solo, plain_move(solo))
    assert not learner.offers("play-level-is", value="club")  # which would take the cards away
    moves = saved(learner, "zandari").history.moves
    solo = saved(learner.press("play-length-is", value="match"), "zandari")
    assert (solo.match.to_target, solo.history.moves) == (True, moves)


def test_a_count_outlasts_a_reload_and_its_review_and_then_play_deals_anew(learner):
    *_, last, _ = helpers.turns(begun("zandari"))
    make(seated(learner, last), last, plain_move(last))
    assert learner.reload().press("play-review").back().offers("play-again")
    assert learner.press("page-play").table["action"]


def test_a_capture_is_shown_announced_and_can_be_seen_again(learner):
    solo = found("zandari", lambda at: plain_move(at).takes)
    move = plain_move(solo)
    first, reply, *_ = frames(make(seated(learner, solo), solo, move))
    cards = {str(card) for card in (move.card, *move.takes)}
    assert cards == set(first["lit"]) <= set(first["scene"]["rows"][0]["cards"])
    assert not cards & set(reply["scene"]["rows"][0]["cards"])
    assert reply["scene"]["prompt"] in learner.data["announce"]
    latest = next(frame for frame in reversed(frames(learner)) if frame["gathers"])
    assert learner.reload().press("play-look-back").table["lit"] == latest["lit"]
    assert learner.press("play-return").table["action"]


def test_a_jack_alone_takes_the_table_and_part_of_it_is_refused(learner):
    solo = helpers.crowded()
    deal = solo.history.now
    jack = next(card for card in deal.hands[0] if card.rank == JACK)
    assert "whole table" in seated(learner, solo).tap(Taps((jack, deal.table[0]), "play")).text
    learner.tap(Taps((jack,), "play"))
    assert set(saved(learner, "zandari").history.moves[11].takes) == set(deal.table)


def test_an_illegal_move_is_explained_with_its_cards_lit(learner):
    solo = found("zandari", lambda at: plain_move(at).takes and plain_move(at).card.rank != JACK)
    card = plain_move(solo).card
    seated(learner, solo).tap(Taps((card,), "play"))
    assert "must capture" in learner.text
    assert str(card) in learner.table["lit"]
    assert saved(learner, "zandari").history.moves == solo.history.moves


@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_can_be_taken_back_or_kept(learner, game):
    solo = found(game, poor_move, "warn")
    move, made = poor_move(solo), len(solo.history.moves)
    assert "Are you sure?" in make(seated(learner, solo), solo, move).text
    learner.press("play-take-back")
    assert len(saved(learner, game).history.moves) == made
    make(learner, solo, move).press("play-play-anyway")
    assert saved(learner, game).history.moves[made] == move
    make(seated(learner, replace(solo, coaching="off")), solo, move)
    assert saved(learner, game).history.moves[made] == move


def test_a_hint_nudges_first_and_then_shows_the_move(learner):
    solo = found("zandari", poor_move)
    best = GAMES["zandari"].coach.advise(solo.history.now.view(0)).best.move
    assert "Try " not in seated(learner, solo).press("play-hint").text
    assert str(best.card) in learner.press("play-show-me").table["advised"]


@pytest.mark.parametrize("game", GAMES)
def test_a_forged_message_makes_no_move(learner, game):
    solo = found(game, lambda at: len(at.history.moves) > 12)
    theirs = str(solo.history.now.hands[1][0])
    seated(learner, solo)
    cards = ([theirs], [theirs] * 2, [], None, "x", [[1]], {"a": 1})
    forged = [{"cards": c, "choice": choice} for c in cards for choice in ("", "play", "these", 7)]
    for value in (*forged, None, 3, []):
        learner.send(learner.table["action"], value)
    assert saved(learner, game) == solo


def test_a_move_sent_across_a_restart_counts_once(learner):
    solo = begun("pedro")
    action = seated(learner, solo).table["action"]
    call = {"cards": [], "choice": str(plain_move(solo).call)}
    learner.reload().send(action, call).send(action, call)
    assert saved(learner, "pedro") == solo.then(plain_move(solo))


def test_a_move_sent_while_the_server_was_down_waits_for_the_coach(learner):
    solo = begun("pedro")
    event = {"n": "old", "action": seated(learner, solo).table["action"], "session": "old"}
    call = {"cards": [], "choice": str(plain_move(solo).call)}
    with warmup.warming():
        assert "getting ready" in learner.reload().text
        learner.session.handle(event | {"value": call, "from": learner.address})
    assert saved(learner, "pedro") == solo.then(plain_move(solo))


def test_home_offers_a_game_only_while_it_is_under_way(learner):
    solo = begun("pedro")
    assert "Resume game" not in seated(learner, solo).go("/").text
    assert "Resume game" in seated(learner, solo.then(plain_move(solo))).go("/").text
    seated(learner, with_history(begun("pedro"), finished("pedro", seed=3)))
    assert "Resume game" not in learner.go("/").text


def test_a_tab_left_behind_cannot_undo_the_game(learner, site):
    solo = begun("pedro")
    other = seated(learner, solo) and Driver(site, learner.token).go("/play?game=pedro")
    make(learner, solo, plain_move(solo))
    after = saved(learner, "pedro")
    assert "another window" in make(other, solo, helpers.some_moves(solo)[-1]).text
    assert saved(learner, "pedro") == after


def test_the_first_deal_is_narrated_and_goes_on_beside_ones_own_game(learner):
    page = learner.go("/play?game=zandari&first=deal").address
    assert all(frame["lesson"] for frame in frames(learner))
    assert "Try taking" in learner.text
    guided = saved(learner, "zandari")
    make(learner, guided, move := helpers.advised(guided))
    assert learner.go("/play?game=zandari").address == page
    assert seated(learner, own := begun("zandari")).address == "/play?game=zandari"
    assert learner.go("/play?first=deal").address == page
    assert helpers.saved(learner, "zandari", OWN) == own
    assert helpers.saved(learner, "zandari", page.partition("match=")[2]) == guided.then(move)


def test_a_newer_saved_game_is_left_alone(learner):
    kept = SAVED_MATCHES.of(learner.site.store.learner(learner.token), "pedro")
    kept[OWN] = SavedMatch(version=99, document={"novelty": 1})
    assert "another version" in learner.go("/play?game=pedro").text
    learner.go("/play?game=pedro&first=deal")
    assert learner.state.saved_games["pedro"].version == 99


@pytest.mark.parametrize("game", GAMES)
def test_the_review_opens_all_cards_and_makes_a_puzzle_of_a_mistake(learner, game, monkeypatch):
    monkeypatch.setattr(saving_results, "_review_later", lambda *_: None)  # it files the worst
    history = finished(game, seed=3)
    miss(learner.go(f"/puzzles?game={game}"))
    seated(learner, with_history(begun(game), history)).press("play-review")
    learner.press("play-puzzle")
    _older, mistake = learner.state.practice(game).mistakes.values()
    assert mistake.played
    learner.press("play-review-step")
    opened = [seat["cards"] for seat in learner.table["scene"]["seats"][1:]]
    assert list(map(set, opened)) == [set(map(str, hand)) for hand in history.deals[0].hands[1:]]
    for _ in history.moves:
        learner.press("play-review-on")
    hand = learner.press("play-puzzle-added").table["scene"]["rows"][-1]["cards"]
    assert set(hand) == set(mistake.puzzle["hand"].split())


def test_a_record_replays_for_anyone_by_link_text_or_file(learner):
    history = finished("zandari", players=12)
    text, address = record.to_text(history), f"/play?game=zandari&deal={record.to_link(history)}"
    assert text in learner.go(address).text
    assert (
        learner.go("/play?game=pedro&new=game").send("paste record", {"record": text}).address
        == address
    )
    file = {"name": "deal.txt", "data": base64.b64encode(text.encode("utf-16")).decode()}
    assert learner.go("/play?new=game").send("upload record", file).address == address
    assert "Line 1" in learner.go("/play?new=game").send("paste record", {"record": "hello"}).text
    assert "link is damaged" in learner.go(address[:-20]).text


def test_only_pages_that_need_the_coach_wait_for_it(learner, monkeypatch):
    monkeypatch.setattr(warmup, "_compiled", lambda stopping: stopping.wait() and ())
    with warmup.warming():
        assert "getting ready" not in learner.go("/puzzles?game=pedro&theme=tricks").text
        for address in ("/puzzles?theme=bid-or-pass", "/ask?ask=bid", "/play"):
            assert "getting ready" in learner.go(address).text
    assert learner.send("look-again").table["action"]


@pytest.mark.parametrize(("game", "target"), [("zandari", "to 11"), ("pedro", "to 62")])
def test_only_a_match_shows_its_target(learner, game, target):
    def shows_target():
        return target in str(learner.data["page"])

    learner.go(f"/play?game={game}")
    assert not shows_target()
    learner.press("play-length-is", value="match")
    assert shows_target()
