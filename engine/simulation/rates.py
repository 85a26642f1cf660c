"""Shares and how sure they are."""

from math import sqrt
from typing import NamedTuple

_Z_95 = 1.96


class Rate(NamedTuple):
    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        if not self.trials:
            return 0.0, 1.0
        share, pull = self.share, _Z_95**2 / self.trials
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0.0, centre - reach), min(1.0, centre + reach)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({100 * low:.1f}–{high:.1%})"
