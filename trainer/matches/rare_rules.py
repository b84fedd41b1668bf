"""Tells each learner a rare rule once: the first time that it comes up, in whichever game."""

from contextlib import suppress

from trainer.accounts.learner import Learner
from trainer.core.play import LEARNER
from trainer.core.reason import Reasons, Refusal
from trainer.matches.history import History
from trainer.storage.keys import fingerprint


def rules_to_tell(me: Learner, history: History) -> Reasons:
    """Those that are new since the learner's last move. They stay until the next one.

    What is stored of each is where it was told, so that a reload or a second tab tells it too.
    """
    last = history.last_own_move
    deals = history.deals if last is None else history.deals[last + 1 :]
    met = {rule.id: rule for deal in deals for rule in history.play.rare_rules(deal)}
    here = fingerprint(f"{history.deals[0].hands[LEARNER]} {last}")
    for name in met:
        if not me.settings.preference(name, ""):
            with suppress(Refusal):  # it is then told again
                me.set_preference(name, here)
    return tuple(met[name] for name in met if me.settings.preference(name, here) == here)
