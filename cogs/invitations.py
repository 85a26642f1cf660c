"""Inviting people from a lobby, and answering an invitation."""

from bot.features.lobby.inviting import invite_to, members_with
from bot.features.lobby.settings_screen import invite_screen
from bot.interactions.context import Context
from bot.table import invitations, lobby
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class InvitationsCog(FadaoCog):
    @on_tap(Tap.INVITE)
    async def tap_invite(self, ctx: Context, control: Control) -> None:
        lobby.require_host(table := await ctx.load(control.table), ctx.person)
        if ctx.values:
            await invite_to(
                ctx, table, await members_with(ctx, map(int, ctx.values)), lambda current: current
            )
        else:
            await ctx.reply.privately(invite_screen(ctx.words, table))

    @on_tap(Tap.WITHDRAW_INVITATION)
    async def tap_withdraw(self, ctx: Context, control: Control) -> None:
        table = await ctx.act(control.table, invitations.withdraw, int(control.argument))
        await ctx.reply.privately(invite_screen(ctx.words, table))

    @on_tap(Tap.ACCEPT_INVITATION)
    async def tap_accept(self, ctx: Context, control: Control) -> None:
        await ctx.sit_down()
        await ctx.reply.show(await ctx.act(control.table, invitations.accept))

    @on_tap(Tap.DECLINE_INVITATION)
    async def tap_decline(self, ctx: Context, control: Control) -> None:
        await ctx.reply.show(await ctx.act(control.table, invitations.decline))
