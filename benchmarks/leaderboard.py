"""Measure how long a leaderboard and a player's statistics take over 100,000 stored games, all of one server.

uv run python benchmarks/leaderboard.py
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

import typer
from rich.console import Console
from rich.table import Table

from bot.delivery.payload import payload
from bot.features.ratings.results import count_finish
from bot.features.ratings.screens import leaderboard_screen, rivalry_field, stats_screen
from bot.features.ratings.seasons import Seasons
from bot.features.ratings.statistics import Statistics
from bot.storage.database import Database
from bot.table.rating import Finish, Placing
from bot.ui.screens.screen import Screen
from bot.ui.text import Language, words_in

MOST_MILLISECONDS = 100
SERVER = 1
REGULAR = 0
"""This is the player who sits in one game of ten."""
RUNS = 30


async def fill(database: Database, games: int, players: int) -> None:
    """Store the games through the code that counts a real game, ratings and all."""
    chance = Random(0)
    async with database.transaction() as transaction:
        for game in range(games):
            users = chance.sample(range(1, players), chance.randint(2, 5))
            if game % 10 == 0:
                users[chance.randrange(len(users))] = REGULAR
            placings = [Placing(user, f"Player {user}", at, 90 - 9 * at) for at, user in enumerate(users, 1)]
            await count_finish(transaction, Finish(game, SERVER, game, len(users), True, tuple(placings)))


async def milliseconds(answer: Callable[[], Awaitable[Screen]]) -> list[float]:
    """Time it on the wall clock, from the first query to the message that is ready to send."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        payload(await answer(), None, with_picture=False)
        times.append((time.perf_counter() - start) * 1000)
    return times


async def measure(path: Path, games: int, players: int) -> dict[str, list[float]]:
    words, database = words_in(Language.ENGLISH), await Database.open(path)
    store, seasons = Statistics(database), Seasons(database)

    async def page(number: int) -> Screen:
        season = await seasons.present(SERVER, games)
        return leaderboard_screen(words, await store.leaderboard(SERVER, REGULAR, number), season, 1)

    async def past_page(number: int) -> Screen:
        season, board = (
            await seasons.earlier(SERVER, 1),
            await store.past_leaderboard(SERVER, 1, REGULAR, number),
        )
        return leaderboard_screen(words, board, season, (await seasons.present(SERVER, games)).number)

    async def rivals() -> Screen:
        return Screen(
            "".join(rivalry_field(words, "Regular", "Rival", await store.record_between(SERVER, REGULAR, 1)))
        )

    async def stats() -> Screen:
        await seasons.present(SERVER, games)
        return stats_screen(words, "Regular", await store.figures(SERVER, REGULAR), in_server=True)

    try:
        await fill(database, games, players)
        measured = {
            "Leaderboard, first page": await milliseconds(lambda: page(1)),
            "Leaderboard, last page": await milliseconds(lambda: page(players)),
            f"Statistics of {games // 10:,} games": await milliseconds(stats),
            "Their record against another": await milliseconds(rivals),
        }
        await seasons.end(SERVER, 1, games)
        return measured | {"A past season, last page": await milliseconds(lambda: past_page(players))}
    finally:
        await database.close()


def main(games: int = 100_000, players: int = 20_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        measured = asyncio.run(measure(Path(folder) / "fadao.db", games, players))
    table = Table("Answer", "Median ms", "Slowest ms", title=f"{games:,} games, {players:,} players")
    for name, times in measured.items():
        table.add_row(name, f"{statistics.median(times):.1f}", f"{max(times):.1f}")
    Console().print(table)
    if max(max(times) for times in measured.values()) > MOST_MILLISECONDS:
        sys.exit(f"An answer took more than {MOST_MILLISECONDS} ms.")


if __name__ == "__main__":
    typer.run(main)
