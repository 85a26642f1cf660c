"""The daily deal: a private solo table, dealt from the day's seed and cards."""

from collections.abc import Container
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from bot.table import lobby
from bot.table.mode import GameMode
from bot.table.model import Mode, Person, Table, Verdict
from bot.table.outcome import day_at
from engine import CardSet


class DailyDeal(GameMode):
    name = Mode.DAILY
    gives_tips = False

    def new_try(self, person: Person, guild_id: int | None, day: date, seed: int, cards: CardSet) -> Table:
        return lobby.deal(self._table_for_one(person, guild_id, cards).but(day=day), seed)

    def allows_hints(self, table: Table) -> bool:
        return False

    def sealed_until(self, table: Table) -> int | None:
        return None if table.day is None else end_of(table.day)

    def verdict(self, table: Table, now: float) -> Verdict:
        # Replays of a deal open when its day ends, so a later finish could have been copied from one.
        return Verdict.RANKED if day_at(now) == table.day else Verdict.LATE


class Try(Enum):
    UNUSED = auto()
    RUNNING = auto()
    SOLVED = auto()
    MISSED = auto()


class Habit(NamedTuple):
    """How one person stands with the daily deal."""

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
