"""This module defines figures that come with their uncertainty."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, inf, sqrt
from statistics import median
from typing import NamedTuple

_Z_95 = 1.96
_FEWEST_GAMES = 6  # Fewer games agree by chance too often for their spread to mean anything.


class Estimate(NamedTuple):
    """This is a figure with its 95% interval."""

    value: float
    low: float
    high: float

    def distance_from(self, aim: float) -> "Estimate":
        ends = abs(self.low - aim), abs(self.high - aim)
        return Estimate(abs(self.value - aim), 0.0 if self.low <= aim <= self.high else min(ends), max(ends))


def median_of(counts: Iterable[int]) -> Estimate:
    """The interval lies between two of the counts, and assumes nothing about their spread."""
    ordered = sorted(counts)
    if len(ordered) < _FEWEST_GAMES:
        return Estimate(median(ordered), 0, inf)
    middle, reach = (len(ordered) - 1) / 2, _Z_95 * sqrt(len(ordered)) / 2
    low, high = max(0, floor(middle - reach)), min(len(ordered) - 1, ceil(middle + reach))
    return Estimate(median(ordered), ordered[low], ordered[high])


def ratio_of(games: Sequence[tuple[int, int]]) -> Estimate:
    """Divide all the first counts by all the second.

    Games are independent, where the turns of one are not.
    """
    whole = sum(of for _, of in games) or 1
    ratio = sum(count for count, _ in games) / whole
    if len(games) < _FEWEST_GAMES:
        return Estimate(ratio, 0, inf)
    reach = _Z_95 * sqrt(sum((count - ratio * of) ** 2 for count, of in games)) / whole
    return Estimate(ratio, max(0.0, ratio - reach), ratio + reach)


class Rate(NamedTuple):
    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Return Wilson's 95% interval, which stays honest near 0 and 1."""
        if not self.trials:
            return 0.0, 1.0
        share, pull = self.share, _Z_95**2 / self.trials
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0.0, centre - reach), min(1.0, centre + reach)

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.share, *self.interval)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({100 * low:.1f}–{high:.1%})"
