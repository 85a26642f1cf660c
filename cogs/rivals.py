"""These buttons open the ladder of rivals and start a game from it."""

from bot.features.rivals.feature import RivalsFeature
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class RivalsCog(FadaoCog):
    @on_tap(Tap.RIVALS)
    async def tap_rivals(self, ctx: Context, _control: Control) -> None:
        await self.core.feature(RivalsFeature).show(ctx)

    @on_tap(Tap.RIVAL)
    async def tap_rival(self, ctx: Context, _control: Control) -> None:
        await self.core.feature(RivalsFeature).show(ctx, next(iter(ctx.values), None))

    @on_tap(Tap.CHALLENGE)
    async def tap_challenge(self, ctx: Context, control: Control) -> None:
        await self.core.feature(RivalsFeature).challenge(ctx, control.argument)
