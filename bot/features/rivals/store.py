"""Each person's wins and losses against the rivals are kept here, wherever they played."""

from bot.features.rivals.ladder import Ladder, Tally
from bot.storage.database import Store, Transaction
from bot.table.bouts import bouts, counts_on_ladder
from bot.table.model import Table
from engine.ai import Rival

_TALLIES = "SELECT rival, sum(won), sum(NOT won) FROM rival_bouts WHERE user_id = ? GROUP BY rival"


class RivalStore(Store):
    async def ladder(self, user: int) -> Ladder:
        rows = await self._database.rows(_TALLIES, (user,))
        return Ladder({Rival(rival): Tally(wins, losses) for rival, wins, losses in rows})

    async def erase(self, user: int) -> None:
        await self._database.write("DELETE FROM rival_bouts WHERE user_id = ?", (user,))


async def keep_bouts(transaction: Transaction, table: Table) -> None:
    """This runs in the transaction of the move that finished the game."""
    rows = [
        (user, bout.rival.value, table.id, bout.won)
        for bout in bouts(table)
        if (user := table.seats[bout.seat].starter) is not None
    ]
    if rows and counts_on_ladder(table):
        await transaction.executemany("INSERT OR IGNORE INTO rival_bouts VALUES (?, ?, ?, ?)", rows)
