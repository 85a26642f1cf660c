"""Store finished sieges. A row names nobody: its players are read from its table, which can be anonymised."""

from bot.storage.database import Store, Transaction
from bot.table.model import Table
from bot.table.outcome import result_of
from engine.variants.siege import altar_of

_REPLAYS_OFFERED = 5

_LATEST_OF_SERVER = "SELECT table_id FROM sieges WHERE guild_id = ? ORDER BY finished_at DESC LIMIT ?"
_LATEST_OF_USER = """
    SELECT table_id FROM table_users JOIN sieges USING (table_id) WHERE user_id = ?
    ORDER BY finished_at DESC LIMIT ?"""
_BEST = """
    SELECT table_id FROM sieges WHERE guild_id = ? AND difficulty = ? AND lamps_kept IS NOT NULL
    ORDER BY lamps_kept DESC, finished_at LIMIT ?"""


async def note_siege(transaction: Transaction, table: Table, difficulty: int) -> None:
    assert table.outcome is not None
    altar = altar_of(table.game)
    # A set of one's own, or a draw of one's choice, can be made as easy as one likes.
    counts = result_of(table).winners and table.standard and not table.has_chosen_schools
    kept = altar.lamps / altar.most_lamps if counts else None
    await transaction.execute(
        "INSERT OR IGNORE INTO sieges VALUES (?, ?, ?, ?, ?)",
        (table.id, table.guild_id, table.outcome.at, difficulty, kept),
    )


class SiegeStore(Store):
    async def best_wins(self, guild_id: int, difficulty: int, most: int) -> list[int]:
        """List their tables by the share of the lamps that still burned. Of equals, the earlier is first."""
        return await self._database.column(_BEST, (guild_id, difficulty, most))

    async def latest(self, guild_id: int | None, user: int) -> list[int]:
        """List the server's latest sieges, or the user's own if there is no server."""
        query = _LATEST_OF_SERVER if guild_id else _LATEST_OF_USER
        return await self._database.column(query, (guild_id or user, _REPLAYS_OFFERED))
