"""Noticing SIGTERM and Ctrl+C, from before there is an event loop and on Windows too."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

# SIGHUP comes when the terminal closes. SIGBREAK is Ctrl+Break, on Windows alone.
_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class StopRequest:
    def __init__(self) -> None:
        self.made = False

    @contextmanager
    def listening(self) -> Iterator[Self]:
        with ExitStack() as undo:
            for number in _SIGNALS if threading.current_thread() is threading.main_thread() else ():
                if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:  # As by nohup.
                    undo.callback(signal.signal, number, signal.signal(number, self._note))
            yield self

    def _note(self, _number: int, _frame: object) -> None:
        self.made = True
