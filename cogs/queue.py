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
from bot.features.ratings.feature import RatingsFeature
from bot.interactions.context import Context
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
        self.core.tables.on_begun = QueueSteward(self.core).hear_of

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def look_again(self, _before: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        """The bot may now be able to call someone whom it had to pass over."""
        self.core.stewards.wake(after.guild.id)

    @on_tap(Tap.QUEUE)
    async def tap_queue(self, ctx: Context, _control: Control) -> None:
        await ctx.reply.go_to(queue_screen(ctx.words, await _queue(ctx), ctx.person.id))

    @on_tap(Tap.QUEUE_JOIN)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        await _join(ctx, int(ctx.values[0]) or None, Pace(control.argument))

    @on_tap(Tap.QUEUE_HERE)
    async def tap_here(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await _change(ctx, lambda queue: queuing.confirm(queue, user, number, self.core.wall_clock()))

    @on_tap(Tap.QUEUE_AI)
    async def tap_ai(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await _change(ctx, lambda queue: queuing.accept_ai(queue, user, number, self.core.now()))

    @on_tap(Tap.QUEUE_LEAVE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await _change(ctx, lambda queue: queuing.leave(queue, user, number), ctx.words("queue-left"))


async def start_in_queue(ctx: Context, size: TableSize, pace: Pace | None, language: Language | None) -> None:
    if ctx.options.keys() - {"queue", "pace", "language"}:
        raise Refusal("refuse-queue-options")
    await _join(ctx, size.seats, pace, language)


async def _join(ctx: Context, size: int | None, pace: Pace | None, language: Language | None = None) -> None:
    core, user = ctx.core, ctx.person.id
    venue, queue = await venue_here(ctx), await _queue(ctx)
    server = await core.servers.get(queue.guild_id)
    require_may_play(server, user, [venue.outer_id])
    await core.tables.require_room(user)
    if (pace := pace or server.pace) is Pace.LIVE:
        await seating.require_not_reserved(core, queue, user)
        if await seating.is_in_live_game(core, user):
            raise Refusal("refuse-in-live-game")
    ctx.charge(_JOIN_FLOOD_COST)
    await ctx.sit_down()
    rated, now = (
        (await core.feature(RatingsFeature).statistics.figures(queue.guild_id, user)).rated,
        core.wall_clock(),
    )
    entry = QueueEntry(
        ticket=new_table_id(),
        user=user,
        name=ctx.person.name,
        pace=pace,
        size=size,
        rating=rated.rating if rated else FIRST_RATING,
        language=language or ctx.words.language,
        since=now,
        seen=now,
        channel_id=venue.channel_id,
        parent_id=venue.parent.id,
        parent_is_public=venue.parent.permissions_for(venue.parent.guild.default_role).view_channel,
        playing=tuple(table.id for table in await seating.live_games(core, user)),
    )

    def join(current: Queue) -> Queue:
        parents = sorted({other.parent_id for other in current.entries})
        sees = tuple(parent for parent in parents if ctx.can_see(parent))
        return queuing.join(current, entry.but(sees=sees))

    await core.activities.open(queue)
    await _change(ctx, join)


def _steward(ctx: Context) -> QueueSteward:
    steward = ctx.core.stewards.by_kind[Queue.kind]
    assert isinstance(steward, QueueSteward)
    return steward


async def _queue(ctx: Context) -> Queue:
    if (guild_id := ctx.interaction.guild_id) is None:
        raise Refusal("refuse-opponents-in-dm")
    return await ctx.core.activities.find(Queue, guild_id) or Queue(id=guild_id, guild_id=guild_id)


async def _change(ctx: Context, change: Callable[[Queue], Queue], notice: str = "") -> None:
    """The answer is their new table, if the change brought one about, and else the queue as it is."""
    core, user, queue = ctx.core, ctx.person.id, await _queue(ctx)
    tables = set(await core.tables.store.open_for_user(user))
    try:
        queue = await core.activities.change(Queue, queue.id, change)
    except Refusal as refusal:
        notice = ctx.explain(refusal)
    # The change is saved, and what fails from here on is tried again without them.
    with suppress(Refusal, StorageError):
        queue = await _steward(ctx).settle(queue)
    if new := set(await core.tables.store.open_for_user(user)) - tables:
        with suppress(StorageError, *REQUEST_FAILURES):
            await core.threads.make(min(new))
        await ctx.reply.go_to(seated_screen(ctx.words, await core.tables.get(min(new))))
    else:
        await ctx.reply.go_to(queue_screen(ctx.words, queue, user).with_notice(notice))
