"""An organiser sets up the server's daily post."""

from bot.features.daily_post import actions
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class DailyPostCog(FadaoCog):
    @on_tap(Tap.DAILY_POST)
    async def tap_page(self, ctx: Context, _control: Control) -> None:
        await actions.show(ctx)

    @on_tap(Tap.DAILY_POST_SET)
    async def tap_setting(self, ctx: Context, control: Control) -> None:
        await actions.change_and_show(ctx, control.argument)
