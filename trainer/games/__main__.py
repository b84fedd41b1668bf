"""`python -m trainer.games` compiles the coaches ahead of their first use."""

from trainer.games import GAMES

for game in GAMES.values():
    game.warm_up()
