"""The queue at work: matching, seating, and taking out whoever has begun a live game."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext

from bot.application.app import App
from bot.club import queue as queuing
from bot.club.queue import Cause, Match, Queue
from bot.delivery.permissions import lacking_in
from bot.delivery.stewards import Steward
from bot.modes import mode_of
from bot.tables.model import Pace, Seat, Status, Table
from bot.ui.screens.post import Post
from bot.ui.screens.queue import queue_posts
from bot.ui.text import words_in
from cogs.stewards.seating import open_table, unseatable


class QueueSteward(Steward[Queue]):
    kind = Queue

    def __init__(self, app: App) -> None:
        self._app = app
        # For all servers, so that two queues cannot seat one person at the same moment.
        self._seating = asyncio.Lock()

    async def work(self, activity: Queue) -> None:
        await self._app.activities.carry_out(Queue, activity.id, self._next_step)

    async def posts(self, activity: Queue) -> Sequence[Post]:
        return queue_posts(activity)

    async def settle(self, queue: Queue) -> Queue:
        """For someone who waits for an answer: one step to match them, and one to seat them."""
        for _ in range(2):
            queue = await self._app.activities.carry_out(Queue, queue.id, self._next_step)
        return queue

    async def live_games(self, user: int) -> set[int]:
        tables = await self._app.tables.of_user(user)
        return {table.id for table in tables if _is_live(table) and user in table.players}

    def hear_of(self, table: Table) -> None:
        """That it has begun. If a crash loses this, the queue still finds out before it seats anyone."""
        if _is_live(table):
            self._app.background.spawn(self._wake_queues_of(table.players))

    async def _wake_queues_of(self, users: Sequence[int]) -> None:
        for user in users:
            for queue_id in await self._app.activities.store.naming(user, Queue.kind):
                self._app.stewards.wake(queue_id)

    async def _next_step(self, queue: Queue) -> Queue:
        """A table is opened only for a match that is stored, so that a repeat finds it by its id."""
        for opened in [match for match in queue.matches if await self._app.tables.store.has(match.id)]:
            queue = queuing.seated(queue, opened)
        queue = await self._without_the_departed(queue)
        async with self._seating if queue.matches else nullcontext():
            queue, now = await self._without_the_unavailable(queue), self._app.now()
            if not (ready := queue.ready(now)):
                return queuing.advanced(queue, now, self._blocked_channels(queue))
            await self._open(queue, ready[0])
        return queuing.seated(queue, ready[0])

    def _blocked_channels(self, queue: Queue) -> set[int]:
        channels = {entry.channel_id for entry in queue.entries}
        return {each for each in channels if lacking_in(self._app.messages.client, each, pictures=False)}

    async def _without_the_departed(self, queue: Queue) -> Queue:
        """A slow game's people are not asked whether they are there, and may have waited for days."""
        matched = [entry for entry in queue.entries if entry.match is not None and entry.pace is Pace.SLOW]
        return queue.dropping([e for e in matched if await self._app.members.is_gone(queue.guild_id, e.user)])

    async def _without_the_unavailable(self, queue: Queue) -> Queue:
        live = [entry for entry in queue.entries if entry.pace is Pace.LIVE]
        queue = queue.dropping([e for e in live if await self.live_games(e.user) - set(e.playing)])
        unfit = await unseatable(self._app, queue.guild_id, {entry.user for entry in queue.entries})
        gone = [entry for entry in queue.entries if entry.user in unfit]
        return queuing.turn_away(queue, gone, Cause.UNSEATABLE, self._app.wall_clock())

    async def _open(self, queue: Queue, match: Match) -> None:
        people = queue.people_of(match)
        language = people[0].language
        await open_table(
            self._app,
            match.id,
            [Seat(user=entry.user, name=entry.name) for entry in people],
            ais=match.ais,
            guild_id=queue.guild_id,
            parent_id=match.parent_id,
            name=words_in(language)("list-separator").join(entry.name for entry in people),
            pace=people[0].pace,
            language=language,
        )


def _is_live(table: Table) -> bool:
    """The tutorial and the daily deal have no pace, so they may fill the time in a queue."""
    paced = mode_of(table).shared or mode_of(table).lives_in_dm
    return paced and table.status is Status.PLAYING and table.options.pace is Pace.LIVE
