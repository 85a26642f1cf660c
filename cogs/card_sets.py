"""This command and its buttons manage a server's own card sets."""

import discord

from bot.features.card_sets import workflow
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class CardSetsCog(FadaoCog):
    @subcommand("admin cards", Tap.SETS)
    async def cards(self, ctx: Context, file: discord.Attachment | None = None) -> None:
        await (workflow.show_list(ctx) if file is None else workflow.upload(ctx, file))

    @on_tap(Tap.SHOW_SET)
    async def tap_show(self, ctx: Context, _control: Control) -> None:
        await workflow.show_set(ctx, ctx.values[0])

    @on_tap(Tap.ASK_TO_REMOVE_SET)
    async def tap_ask(self, ctx: Context, control: Control) -> None:
        await workflow.ask_to_remove(ctx, control.argument)

    @on_tap(Tap.REMOVE_SET)
    async def tap_remove(self, ctx: Context, control: Control) -> None:
        await workflow.remove(ctx, control.argument)
