"""Store each day's seed, everyone's one try, and the servers' standings."""

import hmac
from datetime import date
from typing import NamedTuple

from bot.features.daily.habit import Habit, Try
from bot.storage.database import Store, Transaction
from bot.table.model import Table, Verdict
from bot.table.outcome import progress_made
from engine.cards import CardSet, card_set_from_json
from engine.cards.challenge import Challenge
from engine.mechanics.goals import is_met
from engine.rules.scoring import score

_DEAL = "SELECT seed, json FROM daily_deals JOIN card_sets ON digest = card_set WHERE day = ?"
_ENTER = """
    INSERT OR REPLACE INTO daily_entries
    SELECT user_id, day, ?, ? FROM daily_tries WHERE user_id = ? AND day = ?"""
_ENTRIES = """
    SELECT user_id, name, progress, turns, score FROM daily_entries JOIN daily_tries USING (user_id, day)
    WHERE guild_id = ? AND day = ?"""
_DAYS_SOLVED = """
    SELECT DISTINCT day FROM daily_entries JOIN daily_tries USING (user_id, day)
    WHERE guild_id = ? AND reached"""
_TRY_IS_OPEN = """
    SELECT is_open FROM daily_tries LEFT JOIN tables ON tables.id = table_id WHERE user_id = ? AND day = ?"""


class TryUsed(Exception):
    """The person has had their try at that day's deal."""


class Deal(NamedTuple):
    seed: int
    cards: CardSet


class DailyEntry(NamedTuple):
    user: int
    name: str
    progress: int
    """This is the progress towards the goal, and no further.

    A deal with no goal counts the kings exorcised.
    """
    turns: int
    score: int

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.progress, -self.turns, self.score


class Standings(NamedTuple):
    day: date
    ranked: list[tuple[int, DailyEntry]]
    """The entries come with their ranks, best first. Equal results share a rank."""
    unfinished: int
    challenge: Challenge | None


class DailyStore(Store):
    async def deal(self, day: date) -> Deal | None:
        rows = await self._database.rows(_DEAL, (day.isoformat(),))
        return Deal(int(rows[0][0], 16), card_set_from_json(rows[0][1])) if rows else None

    async def keep_deal(self, day: date, deal: Deal) -> Deal:
        """Its cards are pinned with their goal, twist and par, so that no upgrade changes the day."""
        async with self._database.transaction() as transaction:
            digest = deal.cards.digest
            await transaction.execute(
                "INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, deal.cards.json)
            )
            await transaction.execute(
                "INSERT INTO daily_deals VALUES (?, ?, ?)", (day.isoformat(), hex(deal.seed), digest)
            )
        return deal

    async def tried_since(self, day: date) -> bool:
        return bool(
            await self._database.rows("SELECT 1 FROM daily_tries WHERE day >= ? LIMIT 1", (day.isoformat(),))
        )

    async def days_dealt_before(self, today: date) -> list[date]:
        """List them with the latest first."""
        query = "SELECT day FROM daily_deals WHERE day < ? ORDER BY day DESC"
        return [date.fromisoformat(day) for (day,) in await self._database.rows(query, (today.isoformat(),))]

    async def tried_in_server_since(self, guild_id: int, day: date) -> bool:
        query = "SELECT 1 FROM daily_entries WHERE guild_id = ? AND day >= ? LIMIT 1"
        return bool(await self._database.rows(query, (guild_id, day.isoformat())))

    async def days_solved_in_server(self, guild_id: int) -> set[date]:
        return {date.fromisoformat(day) for (day,) in await self._database.rows(_DAYS_SOLVED, (guild_id,))}

    async def past_tries(self, user: int, today: date) -> list[int]:
        query = "SELECT table_id FROM daily_tries WHERE user_id = ? AND day < ? ORDER BY day DESC LIMIT 5"
        return await self._database.column(query, (user, today.isoformat()))

    async def try_of(self, user: int, day: date) -> int | None:
        query = "SELECT table_id FROM daily_tries WHERE user_id = ? AND day = ?"
        return next(iter(await self._database.column(query, (user, day.isoformat()))), None)

    async def enter(self, user: int, day: date, guild_id: int, name: str) -> None:
        """Show the user's try, if they have one, in this server's table."""
        await self._database.write(_ENTER, (guild_id, name, user, day.isoformat()))

    async def standings(self, guild_id: int, day: date) -> Standings:
        rows = await self._database.rows(_ENTRIES, (guild_id, day.isoformat()))
        finished = [DailyEntry(*row) for row in rows if row[2] is not None]
        finished.sort(key=lambda entry: entry.merit, reverse=True)
        ranks: dict[tuple[int, int, int], int] = {}
        ranked = [(ranks.setdefault(entry.merit, place), entry) for place, entry in enumerate(finished, 1)]
        deal = await self.deal(day)
        return Standings(day, ranked, len(rows) - len(finished), deal.cards.challenge if deal else None)

    async def habit(self, user: int, today: date) -> Habit:
        query = "SELECT day FROM daily_tries WHERE user_id = ? AND reached"
        days = {date.fromisoformat(day) for (day,) in await self._database.rows(query, (user,))}
        if today in days:
            return Habit(today, Try.SOLVED, days)
        for is_open in await self._database.column(_TRY_IS_OPEN, (user, today.isoformat())):
            return Habit(today, Try.RUNNING if is_open else Try.MISSED, days)
        return Habit(today, Try.UNUSED, days)

    async def drop_marks_before(self, day: date) -> None:
        if await self._database.rows("SELECT 1 FROM daily_marks WHERE day < ? LIMIT 1", (day.isoformat(),)):
            await self._database.write("DELETE FROM daily_marks WHERE day < ?", (day.isoformat(),))


async def use_try(transaction: Transaction, table: Table, day: date) -> None:
    """Raise TryUsed for a second try. This runs in the table's transaction, so two at once make one."""
    user = table.seats[0].starter
    inserted = await transaction.execute(
        "INSERT OR IGNORE INTO daily_tries (user_id, day, table_id) SELECT ?1, ?2, ?3"
        " WHERE NOT EXISTS (SELECT 1 FROM daily_marks WHERE day = ?2 AND mark = ?4)",
        (user, day.isoformat(), table.id, _mark(hex(table.game.seed), user)),
    )
    if not inserted:
        raise TryUsed


async def rank_try(transaction: Transaction, table: Table, day: date) -> None:
    if table.outcome is None or table.outcome.verdict is not Verdict.RANKED:
        return
    game, challenge = table.game, table.cards.challenge
    points = score(game, 0)
    made = progress_made(table, challenge.goal) if challenge else points.kings_exorcised
    reached = challenge is None or is_met(game, challenge.goal)
    await transaction.execute(
        "UPDATE daily_tries SET progress = ?, turns = ?, score = ?, reached = ?"
        " WHERE user_id = ? AND day = ?",
        (made, game.turn, points.total, reached, table.seats[0].starter, day.isoformat()),
    )


async def erase_tries(transaction: Transaction, user: int, today: date) -> None:
    """Erase a user's tries. Today's leaves a mark, or erasing would buy a second try at a known deal."""
    query = "SELECT day, seed FROM daily_tries JOIN daily_deals USING (day) WHERE user_id = ? AND day = ?"
    for day, seed in await transaction.execute_fetchall(query, (user, today.isoformat())):
        await transaction.execute("INSERT OR IGNORE INTO daily_marks VALUES (?, ?)", (day, _mark(seed, user)))
    await transaction.execute("DELETE FROM daily_tries WHERE user_id = ?", (user,))


def _mark(seed: str, user: int | None) -> bytes:
    return hmac.digest(seed.encode(), str(user).encode(), "sha256")
