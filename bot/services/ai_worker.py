"""Where an AI's move is worked out: `hard` in a worker, the other levels on the spot."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor

from bot.runtime.worker import Worker
from engine import Action, View
from engine.ai import Level, decide

log = logging.getLogger(__name__)


class AiWorker(Worker):
    def __init__(self) -> None:
        super().__init__("AI", niceness=10)
        self._one_move = asyncio.Lock()

    async def decide(self, level: Level, view: View, seed: int) -> Action:
        if level is not Level.HARD:
            return decide(level, view, seed)
        try:
            # Games queue here and not in the worker, so that a player's hint waits for one move at most.
            async with self._one_move:
                return await self.run(decide, level, view, seed)
        except BrokenExecutor:
            log.warning("The AI worker crashed twice, so `normal` makes this move")
            return decide(Level.NORMAL, view, seed)
