"""`master` against `hard` on card sets that its training never saw: a new made-up set for every two games.

uv run python benchmarks/unseen_sets.py [--sets 25]
"""

import argparse
import sys

from engine.ai import STRATEGIES
from engine.simulation.matches import deal_seed, play_match
from engine.simulation.rates import Rate
from engine.simulation.training.variety import made_up_set


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=25)
    sets, wins = parser.parse_args().sets, 0
    for number in range(sets):
        cards = made_up_set(deal_seed("unseen set", 1, number))
        wins += play_match([STRATEGIES["master"], STRATEGIES["hard"]], 2, number, cards).wins[0].hits
    won = Rate(wins, 2 * sets)
    print(f"Won {wins} of {2 * sets}: {won}")  # noqa: T201
    sys.exit(won.share <= 0.5)


if __name__ == "__main__":
    main()
