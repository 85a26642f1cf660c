"""Measure how evenly a league's players meet and are seated, and how long pairing takes.

uv run python benchmarks/pairing.py
"""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

import typer
from rich.console import Console
from rich.table import Table

from bot.features.league.pairing.meetings import Seating, meetings
from bot.features.league.pairing.round_robin import fewest_rounds, round_robin
from bot.features.league.pairing.seat_order import SeatsHad
from bot.features.league.pairing.swiss import swiss_round

SWISS = ((5, 2, 5), (12, 2, 11), (32, 2, 5), (200, 2, 8), (32, 4, 5), (200, 3, 8), (200, 5, 8))


def evenness(players: int, rounds: Sequence[Seating]) -> tuple[str, str]:
    """Return how many pairs meet how often, and the most first seats that anyone is ahead or behind by."""
    met = meetings(rounds)
    times = Counter(met[frozenset(pair)] for pair in combinations(range(players), 2))
    lead = max(map(abs, SeatsHad(rounds).lead.values())) / 12
    return ", ".join(f"{times[each]} × {each}" for each in sorted(times)), f"{lead:.2f}"


def swiss(players: int, size: int, count: int) -> tuple[list[Seating], float]:
    """Play with random results. Return the rounds, and the seconds that the slowest took to pair."""
    chance, points, slowest = Random(0), Counter(dict.fromkeys(range(players), 0)), 0.0
    rounds: list[Seating] = []
    for number in range(count):
        start = time.process_time()
        tables = swiss_round(dict(points.most_common()), rounds, size, count - number - 1, number)
        slowest = max(slowest, time.process_time() - start)
        assert tables is not None
        rounds.append(tables)
        for table in tables:
            for beaten, player in enumerate(chance.sample(table, len(table))):
                points[player] += 12 * beaten // (len(table) - 1) if len(table) > 1 else 12
    return rounds, slowest


def main(players: list[int] | None = None) -> None:
    report = Table("League", "Players", "At", "Rounds", "Bound", "Pairs × meetings", "Seat lead", "CPU s")
    for count in players or (5, 6, 8, 9, 10, 12, 15, 16, 20):
        for size in range(2, 6):
            start = time.process_time()
            rounds = round_robin(count, size, 0)
            seconds, bound = time.process_time() - start, fewest_rounds(count, size)
            figures = count, size, len(rounds), bound, *evenness(count, rounds), f"{seconds:.1f}"
            report.add_row("Round robin", *map(str, figures))
    for count, size, length in () if players else SWISS:
        rounds, seconds = swiss(count, size, length)
        report.add_row(
            "Swiss", *map(str, (count, size, length, "", *evenness(count, rounds), f"{seconds:.1f}"))
        )
    Console(width=120).print(report)


if __name__ == "__main__":
    typer.run(main)
