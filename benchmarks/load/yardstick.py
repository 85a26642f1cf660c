"""Tap the bare bot while the real one is measured, so that both meet the same machine."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from benchmarks.load.traffic import answers_to
from tests.support.loopback.process import BotProcess
from tests.support.loopback.records import Interaction, Message
from tests.support.loopback.server import LoopbackDiscord


class Yardstick:
    def __init__(self, discord: LoopbackDiscord) -> None:
        self._discord = discord
        self._user = discord.add_user("Player")
        self._panel = Message(self._user.dm)

    async def play(self, rate: float, seconds: float) -> list[Interaction]:
        sent, chance, due = [], Random(1), time.monotonic()
        end = due + seconds
        while (due := due + chance.expovariate(rate)) < end:
            await asyncio.sleep(due - time.monotonic())
            sent.append(self._discord.tap(self._user, self._panel, "tap"))
        await answers_to(sent)
        return sent


@asynccontextmanager
async def yardstick(folder: Path, latency: float) -> AsyncIterator[Yardstick]:
    async with LoopbackDiscord(latency=latency) as discord:
        with BotProcess(discord, folder, module="benchmarks.load.bare_bot") as bot:
            await bot.start()
            yield Yardstick(discord)
