"""Store a server's seasons. Whoever next counts a game or reads the ranks rolls over one that has ended."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.database import Store, Transaction
from bot.table.refusal import Refusal

LENGTHS = (0, 1, 3, 6, 12)
"""The lengths are in months. With 0, a season lasts until an organiser ends it."""

_SEASONS = "SELECT number, began_at, ends_at, months FROM seasons WHERE guild_id = ?"
_PRESENT = f"{_SEASONS} ORDER BY number DESC LIMIT 1"
_SAVE = "INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?)"
_FREEZE = """
    INSERT INTO past_ratings SELECT user_id, guild_id, ?2,
        CASE WHEN NOT departed THEN rank() OVER (PARTITION BY departed ORDER BY rating DESC) END,
        name, rating, games, wins
    FROM ratings WHERE guild_id = ?1"""


class Season(NamedTuple):
    number: int = 1
    began_at: float | None = None
    ends_at: float | None = None
    months: int = 0

    def is_over(self, now: float) -> bool:
        return self.ends_at is not None and now >= self.ends_at


class Seasons(Store):
    async def present(self, guild_id: int, now: float) -> Season:
        rows = await self._database.rows(_PRESENT, (guild_id,))
        if not (season := Season(*rows[0]) if rows else Season()).is_over(now):
            return season
        async with self._database.transaction() as transaction:
            return await season_at(transaction, guild_id, now)

    async def earlier(self, guild_id: int, number: int) -> Season:
        return Season(*(await self._database.rows(f"{_SEASONS} AND number = ?", (guild_id, number)))[0])

    async def end(self, guild_id: int, number: int, now: float) -> Season:
        """End the season and return the next. `number` keeps a second tap from ending that one too."""
        async with self._database.transaction() as transaction:
            season = await season_at(transaction, guild_id, now)
            if season.number != number:
                raise Refusal("refuse-season-over", number=number)
            following = await _roll_over(transaction, guild_id, season._replace(ends_at=now), now)
            if following.number == number:
                raise Refusal("refuse-season-empty")
            return following

    async def schedule(self, guild_id: int, months: int, now: float) -> Season:
        async with self._database.transaction() as transaction:
            season = await season_at(transaction, guild_id, now)
            season = season._replace(ends_at=next_end(now, months), months=months)
            await transaction.execute(_SAVE, (guild_id, *season))
            return season


def next_end(now: float, months: int) -> float | None:
    """Seasons keep to the calendar, in UTC: those of three months begin in January, April and so on."""
    if not months:
        return None
    today = datetime.fromtimestamp(now, UTC)
    years, month = divmod(((today.month - 1) // months + 1) * months, 12)
    return datetime(today.year + years, month + 1, 1, tzinfo=UTC).timestamp()


async def season_at(transaction: Transaction, guild_id: int, now: float) -> Season:
    rows = await transaction.execute_fetchall(_PRESENT, (guild_id,))
    season = Season(*rows[0]) if rows else Season()
    return await _roll_over(transaction, guild_id, season, now) if season.is_over(now) else season


async def _roll_over(transaction: Transaction, guild_id: int, season: Season, now: float) -> Season:
    """A season in which nobody was rated runs on."""
    following = season._replace(ends_at=next_end(now, season.months))
    if await transaction.execute(_FREEZE, (guild_id, season.number)):
        await transaction.execute("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
        await transaction.execute(_SAVE, (guild_id, *season))
        following = following._replace(number=season.number + 1, began_at=season.ends_at)
    await transaction.execute(_SAVE, (guild_id, *following))
    return following
