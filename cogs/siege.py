"""The way into a siege by buttons."""

from bot.features.lobby import opening
from bot.features.siege.feature import SiegeFeature
from bot.features.siege.screens import siege_screen
from bot.interactions.context import Context
from bot.table import lobby, moves
from bot.table.model import Status, Table
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap
from engine.variants.siege import DIFFICULTIES

_WINS_FOR_EACH_DIFFICULTY = 2


class SiegeCog(FadaoCog):
    @on_tap(Tap.SIEGE)
    async def tap_siege(self, ctx: Context, _control: Control) -> None:
        guild_id = ctx.interaction.guild_id
        await ctx.reply.go_to(
            siege_screen(ctx.words, None if guild_id is None else await self._best_wins(guild_id))
        )

    @on_tap(Tap.PLAY_SIEGE)
    async def tap_play_siege(self, ctx: Context, control: Control) -> None:
        """A new lobby with an AI partner, or the lobby that the person already hosts here."""
        difficulty, here = opening.difficulty_in(control), await opening.lobby_at_hand(ctx)
        if here is None or here.status is not Status.LOBBY or here.host != ctx.person.id:
            return await opening.open_with_an_ai(ctx, difficulty=difficulty)
        ctx.charge(opening.LOBBY_FLOOD_COST)
        table = await ctx.act(
            here.id, lambda t, by: moves.repost(lobby.set_options(t, by, difficulty=difficulty))
        )
        return await (
            ctx.reply.say(ctx.words("lobby-opened")) if table.channel_id else ctx.reply.show_panel(table)
        )

    async def _best_wins(self, guild_id: int) -> list[Table]:
        found = []
        for difficulty in reversed(DIFFICULTIES):
            found += await self.core.feature(SiegeFeature).store.best_wins(
                guild_id, difficulty, _WINS_FOR_EACH_DIFFICULTY
            )
        return await self.core.tables.each(found)
