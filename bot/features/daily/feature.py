"""Everyone plays the same deal once a day."""

from bot.core import Core, Feature
from bot.features.daily.deals import DailyDeals
from bot.features.daily.store import DailyStore, erase_tries
from bot.table.outcome import day_at


class DailyFeature(Feature):
    tend_seconds = 3600

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = DailyStore(core.database)
        self.deals = DailyDeals(self.store, core.pool)

    async def erase(self, user: int) -> None:
        async with self.core.database.transaction() as transaction:
            await erase_tries(transaction, user, day_at(self.core.wall_clock()))

    async def tend(self) -> None:
        today = day_at(self.core.wall_clock())
        await self.store.drop_marks_before(today)
        await self.deals.prepare(today)
