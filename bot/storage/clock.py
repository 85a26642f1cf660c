"""The game clock: it runs only while players can reach the bot, so downtime counts against nobody."""

from collections.abc import Callable

from bot.storage.database import Database

WallClock = Callable[[], float]


class GameClock:
    def __init__(self, database: Database, wall_clock: WallClock) -> None:
        self._database = database
        self._wall_clock = wall_clock
        self._elapsed = 0.0
        self._running_since: float | None = None

    async def restore(self) -> None:
        for (elapsed,) in await self._database.rows("SELECT game_time FROM clock"):
            self._elapsed = elapsed

    async def store(self) -> None:
        """Called every few seconds. A crash loses those seconds, in the waiting player's favour."""
        await self._database.write("INSERT OR REPLACE INTO clock VALUES (1, ?)", (self.now(),))

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def now(self) -> float:
        if self._running_since is None:
            return self._elapsed
        return self._elapsed + self._wall_clock() - self._running_since

    def start(self) -> None:
        if self._running_since is None:
            self._running_since = self._wall_clock()

    def pause(self) -> None:
        self._elapsed, self._running_since = self.now(), None
