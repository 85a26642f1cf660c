"""Routing taps by custom id. No view is kept in memory, so every button outlives a restart."""

import inspect
from functools import cached_property

import discord
from discord.ext import commands

from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Screen
from cogs.support.base import FadaoCog, Handler, on_tap
from cogs.support.dispatch import receive
from cogs.support.visit import Visit


class TapsCog(FadaoCog):
    @cached_property
    def handlers(self) -> dict[Tap, Handler]:
        return {
            function.__dict__["tap"]: getattr(cog, name)
            for cog in self.bot.cogs.values()
            for name, function in inspect.getmembers(type(cog), inspect.isfunction)
            if "tap" in function.__dict__
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await receive(self.app, interaction, self._route)

    @on_tap(Tap.DISMISS)
    async def dismiss(self, visit: Visit, _control: Control) -> None:
        await visit.reply.privately(Screen(visit.words("cancelled")))

    async def _route(self, visit: Visit) -> None:
        control = Control.parse(str(dict(visit.interaction.data or {}).get("custom_id")))
        if control is None:
            raise Refusal("refuse-unknown-button")
        await self.handlers[control.tap](visit, control)
