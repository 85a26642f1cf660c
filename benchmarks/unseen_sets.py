"""Play `master` against `hard` on sets that training never saw, with a new one for every two games.

uv run python benchmarks/unseen_sets.py [--sets 100]
"""

import argparse
import sys

from engine.ai import STRATEGIES
from engine.simulation.matches import Match, deal_seed, match_jobs
from engine.simulation.runner import available_cores, runner
from engine.simulation.training.variety import made_up_set


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=100)
    entrants = STRATEGIES["master"], STRATEGIES["hard"]
    jobs = [
        job
        for number in range(parser.parse_args().sets)
        for job in match_jobs(entrants, range(2), number, made_up_set(deal_seed("unseen set", 1, number)))
    ]
    with runner(available_cores()) as run:
        won = Match(len(entrants), tuple(run(jobs))).wins[0]
    print(f"Won {won.hits} of {len(jobs)}: {won}")  # noqa: T201
    sys.exit(won.share <= 0.5)


if __name__ == "__main__":
    main()
