"""Taking a player out of every row, and out of the space that old rows leave in the file."""

import logging
from collections.abc import Sequence
from datetime import date

from bot.storage.daily import erase_tries
from bot.storage.database import StorageError, Store

log = logging.getLogger(__name__)

# Rebuilding holds up every move, so it is done only while it is quick.
_LARGEST_REBUILT_BYTES = 16 * 2**20

_FORGET_DM = "UPDATE tables SET postings = json_remove(postings, ?) WHERE id = ? AND json_valid(postings)"


class ErasureStore(Store):
    async def tables_naming(self, user: int) -> list[int]:
        return await self._database.column("SELECT table_id FROM table_users WHERE user_id = ?", (user,))

    async def delete_rows(self, user: int, table_ids: Sequence[int], today: date) -> None:
        async with self._database.transaction() as transaction:
            await transaction.executemany(_FORGET_DM, [(f'$.dms."{user}"', each) for each in table_ids])
            await transaction.executemany(
                "DELETE FROM table_users WHERE user_id = ? AND table_id = ?",
                [(user, each) for each in table_ids],
            )
            for name in ("results", "ratings", "past_ratings", "campaign_stars"):
                await transaction.execute(f"DELETE FROM {name} WHERE user_id = ?", (user,))
            await erase_tries(transaction, user, today)

    async def wipe_free_space(self) -> None:
        """The write-ahead log still holds the old pages, and a page may hold scraps of rows that moved."""
        try:
            (size,) = await self._database.column(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            if size <= _LARGEST_REBUILT_BYTES:
                await self._database.write("VACUUM")
            await self._database.write("PRAGMA wal_checkpoint(TRUNCATE)")
        except StorageError as error:
            log.warning("A player's data was deleted, but its space in the file was not wiped: %s", error)
