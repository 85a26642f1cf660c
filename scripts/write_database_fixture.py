"""Write the test fixtures of the current database format, by playing on a simulated server.

    uv run scripts/write_database_fixture.py

Run it after adding a migration. The fixtures of a format that has been released are never written again.
"""

import asyncio
import random
import secrets
import sys
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from unittest import mock

import simcord

sys.path.insert(0, str(Path(__file__).parent.parent))  # The tests are not an installed package.

from bot.table.model import Status, Table
from bot.ui.screens.controls import Tap
from bot.ui.text import Language
from engine.cards import parse_card_set
from tests.cogs import test_campaign as campaign
from tests.cogs.test_night import announce
from tests.support.finishing import play_turns
from tests.support.leagues import Club
from tests.support.playing import move_by_dm, play_on
from tests.support.recorded import record
from tests.support.world import World

MOST_DEALS = 20


def has_question_and_undo(table: Table) -> bool:
    return table.play is not None and table.game.question is not None and bool(table.play.undo)


async def fill(world: World) -> tuple[Path, Path]:
    people = {name: world.person(name) for name in ("first", "second", "host")}
    channels = {name: world.guild.create_text_channel(name) for name in ("finished", "playing", "lobby")}
    movers = dict.fromkeys((people["first"], people["second"]), move_by_dm)

    world.channel = channels["finished"]
    await world.begin(*movers)
    await play_on(world, movers)

    world.channel = channels["playing"]
    for _ in range(MOST_DEALS):
        await world.begin(*movers, ai=1, level="easy")
        table, _ = await play_on(world, movers, until=has_question_and_undo)
        if table.status is Status.PLAYING:
            break
    else:
        raise SystemExit(f"None of {MOST_DEALS} games came to a question with a move to undo.")

    await people["host"].slash("daily", channels["lobby"])
    await people["host"].slash("start", channels["lobby"])
    await world.core.players.change(people["host"].id, chosen_language=Language("zh-TW"), tips=False)
    house_rules = parse_card_set('name = "House rules"\nextend = "standard"\nremove = ["incense"]')
    await world.core.server_sets.add(world.guild.id, house_rules, None)
    await world.core.clock.store()
    written: tuple[Path, Path] = record(world, people, channels)
    return written


async def fill_club(world: World) -> tuple[Path, Path]:
    """Keep the club apart, since a bot that ran on it would meet its deadlines on the wall clock."""
    ann, bo, _ = people = world.people(3)
    club = await Club(world, people).begin()
    await announce(club.organiser, weekly=True)
    await ann.tap(world.board(), Tap.NIGHT_JOIN)
    await bo.slash("start", queue="any-size", pace="slow")
    await campaign.begin(cy := world.person("cy"))
    await campaign.win(world, cy)
    world.channel = world.guild.create_text_channel("siege")
    await world.begin(ann, bo, mode="siege", cards="ghost-festival")
    await play_turns(world, 4)
    written: tuple[Path, Path] = record(world, {}, {}, "club")
    return written


async def write(filling: Callable[[World], Awaitable[tuple[Path, Path]]]) -> None:
    chance = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.multiple(secrets, randbits=chance.getrandbits, SystemRandom=lambda: chance),
    ):
        world = World(Path(folder) / "fadao.db")
        try:
            async with simcord.run(world.bot) as env:
                env.settle_timeout = 60
                await env.advance_time(1)  # Ids follow the clock: these must differ from a new test's.
                await world.enter(env)
                written = await filling(world)
        finally:
            await world.core.close()
    sys.stdout.writelines(f"Wrote {file}\n" for file in written)


if __name__ == "__main__":
    asyncio.run(write(fill))
    asyncio.run(write(fill_club))
