"""What it costs to find the daily deals, how hard they are, and how much they vary.

uv run python benchmarks/daily_deals.py [DAYS]
"""

import sys
import time
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

import engine
from engine.ai import decide
from engine.cards.challenge import Challenge
from engine.challenges.daily import MOST_ATTEMPTS, solved_deal
from engine.mechanics.goals import is_won

FIRST_DAY = 740_000
YARDSTICKS = ("normal", "baseline")


class Day(NamedTuple):
    challenge: Challenge
    rejected: int
    seconds: float
    reached_by: list[str]


def reaches_goal(strategy: str, seed: int, cards: engine.CardSet) -> bool:
    game, _ = engine.new_game(1, seed, cards)
    while game.ending is None:
        engine.apply(game, decide(strategy, engine.view(game, 0), seed=0))
    return is_won(game)


def measure(day: int) -> Day:
    chance, start = Random(day), time.process_time()
    for attempt in range(MOST_ATTEMPTS):
        seed = chance.getrandbits(128)
        if (cards := solved_deal(day, attempt, seed)) and cards.challenge:
            seconds = time.process_time() - start
            reached_by = [each for each in YARDSTICKS if reaches_goal(each, seed, cards)]
            return Day(cards.challenge, attempt, seconds, reached_by)
    raise SystemExit(f"No deal was found for day {day}.")


def summary(days: list[Day]) -> str:
    pars, seconds = [day.challenge.par for day in days], [day.seconds for day in days]
    reached = ", ".join(f"{each} {sum(each in day.reached_by for day in days)}" for each in YARDSTICKS)
    return (
        f"{len(days)} days, {sum(day.rejected for day in days)} deals rejected "
        f"(at most {max(day.rejected for day in days)} a day); CPU {median(seconds):.2f} s at the median, "
        f"{max(seconds):.2f} s at most; par {min(pars)}-{max(pars)}, mean {mean(pars):.1f}; won by {reached}"
    )


def main() -> None:
    days = [measure(FIRST_DAY + day) for day in range(int(sys.argv[1]) if sys.argv[1:] else 60)]
    pairs = [(day.challenge.goal.aim, day.challenge.twist) for day in days]
    aims, twists = (Counter(column) for column in zip(*pairs, strict=True))
    lines = [f"{aim}: {summary([day for day in days if day.challenge.goal.aim is aim])}" for aim in aims]
    repeats = sum(one[0] == other[0] for one, other in pairwise(pairs))
    lines += [
        f"All: {summary(days)}",
        f"{len(aims)} goals, {len(twists)} twists, {len(set(pairs))} pairs; same goal twice: {repeats}",
    ]
    sys.stdout.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
