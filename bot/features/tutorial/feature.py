"""The tutorial teaches the game in ten short lessons."""

from bot.core import Feature
from bot.features.tutorial.mode import Tutorial
from bot.interactions.context import Context
from bot.table.model import Table

__all__ = ["Tutorial", "TutorialFeature"]


class TutorialFeature(Feature):
    modes = (Tutorial,)

    async def resume_or_begin(self, ctx: Context) -> Table:
        async with ctx.beginning_lock():
            for table in await self.core.tables.of_user(ctx.person.id):
                if isinstance(table.mode, Tutorial):
                    return table
            return await ctx.open(Tutorial().new_table(ctx.person, ctx.interaction.guild_id))
