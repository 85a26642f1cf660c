"""A process for slow work, so that it neither holds up a tap nor competes with one for the interpreter."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from functools import cache, partial
from importlib.machinery import ModuleSpec
from multiprocessing import resource_tracker
from typing import Any, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

from bot.runtime.memory import give_back_memory
from bot.runtime.priority import give_way

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Worker:
    """Starts with its first job, and does one at a time.

    With `jobs_at_hand` above one, the next job is sent while the last is done, so the process never waits.
    """

    def __init__(
        self, name: str, niceness: int, hung_after_seconds: float = 30, jobs_at_hand: int = 1
    ) -> None:
        self._new_pool = partial(
            ProcessPool, 1, initializer=partial(_prepare, niceness), context=_lean_spawn()
        )
        self._pool, self._stopped = self._new_pool(), futures.Future[Any]()
        self._name = name
        self._patience = hung_after_seconds
        self._queue = futures.ThreadPoolExecutor(jobs_at_hand, name)
        self._replacing = threading.Lock()
        self._closed: futures.Future[Any] = futures.Future()

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. A worker that crashes or hangs is replaced and asked once more."""
        return await asyncio.wrap_future(self._queue.submit(self._ask, partial(function, *arguments)))

    def rest(self) -> None:
        """End the process once its job is done. The next job starts another."""
        self._queue.submit(lambda: self._replace_pool(self._pool))

    def close(self) -> None:
        if not self._closed.done():
            self._closed.set_result(None)
            self.rest()

    def _ask(self, job: Callable[[], Result]) -> Result:
        for _ in range(2):
            with self._replacing:
                pool, stopped = self._pool, self._stopped
                answer = pool.schedule(job) if not self._closed.done() and pool.active else None
            if answer is not None:
                # The pool's own time-out starts when the job is taken, which a frozen worker never does.
                futures.wait([answer, stopped, self._closed], self._patience, futures.FIRST_COMPLETED)
                if answer.done() and not isinstance(
                    answer.exception(), ProcessExpired | futures.BrokenExecutor
                ):
                    return answer.result()
            if self._closed.done():
                raise futures.CancelledError  # Not a failure, for which the caller might make a default move.
            log.warning("The %s worker crashed or hung; starting another", self._name)
            self._replace_pool(pool)
        raise futures.BrokenExecutor(f"the {self._name} worker failed twice")

    def _replace_pool(self, failed: ProcessPool) -> None:
        with self._replacing:
            if self._pool is failed:
                failed.stop()  # type: ignore[no-untyped-call]
                failed.join()
                self._stopped.set_result(None)  # A stopped pool never answers the other job at hand.
                self._pool, self._stopped = self._new_pool(), futures.Future()


class _RoomySpawn(multiprocessing.context.SpawnContext):
    def Pipe(self, duplex: bool = True) -> tuple[Any, Any]:  # noqa: N802
        """A two-way one is a socket, which holds a whole picture, so the worker need not wait to send it."""
        return super().Pipe(duplex=True)


@cache
def _lean_spawn() -> multiprocessing.context.SpawnContext:
    # A spawned process imports the main module again, unless that has this name. No job needs it.
    sys.modules["__main__"].__spec__ = ModuleSpec("__main__", None)
    # The tracker is a process of 12 MB, only to delete four tiny semaphores after a kill -9.
    resource_tracker._resource_tracker._fd = os.open(os.devnull, os.O_WRONLY)  # type: ignore[attr-defined]
    return _RoomySpawn()


def _prepare(niceness: int) -> None:
    # This may reach the whole process group, and the bot still needs its workers while it finishes.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    give_way(niceness)
    threading.Thread(target=_tidy_until_orphaned, daemon=True).start()


def _tidy_until_orphaned() -> None:
    while (bot := multiprocessing.parent_process()) and bot.is_alive():
        give_back_memory()
        bot.join(timeout=1)
    os._exit(0)
