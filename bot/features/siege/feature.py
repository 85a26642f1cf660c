"""In the siege, the players defend the altar together."""

from bot.core import Core, Feature
from bot.features.siege.mode import SiegeMode
from bot.features.siege.store import SiegeStore, note_siege
from bot.storage.database import Transaction
from bot.table.model import Table
from engine.variants.siege import DIFFICULTIES

__all__ = ["SiegeFeature", "SiegeMode"]

_WINS_FOR_EACH_DIFFICULTY = 2


class SiegeFeature(Feature):
    modes = (SiegeMode,)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = SiegeStore(core.database)

    async def best_wins(self, guild_id: int) -> list[tuple[int, Table]]:
        """List a server's best wins with their difficulties, the hardest first."""
        wins: list[tuple[int, Table]] = []
        for difficulty in reversed(DIFFICULTIES):
            table_ids = await self.store.best_wins(guild_id, difficulty, _WINS_FOR_EACH_DIFFICULTY)
            wins += [(difficulty, table) for table in await self.core.tables.each(table_ids)]
        return wins

    async def latest_games(self, guild_id: int | None, user: int) -> list[int]:
        return await self.store.latest(guild_id, user)

    @staticmethod
    async def record_finish(transaction: Transaction, table: Table) -> None:
        if isinstance(table.mode, SiegeMode):
            await note_siege(transaction, table, table.mode.difficulty)
