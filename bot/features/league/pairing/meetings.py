"""How often players have shared a table."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

Group = tuple[int, ...]
"""The players of one table, in turn order. One alone has a bye."""
Seating = tuple[Group, ...]
"""The tables of one round."""


def meetings(rounds: Iterable[Seating]) -> Counter[frozenset[int]]:
    return Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )
