"""A process for slow work, so that it neither holds up a tap nor competes with one for the interpreter."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Worker:
    """Starts with its first job, and does one at a time."""

    def __init__(self, name: str, niceness: int, hung_after_seconds: float = 30) -> None:
        self._name = name
        self._niceness = niceness
        self._hung_after_seconds = hung_after_seconds
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. A worker that crashes or hangs is replaced and asked once more."""
        try:
            return await self._submit(function, *arguments)
        except BrokenExecutor:
            log.warning("The %s worker crashed; starting another", self._name)
            return await self._submit(function, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _submit(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _prepare, (self._niceness,))
        pool = self._pool
        try:
            job = pool.submit(_call_or_die, self._hung_after_seconds, partial(function, *arguments))
            return await asyncio.wrap_future(job)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise


def _call_or_die(seconds: float, job: Callable[[], Result]) -> Result:
    # This watchdog needs no GIL, and it logs where the job hung.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


def _prepare(niceness: int) -> None:
    # Ctrl+C reaches the whole process group, and the bot stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # A bot that is killed outright cannot stop its worker.
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
