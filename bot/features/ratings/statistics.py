"""Read what was counted: leaderboards, a player's figures, and the games that can be replayed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.storage.database import Store
from bot.ui.screens.paging import page_within

PAGE_SIZE = 10
_LATEST_GAMES = 5
_REPLAYS_OFFERED = 20

_RATED = "SELECT user_id, name, rating, games, wins FROM ratings WHERE guild_id = ?1"
# The inner query skips the earlier pages in the index alone.
_PAGE = f"""{_RATED} AND user_id IN (
        SELECT user_id FROM ratings WHERE guild_id = ?1 AND departed = 0
        ORDER BY rating DESC, user_id LIMIT ?2 OFFSET ?3)
    ORDER BY +rating DESC, user_id"""
_EQUALS_BEFORE = """
    SELECT count(*) FROM ratings WHERE guild_id = ? AND departed = 0 AND rating = ? AND user_id < ?"""
_OWN = """
    SELECT 1 + (SELECT count(*) FROM ratings WHERE guild_id = ?1 AND departed = 0 AND rating > own.rating),
        user_id, name, rating, games, wins, departed
    FROM ratings AS own WHERE guild_id = ?1 AND user_id = ?2"""
_PAST = "FROM past_ratings WHERE guild_id = ?1 AND season = ?2 AND rank IS NOT NULL"
_PAST_RATED = f"SELECT rank, user_id, name, rating, games, wins {_PAST}"
_PAST_PAGE = f"""{_PAST_RATED} AND user_id IN (
        SELECT user_id {_PAST} ORDER BY rank, user_id LIMIT ?3 OFFSET ?4)
    ORDER BY +rank, user_id"""
_PAST_SEASONS = """
    SELECT season, rank, rating FROM past_ratings WHERE user_id = ? AND guild_id = ?
    ORDER BY season DESC LIMIT 3"""
_BETWEEN = """
    SELECT count(*) FILTER (WHERE one.place < other.place), count(*) FILTER (WHERE one.place > other.place),
        count(*) FILTER (WHERE one.place = other.place)
    FROM results AS one JOIN results AS other USING (table_id) JOIN finished_games USING (table_id)
    WHERE one.user_id = ? AND other.user_id = ? AND guild_id = ?"""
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
    """This counts the games with opponents, whether people or AI."""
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


class PastSeason(NamedTuple):
    number: int
    rank: int | None
    rating: int


class HeadToHead(NamedTuple):
    """This counts the games in which one player finished ahead of another, behind them, and level."""

    ahead: int
    behind: int
    level: int


class Figures(NamedTuple):
    rated: Rated | None
    totals: Totals
    latest: list[PlayedGame]
    departed: bool = False
    """This is true if they have left the server, and so its ranks."""
    seasons: Sequence[PastSeason] = ()


class Statistics(Store):
    async def leaderboard(self, guild_id: int, user: int, page: int = 1) -> Leaderboard:
        present = "SELECT count(*) FROM ratings WHERE guild_id = ? AND departed = 0"
        (count,) = await self._database.column(present, (guild_id,))
        page, pages = page_within(page, count, PAGE_SIZE)
        skipped = (page - 1) * PAGE_SIZE
        rows = await self._database.rows(_PAGE, (guild_id, PAGE_SIZE, skipped))
        # Equal ratings share a rank, and the first row's equals may be on an earlier page.
        ranks = {
            rating: skipped + 1 - (await self._database.column(_EQUALS_BEFORE, (guild_id, rating, first)))[0]
            for first, _, rating, *_ in rows[: min(1, skipped)]
        }
        rated = [Rated(ranks.setdefault(row[2], place), *row) for place, row in enumerate(rows, skipped + 1)]
        own = await self._database.rows(_OWN, (guild_id, user))
        return Leaderboard(rated, page, pages, Rated(*own[0][:-1]) if own else None)

    async def past_leaderboard(self, guild_id: int, season: int, user: int, page: int = 1) -> Leaderboard:
        (count,) = await self._database.column(f"SELECT count(*) {_PAST}", (guild_id, season))
        page, pages = page_within(page, count, PAGE_SIZE)
        rows = await self._database.rows(_PAST_PAGE, (guild_id, season, PAGE_SIZE, (page - 1) * PAGE_SIZE))
        own = await self._database.rows(f"{_PAST_RATED} AND user_id = ?3", (guild_id, season, user))
        return Leaderboard([Rated(*row) for row in rows], page, pages, Rated(*own[0]) if own else None)

    async def record_between(self, guild_id: int, one: int, other: int) -> HeadToHead:
        return HeadToHead(*(await self._database.rows(_BETWEEN, (one, other, guild_id)))[0])

    async def figures(self, guild_id: int | None, user: int) -> Figures:
        """Return a user's figures in a server. With no server, count all their games and give no rating."""
        (totals,) = await self._database.rows(_TOTALS, (user, guild_id))
        latest = await self._database.rows(_LATEST, (user, guild_id, _LATEST_GAMES))
        own = await self._database.rows(_OWN, (guild_id, user))
        rated, departed = (Rated(*own[0][:-1]), bool(own[0][-1])) if own else (None, False)
        seasons = [PastSeason(*row) for row in await self._database.rows(_PAST_SEASONS, (user, guild_id))]
        return Figures(rated, Totals(*totals), [PlayedGame(*row) for row in latest], departed, seasons)

    async def best_departed(self, guild_id: int) -> list[int]:
        query = "SELECT user_id FROM ratings WHERE guild_id = ? AND departed = 1 ORDER BY rating DESC LIMIT ?"
        return await self._database.column(query, (guild_id, PAGE_SIZE))

    async def set_present(self, guild_id: int, present: Mapping[int, bool]) -> bool:
        """Record who is still in the server, and return whether that changed the ranks."""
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

    async def latest_games(self, guild_id: int | None, user: int) -> list[int]:
        """List the server's latest games, or the user's own if there is no server."""
        of_user = f"SELECT table_id {_GAMES_OF_USER} ORDER BY finished_at DESC LIMIT ?3"
        of_server = (
            "SELECT table_id FROM finished_games WHERE guild_id = ?2 ORDER BY finished_at DESC LIMIT ?3"
        )
        return await self._database.column(
            of_server if guild_id else of_user, (user, guild_id, _REPLAYS_OFFERED)
        )

    async def erase(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            for name in ("results", "ratings", "past_ratings"):
                await transaction.execute(f"DELETE FROM {name} WHERE user_id = ?", (user,))
