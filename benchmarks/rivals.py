"""Play each rival against the one below, and report how often it wins and whether its taste shows.

uv run python benchmarks/rivals.py [--games 200] [--seed 1] [--cards ghost-festival] [--rival yama] [--plain]

With `--plain`, each plays its own level instead, which has no taste. Only the purchases then have a target.
"""

import argparse
import sys
from itertools import pairwise
from pathlib import Path

from bot.cli.simulating import set_or_pool
from engine.ai import STRATEGIES, Level, Rival
from engine.ai.rivals import RIVALS
from engine.ai.tastes import favourites
from engine.simulation.matches import Match, match_jobs
from engine.simulation.rates import Estimate, ratio_of
from engine.simulation.runner import Job, available_cores, runner
from engine.simulation.sources import catalogue_of

LEAST, MOST = 0.55, 0.85


def share_of_favourites(rival: Rival, entrant: int, jobs: list[Job], match: Match) -> Estimate:
    """Return how many of an entrant's purchases were among this rival's favourites."""
    games = []
    for number, (job, record) in enumerate(zip(jobs, match.records, strict=True)):
        cards, catalogue = job.card_set(), catalogue_of(job.cards)
        liked = {cards[card].id for card in favourites(RIVALS[rival].liking.taste, cards)}
        bought = record.bought[match.seat(entrant, number)]
        games.append((sum(catalogue[card].id in liked for card in bought), len(bought)))
    return ratio_of(games)


def report(rival: Rival, opponent: Rival | Level, jobs: list[Job], match: Match) -> bool:
    """Print one pairing's figures, and return whether they meet their targets."""
    won = match.wins[0]
    lines = [f"{rival} beats {opponent} in {won} of {won.trials} games"]
    met = isinstance(opponent, Level) or LEAST <= won.share <= MOST
    for entrant, player in enumerate((rival, opponent)):
        if isinstance(player, Rival):
            own, other = (share_of_favourites(player, each, jobs, match) for each in (entrant, 1 - entrant))
            met &= own.value > other.value
            lines.append(
                f"  {RIVALS[player].liking.taste}: {own.value:.0%} ({own.low:.0%}–{own.high:.0%}) of what "
                f"{player} buys, and {other.value:.0%} ({other.low:.0%}–{other.high:.0%}) for the other"
            )
    print(*lines, sep="\n", flush=True)  # noqa: T201
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cards", type=Path)
    parser.add_argument("--rival", type=Rival, action="append", help="Play only this rival's step.")
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--workers", type=int, default=available_cores())
    options = parser.parse_args()
    cards, met = set_or_pool(options.cards), True
    below = {upper: lower for lower, upper in pairwise(Rival)}
    with runner(options.workers) as run:
        for rival in options.rival or Rival:
            if opponent := RIVALS[rival].level if options.plain else below.get(rival):
                entrants = [STRATEGIES[rival], STRATEGIES[opponent]]
                jobs = match_jobs(entrants, range(options.games), options.seed, cards)
                met &= report(rival, opponent, jobs, Match(2, tuple(run(jobs))))
    sys.exit(not met)


if __name__ == "__main__":
    main()
