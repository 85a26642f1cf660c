"""Each day's deal is found in a worker, a day ahead where possible, and then it never changes."""

import secrets
from datetime import date, timedelta

from bot.features.daily.store import DailyStore, Deal
from bot.runtime.background_pool import BackgroundPool
from bot.table.refusal import Refusal
from engine.challenges.daily import MOST_ATTEMPTS, solved_deal

_INTEREST_LASTS = timedelta(days=14)


class DailyDeals:
    def __init__(self, store: DailyStore, pool: BackgroundPool) -> None:
        self._store, self._pool = store, pool

    async def of(self, day: date) -> Deal:
        return await self._store.deal(day) or await self._find(day)

    async def prepare(self, today: date) -> None:
        """Find the deals in advance, so that nobody waits at midnight, unless nobody has played lately."""
        if await self._store.tried_since(today - _INTEREST_LASTS):
            for day in (today, today + timedelta(days=1)):
                await self.of(day)

    async def _find(self, day: date) -> Deal:
        async with self._pool.worker() as worker:
            for attempt in range(MOST_ATTEMPTS):
                if deal := await self._store.deal(day):  # Whoever had the pool before may have found it.
                    return deal
                seed = secrets.randbits(128)
                if cards := await worker.run(solved_deal, day.toordinal(), attempt, seed):
                    return await self._store.keep_deal(day, Deal(seed, cards))
        raise Refusal("refuse-daily-not-found")
