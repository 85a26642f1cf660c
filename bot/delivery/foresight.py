"""Drawing ahead the picture that the next answer would have to wait for. It stays a secret until that tap."""

from contextlib import suppress
from dataclasses import dataclass

import engine
from bot.delivery.messages import Messages
from bot.delivery.panels import Panels
from bot.modes import mode_of
from bot.tables.model import Status, Table
from bot.tables.refusal import Refusal
from bot.ui.screens.panel import still_open
from bot.ui.screens.private import private_screen
from engine import END_TURN, Action


@dataclass
class Foresight:
    _panels: Panels
    _messages: Messages

    async def expect_end_of_turn(self, table: Table) -> None:
        """Once nothing is left to pay for. A panel that must then wait for others shows the new hand."""
        if table.status is not Status.PLAYING or table.game.seat_count == 1:
            return
        view = engine.view(table.game, table.game.active)
        if view.question is None and not view.switches.passing and not still_open(view):
            await self.expect(table, END_TURN)

    async def expect(self, table: Table, action: Action) -> None:
        if (user := table.active_seat.player) is None:
            return
        await self._messages.outbox.after_answers()
        reader = await self._panels.reader(table.guild_id, user)
        with suppress(Refusal):
            after = mode_of(table).play(table, action)
            # A result cannot be drawn before the commit has added the outcome.
            if after.is_open and (picture := private_screen(after, reader).picture) is not None:
                await self._messages.pictures.draw_ahead(picture)
