"""Playing the seats that an AI holds."""

import logging
from functools import partial

import engine
from bot.services.ai_worker import AiWorker
from bot.services.tables import Tables
from bot.tables import moves
from bot.tables.model import Table
from engine import Action

log = logging.getLogger(__name__)


class AiSeats:
    def __init__(self, tables: Tables, ai_worker: AiWorker) -> None:
        self._tables = tables
        self._ai_worker = ai_worker
        self.paused = False

    async def move(self, table: Table) -> None:
        if not self.paused:
            action = await self._think(table)
            await self._tables.change(table.id, partial(_move, step=table.step, action=action))

    async def _think(self, table: Table) -> Action:
        level, view = table.active_seat.ai, engine.view(table.game, table.game.active)
        assert level is not None
        assert table.play is not None
        try:
            action = await self._ai_worker.decide(level, view, table.play.ai_seed + len(table.play.actions))
            engine.apply(table.game.copy(), action)
        except Exception:
            log.exception("Game %x: the AI failed, so a default move is made", table.id)
            return moves.default_action(view)
        return action


def _move(table: Table, step: int, action: Action) -> Table:
    # Its owner may have taken the seat back while the AI was thinking.
    return moves.play(table, action) if table.step == step and table.ai_to_move else table
