"""Finding opponents, and joining a table from outside its channel."""

from bot.features.lobby.open_tables import open_tables
from bot.features.lobby.opponents_screen import joined_screen, opponents_screen
from bot.interactions.context import Visit
from bot.table import lobby
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap


class OpponentsCog(FadaoCog):
    @on_tap(Tap.OPPONENTS)
    async def tap_opponents(self, visit: Visit, _control: Control) -> None:
        if visit.interaction.guild_id is None:
            raise Refusal("refuse-opponents-in-dm")
        await visit.go_to(opponents_screen(visit.words, await open_tables(visit)))

    @on_tap(Tap.JOIN_LISTED)
    async def tap_join_listed(self, visit: Visit, control: Control) -> None:
        table = await self.app.tables.get(control.table)
        if not visit.can_see(table.channel_id):
            raise Refusal("refuse-unknown-game")  # They could when it was listed.
        await visit.sit_down()
        await visit.go_to(joined_screen(visit.words, await visit.act(table.id, lobby.join)))
