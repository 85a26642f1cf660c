"""Drawing pictures off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.screens.screen import Picture

log = logging.getLogger(__name__)

_MOST_WAITING = 50


class Painter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "painter")
        self._waiting = 0

    async def paint(self, picture: Picture) -> bytes | None:
        """None when the painter is swamped or fails: the embed says all that the picture would."""
        if self._waiting >= _MOST_WAITING:
            return None
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
