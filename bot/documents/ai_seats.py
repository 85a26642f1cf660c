"""This plays the seats that an AI holds, and the rest of a game whose time is up."""

import asyncio
import logging
import time
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

import engine
from bot.documents.ai_worker import AiWorker, TooHeavy, is_custom, server_of
from bot.documents.tables import Tables
from bot.runtime.time_share import TimeShare
from bot.table import moves
from bot.table.model import Table
from engine import Action, View
from engine.ai import decide
from engine.ai.playing_out import remaining_actions

log = logging.getLogger(__name__)


class AiSeats:
    def __init__(self, tables: Tables, ai_worker: AiWorker) -> None:
        self._tables = tables
        self._ai_worker = ai_worker
        # A custom set can have turns of a thousand quick moves, and each is a commit on the event loop.
        self._commit_share = TimeShare(0.05, burst_seconds=2)
        self.paused = False

    async def move(self, table: Table) -> None:
        if is_custom(table.cards):
            await asyncio.sleep(self._commit_share.wait_seconds(server_of(table)))
        if self.paused:
            return
        action = await self._think(table)
        began = time.thread_time()
        await self._tables.change(table.id, partial(_move, step=table.step, action=action))
        if is_custom(table.cards):
            self._commit_share.charge(server_of(table), time.thread_time() - began)

    async def play_out(self, table: Table) -> list[Action]:
        """Return the moves with which an AI ends the game for every seat, or none if that takes too long."""
        assert table.play is not None
        try:
            return await self._ai_worker.run_for(table, remaining_actions, table.game, table.play.ai_seed)
        except (TooHeavy, BrokenExecutor):
            log.warning("Game %x could not be played out in time", table.id)
            return []

    async def _think(self, table: Table) -> Action:
        view = engine.view(table.game, table.game.active)
        try:
            action = await self._decide(table, view)
            engine.apply(table.game.copy(), action)
        except Exception:
            log.exception("Game %x: the AI failed, so a default move is made", table.id)
            return moves.default_action(view)
        return action

    async def _decide(self, table: Table, view: View) -> Action:
        """Where the set is too heavy for the seat's level, `baseline` moves, since it plans nothing."""
        player = table.active_seat.ai_player
        assert player is not None
        assert table.play is not None
        seed = table.play.ai_seed + len(table.play.actions)
        with suppress(TooHeavy):
            return await self._ai_worker.decide(table, player, view, seed)
        return await self._ai_worker.run_for(table, decide, "baseline", view, seed)


def _move(table: Table, step: int, action: Action) -> Table:
    # Its owner may have taken the seat back while the AI was thinking.
    return moves.play(table, action) if table.step == step and table.ai_to_move else table
