"""The one path of every change to a queue, a game night or a league: lock it, change it, commit."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.documents.activity import Activity
from bot.documents.activity_store import ActivityStore
from bot.documents.moment import Moment
from bot.table.refusal import Refusal

Kind = TypeVar("Kind", bound=Activity)


class Activities:
    def __init__(self, store: ActivityStore) -> None:
        self.store = store
        self.on_commit: Callable[[int], None] = lambda _activity_id: None
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def find(self, kind: type[Kind], activity_id: int) -> Kind | None:
        found = await self.store.load(activity_id)
        return found if isinstance(found, kind) else None

    async def get(self, kind: type[Kind], activity_id: int) -> Kind:
        if (found := await self.find(kind, activity_id)) is None:
            raise Refusal("refuse-unknown-activity")
        return found

    async def in_guild(self, kind: type[Kind], guild_id: int) -> list[Kind]:
        """The open ones."""
        return await self.each(kind, await self.store.in_guild(guild_id, kind.kind))

    async def of_user(self, kind: type[Kind], user: int) -> list[Kind]:
        """Those that name the user, open or closed, in every server."""
        return await self.each(kind, await self.store.naming(user, kind.kind))

    async def open(self, activity: Kind) -> Kind:
        """Store a new activity. If its id is taken, the one that has it is returned unchanged."""
        async with self._lock(activity.id):
            return await self.find(type(activity), activity.id) or await self._commit(activity)

    async def change(self, kind: type[Kind], activity_id: int, change: Callable[[Kind], Kind]) -> Kind:
        """Commit `change(activity)` if it differs. If the change or the commit raises, nothing changes."""

        async def at_once(activity: Kind) -> Kind:
            return change(activity)

        return await self.carry_out(kind, activity_id, at_once)

    async def carry_out(
        self, kind: type[Kind], activity_id: int, step: Callable[[Kind], Awaitable[Kind]]
    ) -> Kind:
        """As `change`, for a short step such as opening a table. Nobody leaves or is erased meanwhile."""
        async with self._lock(activity_id):
            before = await self.get(kind, activity_id)
            after = await step(before)
            return before if after == before else await self._commit(after)

    async def erase(self, user: int) -> None:
        for activity_id in await self.store.naming(user):
            async with self._lock(activity_id):
                if (activity := await self.store.load(activity_id)) is None:
                    await self.store.delete(activity_id)  # A damaged document cannot be made anonymous.
                else:
                    await self._commit(activity.without(user))

    async def suspend_all(self, guild_id: int, now: Moment) -> None:
        await self._change_all(guild_id, lambda activity: activity.suspend(now))

    async def resume_all(self, guild_id: int, now: Moment) -> None:
        await self._change_all(guild_id, lambda activity: activity.resume(now))

    async def reserving(self, user: int) -> list[Activity]:
        """Those that have promised the user a seat in a live game, in any server."""
        found = [await self.store.load(each) for each in await self.store.naming(user, only_open=True)]
        return [each for each in found if each and not each.suspended and user in each.reserved]

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        await self._change_all(guild_id, lambda activity: activity.without_channel(channel_id))

    async def _change_all(self, guild_id: int, change: Callable[[Activity], Activity]) -> None:
        for activity_id in await self.store.in_guild(guild_id):
            async with self._lock(activity_id):
                if (before := await self.store.load(activity_id)) and (after := change(before)) != before:
                    await self._commit(after)

    async def each(self, kind: type[Kind], ids: Iterable[int]) -> list[Kind]:
        return [found for each in ids if (found := await self.find(kind, each)) is not None]

    async def _commit(self, activity: Kind) -> Kind:
        activity = activity.but(revision=activity.revision + 1)
        await self.store.save(activity)
        self.on_commit(activity.id)
        return activity

    def _lock(self, activity_id: int) -> asyncio.Lock:
        return self._locks.setdefault(activity_id, asyncio.Lock())
