"""Playing the seats that an AI holds."""

import logging
from functools import partial
from typing import Protocol

import engine
from bot.runtime.background import Background
from bot.runtime.right_of_way import RightOfWay
from bot.services.ai_worker import AiWorker
from bot.services.tables import Tables
from bot.storage.database import StorageError
from bot.tables import moves
from bot.tables.model import Table
from bot.tables.refusal import Refusal
from engine import Action

log = logging.getLogger(__name__)


class Messenger(Protocol):
    def refresh(self, table_id: int) -> None: ...

    def retry_later(self, table_id: int) -> None: ...


class AiSeats:
    def __init__(
        self,
        tables: Tables,
        ai_worker: AiWorker,
        background: Background,
        messenger: Messenger,
        right_of_way: RightOfWay,
    ) -> None:
        self._tables = tables
        self._ai_worker = ai_worker
        self._background = background
        self._messenger = messenger
        self._right_of_way = right_of_way
        self._playing: set[int] = set()
        self.paused = False

    def wake(self, table_id: int) -> None:
        """Play until it is a person's turn, which it may be already; then have the table shown."""
        if table_id not in self._playing:
            self._playing.add(table_id)
            self._background.spawn(self._play(table_id))

    async def _play(self, table_id: int) -> None:
        try:
            while (table := await self._tables.get(table_id)).ai_to_move and not self.paused:
                await self._right_of_way.give_way()
                action = await self._think(table)
                await self._tables.change(table_id, partial(_move, step=table.step, action=action))
        except Refusal:
            pass  # A damaged game, which is set aside.
        except StorageError as error:
            log.warning("Game %x: an AI move was not saved: %s", table_id, error)
            self._messenger.retry_later(table_id)
        finally:
            self._playing.discard(table_id)
        self._messenger.refresh(table_id)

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
