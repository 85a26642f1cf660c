"""A player's home, games and settings."""

from bot.features.admin.settings import change_server_setting
from bot.features.home import settings_screen as personal
from bot.features.home.screens import Overview, games_screen, home_screen, more_screen
from bot.features.lobby.open_tables import open_tables
from bot.interactions.context import Visit
from bot.storage.preferences import Inbox
from bot.table.outcome import day_at
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language
from cogs.support.base import FadaoCog, on_tap, subcommand


class PersonalCog(FadaoCog):
    @subcommand("home", Tap.HOME)
    async def home(self, visit: Visit) -> None:
        app, user = self.app, visit.person.id
        naming = await app.tables.each(await app.tables.store.open_naming(user))
        overview = Overview(
            user,
            tables=await app.tables.of_user(user),
            invitations=[table for table in naming if any(each.user == user for each in table.invited)],
            lobbies=await open_tables(visit),
            habit=await app.daily.habit(user, day_at(app.wall_clock())),
            progress=await app.campaign.progress(user),
            has_played=await app.tables.store.has_played(user),
        )
        await visit.go_to(home_screen(visit.words, overview))

    @on_tap(Tap.MORE)
    async def tap_more(self, visit: Visit, _control: Control) -> None:
        await visit.go_to(more_screen(visit.words))

    @subcommand("games", Tap.GAMES)
    async def games(self, visit: Visit) -> None:
        tables = await self.app.tables.of_user(visit.person.id)
        await visit.go_to(games_screen(visit.words, tables, visit.person.id))

    @subcommand("settings", Tap.SETTINGS)
    async def settings(self, visit: Visit) -> None:
        await self._show_settings(visit)

    @on_tap(Tap.SETTING)
    async def tap_setting(self, visit: Visit, control: Control) -> None:
        setting, _, value = control.argument.partition(".")
        on = value == "1"
        affected = await self.app.tables.store.open_for_user(visit.person.id)
        if setting == personal.LANGUAGE:
            follows = visit.values[0] == personal.FOLLOW_DISCORD
            await visit.remember(chosen_language=None if follows else Language(visit.values[0]))
        elif setting == personal.DMS:
            await visit.remember(dms=on, inbox=Inbox.OPEN)
        elif setting == personal.TIPS:
            await visit.remember(tips=on, turns_played=0)
        elif setting == personal.FULL_TEXT:
            await visit.remember(full_text=on)
        else:
            await change_server_setting(visit, control.argument)
        for table_id in affected:
            self.app.reconcilers.wake(table_id)
        await self._show_settings(visit)

    async def _show_settings(self, visit: Visit) -> None:
        guild_id = visit.interaction.guild_id
        server = await self.app.servers.get(guild_id) if guild_id and visit.person.organiser else None
        await visit.go_to(personal.settings_screen(visit.words, visit.player, server))
