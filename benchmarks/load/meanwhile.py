"""Begin something halfway through the crowd's play, and measure what it does to the crowd."""

import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.boards import BoardWatch
from benchmarks.load.report import Report, percentile
from benchmarks.load.traffic import milliseconds
from tests.support.loopback.records import Interaction


class Meanwhile(ABC):
    heading: str
    most_slowdown: float | None = None
    """This is the target for the others' first answer, as a multiple of its 99th percentile before."""

    @abstractmethod
    async def store(self, database: Path) -> None:
        """Store what is needed before the bot starts."""

    @abstractmethod
    async def happen(self, seconds_left: float) -> None: ...

    @abstractmethod
    def report_itself(self, report: Report) -> None: ...

    async def run(self, seconds_left: float) -> None:
        self.began = time.monotonic()
        await self.happen(seconds_left)
        self.ended = time.monotonic()

    def report(self, report: Report, taps: Sequence[Interaction], boards: BoardWatch) -> None:
        report.heading(self.heading)
        self.report_itself(report)
        slowest = []
        for when, start, end in (("Before", 0, self.began), ("Meanwhile", self.began, self.ended)):
            first = milliseconds(tap for tap in taps if start <= tap.sent_at < end)
            _spread(report, f"{when}: others' first answer", first, "ms", at_most=250)
            slowest += [percentile(first, 99)] if first else []
            turns = [turn for turn in boards.turns_timed if start <= turn.began < end]
            for kind, hard in (("no hard seat", False), ("a hard seat", True)):
                delays = [turn.delay for turn in turns if turn.has_hard_seat == hard]
                _spread(report, f"{when}: next board, {kind}", delays, "s")
        if self.most_slowdown is not None:
            before, meanwhile = slowest
            name = "Others' first answer, 99th percentile, against before"
            report.figure(name, meanwhile / before, "times", at_most=self.most_slowdown)


def _spread(
    report: Report, name: str, values: Sequence[float], unit: str, at_most: float | None = None
) -> None:
    if not values:
        report.note(f"{name}: none to time")
        return
    report.figure(f"{name}, median of {len(values)}", statistics.median(values), unit)
    report.figure(f"{name}, 99th percentile", percentile(values, 99), unit, at_most=at_most)
