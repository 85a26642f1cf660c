"""These buttons let people join, answer and leave a server's queue."""

import discord
from discord.ext import commands

from bot.features.queue import model as queuing
from bot.features.queue.actions import change_and_show, join, queue_here
from bot.features.queue.screens import queue_screen
from bot.interactions.context import Context
from bot.table.model import Pace
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class QueueCog(FadaoCog):
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def look_again(self, _before: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        """The bot may now be able to call someone whom it had to pass over."""
        self.core.activity_jobs.wake(after.guild.id)

    @on_tap(Tap.QUEUE)
    async def tap_queue(self, ctx: Context, _control: Control) -> None:
        await ctx.reply.go_to(queue_screen(ctx.words, await queue_here(ctx), ctx.person.id))

    @on_tap(Tap.QUEUE_JOIN)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        await join(ctx, int(ctx.values[0]) or None, Pace(control.argument))

    @on_tap(Tap.QUEUE_HERE)
    async def tap_here(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await change_and_show(ctx, lambda queue: queuing.confirm(queue, user, number, self.core.wall_clock()))

    @on_tap(Tap.QUEUE_AI)
    async def tap_ai(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await change_and_show(ctx, lambda queue: queuing.accept_ai(queue, user, number, self.core.now()))

    @on_tap(Tap.QUEUE_LEAVE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        user, number = ctx.person.id, int(control.argument, 16)
        await change_and_show(ctx, lambda queue: queuing.leave(queue, user, number), ctx.words("queue-left"))
