"""Each line of a first deal is checked against what the rules do with the same cards."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.rule_mixes import rule_mixes, single_rules
from trainer.core.cards import ACE, JACK, KING, PACK, QUEEN, Card, Suit
from trainer.core.reason import Illegal
from trainer.core.scene import Taps
from trainer.games import GAMES
from trainer.games.pedro.rules.bidding import PASS, call_fault
from trainer.games.pedro.rules.moves import Bid, Name, Pick
from trainer.games.pedro.rules.scoring import score_change
from trainer.games.pedro.rules.tricks import legal_cards, winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.zandari.rules.captures import captures, number
from trainer.games.zandari.rules.deal import Move
from trainer.language import language, language_codes
from trainer.matches.first_deal import FirstDeal
from trainer.matches.history import History

TABLES = [
    pytest.param(game, rules, id=f"{game.id} {rules.changes()}")
    for game in GAMES.values()
    for rules in dict.fromkeys(single_rules(game) + rule_mixes(game, 4))
]
# Whatever the learner plays.
ALWAYS_TOLD = {
    "zandari": "match stays jack dealing most-cards most-clubs must point-cards",
    "pedro": "trick team lead trumps trump-led dealing bids call name discard draw first-lead",
}


def played(game, rules, rng=None):
    """Each turn and the end, as advised or at random."""
    lesson = FirstDeal.begin(game, rules)
    while not lesson.finished:
        yield lesson
        moves = list(islice(lesson.history.now.moves(), 100))
        lesson = lesson.then(rng.choice(moves) if rng else lesson.advised)
    yield lesson


def lines_of(lesson):
    told = [line for frame in lesson.frames for line in frame.lesson]
    return [*told, lesson.line] if lesson.line else told


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_each_rule_is_told_once_in_one_short_line(game, rules):
    own = f"first-{game.id}-"
    for rng in (None, Random(1), Random(2)):
        turns = list(played(game, rules, rng))
        lines = [line for lesson in turns for line in lines_of(lesson)]
        taught = [line.id.removeprefix(own) for line in lines if line.id.startswith(own)]
        assert len(set(taught)) == len(taught)
        assert set(taught) >= set(ALWAYS_TOLD[game.id].split())
        assert all(len(frame.lesson) < 2 for lesson in turns for frame in lesson.frames)
        for code in language_codes():
            say = language(code).of(game).strictly()
            assert [text for text in map(say.fact, lines) if len(text.split()) > 25] == []


def refusals(lesson, rng):
    play, deal = lesson.history.play, lesson.history.now
    scene = play.scene(deal)
    tried = scene.single_taps()
    for choice in (choice for choice in scene.choices * 10 if choice.needs_cards):
        cards = rng.sample(scene.tappable, rng.randint(1, len(scene.tappable)))
        tried.append(Taps(tuple(cards), choice.id))
    for taps in filter(lambda taps: taps.fit(scene), tried):
        try:
            if move := play.read_taps(deal, (), taps):
                deal.play(move)
        except Illegal as illegal:
            yield illegal.reason


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_reason_for_a_refused_move_is_as_short(game):
    rng = Random(0)
    turns = (one for rules in single_rules(game) for one in list(played(game, rules))[:-1])
    reasons = {str(reason): reason for lesson in turns for reason in refusals(lesson, rng)}
    assert len({reason.id for reason in reasons.values()}) >= 5
    for code in language_codes():
        texts = map(language(code).of(game).strictly().fact, reasons.values())
        assert [text for text in texts if len(text.split()) > 25] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_warm_up_is_face_up_and_the_whole_deal_shows_no_hidden_card(game):
    turns = list(played(game, game.rules.read()))
    assert not turns[0].frames and turns[0].tutor.warming_up
    for lesson in turns[:-1]:
        deal = lesson.history.now
        seats = lesson.shown(lesson.history.play.scene(deal)).seats
        for seat, hand in zip(seats[1:], deal.hands[1:], strict=True):
            assert set(seat.cards) == (set(hand) if lesson.tutor.warming_up else set())
    assert sorted(turns[-1].history.start.pack) == sorted(PACK)
    assert turns[-1].history.outcome.lead > 0


def takes(deal, card, cards):
    return deal.fault(Move(card, cards)) is None


def follows_as_said(deal, said):
    trumps = deal.trumps
    led, other = (suit for suit in Suit if suit not in (trumps.suit, trumps.suit.same_colour))
    hand = (Card(9, led), Card(9, trumps.suit), Card(9, other))
    allowed = {"strict": hand[:1], "or-trump": hand[:2], "free": hand}[said["follow"]]
    lead = (Card(KING, led),)
    return (legal_cards(hand, lead, trumps), legal_cards(hand[1:], lead, trumps)) == (
        allowed,
        hand[1:],
    )


def discards_as_said(deal, said):
    hand, trumps = deal.hands[0], deal.trumps
    plain = tuple(card for card in hand if card not in trumps)
    blank = next((card for card in trumps.among(hand) if not trumps.points(card)), None)
    may_keep = deal.fault(Pick(plain[1:])) is None
    if said["kept"] == "any":
        return may_keep and (blank is None or deal.fault(Pick((blank,))) is None)
    return may_keep == (said["kept"] == "some") and deal.fault(Pick(plain)) is None


def scores_as_said(deal, said):
    worth = dict.fromkeys(said["fives"], 5) | dict.fromkeys(said["ones"], 1)
    every = all(deal.trumps.points(card) == worth.get(card, 0) for card in PACK)
    return every and sum(worth.values()) == said["total"]


def sets_as_said(deal, said):
    need = said["need"]
    expected = (0, 1 + need) if said["scoring"] == "difference" else (-need, 1)
    return score_change(deal.bid, (need - 1, 1), deal.rules) == expected


def calls_as_said(deal, said):
    least, rules = said["least"], deal.rules
    starts = not call_fault((), least, (), rules) and call_fault((), least - 1, (), rules)
    return starts and deal.fault(Bid(said["call"])) is None


# Each is given the deal before the move, the line's facts and the move.
CLAIMS = {
    "first-zandari-match": lambda d, f, m: (
        takes(d, f["card"], (f["match"],)) and f["card"].rank == f["match"].rank
    ),
    "first-zandari-sum": lambda d, f, m: (
        takes(d, f["card"], f["takes"].items)
        and sum(map(number, f["takes"].items)) == number(f["card"])
    ),
    "first-zandari-one-capture": lambda d, f, m: (
        takes(d, f["card"], f["one"].items)
        and takes(d, f["card"], f["other"].items)
        and not takes(d, f["card"], tuple({*f["one"].items, *f["other"].items}))
    ),
    "first-zandari-several": lambda d, f, m: takes(d, f["card"], f["takes"]),
    "first-zandari-jack": lambda d, f, m: f["card"].rank == JACK and takes(d, f["card"], d.table),
    "first-zandari-point-cards": lambda d, f, m: not f["takes"] or takes(d, f["card"], f["takes"]),
    "first-zandari-lay": lambda d, f, m: takes(d, f["card"], ()),
    "first-zandari-stays": lambda d, f, m: not captures(d.table, f["card"], d.rules),
    "first-zandari-picture": lambda d, f, m: m.card.rank in (KING, QUEEN) and m.takes,
    "first-zandari-new-hands": lambda d, f, m: {*map(len, d.play(m).hands)} == {f["count"]},
    "first-zandari-ace-eleven": lambda d, f, m: captures(
        (Card(5, Suit.CLUBS), Card(6, Suit.CLUBS)), Card(ACE, Suit.CLUBS), d.rules
    ),
    "first-pedro-trick": lambda d, f, m: (
        f["card"].rank == ACE and winning_card((*d.trick_cards, f["card"]), d.trumps) == f["card"]
    ),
    "first-pedro-team": lambda d, f, m: d.play(m).tricks[-1].winner(d.trumps) in (0, 2),
    "first-pedro-lead": lambda d, f, m: d.tricks[-1].winner(d.trumps) == d.turn,
    "first-pedro-first-lead": lambda d, f, m: d.turn == d.bidder and not d.tricks,
    "first-pedro-trumps": lambda d, f, m: (
        f["card"] in d.trumps and winning_card((*d.trick_cards, m.card), d.trumps) == f["card"]
    ),
    "first-pedro-follow": lambda d, f, m: follows_as_said(d, f),
    "first-pedro-off-five": lambda d, f, m: (
        d.trumps.all().index(f["five"]) == d.trumps.all().index(f["own"]) + 1
    ),
    "first-pedro-new-off-five": lambda d, f, m: f["five"] in Trumps(f["suit"], d.rules),
    "first-pedro-points": lambda d, f, m: scores_as_said(d, f),
    "first-pedro-dealing": lambda d, f, m: {*map(len, d.hands)} == {f["count"]},
    "first-pedro-equals": lambda d, f, m: not call_fault((9, PASS, PASS), 9, (), d.rules),
    "first-pedro-call": lambda d, f, m: calls_as_said(d, f),
    "first-pedro-name": lambda d, f, m: d.turn == d.bidder and m == Name(f["suit"]),
    "first-pedro-discard": lambda d, f, m: discards_as_said(d, f),
    "first-pedro-two": lambda d, f, m: (
        d.rules.two_scores_for == "holder" and f["card"] == Card(2, d.trump)
    ),
    "first-pedro-set": lambda d, f, m: sets_as_said(d, f),
}


def offered(history, tutor):
    """Every line that a tutor could tell in a finished deal, with the deal and the move."""
    deals, play = history.deals, history.play
    if not tutor.warming_up:
        yield from ((line, deals[0], None) for line in tutor.on_dealing(deals[0]))
    for before, move, after in zip(deals, history.moves, deals[1:], strict=False):
        if before.turn == 0:
            advised = FirstDeal(before.rules, replace(history, deals=(before,)), tutor).advised
            yield from ((line, before, advised) for line in tutor.on_turn(before, advised))
        for frame in play.frames(before, move, after):
            yield from ((line, before, move) for line in tutor.on_frame(frame, before, move))
    counted = tutor.on_count(deals[-1], history.outcome.lines)
    yield from ((line, deals[-1], None) for line in counted)


def at_random(history, rng):
    while not history.now.over:
        history = history.then(rng.choice(list(islice(history.now.moves(), 100))))
    return history


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_every_line_is_true_wherever_it_is_offered(game, rules):
    checked = set()
    for rng in map(Random, range(3)):
        warm_up = FirstDeal.begin(game, rules).history
        whole = History.begin(game, game.tutor.whole_deal(rules))
        for history in (warm_up, whole):
            tutor = game.tutor(warming_up=history is warm_up)
            for line, deal, move in offered(at_random(history, rng), tutor):
                if claim := CLAIMS.get(line.id):
                    assert claim(deal, line.facts, move), line
                    checked.add(line.id)
    assert len(checked) >= 6
