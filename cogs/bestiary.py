"""These buttons open the bestiary's pages and entries."""

from bot.features.bestiary import workflow
from bot.features.lobby.feature import open_with_an_ai
from bot.interactions.card_sets import card_set_named
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class BestiaryCog(FadaoCog):
    @on_tap(Tap.BESTIARY)
    async def tap_bestiary(self, ctx: Context, control: Control) -> None:
        if control.table:
            await workflow.show_after_game(ctx, control.table)
        else:
            await workflow.show_page(ctx, control.argument)

    @on_tap(Tap.CREATURE)
    async def tap_creature(self, ctx: Context, _control: Control) -> None:
        await workflow.show_creature(ctx, next(iter(ctx.values), ""))

    @on_tap(Tap.HUNT)
    async def tap_hunt(self, ctx: Context, control: Control) -> None:
        await open_with_an_ai(ctx, await card_set_named(ctx, control.argument))
