"""Count a human turn's requests, on a quiet bot and with moves too far apart for edits to merge."""

from pathlib import Path

from benchmarks.load.boards import BoardWatch
from benchmarks.load.report import Report
from benchmarks.load.traffic import Traffic, all_delivered
from tests.support.loopback.party import Party, Way
from tests.support.loopback.process import BotProcess
from tests.support.loopback.seeding import store_games
from tests.support.loopback.server import LoopbackDiscord

_GAMES_EACH_WAY = 15
_SECONDS_BETWEEN_TAPS = 4
_SECONDS = 120


async def measure(folder: Path, report: Report) -> None:
    async with LoopbackDiscord() as discord:
        parties = [Party(discord, [way] * 3) for _ in range(_GAMES_EACH_WAY) for way in Way]
        with BotProcess(discord, folder) as bot:
            await store_games(bot.database, parties, most_moves=150)
            await bot.start()
            await all_delivered(bot)
            discord.requests_by_channel.clear()
            traffic = Traffic(parties)
            boards = BoardWatch(parties, traffic)
            await traffic.play(len(parties) / _SECONDS_BETWEEN_TAPS, _SECONDS)
            await all_delivered(bot)
    for way in Way:
        playing = [party for party in parties if party.ways[party.host] is way]
        channels = [room for party in playing for room in (party.channel, *(user.dm for user in party.ways))]
        requests = sum(discord.requests_by_channel[channel.id] for channel in channels)
        if way is Way.DM:  # This asks whether the player is still in the server, which names no channel.
            requests += discord.requests["member"]
        turns = sum(boards.turns[party] for party in playing)
        report.figure(f"Limited requests a turn by {way}, over {turns} turns", requests / turns, at_most=6)
