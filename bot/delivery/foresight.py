"""Drawing ahead the picture that the next answer would have to wait for. It stays a secret until that tap."""

from contextlib import suppress
from dataclasses import dataclass

import engine
from bot.delivery.messages import Messages
from bot.delivery.panels import Panels
from bot.modes import mode_of
from bot.tables.model import Status, Table
from bot.tables.refusal import Refusal
from bot.ui.screens.panel import hand_picture, still_open
from bot.ui.screens.parts import board_picture
from engine import END_TURN, Action


@dataclass
class Foresight:
    _panels: Panels
    _messages: Messages

    async def look_ahead(self, table: Table, *, new_turn: bool) -> None:
        """Whoever has used Hand before opens each turn with it, and a turn ends when all is spent."""
        if table.status is not Status.PLAYING or (user := table.active_seat.player) is None:
            return
        if new_turn and table.channel_id is not None and self._panels.is_open_for(table, user):
            await self._draw_panel(table, user)
        view = engine.view(table.game, table.game.active)
        # Otherwise End turn keeps the table's picture, for which no answer waits.
        shows_hand = view.seat_count > 1 and not view.switches.passing
        if shows_hand and view.question is None and not still_open(view):
            await self.expect(table, user, END_TURN)

    async def expect(self, table: Table, user: int, action: Action) -> None:
        with suppress(Refusal):
            # A result cannot be drawn before the commit has added the outcome.
            if (after := mode_of(table).play(table, action)).is_open:
                await self._draw_panel(after, user)

    async def _draw_panel(self, table: Table, user: int) -> None:
        await self._messages.outbox.after_answers()
        reader = await self._panels.reader(table.guild_id, user)
        if reader.pictures:
            words, scene = reader.words, table.seen_from(table.seat_played_by(user))
            picture = board_picture(words, scene) if scene.my_turn else hand_picture(words, scene.view)
            await self._messages.pictures.draw_ahead(picture)
