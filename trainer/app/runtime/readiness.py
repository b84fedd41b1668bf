"""Which coaches are not ready yet. The server's warm-up writes it, and the pages read it."""

import time

from trainer.core.game import Game

warming_since: dict[str, float] = {}  # by game, while its coach is not ready
wanted: set[str] = set()  # the games whose coach a page waits for, which go first


def wait_for_coach(game: Game) -> None:
    """Blocks until the coach is ready. Using it sooner would compile it in this process too."""
    while game.id in warming_since:
        wanted.add(game.id)
        time.sleep(0.05)
