"""`python -m trainer.games GAME [PART]` compiles a coach ahead of its first use."""

import sys

from trainer.coaching.compiling import note_compiled
from trainer.games import GAMES

game = GAMES[sys.argv[1]]
if sys.argv[2:]:
    game.coach.warm_ups[int(sys.argv[2])]()
else:
    game.warm_up()
    note_compiled(game.folder)
