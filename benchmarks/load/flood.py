"""Measure the others' taps, with and without one user who taps and opens lobbies as fast as a script."""

import asyncio
import statistics
import time
from pathlib import Path

from benchmarks.load.crowd import mixed_parties
from benchmarks.load.report import Report, percentile
from benchmarks.load.traffic import Traffic, all_delivered, answers_to, milliseconds
from bot.ui.screens.controls import Tap
from bot.ui.text import Language, words_in
from tests.support.loopback.party import Party, Way, controls
from tests.support.loopback.process import BotProcess
from tests.support.loopback.records import Channel, Interaction
from tests.support.loopback.seeding import store_games
from tests.support.loopback.server import LoopbackDiscord

_GAMES, _TAPS_PER_SECOND, _FLOOD_PER_SECOND = 50, 15, 100
_ROUNDS, _SECONDS = 4, 10


async def measure(folder: Path, report: Report) -> None:
    calm, flooded, flood = [], [], []
    async with LoopbackDiscord() as discord:
        parties, flooder = mixed_parties(discord, _GAMES), Party(discord, [Way.HAND])
        empty = [discord.add_channel() for _ in range(50)]
        with BotProcess(discord, folder) as bot:
            await store_games(bot.database, [*parties, flooder], most_moves=100)
            await bot.start()
            await all_delivered(bot)
            traffic = Traffic(parties)
            for _ in range(_ROUNDS):
                calm += await traffic.play(_TAPS_PER_SECOND, _SECONDS)
                flooding = asyncio.create_task(_flood(flooder, empty))
                flooded += await traffic.play(_TAPS_PER_SECOND, _SECONDS)
                flood += await flooding
    for name, taps in (("Others, no flood", calm), ("Others, in the flood", flooded), ("The flooder", flood)):
        report.figure(f"{name}: first answer, median", statistics.median(milliseconds(taps)), "ms")
        report.figure(f"{name}: 99th percentile", percentile(milliseconds(taps), 99), "ms", at_most=250)
    slowdown = statistics.median(milliseconds(flooded)) / statistics.median(milliseconds(calm))
    report.figure("Others' median, in the flood against none", slowdown, "times")
    too_fast = words_in(Language.ENGLISH)("refuse-flood")
    refused = sum(too_fast in "".join(tap.notices) for tap in flood)
    report.figure(f"Refused as too fast, of {_FLOOD_PER_SECOND} a second", 100 * refused / len(flood), "%")


async def _flood(party: Party, channels: list[Channel]) -> list[Interaction]:
    discord, board, start = party.discord, party.board, time.monotonic()
    hand, sent = controls(board.items, Tap.HAND)[0][1]["custom_id"], []
    for number in range(_FLOOD_PER_SECOND * _SECONDS):
        await asyncio.sleep(start + number / _FLOOD_PER_SECOND - time.monotonic())
        if number % 4:
            sent.append(discord.tap(party.host, board, hand))
        else:
            sent.append(discord.slash(party.host, channels[number // 4 % len(channels)], "start"))
    await answers_to(sent)
    return sent
