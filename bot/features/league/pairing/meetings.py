"""This module counts how often players have shared a table."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

Group = tuple[int, ...]
"""A group lists the players of one table in turn order. A player who is alone has a bye."""
Seating = tuple[Group, ...]
"""A seating lists the tables of one round."""


def meetings(rounds: Iterable[Seating]) -> Counter[frozenset[int]]:
    return Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )
