"""The game clock runs only while players can make a move, so no outage counts against anybody."""

from collections.abc import Callable

from bot.storage.database import Database

WallClock = Callable[[], float]

LONGEST_GAP_SECONDS = 10
"""At most this much time counts between two saves. Beyond it, the machine slept or the disk failed."""

_STORE = "INSERT OR REPLACE INTO clock VALUES (1, ?)"
_ROOM_FOR_A_GAME = "INSERT OR REPLACE INTO clock VALUES (1, zeroblob(256 * 1024))"


class GameClock:
    def __init__(self, database: Database, wall_clock: WallClock) -> None:
        self._database = database
        self._wall_clock = wall_clock
        self._elapsed = 0.0
        self._running_since: float | None = None
        self._skipped = 0.0
        self._doubts_disk = False

    async def restore(self) -> None:
        for (elapsed,) in await self._database.rows("SELECT game_time FROM clock"):
            self._elapsed = elapsed

    async def store(self) -> None:
        """Save the time, every few seconds. A crash loses those seconds, in the waiting player's favour."""
        skipped, self._skipped = self._skipped, 0
        since, moment = self._running_since, self._wall_clock()
        elapsed = self._elapsed + self._gap(LONGEST_GAP_SECONDS + skipped)
        if self._doubts_disk:
            # On a full disk this small row may still fit where a game does not.
            async with self._database.transaction() as transaction:
                await transaction.execute(_ROOM_FOR_A_GAME)
                await transaction.execute(_STORE, (elapsed,))
            self._doubts_disk = False
        else:
            await self._database.write(_STORE, (elapsed,))
        # The clock may have been paused during the write.
        if since is not None and since == self._running_since:
            self._elapsed, self._running_since = elapsed, moment

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def now(self) -> float:
        return self._elapsed + self._gap(LONGEST_GAP_SECONDS)

    def start(self) -> None:
        if self._running_since is None:
            self._running_since, self._skipped = self._wall_clock(), 0

    def pause(self) -> None:
        self._elapsed, self._running_since = self.now(), None

    def doubt(self) -> None:
        """A move could not be saved. The clock goes on only once the disk has shown room for one."""
        self._doubts_disk = True

    def skip(self, seconds: float) -> None:
        """Let a simulation move the wall clock on without playing every tick in between."""
        self._skipped += seconds

    def _gap(self, most: float) -> float:
        if self._running_since is None:
            return 0
        return min(max(0, self._wall_clock() - self._running_since), most)
