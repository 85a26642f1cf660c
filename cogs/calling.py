"""A lobby's call for players, which pings the server's role."""

from bot.services.role_pings import next_ping_at
from bot.tables.refusal import Refusal
from bot.ui.screens.calling import call_screen, wants_players
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap
from cogs.support.visit import Visit


class CallingCog(FadaoCog):
    @on_tap(Tap.CALL_PLAYERS)
    async def tap_call(self, visit: Visit, control: Control) -> None:
        table = await visit.load(control.table)
        if table.seat_of(visit.person.id) is None:
            raise Refusal("refuse-not-seated")
        if not wants_players(table):
            raise Refusal("refuse-stale")
        assert table.guild_id is not None
        assert table.channel_id is not None
        occasion = f"{table.id}:call:{visit.interaction.id}"
        if (role := await self.app.role_pings.claim(table.guild_id, "table", occasion)) is None:
            server = await self.app.servers.get(table.guild_id)
            if server.ping_role is None:
                raise Refusal("refuse-no-role")
            raise Refusal("refuse-pinged-lately", when=f"<t:{int(next_ping_at(server, 'table'))}:R>")
        if await visit.reply.announce(screen := call_screen(table).calling(role)) is None:
            await self.app.messages.post(table.channel_id, screen, occasion)
