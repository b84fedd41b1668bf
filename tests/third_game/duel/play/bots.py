def bot_move(view, level, seed):
    return max(view.moves())
