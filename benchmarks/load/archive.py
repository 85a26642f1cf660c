"""Compare a database after years of use with an empty one.

The two bots take turns, to meet the same machine.
"""

import os
import sqlite3
import statistics
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.load.report import Report
from benchmarks.load.traffic import Traffic, all_delivered, panel_milliseconds
from bot.documents.bookkeeping import committed
from bot.table.lobby import new_table_id
from bot.table.model import Pace, Table
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.records import new_id
from tests.support.loopback.seeding import dealt, next_move, played_on, store_games, table_store
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import until

_FINISHED, _RESTING, _LIVE = 100_000, 4_000, 20
_USERS, _SERVERS = 20_000, 2_000
_STARTS, _ROUNDS = 7, 10


class _Side(NamedTuple):
    bot: BotProcess
    parties: list[Party]
    starts: list[float]
    taps: list[float]


async def measure(folder: Path, report: Report) -> None:
    async with AsyncExitStack() as stack:
        empty, full = sides = [await _side(stack, folder / name) for name in ("empty", "full")]
        await _fill(full.bot.database, [party.channel.guild_id for party in full.parties])
        report.figure("Size of the full database", full.bot.database.stat().st_size / 1e6, "MB")
        for side in sides:
            await store_games(side.bot.database, side.parties, most_moves=50)
            await side.bot.start()
            await all_delivered(side.bot)
        for side in sides * _STARTS:
            side.starts.append(await _restart(side))
        for side in sides * _ROUNDS:
            side.taps.extend(panel_milliseconds(await Traffic(side.parties).play(20, 2)))
    for name, unit, on_empty, on_full in (
        ("Start-up to the first answer", "s", empty.starts, full.starts),
        ("Tap to updated panel", "ms", empty.taps, full.taps),
    ):
        medians = statistics.median(on_empty), statistics.median(on_full)
        report.figure(f"{name}, empty, median", medians[0], unit)
        report.figure(f"{name}, full, median", medians[1], unit)
        report.figure(f"{name}, full against empty", medians[1] / medians[0], "times", at_most=1.5)


async def _side(stack: AsyncExitStack, folder: Path) -> _Side:
    discord = await stack.enter_async_context(LoopbackDiscord())
    parties = [Party(discord, [Way.DM] * 3) for _ in range(_LIVE)]
    return _Side(stack.enter_context(BotProcess(discord, folder)), parties, [], [])


async def _restart(side: _Side) -> float:
    """Restart the bot with the database out of the system's file cache, as after a reboot."""
    await side.bot.stop()
    with side.bot.database.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    began = time.monotonic()
    await side.bot.start()
    tap = side.parties[len(side.starts)].act()
    await until(tap.answered.is_set, "the first answer")
    return tap.answered_at - began


async def _fill(database: Path, joined: list[int]) -> None:
    """Store twenty real games over and over, for other people in other channels.

    Those that rest are in the `joined` servers, since the bot suspends the games of any other at its start.
    """
    chance, party = Random(0), Party(LoopbackDiscord(), [Way.DM] * 3)
    users, servers = [new_id() for _ in range(_USERS)], [new_id() for _ in range(_SERVERS)]
    resting = [played_on(dealt(party, seed), 80) for seed in range(20)]
    endings = [_last_move(table) for table in resting]

    def elsewhere(*tables: Table) -> list[Table]:
        people = chance.sample(users, 3)
        seats = tuple(s.but(user=user, starter=user) for s, user in zip(tables[0].seats, people, strict=True))
        place = {"id": new_table_id(), "guild_id": chance.choice(servers), "channel_id": new_id()}
        return [table.but(seats=seats, host=people[0], **place) for table in tables]

    async with table_store(database) as store:
        for _ in range(_FINISHED):
            before, after = elsewhere(*chance.choice(endings))
            await store.insert(before)
            await store.update(before, after)
        for _ in range(_RESTING):
            (table,) = elsewhere(chance.choice(resting))
            slow = table.options.but(pace=Pace.SLOW)
            await store.insert(table.but(options=slow).with_place(guild_id=chance.choice(joined)))
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET delivered = revision")


def _last_move(table: Table) -> tuple[Table, Table]:
    before = played_on(table, 2000)
    after = next_move(before)
    return before, committed(before, after, wall_time=time.time(), game_time=0)
