"""Run tables that play a card set from a file, each in a server of its own, beside the crowd."""

import statistics
from itertools import cycle, islice
from pathlib import Path

from benchmarks.load.meanwhile import Meanwhile
from benchmarks.load.report import Report
from benchmarks.load.traffic import Traffic, milliseconds
from engine.cards import read_card_set
from tests.support.loopback.party import Party, Way
from tests.support.loopback.seeding import store_games
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.stored import stored_tables

_TAPS_PER_SECOND_EACH = 1
# The AI seats come after the people, so no table costs anything until its first person moves.
_SEATINGS = (([Way.DM], 4, "normal"), ([Way.HAND, Way.BOARD], 0, "normal"), ([Way.HAND], 4, "hard"))


class CustomSet(Meanwhile):
    heading = "crowd, with a custom set in play"
    most_slowdown = 1.5

    def __init__(self, discord: LoopbackDiscord, file: Path, tables: int) -> None:
        self._cards = read_card_set(file)
        self._parties = [
            Party(discord, ways, ai=ai, level=level) for ways, ai, level in islice(cycle(_SEATINGS), tables)
        ]

    async def store(self, database: Path) -> None:
        self._database = database
        await store_games(database, self._parties, cards=self._cards)

    async def happen(self, seconds_left: float) -> None:
        # A turn can have a hundred moves, so whoever plays against AIs passes the first one to them at once.
        for party in self._parties:
            if party.options["ai"]:
                party.discord.slash(party.host, party.channel, "end-turn", confirm=True)
        self._taps = await Traffic(self._parties).play(
            _TAPS_PER_SECOND_EACH * len(self._parties), seconds_left
        )

    def report_itself(self, report: Report) -> None:
        tables = [
            table for table in stored_tables(self._database) if table.cards.digest == self._cards.digest
        ]
        report.figure(
            f"Moves on that set, at {len(tables)} tables",
            sum(len(table.play.actions) for table in tables if table.play),
        )
        report.figure("Tables at which an AI is moving", sum(table.ai_to_move for table in tables))
        report.figure("Their own taps", len(self._taps))
        report.figure("Their own first answer, median", statistics.median(milliseconds(self._taps)), "ms")
        report.figure("Their own first answer, worst", max(milliseconds(self._taps)), "ms", at_most=3000)
