"""Run tables of one quick person and four `master` AIs, which keep the masters thinking without a break."""

from pathlib import Path

from benchmarks.load.meanwhile import Meanwhile
from benchmarks.load.report import Report
from benchmarks.load.traffic import Traffic
from engine.ai import Level
from tests.support.loopback.party import Party, Way
from tests.support.loopback.seeding import store_games
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.stored import stored_tables

_TAPS_PER_SECOND_EACH = 2


class Masters(Meanwhile):
    heading = "crowd, with masters playing"

    def __init__(self, discord: LoopbackDiscord, tables: int) -> None:
        self._parties = [Party(discord, [Way.DM], ai=4, level=Level.MASTER.value) for _ in range(tables)]

    async def store(self, database: Path) -> None:
        self._database = database
        await store_games(database, self._parties)

    async def happen(self, seconds_left: float) -> None:
        await Traffic(self._parties).play(_TAPS_PER_SECOND_EACH * len(self._parties), seconds_left)
        tables = stored_tables(self._database, f"document ->> '$.options.level' = '{Level.MASTER}'")
        self._turns = sum(
            table.seats[turn % len(table.seats)].ai is not None
            for table in tables
            for turn in range(table.game.turn - 1)
        )

    def report_itself(self, report: Report) -> None:
        report.figure(f"Turns that masters finished, at {len(self._parties)} tables", self._turns)
