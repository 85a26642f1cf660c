"""Where an AI's move is worked out: `hard` and `master` each in a process, the other levels on the spot."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor

from bot.runtime.worker import Worker
from engine import Action, View
from engine.ai import Level, decide

log = logging.getLogger(__name__)

MASTERS_IDLE_SECONDS = 120.0


class MastersLane(Worker):
    """It gets the processor only when nobody else wants it, and holds memory only while a master plays."""

    def __init__(self) -> None:
        # At this priority, a busy machine can keep a healthy process waiting for long.
        super().__init__("master AI", niceness=19, hung_after_seconds=120)
        self._one_move = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def decide(self, view: View, seed: int) -> Action:
        async with self._one_move:
            if self._idle is not None:
                self._idle.cancel()
            try:
                return await self.run(decide, Level.MASTER, view, seed)
            finally:
                self._idle = asyncio.get_running_loop().call_later(MASTERS_IDLE_SECONDS, self.rest)


class AiWorker(Worker):
    def __init__(self) -> None:
        super().__init__("AI", niceness=10)
        self._one_move = asyncio.Lock()
        self.masters = MastersLane()

    async def decide(self, level: Level, view: View, seed: int) -> Action:
        try:
            if level is Level.MASTER:
                return await self.masters.decide(view, seed)
            if level is Level.HARD:
                # Games queue here and not in the worker, so that a player's hint waits for one move at most.
                async with self._one_move:
                    return await self.run(decide, level, view, seed)
        except BrokenExecutor:
            log.warning("An AI worker crashed twice, so `tough` makes this move")
            level = Level.TOUGH
        return decide(level, view, seed)

    def close(self) -> None:
        self.masters.close()
        super().close()
