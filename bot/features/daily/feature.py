"""Everyone plays the same deal once a day."""

from contextlib import suppress
from datetime import date

from bot.core import Core, Feature
from bot.features.daily.deals import DailyDeals
from bot.features.daily.habit import Habit, Try, end_of
from bot.features.daily.mode import Daily
from bot.features.daily.screens import daily_notice, earlier_try_screen, share_screen, standings_screen
from bot.features.daily.store import DailyStore, TryUsed, erase_tries, rank_try, use_try
from bot.interactions.context import Context
from bot.storage.database import Transaction
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.outcome import day_at
from bot.table.refusal import Refusal

__all__ = ["Daily", "DailyFeature", "Habit", "Try", "end_of"]

_SHARE_FLOOD_COST = 10
_CHANNELS_REMEMBERED = 20


class DailyFeature(Feature):
    modes = (Daily,)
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
        untouched = table.is_open and table.play is not None and not table.play.actions
        notice = daily_notice(ctx.words, table, today) if untouched else ""
        return await ctx.reply.show_panel(table, notice=notice)

    async def _try(self, ctx: Context, today: date) -> Table:
        """Return the person's one try, and begin it if they have not had it."""
        user = ctx.person.id
        if await self.store.try_of(user, today) is None:
            seed, cards = await self.deals.of(today)
            mode = Daily(day=today, streak=(await self.store.habit(user, today)).streak)
            with suppress(TryUsed):
                return await ctx.open(mode.new_table(ctx.person, ctx.interaction.guild_id, seed, cards))
        if (table_id := await self.store.try_of(user, today)) is None:
            raise Refusal("refuse-daily-erased", midnight=f"<t:{end_of(today)}:R>")
        return await ctx.load(table_id)

    async def show_standings(self, ctx: Context, day: date | None = None) -> None:
        if (guild_id := ctx.interaction.guild_id) is None:
            raise Refusal("refuse-daily-table-in-dm")
        day = day or self.today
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
