"""The design targets for a card set, each held against its worst measured case."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.simulation.balance import Balance, lowest_use
from engine.simulation.seats import worst_gap
from engine.state import Ending

LEAST_TURNS, MOST_TURNS = 8, 60
LEAST_ENDING = 0.10
MOST_SEAT_GAP = 0.06
LEAST_USE = 0.15


class Check(NamedTuple):
    name: str
    worst: float
    limit: float
    met: bool


def checks(balance: Balance) -> list[Check]:
    tables = balance.tables
    crowded = [table for table in tables if table.players >= 3]
    duels = [share for rate in balance.duels.values() for share in (rate.share, 1 - rate.share)]
    return [
        _at_least("turns-each", LEAST_TURNS, (table.turns_each for table in tables)),
        _at_most("turns-in-all", MOST_TURNS, (table.median_length for table in tables)),
        _at_most("dead-turns", 0.05, (table.dead_turns.share for table in tables)),
        _at_most("stalls", 0.01, (table.endings[Ending.STALL].share for table in tables)),
        _at_least("deck-endings", LEAST_ENDING, (table.endings[Ending.DECK].share for table in crowded)),
        _at_least("king-endings", LEAST_ENDING, (table.endings[Ending.KINGS].share for table in crowded)),
        _at_most("hero-trios", 1 / 3, (table.trio_shift for table in tables)),
        _at_most("seats", MOST_SEAT_GAP, (worst_gap(table.seat_wins) for table in tables)),
        _at_most(
            "seats-with-bonus", MOST_SEAT_GAP, (worst_gap(table.seat_wins_with_bonus) for table in tables)
        ),
        _at_least("card-use", LEAST_USE, (rate.share for rate in lowest_use(tables).values())),
        _at_least("plans", 0.35, duels),
    ]


def _at_least(name: str, limit: float, figures: Iterable[float]) -> Check:
    worst = min(figures)
    return Check(name, worst, limit, worst >= limit)


def _at_most(name: str, limit: float, figures: Iterable[float]) -> Check:
    worst = max(figures)
    return Check(name, worst, limit, worst <= limit)
