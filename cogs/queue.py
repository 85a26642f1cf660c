"""Joining, answering and leaving a server's queue."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

import discord
from discord.ext import commands

from bot.club import seating
from bot.club.table_sizes import TABLE_SIZES
from bot.club.venue import venue_here
from bot.delivery.errors import REQUEST_FAILURES
from bot.documents.admission import require_may_play
from bot.features.queue import model as queuing
from bot.features.queue.model import Queue, QueueEntry
from bot.features.queue.screens import queue_screen, seated_screen
from bot.features.queue.workflow import QueueSteward
from bot.interactions.context import Visit
from bot.storage.database import StorageError
from bot.table.language import Language
from bot.table.lobby import new_table_id
from bot.table.model import Pace
from bot.table.rating import FIRST_RATING
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap

_JOIN_FLOOD_COST = 3


class TableSize(StrEnum):
    ANY = "any-size"
    TWO = "two-players"
    THREE = "three-players"
    FOUR = "four-players"
    FIVE = "five-players"

    @property
    def seats(self) -> int | None:
        return None if self is TableSize.ANY else TABLE_SIZES[list(TableSize).index(self) - 1]


class QueueCog(FadaoCog):
    async def cog_load(self) -> None:
        self.app.stewards.add(steward := QueueSteward(self.app))
        self.app.tables.on_begun = steward.hear_of

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def look_again(self, _before: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        """The bot may now be able to call someone whom it had to pass over."""
        self.app.stewards.wake(after.guild.id)

    @on_tap(Tap.QUEUE)
    async def tap_queue(self, visit: Visit, _control: Control) -> None:
        await visit.go_to(queue_screen(visit.words, await _queue(visit), visit.person.id))

    @on_tap(Tap.QUEUE_JOIN)
    async def tap_join(self, visit: Visit, control: Control) -> None:
        await _join(visit, int(visit.values[0]) or None, Pace(control.argument))

    @on_tap(Tap.QUEUE_HERE)
    async def tap_here(self, visit: Visit, control: Control) -> None:
        user, number = visit.person.id, int(control.argument, 16)
        await _change(visit, lambda queue: queuing.confirm(queue, user, number, self.app.wall_clock()))

    @on_tap(Tap.QUEUE_AI)
    async def tap_ai(self, visit: Visit, control: Control) -> None:
        user, number = visit.person.id, int(control.argument, 16)
        await _change(visit, lambda queue: queuing.accept_ai(queue, user, number, self.app.now()))

    @on_tap(Tap.QUEUE_LEAVE)
    async def tap_leave(self, visit: Visit, control: Control) -> None:
        user, number = visit.person.id, int(control.argument, 16)
        await _change(visit, lambda queue: queuing.leave(queue, user, number), visit.words("queue-left"))


async def start_in_queue(visit: Visit, size: TableSize, pace: Pace | None, language: Language | None) -> None:
    if visit.options.keys() - {"queue", "pace", "language"}:
        raise Refusal("refuse-queue-options")
    await _join(visit, size.seats, pace, language)


async def _join(visit: Visit, size: int | None, pace: Pace | None, language: Language | None = None) -> None:
    app, user = visit.app, visit.person.id
    venue, queue = await venue_here(visit), await _queue(visit)
    server = await app.servers.get(queue.guild_id)
    require_may_play(server, user, [venue.outer_id])
    await app.tables.require_room(user)
    if (pace := pace or server.pace) is Pace.LIVE:
        await seating.require_not_reserved(app, queue, user)
        if await seating.is_in_live_game(app, user):
            raise Refusal("refuse-in-live-game")
    visit.charge(_JOIN_FLOOD_COST)
    await visit.sit_down()
    rated, now = (await app.statistics.figures(queue.guild_id, user)).rated, app.wall_clock()
    entry = QueueEntry(
        ticket=new_table_id(),
        user=user,
        name=visit.person.name,
        pace=pace,
        size=size,
        rating=rated.rating if rated else FIRST_RATING,
        language=language or visit.words.language,
        since=now,
        seen=now,
        channel_id=venue.channel_id,
        parent_id=venue.parent.id,
        parent_is_public=venue.parent.permissions_for(venue.parent.guild.default_role).view_channel,
        playing=tuple(table.id for table in await seating.live_games(app, user)),
    )

    def join(current: Queue) -> Queue:
        parents = sorted({other.parent_id for other in current.entries})
        sees = tuple(parent for parent in parents if visit.can_see(parent))
        return queuing.join(current, entry.but(sees=sees))

    await app.activities.open(queue)
    await _change(visit, join)


def _steward(visit: Visit) -> QueueSteward:
    steward = visit.app.stewards.by_kind[Queue.kind]
    assert isinstance(steward, QueueSteward)
    return steward


async def _queue(visit: Visit) -> Queue:
    if (guild_id := visit.interaction.guild_id) is None:
        raise Refusal("refuse-opponents-in-dm")
    return await visit.app.activities.find(Queue, guild_id) or Queue(id=guild_id, guild_id=guild_id)


async def _change(visit: Visit, change: Callable[[Queue], Queue], notice: str = "") -> None:
    """The answer is their new table, if the change brought one about, and else the queue as it is."""
    app, user, queue = visit.app, visit.person.id, await _queue(visit)
    tables = set(await app.tables.store.open_for_user(user))
    try:
        queue = await app.activities.change(Queue, queue.id, change)
    except Refusal as refusal:
        notice = visit.explain(refusal)
    # The change is saved, and what fails from here on is tried again without them.
    with suppress(Refusal, StorageError):
        queue = await _steward(visit).settle(queue)
    if new := set(await app.tables.store.open_for_user(user)) - tables:
        with suppress(StorageError, *REQUEST_FAILURES):
            await app.threads.make(min(new))
        await visit.go_to(seated_screen(visit.words, await app.tables.get(min(new))))
    else:
        await visit.go_to(queue_screen(visit.words, queue, user).with_notice(notice))
