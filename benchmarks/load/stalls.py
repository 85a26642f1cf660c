"""Measure how long a table goes without a new board when Discord never answers one request."""

import asyncio
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.load.report import Report
from benchmarks.load.traffic import Traffic, all_delivered
from tests.support.loopback.faults import STALL, Fault
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.records import Message
from tests.support.loopback.seeding import store_games
from tests.support.loopback.server import LoopbackDiscord

_ROUTES = ("answer", "follow_up", "edit_with_token", "post_message", "edit_message", "member")
_TAPS_PER_SECOND, _SECONDS = 2, 45


async def measure(folder: Path, report: Report) -> None:
    """Each route has a bot of its own, and they all play at once."""
    results = await asyncio.gather(*(_play(folder / route, route) for route in _ROUTES))
    for route, (stalled, silence) in zip(_ROUTES, results, strict=True):
        report.figure(f"Longest time between boards, with a stalled {route}", silence, "s", at_most=30)
        report.figure(f"Runs in which no {route} was sent to stall", int(not stalled), at_most=0)


async def _play(folder: Path, route: str) -> tuple[bool, float]:
    """Return whether a request stalled, and the longest time between two boards, with its turn's taps."""
    async with LoopbackDiscord() as discord:
        party, posted = Party(discord, [Way.HAND, Way.DM]), dict[Message, float]()

        def note(message: Message, _body: object) -> None:
            if message.channel is party.channel and message.only_for is None:
                posted.setdefault(message, time.monotonic())

        with BotProcess(discord, folder) as bot:
            await store_games(bot.database, [party])
            await bot.start()
            await all_delivered(bot)
            discord.watchers.append(note)
            discord.faults.append(stall := Fault((route,), STALL, times=1))
            began = time.monotonic()
            await Traffic([party]).play(_TAPS_PER_SECOND, _SECONDS)
            moments = [began, *posted.values(), time.monotonic()]
    return bool(stall.hits), max(later - earlier for earlier, later in pairwise(moments))
