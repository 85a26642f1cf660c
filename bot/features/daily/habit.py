"""Track a person's daily tries and their streak, and tell when a day ends."""

from collections.abc import Container
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from itertools import count
from typing import NamedTuple


class Try(Enum):
    UNUSED = auto()
    RUNNING = auto()
    SOLVED = auto()
    MISSED = auto()


class Habit(NamedTuple):
    """A habit holds a person's try at today's deal, and the days that they solved."""

    today: date
    todays_try: Try
    days: set[date]
    """These are the days on which they reached the goal."""

    @property
    def streak(self) -> int:
        """Yesterday's streak lives on for as long as today's goal can still be reached."""
        undecided = self.todays_try in (Try.UNUSED, Try.RUNNING)
        return streak_until(self.days, self.today - timedelta(days=1) if undecided else self.today)


def streak_until(days: Container[date], last: date) -> int:
    return next(back for back in count() if last - timedelta(days=back) not in days)


def end_of(day: date) -> int:
    return int(datetime.combine(day + timedelta(days=1), time(), UTC).timestamp())
