"""Writes a deal down as the learner would remember it."""

from random import Random

from trainer.core.cards import shuffled, without, written
from trainer.core.play import Start
from trainer.games import GAMES
from trainer.games.pedro.play.completion import PICKS
from trainer.games.pedro.play.move_lines import Mark
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.view import Phase
from trainer.matches import record
from trainer.matches.history import History


def random_deal(game, seed, **options):
    """Every seat makes any legal move."""
    game, rng = GAMES[game], Random(seed)
    rules = game.rules.read(options)
    seats, sides = game.play.seats_and_sides(rules)
    score = tuple(rng.randrange(9) for _ in range(sides))
    history = History.begin(game, Start(rules, rng.randrange(seats), score, shuffled(rng)))
    while not history.now.over:
        moves = [move for move, _ in zip(history.now.moves(), range(3000), strict=False)]
        history = history.then(rng.choice(moves))
    return history


def from_memory(history, count=None, counts=True):
    """The first `count` moves. Without `counts`, the others' draws are forgotten."""
    heading = record.to_text(history).split("\n")[1:5]
    moves = list(zip(history.deals, history.moves[:count], strict=False))
    body = (
        _pedro(history, moves, counts) if history.game.id == "pedro" else _zandari(history, moves)
    )
    return "\n".join((*heading, *body, ""))


def _pedro(history, moves, counts):
    yield f"hand 1: {written(history.deals[0].hands[0])}"
    for at, (deal, move) in enumerate(moves):
        seat, after = deal.turn + 1, history.deals[at + 1]
        if deal.phase not in PICKS:
            yield f"seat {seat}: {str(move).removeprefix('play ') if type(move) is Play else move}"
        elif seat == 1:
            yield f"seat 1: {move}"
            if deal.phase is Phase.ROB:
                yield f"stock: {written(deal.stock)}"
        elif counts and deal.phase in (Phase.DISCARD, Phase.ROB):
            yield f"{PICKS[deal.phase]} {seat}: {len(move.cards)}"
        if deal.phase is Phase.DISCARD and after.phase is not Phase.DISCARD:
            if drew := without(after.hands[0], deal.hands[0]):
                yield f"drew 1: {written(drew)}"
            drawn = [(s, n) for s, n in enumerate(after.drawn) if s and s != deal.dealer and counts]
            yield from (f"drew {s + 1}: {n}" for s, n in drawn)


def _zandari(history, moves):
    first, pack = history.deals[0], history.start.pack
    yield f"table: {written(first.table)}"
    yield f"jacks: {written(without(pack[: pack.index(first.table[-1])], first.table))}"
    if first.rules.show_bottom_card:
        yield f"bottom: {history.play._cut().stock[-1]}"
    stock = None
    for deal, move in moves:
        if deal.stock != stock:
            yield f"hand 1: {written(deal.hands[0])}"
        stock = deal.stock
        ways = [other for other in deal.moves() if other.card == move.card]
        yield f"seat {deal.turn + 1}: {move if len(ways) > 1 else move.card}"


def played_well(game, seed):
    """Every seat keeps the playbook, as a family that knows the game would."""
    history = random_deal(game, seed)
    history = History.begin(history.game, history.start)
    while not history.now.over:
        history = history.then(history.game.playbook.choose(history.now.view(history.now.turn), 0))
    return history


def others_cards(history, count=None):
    """Those played in the first `count` moves, but for any on a burial or shown before."""
    turns = zip(history.deals, history.moves[:count], strict=False)
    plays = (move for deal, move in turns if deal.turn and hasattr(move, "card"))
    cards = (move.card for move in plays if not getattr(move, "buried", ()))
    return list(without(cards, getattr(history.now, "seen", ())))


def with_words(history, count, words):
    """As `from_memory`, with a word for each of some cards. A capture is always spelled out."""
    lines = from_memory(history, count).split("\n")
    if history.game.id == "zandari":
        moves = (str(move) if move.takes else f"{move} takes nothing" for move in history.moves)
        lines = [f"{line[:7]} {next(moves)}" if line[:4] == "seat" else line for line in lines]
    words = {str(card): str(word) for card, word in words.items()}
    return "\n".join(" ".join(words.get(word, word) for word in line.split()) for line in lines)


def mark_for(history, card, rng):
    """One that is true of the card."""
    if history.game.id == "zandari":
        return "?"
    return rng.choice([mark for mark in Mark if mark.allows(card, history.now.trumps)])
