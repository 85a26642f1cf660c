"""Everyone plays the same deal once a day."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

import discord

from bot.core import Core, Feature
from bot.features.daily.deals import DailyDeals
from bot.features.daily.habit import Habit, Try, end_of, streak_until
from bot.features.daily.mode import Daily, PastDeal
from bot.features.daily.past_screens import DEALS_PER_PAGE, past_deals_screen
from bot.features.daily.screens import (
    daily_notice,
    earlier_try_screen,
    entry_line,
    goal_of,
    standings_screen,
)
from bot.features.daily.sharing import share_screen
from bot.features.daily.store import (
    DailyEntry,
    DailyStore,
    Standings,
    TryUsed,
    erase_tries,
    rank_try,
    use_try,
)
from bot.interactions.context import Context
from bot.storage.database import Transaction
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from bot.ui.screens.paging import page_within

__all__ = [
    "Daily",
    "DailyEntry",
    "DailyFeature",
    "Habit",
    "Standings",
    "Try",
    "end_of",
    "entry_line",
    "goal_of",
]

_SHARE_FLOOD_COST = 10
_CHANNELS_REMEMBERED = 20


class DailyFeature(Feature):
    modes = (Daily, PastDeal)
    tend_seconds = 3600

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = DailyStore(core.database)
        self.deals = DailyDeals(self.store, core.pool)

    @property
    def today(self) -> date:
        return day_at(self.core.wall_clock())

    async def habit(self, user: int) -> Habit:
        return await self.store.habit(user, self.today)

    async def server_streak(self, guild_id: int, today: date) -> int:
        """Count the days in a row on which someone in the server's table reached the goal."""
        days = await self.store.days_solved_in_server(guild_id)
        return streak_until(days, today if today in days else today - timedelta(days=1))

    async def channels_played_in(self, user: int, day: date) -> tuple[int, ...]:
        table_id = await self.store.try_of(user, day)
        table = None if table_id is None else await self.core.tables.find(table_id)
        return table.mode.opened_in if table and isinstance(table.mode, Daily) else ()

    async def play(self, ctx: Context, *, giving_up: int | None = None) -> None:
        """Show today's try, or ask what is to become of an earlier one unless `giving_up` names it."""
        today = self.today
        for table in await self.core.tables.of_user(ctx.person.id):
            if isinstance(table.mode, Daily) and table.mode.day < today:
                if table.id != giving_up:
                    return await ctx.reply.go_to(earlier_try_screen(ctx.words, table, table.mode.day))
                await ctx.change(table.id, give_up)
        table = await self._try(ctx, today)
        if (guild_id := ctx.interaction.guild_id) is not None:
            await self.store.enter(ctx.person.id, today, guild_id, ctx.person.name)
            table = await self.core.tables.change(table.id, partial(_opened_in, channels=_channel_of(ctx)))
        return await ctx.reply.show_panel(table, notice=daily_notice(ctx.words, table, today))

    async def _try(self, ctx: Context, today: date) -> Table:
        """Return the person's one try, and begin it if they have not had it."""
        user = ctx.person.id
        if await self.store.try_of(user, today) is None:
            seed, cards = await self.deals.of(today)
            streak = (await self.store.habit(user, today)).streak
            mode = Daily(day=today, streak=streak, opened_in=_channel_of(ctx))
            with suppress(TryUsed):
                return await ctx.open(mode.new_table(ctx.person, ctx.interaction.guild_id, seed, cards))
        if (table_id := await self.store.try_of(user, today)) is None:
            raise Refusal("refuse-daily-erased", midnight=f"<t:{end_of(today)}:R>")
        return await ctx.load(table_id)

    async def show_past(self, ctx: Context, page: int = 1) -> None:
        days = await self.store.days_dealt_before(self.today)
        page, pages = page_within(page, len(days), DEALS_PER_PAGE)
        shown = days[(page - 1) * DEALS_PER_PAGE :][:DEALS_PER_PAGE]
        deals = {day: deal.cards for day in shown if (deal := await self.store.deal(day))}
        solved = (await self.habit(ctx.person.id)).days
        await ctx.reply.go_to(past_deals_screen(ctx.words, deals, solved, page, pages))

    async def play_past(self, ctx: Context, day: date) -> None:
        """Resume the person's unranked try at that day's deal, or else begin one."""
        # Today's and tomorrow's deals are stored too, and must not be practised.
        if day >= self.today or (deal := await self.store.deal(day)) is None:
            raise Refusal("refuse-unknown-button")
        async with ctx.beginning_lock():
            mode, own = PastDeal(day=day), await self.core.tables.of_user(ctx.person.id)
            table = next((table for table in own if table.mode == mode), None)
            table = table or await ctx.open(mode.new_table(ctx.person, ctx.interaction.guild_id, *deal))
        await ctx.reply.show_panel(table, notice=daily_notice(ctx.words, table, None))

    async def show_standings(self, ctx: Context, day: date | None = None) -> None:
        if (guild_id := ctx.interaction.guild_id) is None:
            raise Refusal("refuse-daily-table-in-dm")
        day = day or self.today
        if day == self.today:  # Looking at an earlier table must not change it, or the server's streak.
            await self.store.enter(ctx.person.id, day, guild_id, ctx.person.name)
        standings = await self.store.standings(guild_id, day)
        await ctx.reply.go_to(standings_screen(ctx.words, standings, ctx.person.id))

    async def share(self, ctx: Context, table_id: int) -> None:
        """Post a result once in each channel. After that, and in a DM, it is given as a text to copy."""
        table = await self.core.tables.get(table_id)
        if not isinstance(table.mode, Daily) or table.outcome is None or table.seat_of(ctx.person.id) is None:
            raise Refusal("refuse-unknown-game")
        ctx.charge(_SHARE_FLOOD_COST)
        screen = share_screen(ctx.words, table, table.mode.day, table.mode.streak)
        if ctx.interaction.guild_id is None:
            await ctx.reply.send_ephemeral(screen.with_notice(ctx.words("daily-share-from-dm")))
            return
        channel_id, first_here = ctx.interaction.channel_id, False

        def note_channel(current: Table) -> Table:
            nonlocal first_here
            assert isinstance(current.mode, Daily)
            first_here = channel_id not in current.mode.shared_in
            shared_in = (*current.mode.shared_in[-_CHANNELS_REMEMBERED:], channel_id)
            return current.but(mode=current.mode.but(shared_in=shared_in)) if first_here else current

        await self.core.tables.change(table.id, note_channel)
        if not first_here or await ctx.reply.announce(screen) is None:
            await ctx.reply.send_ephemeral(screen.with_notice(ctx.words("daily-to-copy")))

    async def latest_games(self, guild_id: int | None, user: int) -> list[int]:
        return await self.store.past_tries(user, self.today)

    async def erase(self, user: int) -> None:
        async with self.core.database.transaction() as transaction:
            await erase_tries(transaction, user, self.today)

    async def tend(self) -> None:
        today = self.today
        await self.store.drop_marks_before(today)
        await self.deals.prepare(today)

    @staticmethod
    async def record_opening(transaction: Transaction, table: Table) -> None:
        if isinstance(table.mode, Daily):
            await use_try(transaction, table, table.mode.day)

    @staticmethod
    async def record_finish(transaction: Transaction, table: Table) -> None:
        if isinstance(table.mode, Daily):
            await rank_try(transaction, table, table.mode.day)


def _channel_of(ctx: Context) -> tuple[int, ...]:
    """Return the channel that decides who can see this place. A DM or a private thread has none."""
    channel = ctx.interaction.channel
    if isinstance(channel, discord.Thread):
        return () if channel.is_private() else (channel.parent_id,)
    return () if channel is None or ctx.interaction.guild_id is None else (channel.id,)


def _opened_in(table: Table, channels: tuple[int, ...]) -> Table:
    assert isinstance(table.mode, Daily)
    if set(channels) <= set(table.mode.opened_in):
        return table
    return table.but(
        mode=table.mode.but(opened_in=(*table.mode.opened_in[-_CHANNELS_REMEMBERED:], *channels))
    )
