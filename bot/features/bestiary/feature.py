"""Each ghost and king enters a player's bestiary when the game in which they first exorcised it closes.

Games from before the bestiary existed are read for one person at a time, once they sit down to play or open
it. So an upgrade never goes through the whole archive.
"""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.core import Core, Feature
from bot.features.bestiary.exorcisms import own_exorcisms, played_alone, trophies
from bot.features.bestiary.store import BestiaryStore, add_creatures
from bot.storage.database import Transaction
from bot.table.model import Table
from bot.table.refusal import Refusal


class BestiaryFeature(Feature):
    tend_seconds = 20

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = BestiaryStore(core.database)
        self._reading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def found(self, user: int) -> set[str]:
        """Return the ids of the creatures that the person has exorcised."""
        await self._read_earlier_games(user)
        return await self.store.found(user)

    async def tend(self) -> None:
        """Read the earlier games of whoever is at a table, so that its result can say what is new to them."""
        for user in await self.store.seated_in_backlog():
            await self._read_earlier_games(user)

    async def erase(self, user: int) -> None:
        await self.store.erase(user)

    @staticmethod
    async def record_closing(transaction: Transaction, table: Table) -> Table:
        for place, seat in enumerate(table.seats):
            if seat.user is not None and (won := own_exorcisms(table, place)):
                new = await add_creatures(transaction, seat.user, won)
                cards = sorted((won[creature] for creature in new), reverse=True)  # Kings come first.
                table = table.with_seat(place, discoveries=tuple(cards))
        return table

    async def _read_earlier_games(self, user: int) -> None:
        """Nothing is stored until all are read, so after a kill the reading simply begins again."""
        async with self._reading.setdefault(user, asyncio.Lock()):
            if not await self.store.in_backlog(user):
                return
            found: set[str] = set()
            for table_id in await self.store.closed_tables(user):
                if self.core.closing:
                    raise Refusal("refuse-restarting")
                with suppress(Refusal):  # The game is damaged or gone, or its set is too heavy to replay.
                    # The store is asked directly, so that old games push no running one out of the cache.
                    found |= await self._more_in(await self.core.tables.store.load(table_id), user, found)
            await self.store.settle_backlog(user, found)

    async def _more_in(self, table: Table, user: int, found: set[str]) -> set[str]:
        """A game is replayed, in a worker, only if that could add a creature."""
        if (seat := table.seat_of(user)) is None or not (more := trophies(table, seat).keys() - found):
            return set()
        if played_alone(table, seat):
            return more
        return set(await self.core.ai_worker.run_for(table, own_exorcisms, table, seat))
