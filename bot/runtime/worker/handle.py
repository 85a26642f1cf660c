"""The bot's end of a worker."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple, cast

log = logging.getLogger(__name__)

_PIPE_BYTES = 2**19
"""Room for a whole picture, so that the two processes need not take turns to pass it."""

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class _RemoteTraceback(Exception):
    """Where in the worker an error arose."""


class Worker:
    """Starts with its first job, and does one at a time."""

    def __init__(self, name: str, niceness: int, hung_after_seconds: float = 30) -> None:
        self._name = name
        self._command = [
            sys.executable,
            "-P",
            "-m",
            "bot.runtime.worker.loop",
            str(niceness),
            str(hung_after_seconds),
        ]
        self._thread = ThreadPoolExecutor(1, name)
        self._closed = False
        self.process: subprocess.Popen[bytes] | None = None

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. A worker that crashes or hangs is replaced and asked once more."""
        job = pickle.dumps(partial(function, *arguments))
        for _ in range(2):
            answer = None if self._closed else await asyncio.wrap_future(self._thread.submit(self._ask, job))
            if self._closed:
                raise asyncio.CancelledError  # Not a failure, for which the caller might make a default move.
            if answer is not None:
                result, trace = pickle.loads(answer)
                if trace is not None:
                    raise result from _RemoteTraceback(trace)
                return cast(Result, result)
            log.warning("The %s worker crashed; starting another", self._name)
        raise BrokenExecutor(f"the {self._name} worker crashed twice")

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            if (process := self.process) is not None:
                process.kill()
            self._thread.submit(self._dismiss)
            self._thread.shutdown(wait=False)

    def _ask(self, job: bytes) -> bytes | None:
        """None if the process died."""
        if self._closed:
            return None
        if self.process is None:
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
            self.process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                pipesize=_PIPE_BYTES,
            )
        jobs, answers = self.process.stdin, self.process.stdout
        assert jobs is not None
        assert answers is not None
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            return cast(bytes, pickle.load(answers))
        except (OSError, EOFError, pickle.UnpicklingError):
            self._dismiss()
            return None

    def _dismiss(self) -> None:
        if (process := self.process) is not None:
            self.process = None
            with suppress(OSError), process:  # Leaving closes the pipes and waits.
                process.kill()
