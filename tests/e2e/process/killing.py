"""These tables play while the bot is killed, and are checked each time."""

import asyncio
import signal
from collections import Counter

from tests.e2e.process.ledger import Ledger, was_acknowledged
from tests.e2e.process.secrecy import leaks
from tests.e2e.process.settling import loose_ends, wait_to_settle
from tests.e2e.process.steps import answer_to
from tests.support.loopback.party import Party, Way
from tests.support.loopback.private import PrivateParty
from tests.support.loopback.stored import query, stored_tables
from tests.support.loopback.waiting import until

_TABLES = [
    ([Way.BOARD, Way.DM], {}),
    ([Way.DM, Way.DM, Way.HAND], {"ai": 1}),
    ([Way.BOARD], {"ai": 1, "level": "hard"}),
    ([Way.HAND], {"ai": 2, "level": "easy"}),
    ([Way.DM, Way.HAND], {"ai": 1, "level": "hard", "locale": "zh-CN"}),
    ([Way.DM], {}),
]
_PAUSE_SECONDS = (0.15, 0.5)  # This is on average within what one user may send.
_MOST_TAPS_TO_A_MOVE = 12


class KillTest:
    def __init__(self, discord, bot, chance, longest_life=4, tables=_TABLES, others=()):
        self.discord, self.bot, self.chance = discord, bot, chance
        self.parties = [Party(discord, ways, **options) for ways, options in tables] + [*others]
        self.ledger = Ledger(discord)
        self.tally = Counter()
        self.tables_played = []
        """These are the tables as the last kill left them, once they have settled."""
        self._longest_life = longest_life
        self._last_sent = {}

    async def play_until_killed(self):
        await self._play(self.chance.uniform(0, self._longest_life))
        if self.chance.random() < 0.5:
            # A bot is idle most of the time, so half of the kills come right behind a volley of taps.
            self._last_sent |= {party: tap for party in self.parties if (tap := party.act())}
            await asyncio.sleep(self.chance.uniform(0, 0.15))
        await self.kill()

    async def _play(self, seconds):
        """Return in the thick of it, with taps still on their way."""
        playing = [asyncio.create_task(self._keep_playing(party)) for party in self.parties]
        try:
            done, _ = await asyncio.wait(playing, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        finally:
            for task in playing:
                task.cancel()
        for task in done:
            task.result()

    async def kill(self):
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

    def loose_ends(self):
        return loose_ends(self.bot.database, self.parties)

    async def settle(self):
        await wait_to_settle(self.bot, self.loose_ends)
        self.tally["recoveries with nobody tapping"] += 1

    async def conclude(self):
        await self.bot.start()
        await self.settle()
        self.tables_played = stored_tables(self.bot.database)
        for party in self.parties:
            if isinstance(party, PrivateParty):
                await self._play_on(party)
        assert await self.bot.stop() == 0
        tables = stored_tables(self.bot.database)
        assert not (found := self.ledger.discrepancies(tables)), found
        assert query(self.bot.database, "PRAGMA integrity_check") == [("ok",)]
        assert not (found := leaks(self.bot.log, self.discord)), found
        assert "ERROR" not in self.bot.log, self.bot.log[self.bot.log.index("ERROR") :][:3000]
        self.tally["games finished"] = sum(not table.is_open for table in tables)
        self.tally["moves stored"] = sum(len(table.play.actions) for table in tables if table.play)
        self.tally["moves acknowledged"] = sum(map(was_acknowledged, self.ledger.taps()))

    async def _play_on(self, party):
        """Where the bot keeps no message up to date, only a move shows that the game is not stuck."""
        for _ in range(_MOST_TAPS_TO_A_MOVE):
            tap = await answer_to(await until(party.act, "a private game to offer a move"))
            if tap in self.ledger.taps() and was_acknowledged(tap):
                return
            await asyncio.sleep(max(_PAUSE_SECONDS))
        raise AssertionError(f"stuck: {type(party).__name__} gets no further than {tap.notices}")

    async def _keep_playing(self, party):
        if (failed := self._last_sent.pop(party, None)) is not None:
            # They try again, as anyone would after "interaction failed".
            await self._repeat(failed).answered.wait()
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
