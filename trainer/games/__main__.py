"""`python -m trainer.games [GAME…]` compiles the coaches ahead of their first use."""

import sys

from trainer.coaching.compiling import note_compiled
from trainer.games import GAMES

for name in sys.argv[1:] or GAMES:
    GAMES[name].warm_up()
    note_compiled(GAMES[name].folder)
