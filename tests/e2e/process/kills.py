"""Kill the bot at random moments of running games, and check that nothing is lost, doubled or stuck.

uv run python -m tests.e2e.process.kills --kills 200
"""

import argparse
import asyncio
import random
import signal
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.e2e.process.ledger import Ledger, was_acknowledged
from tests.e2e.process.sabotaged import SABOTAGES
from tests.e2e.process.secrecy import leaks
from tests.e2e.process.settling import settle
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.stored import query, stored_tables

_TABLES = [
    ([Way.BOARD, Way.DM], {}),
    ([Way.DM, Way.DM, Way.HAND], {"ai": 1}),
    ([Way.BOARD], {"ai": 1, "level": "hard"}),
    ([Way.HAND], {"ai": 2, "level": "easy"}),
    ([Way.DM, Way.HAND], {"ai": 1, "level": "hard", "locale": "zh-CN"}),
    ([Way.DM], {}),
]
_PAUSE_SECONDS = (0.15, 0.5)  # On average within what one user may send.


class KillTest:
    def __init__(self, discord, bot, chance, longest_life=4):
        self.discord, self.bot, self.chance = discord, bot, chance
        self.parties = [Party(discord, ways, **options) for ways, options in _TABLES]
        self.ledger = Ledger(discord)
        self.tally = Counter()
        self._longest_life = longest_life
        self._last_sent = {}

    async def play_until_killed(self):
        await self._play(self.chance.uniform(0, self._longest_life))
        if self.chance.random() < 0.5:
            # A bot is idle most of the time, so half of the kills come right behind a volley of taps.
            self._last_sent |= {party: tap for party in self.parties if (tap := party.act())}
            await asyncio.sleep(self.chance.uniform(0, 0.15))
        await self._kill()

    async def _play(self, seconds):
        """Returns in the thick of it, with taps still on their way."""
        playing = [asyncio.create_task(self._keep_playing(party)) for party in self.parties]
        done, _ = await asyncio.wait(playing, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        for task in playing:
            task.cancel()
        for task in done:
            task.result()

    async def _kill(self):
        self.tally["kills"] += 1
        self.tally["kills with a worker alive"] += bool(self.bot.workers())
        await self.bot.stop(signal.SIGKILL)
        await asyncio.sleep(self.discord.latency)  # Its last requests are still on their way.
        database = self.bot.database
        steps = dict(query(database, "SELECT id, json_extract(document, '$.step') FROM tables"))
        assert not (lost := self.ledger.lost(steps)), lost
        behind = stored_tables(database, "delivered < revision")
        self.tally["kills with a message undelivered"] += bool(behind)
        self.tally["kills in an AI's turn"] += any(table.ai_to_move for table in behind)
        unanswered = [tap for tap in self._last_sent.values() if not tap.answered.is_set()]
        self.tally["kills with a tap unanswered"] += bool(unanswered)
        self._last_sent = {party: tap for party, tap in self._last_sent.items() if tap in unanswered}

    async def settle(self):
        await settle(self.bot, self.parties)
        self.tally["recoveries with nobody tapping"] += 1

    async def conclude(self):
        await self.bot.start()
        await self.settle()
        assert await self.bot.stop() == 0
        tables = stored_tables(self.bot.database)
        assert not (found := self.ledger.discrepancies(tables)), found
        assert query(self.bot.database, "PRAGMA integrity_check") == [("ok",)]
        assert not (found := leaks(self.bot.log, self.discord)), found
        assert "ERROR" not in self.bot.log, self.bot.log[self.bot.log.index("ERROR") :][:3000]
        self.tally["games finished"] = sum(not table.is_open for table in tables)
        self.tally["moves stored"] = sum(len(table.play.actions) for table in tables if table.play)
        self.tally["moves acknowledged"] = sum(map(was_acknowledged, self.ledger.taps()))

    async def _keep_playing(self, party):
        if (failed := self._last_sent.pop(party, None)) is not None:
            await self._repeat(failed).answered.wait()  # As anyone would after "interaction failed".
        while self.bot.running:
            await asyncio.sleep(self.chance.uniform(*_PAUSE_SECONDS))
            if tap := party.act():
                self._last_sent[party] = tap
                if tap.tapped and self.chance.random() < 0.1:
                    self._repeat(tap)
                await tap.answered.wait()

    def _repeat(self, tap):
        self.tally["taps repeated"] += 1
        return self.discord.repeat(tap)


async def run(folder, kills, seed, sabotage):
    module = "tests.e2e.process.sabotaged" if sabotage else "tests.support.loopback.launch"
    (folder / "sabotage").write_text(sabotage or "")
    # The delay widens the moments between a request being sent, carried out and answered.
    async with LoopbackDiscord(latency=0.04) as discord:
        with BotProcess(discord, folder, module=module) as bot:
            test = KillTest(discord, bot, random.Random(seed))
            for kill in range(kills):
                await bot.start()
                # A tap makes the bot redraw a table, so every other life first has to recover with none.
                # In the rest, the kill may fall in the middle of the recovery.
                if kill % 2:
                    await test.settle()
                await test.play_until_killed()
                print(f"{kill + 1} of {kills}", end="\r", flush=True)
            await test.conclude()
    for what, count in test.tally.items():
        print(f"{count:7}  {what}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=time.time_ns(), help="for the pauses; deals stay random")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="plant a fault, which must fail the test")
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the database and the log")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.keep:
            arguments.keep.mkdir(parents=True)
        folder = (arguments.keep or Path(scratch)).absolute()
        asyncio.run(run(folder, arguments.kills, arguments.seed, arguments.sabotage))
    print("No move was lost or doubled, and no game stuck.")


if __name__ == "__main__":
    main()
