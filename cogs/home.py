"""These commands and buttons show a player's home, games and settings."""

from bot.features.home import workflow
from bot.features.home.screens import games_screen, more_screen
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class HomeCog(FadaoCog):
    @subcommand("home", Tap.HOME)
    async def home(self, ctx: Context) -> None:
        await workflow.show_home(ctx)

    @on_tap(Tap.MORE)
    async def tap_more(self, ctx: Context, _control: Control) -> None:
        await ctx.reply.go_to(more_screen(ctx.words))

    @subcommand("games", Tap.GAMES)
    async def games(self, ctx: Context) -> None:
        tables = await self.core.tables.of_user(ctx.person.id)
        await ctx.reply.go_to(games_screen(ctx.words, tables, ctx.person.id))

    @subcommand("settings", Tap.SETTINGS)
    async def settings(self, ctx: Context) -> None:
        await workflow.show_settings(ctx)

    @on_tap(Tap.SETTING)
    async def tap_setting(self, ctx: Context, control: Control) -> None:
        await workflow.change_setting(ctx, control)
