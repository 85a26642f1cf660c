"""Inviting people from a lobby, and answering an invitation."""

from bot.features.lobby.inviting import invite_to, members_with
from bot.features.lobby.settings_screen import invite_screen
from bot.interactions.context import Visit
from bot.table import invitations, lobby
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class InvitationsCog(FadaoCog):
    @on_tap(Tap.INVITE)
    async def tap_invite(self, visit: Visit, control: Control) -> None:
        lobby.require_host(table := await visit.load(control.table), visit.person)
        if visit.values:
            await invite_to(
                visit, table, await members_with(visit, map(int, visit.values)), lambda current: current
            )
        else:
            await visit.reply.privately(invite_screen(visit.words, table))

    @on_tap(Tap.WITHDRAW_INVITATION)
    async def tap_withdraw(self, visit: Visit, control: Control) -> None:
        table = await visit.act(control.table, invitations.withdraw, int(control.argument))
        await visit.reply.privately(invite_screen(visit.words, table))

    @on_tap(Tap.ACCEPT_INVITATION)
    async def tap_accept(self, visit: Visit, control: Control) -> None:
        await visit.sit_down()
        await visit.show(await visit.act(control.table, invitations.accept))

    @on_tap(Tap.DECLINE_INVITATION)
    async def tap_decline(self, visit: Visit, control: Control) -> None:
        await visit.show(await visit.act(control.table, invitations.decline))
