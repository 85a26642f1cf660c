"""Store the creatures that each person has exorcised, and whose earlier games have yet to be read."""

from collections.abc import Iterable

from bot.storage.database import Store, Transaction

_FOUND = "SELECT creature FROM bestiary WHERE user_id = ?"
_IN_BACKLOG = "SELECT 1 FROM bestiary_backlog WHERE user_id = ?"
_ADD = "INSERT OR IGNORE INTO bestiary VALUES (?, ?)"
_LEAVE_BACKLOG = "DELETE FROM bestiary_backlog WHERE user_id = ?"
# CROSS JOIN makes SQLite begin with the open tables, which are few however large the archive is.
_SEATED_IN_BACKLOG = """
    SELECT DISTINCT user_id FROM tables INDEXED BY tables_by_deadline
        CROSS JOIN table_users ON table_id = id CROSS JOIN bestiary_backlog USING (user_id)
    WHERE is_open"""
_CLOSED_TABLES = "SELECT id FROM table_users JOIN tables ON id = table_id WHERE user_id = ? AND NOT is_open"


class BestiaryStore(Store):
    async def found(self, user: int) -> set[str]:
        return {creature for (creature,) in await self._database.rows(_FOUND, (user,))}

    async def in_backlog(self, user: int) -> bool:
        return bool(await self._database.column(_IN_BACKLOG, (user,)))

    async def seated_in_backlog(self) -> list[int]:
        return await self._database.column(_SEATED_IN_BACKLOG)

    async def closed_tables(self, user: int) -> list[int]:
        return await self._database.column(_CLOSED_TABLES, (user,))

    async def settle_backlog(self, user: int, creatures: Iterable[str]) -> None:
        """Store what the person's earlier games hold, unless they erased their data while those were read."""
        async with self._database.transaction() as transaction:
            if await transaction.execute(_LEAVE_BACKLOG, (user,)):
                await transaction.executemany(_ADD, [(user, creature) for creature in creatures])

    async def erase(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(_LEAVE_BACKLOG, (user,))
            await transaction.execute("DELETE FROM bestiary WHERE user_id = ?", (user,))


async def add_creatures(transaction: Transaction, user: int, creatures: Iterable[str]) -> set[str]:
    """Return those that are surely new to the person, which none is while their earlier games are unread."""
    new = set(creatures) - {creature for (creature,) in await transaction.execute_fetchall(_FOUND, (user,))}
    await transaction.executemany(_ADD, [(user, creature) for creature in new])
    return set() if await transaction.execute_fetchall(_IN_BACKLOG, (user,)) else new
