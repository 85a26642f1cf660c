"""This stops a worker's job once it has used its processor time, without losing the process."""

import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

_CHECK_SECONDS = 0.02


def run_limited(job: Callable[[], Result], seconds: float) -> tuple[Result, float]:
    """Return the job's result and the processor time that it took, or raise TimeoutError after `seconds`.

    This must run in a worker's main thread, whose SIGINT it takes over. The job may be stopped between
    any two lines, so it must be a pure calculation. The limit counts processor time, so that a busy
    machine does not make a light job look heavy.
    """
    began, finished, running = time.process_time(), threading.Event(), True

    def is_overdue() -> bool:
        return time.process_time() - began > seconds

    def interrupt(*_: object) -> None:
        # Ctrl+C reaches the whole process group, and must not stop a job that is within its time.
        if running and is_overdue():
            raise TimeoutError

    def watch() -> None:
        while running and not finished.wait(_CHECK_SECONDS):
            if is_overdue():
                signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=watch, daemon=True).start()
    try:
        return job(), time.process_time() - began
    finally:
        running = False
        finished.set()
