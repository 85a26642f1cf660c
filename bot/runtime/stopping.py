"""`StopRequest` notices SIGTERM and Ctrl+C, even on Windows and before there is an event loop."""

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
                # Under nohup, SIGHUP is ignored, and it must stay so.
                if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:
                    undo.callback(signal.signal, number, signal.signal(number, self._note))
            yield self

    def _note(self, _number: int, _frame: object) -> None:
        self.made = True
