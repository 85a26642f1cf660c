"""This command starts or resumes the tutorial."""

from bot.interactions.context import Context
from bot.modes import TUTORIAL, mode_of
from bot.ui.screens.controls import Tap
from cogs.support.base import FadaoCog, subcommand


class TutorialCog(FadaoCog):
    @subcommand("tutorial", Tap.TUTORIAL)
    async def tutorial(self, ctx: Context) -> None:
        """Resumes an unfinished tutorial, if there is one."""
        own = await self.core.tables.of_user(ctx.person.id)
        table = next((table for table in own if mode_of(table) is TUTORIAL), None)
        await ctx.reply.show_panel(
            table or await ctx.open(TUTORIAL.begin(ctx.person, ctx.interaction.guild_id))
        )
