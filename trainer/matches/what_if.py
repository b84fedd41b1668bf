"""Other courses that a deal might have taken."""

from functools import partial

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.advice import Level
from trainer.core.play import LEARNER
from trainer.matches import record
from trainer.matches.deal_record import turned
from trainer.matches.history import History
from trainer.matches.solo import SoloMatch
from trainer.storage.keys import fingerprint


def rewound(history: History, at: int, seat: int = LEARNER) -> History:
    """Before that move, from that seat. Cards that were made up count as real from here on."""
    found = History.begin(
        history.game, turned(history.game, history.start, seat), history.opponents
    )
    for move in history.moves[:at]:
        found = found.then(move)
    return found


def deal_name(history: History) -> str:
    """The same for any play of these cards from this seat."""
    return fingerprint(record.to_text(History.begin(history.game, history.start)))


def against_bots(history: History, level: Level, coaching: str) -> SoloMatch:
    """Goes on from where it stands. The same moves get the same answers, whoever makes them."""
    return SoloMatch.going_on_from(history, _seed(history), level, coaching)


def by_the_expert(history: History, at: int, level: Level) -> History:
    """The whole deal, with the coach's best moves in the learner's seat from that move on.

    The others repeat their real moves until one of ours differs, and are then bots of `level`.
    """
    key = ("expert", record.to_text(history), history.opponents, at, level)
    return COACH_QUEUE.run(key, partial(_expert_line, history, at, level), Priority.REVIEW)


def _expert_line(real: History, at: int, level: Level) -> History:
    line, seed = rewound(real, at), _seed(real)
    while not line.now.over:
        count = len(line.moves)
        as_it_was = count < len(real.moves) and line.moves == real.moves[:count]
        if line.now.turn != LEARNER:
            line = line.then(real.moves[count]) if as_it_was else line.with_bots(level, seed)
            continue
        # The real deal's view, where there is one, so that the expert agrees with the review.
        view = (real.deals[count] if as_it_was else line.now).view(LEARNER)
        best = line.coach.advise(view).best
        ours = line.coach.grade(view, real.moves[count]) if as_it_was else best
        line = line.then(best.move if ours.loss else ours.move)
    return line


def _seed(history: History) -> int:
    return int.from_bytes(deal_name(history).encode()[:8])
