"""People join the queue, answer it and leave it through these functions."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

from bot.club import seating
from bot.club.changes import try_change
from bot.club.table_sizes import TABLE_SIZES
from bot.club.venue import guild_here, venue_here
from bot.delivery.errors import REQUEST_FAILURES
from bot.documents.admission import require_may_play
from bot.features.queue import model as queuing
from bot.features.queue.model import Queue, QueueEntry
from bot.features.queue.screens import queue_screen, seated_screen
from bot.features.queue.workflow import QueueWorkflow
from bot.features.ratings.feature import RatingsFeature
from bot.interactions.context import Context
from bot.storage.database import StorageError
from bot.table.language import Language
from bot.table.lobby import new_table_id
from bot.table.model import Pace
from bot.table.rating import FIRST_RATING
from bot.table.refusal import Refusal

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


async def start_in_queue(ctx: Context, size: TableSize, pace: Pace | None, language: Language | None) -> None:
    if ctx.options.keys() - {"queue", "pace", "language"}:
        raise Refusal("refuse-queue-options")
    await join(ctx, size.seats, pace, language)


async def join(ctx: Context, size: int | None, pace: Pace | None, language: Language | None = None) -> None:
    core, user = ctx.core, ctx.person.id
    venue, queue = await venue_here(ctx), await queue_here(ctx)
    server = await core.servers.get(queue.guild_id)
    require_may_play(server, user, [venue.outer_id])
    await core.tables.require_room(user)
    if (pace := pace or server.pace) is Pace.LIVE:
        await seating.require_not_reserved(core, queue, user)
        if await seating.is_in_live_game(core, user):
            raise Refusal("refuse-in-live-game")
    ctx.charge(_JOIN_FLOOD_COST)
    await ctx.sit_down()
    figures = await core.feature(RatingsFeature).statistics.figures(queue.guild_id, user)
    now = core.wall_clock()
    entry = QueueEntry(
        ticket=new_table_id(),
        user=user,
        name=ctx.person.name,
        pace=pace,
        size=size,
        rating=figures.rated.rating if figures.rated else FIRST_RATING,
        language=language or ctx.words.language,
        since=now,
        seen=now,
        channel_id=venue.channel_id,
        parent_id=venue.parent.id,
        parent_is_public=venue.parent.permissions_for(venue.parent.guild.default_role).view_channel,
        playing=tuple(table.id for table in await seating.live_games(core, user)),
    )

    def enter(current: Queue) -> Queue:
        parents = sorted({other.parent_id for other in current.entries})
        sees = tuple(parent for parent in parents if ctx.can_see(parent))
        return queuing.join(current, entry.but(sees=sees))

    await core.activities.open(queue)
    await change_and_show(ctx, enter)


async def queue_here(ctx: Context) -> Queue:
    guild_id = guild_here(ctx)
    return await ctx.core.activities.find(Queue, guild_id) or Queue(id=guild_id, guild_id=guild_id)


async def change_and_show(ctx: Context, change: Callable[[Queue], Queue], done: str = "") -> None:
    """Answer with the person's new table if the change brought one about, and otherwise with the queue."""
    core, user, queue = ctx.core, ctx.person.id, await queue_here(ctx)
    tables = set(await core.tables.store.open_for_user(user))
    queue, notice = await try_change(ctx, queue, change, done)
    # The change is saved, and what fails from here on is tried again without them.
    with suppress(Refusal, StorageError):
        queue = await QueueWorkflow(core).settle(queue)
    if new := set(await core.tables.store.open_for_user(user)) - tables:
        with suppress(StorageError, *REQUEST_FAILURES):
            await core.threads.make(min(new))
        await ctx.reply.go_to(seated_screen(ctx.words, await core.tables.get(min(new))))
    else:
        await ctx.reply.go_to(queue_screen(ctx.words, queue, user).with_notice(notice))
