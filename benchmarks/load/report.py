"""Print each figure beside its target."""

import math
from collections.abc import Iterable

from rich.console import Console


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []
        self._console = Console(highlight=False, markup=False, soft_wrap=True)

    def heading(self, text: str) -> None:
        self._console.print(f"\n{text}", style="bold")

    def figure(self, name: str, value: float, unit: str = "", *, at_most: float | None = None) -> None:
        line = f"  {name:58}{value:>10.{0 if isinstance(value, int) else 2}f} {unit:8}"
        if at_most is not None:
            line += f" at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
            self.missed += [] if value <= at_most else [name]
        self._console.print(line.rstrip())

    def note(self, text: str) -> None:
        self._console.print(f"  {text}")


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]
