"""AI search, in a process of its own so that it never holds up a tap."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from engine import Action, View
from engine.ai import Level, decide

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Thinker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def decide(self, level: Level, view: View, seed: int) -> Action:
        if level is not Level.HARD:
            return decide(level, view, seed)
        try:
            return await self.run(decide, level, view, seed)
        except BrokenExecutor:
            log.warning("The AI worker crashed twice, so `normal` makes this move")
            return decide(Level.NORMAL, view, seed)

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function in the worker. A crashed worker is replaced and asked once more."""
        try:
            return await self._submit(function, *arguments)
        except BrokenExecutor:
            log.warning("The AI worker crashed; starting another")
            return await self._submit(function, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _submit(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_worker)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # A bot that is killed outright cannot stop its worker.
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
