"""This command and its button begin or resume the tutorial."""

from bot.features.tutorial.feature import TutorialFeature
from bot.interactions.context import Context
from bot.ui.screens.controls import Tap
from cogs.support.base import FadaoCog, subcommand


class TutorialCog(FadaoCog):
    @subcommand("tutorial", Tap.TUTORIAL)
    async def tutorial(self, ctx: Context) -> None:
        await ctx.reply.show_panel(await self.core.feature(TutorialFeature).resume_or_begin(ctx))
