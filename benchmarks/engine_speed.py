"""Measure the turns per second of two `baseline` players, beside two BigMoney bots in pyminion.

    uv run --group tools python benchmarks/engine_speed.py

That is plain Python. For the engine as an install compiles it, add these to `uv run`:
--isolated --no-editable --reinstall-package fadao

Both run in this process, on one core, in alternating rounds timed by CPU time, so that other load on the
machine falls on both alike.
"""

import logging
import platform
import random
from collections.abc import Callable
from inspect import isfunction
from statistics import median
from time import process_time

from pyminion.bots.examples import BigMoney
from pyminion.expansions.base import base_set
from pyminion.game import Game as Dominion

from engine import apply, new_game, view
from engine.ai import STRATEGIES

ROUNDS, GAMES_PER_ROUND = 15, 100


def fadao(seeds: range) -> int:
    """Play through the engine's public names, with a fresh view and a check for each move."""
    baseline, chance, turns = STRATEGIES["baseline"], random.Random(0), 0
    for seed in seeds:
        game, _ = new_game(2, seed)
        while game.ending is None:
            apply(game, baseline(view(game, game.active), chance))
        turns += game.turn
    return turns


def pyminion(seeds: range) -> int:
    """As installed, it builds a log record for every step and throws it away."""
    random.seed(seeds.start)
    game = Dominion([BigMoney("first"), BigMoney("second")], [base_set], log_stdout=False)
    return sum(player.turns for _ in seeds for player in game.play().player_summaries)


def pyminion_without_logging(seeds: range) -> int:
    logging.disable()
    try:
        return pyminion(seeds)
    finally:
        logging.disable(logging.NOTSET)


def turns_per_second(play: Callable[[range], int], seeds: range) -> float:
    began = process_time()
    return play(seeds) / (process_time() - began)


def main() -> None:
    engines = {
        "Fadao": fadao,
        "pyminion, logging off": pyminion_without_logging,
        "pyminion, as installed": pyminion,
    }
    speeds: dict[str, list[float]] = {name: [] for name in engines}
    for first in range(0, ROUNDS * GAMES_PER_ROUND, GAMES_PER_ROUND):
        for name, play in engines.items():
            speeds[name].append(turns_per_second(play, range(first, first + GAMES_PER_ROUND)))

    build = "plain" if isfunction(apply) else "compiled"
    lines = [
        f"Python {platform.python_version()}, {build} engine, {ROUNDS} rounds of {GAMES_PER_ROUND} games"
    ]
    for name, rounds in speeds.items():
        lines.append(
            f"{name:<24}{median(rounds):>7,.0f} turns/s (median; {min(rounds):,.0f} to {max(rounds):,.0f})"
            f"  Fadao makes {median(speeds['Fadao']) / median(rounds):.2f} times that"
        )
    print("\n".join(lines))  # noqa: T201


if __name__ == "__main__":
    main()
