"""Slow work runs in another process, so that it never holds up a tap."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_CRASHES = (ProcessExpired, futures.BrokenExecutor)


class Worker:
    """The process starts with the first job, and does one job at a time."""

    def __init__(self, name: str, niceness: int, hung_after_seconds: float = 30) -> None:
        self._name, self._niceness, self._patience = name, niceness, hung_after_seconds
        self._pool = self._new_pool()
        self._queue = futures.ThreadPoolExecutor(1, name)
        self._closed: futures.Future[Any] = futures.Future()

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. A worker that crashes or hangs is replaced and asked once more."""
        return await asyncio.wrap_future(self._queue.submit(self._ask, partial(function, *arguments)))

    def rest(self) -> None:
        """End the process once its job is done. The next job starts another."""
        self._queue.submit(self._replace_pool)

    def close(self) -> None:
        if not self._closed.done():
            self._closed.set_result(None)
            self.rest()

    def _ask(self, job: Callable[[], Result]) -> Result:
        for _ in range(2):
            if not self._closed.done() and self._pool.active:
                answer = self._pool.schedule(job)
                # Pebble's own time-out starts when the job is taken, which a frozen worker never does.
                futures.wait([answer, self._closed], self._patience, futures.FIRST_COMPLETED)
                if answer.done() and not isinstance(answer.exception(), _CRASHES):
                    return answer.result()
            if self._closed.done():
                # This is no failure, so the caller must not make a default move in its place.
                raise futures.CancelledError
            log.warning("The %s worker crashed or hung; starting another", self._name)
            self._replace_pool()
        raise futures.BrokenExecutor(f"the {self._name} worker failed twice")

    def _new_pool(self) -> ProcessPool:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPool(1, initializer=partial(_prepare, self._niceness), context=spawn)

    def _replace_pool(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()
        self._pool = self._new_pool()


def _prepare(niceness: int) -> None:
    # SIGTERM may reach the whole process group, and the bot still needs its workers while it finishes.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
    os._exit(0)
