"""Routing taps by custom id. No view is kept in memory, so every button outlives a restart."""

import inspect
from functools import cached_property, partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.interactions.context import Visit
from bot.interactions.dispatch import receive
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import notice_screen
from cogs.support.base import FadaoCog, Handler, on_tap


async def _as_button(command: Handler, cog: object, visit: Visit, _control: Control) -> None:
    await command(cog, visit)


class TapsCog(FadaoCog):
    @cached_property
    def handlers(self) -> dict[Tap, Handler]:
        return {
            tap: getattr(cog, name)
            for cog in self.bot.cogs.values()
            for name, function in inspect.getmembers(type(cog), inspect.isfunction)
            for tap in getattr(function, "taps", ())
        } | {
            command.extras["button"]: partial(_as_button, command.extras["handler"], command.binding)
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command) and command.extras["button"]
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await receive(self.app, interaction, self._route)

    @on_tap(Tap.DISMISS)
    async def dismiss(self, visit: Visit, control: Control) -> None:
        """Cancel leads back to the game that the question was about."""
        table, user = await visit.load(control.table) if control.table else None, visit.person.id
        if table is not None and table.play is not None and table.seat_of(user) is not None:
            await visit.show_panel(table)
        else:
            await visit.reply.privately(notice_screen(visit.words, visit.words("cancelled"), table, user))

    async def _route(self, visit: Visit) -> None:
        control = Control.parse(visit.data.get("custom_id", ""))
        if control is None:
            raise Refusal("refuse-unknown-button")
        await self.handlers[control.tap](visit, control)
