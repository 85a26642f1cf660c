"""The queue's workflow matches people, seats them, and takes out whoever has begun a live game."""

from collections.abc import Sequence
from contextlib import nullcontext

from bot.club import seating
from bot.club.unavailability import Unavailability
from bot.core import Core
from bot.delivery.permissions import lacking_in
from bot.features.queue import model as queuing
from bot.features.queue.model import FarewellCause, Queue, QueueEntry, QueueMatch
from bot.features.queue.screens import queue_posts
from bot.jobs.workflow import Workflow
from bot.table.model import Pace, Seat, Table
from bot.ui.screens.post import Post
from bot.ui.text import words_in


class QueueWorkflow(Workflow[Queue]):
    kind = Queue

    def __init__(self, core: Core) -> None:
        self._core = core

    async def work(self, queue: Queue, /) -> None:
        await self._core.activities.carry_out(Queue, queue.id, self._next_step)

    async def posts(self, queue: Queue, /) -> Sequence[Post]:
        return queue_posts(queue)

    async def settle(self, queue: Queue) -> Queue:
        """Work at once for someone who waits for an answer: one step matches them, and one seats them."""
        for _ in range(2):
            queue = await self._core.activities.carry_out(Queue, queue.id, self._next_step)
        return queue

    def table_begun(self, table: Table) -> None:
        """If a crash loses this, the queue still finds out before it seats anyone."""
        if seating.is_live(table):
            self._core.background.spawn(seating.wake_activities_of(self._core, table.players))

    async def _next_step(self, queue: Queue) -> Queue:
        """A table is opened only for a match that is stored, so that a repeat finds it by its id."""
        for opened in [match for match in queue.matches if await self._core.tables.store.has(match.id)]:
            queue = queuing.seated(queue, opened)
        queue = await self._without_the_departed(queue)
        async with self._core.tables.seating if queue.matches else nullcontext():
            queue, now = await self._without_the_unavailable(queue), self._core.now()
            if not (ready := queue.ready(now)):
                return queuing.advanced(queue, now, self._blocked_channels(queue))
            await self._open(queue, ready[0])
        return queuing.seated(queue, ready[0])

    def _blocked_channels(self, queue: Queue) -> set[int]:
        channels = {entry.channel_id for entry in queue.entries}
        return {each for each in channels if lacking_in(self._core.messages.client, each, pictures=False)}

    async def _without_the_departed(self, queue: Queue) -> Queue:
        """Discord is asked about the people of a match that is about to be seated."""
        matched = {entry.user for match in queue.ready(self._core.now()) for entry in queue.people_of(match)}
        gone = await seating.departed(self._core, queue.guild_id, matched)
        return queue.dropping([entry for entry in queue.entries if entry.user in gone])

    async def _without_the_unavailable(self, queue: Queue) -> Queue:
        for entry in queue.entries:
            if entry.pace is Pace.LIVE and await self._has_begun_a_game(entry):
                queue = queue.dropping([entry])
            elif cause := await self._cause_to_leave(queue, entry):
                queue = queuing.turn_away(queue, [entry], cause, self._core.wall_clock())
        return queue

    async def _has_begun_a_game(self, entry: QueueEntry) -> bool:
        return any(
            table.id not in entry.playing for table in await seating.live_games(self._core, entry.user)
        )

    async def _cause_to_leave(self, queue: Queue, entry: QueueEntry) -> FarewellCause | None:
        if found := await seating.unavailable_users(self._core, queue, [entry.user], entry.pace):
            return (
                FarewellCause.BUSY
                if found[entry.user] is Unavailability.IN_LIVE_GAME
                else FarewellCause.UNSEATABLE
            )
        reserved = entry.pace is Pace.LIVE and await seating.is_reserved(self._core, queue, entry.user)
        return FarewellCause.BUSY if reserved else None

    async def _open(self, queue: Queue, match: QueueMatch) -> None:
        people = queue.people_of(match)
        language = people[0].language
        await seating.open_table(
            self._core,
            match.id,
            [Seat(user=entry.user, name=entry.name) for entry in people],
            ais=match.ais,
            guild_id=queue.guild_id,
            parent_id=match.parent_id,
            name=words_in(language)("list-separator").join(entry.name for entry in people),
            draw=match.id,
            pace=people[0].pace,
            language=language,
        )
