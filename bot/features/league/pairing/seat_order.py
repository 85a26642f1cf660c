"""The earlier seats are favoured, so they are shared out evenly."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from bot.features.league.pairing.meetings import Group, Seating

_SWEEPS = 40


def earliness(seat: int, size: int) -> int:
    """Rate a seat from 12 for the first to -12 for the last, at a table of any size."""
    return 0 if size == 1 else 12 - 24 * seat // (size - 1)


class SeatsHad:
    def __init__(self, rounds: Sequence[Seating]) -> None:
        self.lead: Counter[int] = Counter()
        """This sums the earliness of each player's seats."""
        self._times: Counter[tuple[int, int]] = Counter()
        for tables in rounds:
            for table in tables:
                self.count(table)

    def count(self, table: Group, times: int = 1) -> None:
        for seat, player in enumerate(table if len(table) > 1 else ()):
            self.lead[player] += times * earliness(seat, len(table))
            self._times[player, seat] += times

    def fairest(self, table: Group, chance: Random) -> Group:
        """Find the order that brings everyone's lead nearest to zero, in seats that they have had least."""
        cost = {
            player: [
                (self.lead[player] + earliness(seat, len(table))) ** 2 + 72 * self._times[player, seat]
                for seat in range(len(table))
            ]
            for player in table
        }
        orders = permutations(chance.sample(table, len(table)))
        return min(orders, key=lambda order: sum(cost[player][seat] for seat, player in enumerate(order)))


def seated(rounds: Sequence[Seating], past: Sequence[Seating], chance: Random) -> list[Seating]:
    """Put each table in a fair turn order, by ordering it again and again given all the others."""
    had, ordered = SeatsHad([*past, *rounds]), [list(tables) for tables in rounds]
    for _ in range(_SWEEPS if len(rounds) > 1 else 1):
        for tables in ordered:
            for at, table in enumerate(tables):
                had.count(table, -1)
                tables[at] = had.fairest(table, chance)
                had.count(tables[at])
    return [tuple(tables) for tables in ordered]
