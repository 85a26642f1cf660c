"""Reading what was counted: leaderboards, a player's figures, and the games that can be replayed."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot.storage.database import Database

PAGE_SIZE = 10
_LATEST_GAMES = 5

_RATED = "SELECT user_id, name, rating, games, wins FROM ratings WHERE guild_id = ?1"
# The inner query skips the earlier pages in the index alone.
_PAGE = f"""{_RATED} AND user_id IN (
        SELECT user_id FROM ratings WHERE guild_id = ?1 AND departed = 0
        ORDER BY rating DESC, user_id LIMIT ?2 OFFSET ?3)
    ORDER BY +rating DESC, user_id"""
_DEPARTED = "SELECT departed FROM ratings WHERE user_id = ? AND guild_id = ?"
_GAMES_OF_USER = """
    FROM results JOIN finished_games USING (table_id) WHERE user_id = ?1 AND (?2 IS NULL OR guild_id = ?2)"""
_TOTALS = f"""
    SELECT count(*) FILTER (WHERE seats > 1), count(*) FILTER (WHERE seats > 1 AND place = 1),
        count(*) FILTER (WHERE seats = 1), count(*) FILTER (WHERE has_left),
        max(score) FILTER (WHERE seats > 1 AND NOT has_left),
        CAST(round(avg(score) FILTER (WHERE seats > 1 AND NOT has_left)) AS INTEGER)
    {_GAMES_OF_USER}"""
_LATEST = f"""
    SELECT finished_at, place, seats, score, has_left, rating_change {_GAMES_OF_USER}
    ORDER BY finished_at DESC LIMIT ?3"""


class Rated(NamedTuple):
    rank: int
    user: int
    name: str
    rating: int
    games: int
    wins: int


class Leaderboard(NamedTuple):
    rows: list[Rated]
    page: int
    pages: int
    own: Rated | None


class Totals(NamedTuple):
    games: int
    """With opponents, be they people or AI."""
    wins: int
    solo_games: int
    left: int
    best_score: int | None
    mean_score: int | None


class PlayedGame(NamedTuple):
    at: float
    place: int
    seats: int
    score: int
    left: bool
    rating_change: int | None


class Figures(NamedTuple):
    rated: Rated | None
    totals: Totals
    latest: list[PlayedGame]
    departed: bool = False
    """From the server, and so from its ranks."""


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaderboard(self, guild_id: int, user: int, page: int = 1) -> Leaderboard:
        present = "SELECT count(*) FROM ratings WHERE guild_id = ? AND departed = 0"
        (count,) = await self._database.column(present, (guild_id,))
        pages = max(1, -(-count // PAGE_SIZE))
        page = min(max(1, page), pages)
        skipped = (page - 1) * PAGE_SIZE
        rows = await self._database.rows(_PAGE, (guild_id, PAGE_SIZE, skipped))
        # Equal ratings share a rank, and the first row's equals may be on an earlier page.
        ranks = {row[2]: await self._rank(guild_id, row[2]) for row in rows[:1]}
        rated = [Rated(ranks.setdefault(row[2], place), *row) for place, row in enumerate(rows, skipped + 1)]
        return Leaderboard(rated, page, pages, await self._rated(guild_id, user))

    async def figures(self, guild_id: int | None, user: int) -> Figures:
        """With no server, the games of all servers, and so no rating."""
        (totals,) = await self._database.rows(_TOTALS, (user, guild_id))
        latest = await self._database.rows(_LATEST, (user, guild_id, _LATEST_GAMES))
        rated = None if guild_id is None else await self._rated(guild_id, user)
        departed = await self._database.column(_DEPARTED, (user, guild_id))
        return Figures(rated, Totals(*totals), [PlayedGame(*row) for row in latest], any(departed))

    async def best_departed(self, guild_id: int) -> list[int]:
        query = "SELECT user_id FROM ratings WHERE guild_id = ? AND departed = 1 ORDER BY rating DESC LIMIT ?"
        return await self._database.column(query, (guild_id, PAGE_SIZE))

    async def set_present(self, guild_id: int, present: Mapping[int, bool]) -> bool:
        """Returns whether that changed the ranks."""
        changed = [
            (not is_present, user, guild_id)
            for user, is_present in present.items()
            if await self._database.column(_DEPARTED, (user, guild_id)) == [is_present]
        ]
        for row in changed:
            await self._database.write(
                "UPDATE ratings SET departed = ? WHERE user_id = ? AND guild_id = ?", row
            )
        return bool(changed)

    async def replayable(self, guild_id: int | None, user: int, today: date, most: int) -> list[int]:
        """The server's latest games, or with no server the user's; and the user's past daily deals."""
        of_user = f"SELECT table_id {_GAMES_OF_USER} ORDER BY finished_at DESC LIMIT ?3"
        of_server = (
            "SELECT table_id FROM finished_games WHERE guild_id = ?2 ORDER BY finished_at DESC LIMIT ?3"
        )
        games = await self._database.column(of_server if guild_id else of_user, (user, guild_id, most))
        dailies = "SELECT table_id FROM daily_tries WHERE user_id = ? AND day < ? ORDER BY day DESC LIMIT ?"
        return games + await self._database.column(dailies, (user, today.isoformat(), _LATEST_GAMES))

    async def _rated(self, guild_id: int, user: int) -> Rated | None:
        rows = await self._database.rows(f"{_RATED} AND user_id = ?2", (guild_id, user))
        return Rated(await self._rank(guild_id, rows[0][2]), *rows[0]) if rows else None

    async def _rank(self, guild_id: int, rating: int) -> int:
        query = "SELECT 1 + count(*) FROM ratings WHERE guild_id = ? AND departed = 0 AND rating > ?"
        return (await self._database.column(query, (guild_id, rating)))[0]
