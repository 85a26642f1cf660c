"""Noticing SIGTERM and Ctrl+C, from before there is an event loop and on Windows too."""

import signal


class StopRequest:
    def __init__(self) -> None:
        self.made = False

    def listen(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):  # The last is Ctrl+Break, on Windows alone.
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, _number: int, _frame: object) -> None:
        self.made = True
