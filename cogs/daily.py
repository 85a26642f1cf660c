"""The daily deal."""

from contextlib import suppress
from datetime import date

from bot.features.daily import mode as daily
from bot.features.daily.feature import DailyFeature
from bot.features.daily.screens import daily_notice, earlier_try_screen, share_screen, standings_screen
from bot.features.daily.store import TryUsed
from bot.interactions.context import Context
from bot.modes import DAILY_DEAL
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.outcome import day_at
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand

_SHARE_FLOOD_COST = 10
_CHANNELS_REMEMBERED = 20


class DailyCog(FadaoCog):
    @property
    def today(self) -> date:
        return day_at(self.core.wall_clock())

    @subcommand("daily", Tap.DAILY)
    async def daily(self, ctx: Context, standings: bool = False) -> None:
        await (self._show_standings(ctx, self.today) if standings else self._play_today(ctx))

    @on_tap(Tap.DAILY_ANEW)
    async def tap_anew(self, ctx: Context, control: Control) -> None:
        """Gives up only the try that the question named."""
        if control.table in [table.id for table in await self._earlier_tries(ctx, self.today)]:
            await ctx.change(control.table, give_up)
        await self._play_today(ctx)

    @on_tap(Tap.DAILY_TABLE)
    async def tap_table(self, ctx: Context, control: Control) -> None:
        await self._show_standings(
            ctx, date.fromisoformat(control.argument) if control.argument else self.today
        )

    @on_tap(Tap.SHARE)
    async def tap_share(self, ctx: Context, control: Control) -> None:
        table = await self.core.tables.get(control.table)
        if table.day is None or table.outcome is None or table.seat_of(ctx.person.id) is None:
            raise Refusal("refuse-unknown-game")
        ctx.charge(_SHARE_FLOOD_COST)
        screen, channel_id = share_screen(ctx.words, table), ctx.interaction.channel_id
        if ctx.interaction.guild_id is None:  # Nobody else reads a DM, so there it is a text to copy.
            await ctx.reply.whisper(screen.with_notice(ctx.words("daily-share-from-dm")))
            return
        first_here = False

        def note_channel(current: Table) -> Table:
            nonlocal first_here
            first_here = channel_id not in current.shared_in
            kept = current.shared_in[-_CHANNELS_REMEMBERED:]
            return current.but(shared_in=(*kept, channel_id)) if first_here else current

        await self.core.tables.change(table.id, note_channel)
        if not first_here or await ctx.reply.announce(screen) is None:
            await ctx.reply.whisper(screen.with_notice(ctx.words("daily-to-copy")))

    async def _play_today(self, ctx: Context) -> None:
        today = self.today
        if earlier := await self._earlier_tries(ctx, today):
            return await ctx.reply.go_to(earlier_try_screen(ctx.words, earlier[0]))
        table = await self._try(ctx, today)
        await self._enter(ctx, today)
        untouched = table.is_open and table.play is not None and not table.play.actions
        return await ctx.reply.show_panel(table, notice=daily_notice(ctx.words, table) if untouched else "")

    async def _try(self, ctx: Context, today: date) -> Table:
        """The person's one try, begun now if they have not had it."""
        user = ctx.person.id
        if await self.core.feature(DailyFeature).store.try_of(user, today) is None:
            seed, cards = await self.core.feature(DailyFeature).deals.of(today)
            table = DAILY_DEAL.new_try(ctx.person, ctx.interaction.guild_id, today, seed, cards)
            streak = (await self.core.feature(DailyFeature).store.habit(user, today)).streak
            with suppress(TryUsed):
                return await ctx.open(table.but(streak=streak))
        if (table_id := await self.core.feature(DailyFeature).store.try_of(user, today)) is None:
            raise Refusal("refuse-daily-erased", midnight=f"<t:{daily.end_of(today)}:R>")
        return await ctx.load(table_id)

    async def _earlier_tries(self, ctx: Context, today: date) -> list[Table]:
        own = await self.core.tables.of_user(ctx.person.id)
        return [table for table in own if table.day is not None and table.day < today]

    async def _enter(self, ctx: Context, day: date) -> None:
        if (guild_id := ctx.interaction.guild_id) is not None:
            await self.core.feature(DailyFeature).store.enter(ctx.person.id, day, guild_id, ctx.person.name)

    async def _show_standings(self, ctx: Context, day: date) -> None:
        if (guild_id := ctx.interaction.guild_id) is None:
            raise Refusal("refuse-daily-table-in-dm")
        await self._enter(ctx, day)
        standings = await self.core.feature(DailyFeature).store.standings(guild_id, day)
        await ctx.reply.go_to(standings_screen(ctx.words, standings, ctx.person.id))
