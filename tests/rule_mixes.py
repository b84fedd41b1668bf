"""Rule sets for tests that should hold at every table."""

from random import Random

from trainer.core.reason import BadInput


def rule_mixes(game, count, seed=0):
    """Every preset, then `count` seeded combinations of options that have a meaning."""
    rng, mixes = Random(seed), [game.rules.read(preset) for preset in game.presets.values()]
    while len(mixes) < len(game.presets) + count:
        options = {o.name: rng.choice(o.values) for o in game.options if rng.random() < 0.6}
        try:
            mixes.append(game.rules.read(options))
        except BadInput:
            continue
    return mixes


def single_rules(game):
    """Every preset, and the standard game with each value of each option."""
    single = ({option.name: value} for option in game.options for value in option.values)
    return list(dict.fromkeys(map(game.rules.read, (*game.presets.values(), *single))))
