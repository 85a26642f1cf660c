"""Time in which nobody could move counts against nobody, and nobody can buy time."""

import pytest

from bot.storage.backup import back_up, restore
from bot.table.timeouts import DAY
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.payloads import said

HOUR = 3600


async def is_nudged_only_after_its_own_time(world):
    await world.wait(60)
    table = await world.table()
    await world.wait(35)
    return (table.is_open, table.clock.nudges, (await world.table()).clock.nudges) == (True, 0, 1)


async def test_a_sleeping_machine_closes_no_game(world, duel):
    await world.sleep(25 * HOUR)

    assert await is_nudged_only_after_its_own_time(world)


async def test_nor_does_a_database_that_takes_no_write(world, duel):
    await world.core.database.write("PRAGMA query_only = ON")
    for _ in range(25):
        await world.wait(HOUR)
    await world.core.database.write("PRAGMA query_only = OFF")

    assert await is_nudged_only_after_its_own_time(world)


async def test_nor_a_disk_with_room_for_the_clock_but_not_for_a_move(world, duel):
    write = world.core.database.write
    await world.wait(5)
    await write("CREATE TABLE filler (bytes)")
    await write(
        "CREATE TRIGGER grow AFTER UPDATE ON tables BEGIN INSERT INTO filler VALUES (zeroblob(99999)); END"
    )
    await write("PRAGMA max_page_count = 1")
    assert "could not be saved" in said(await duel[0].slash("buy", card="whisk"))
    for _ in range(25):
        await world.wait(HOUR)
    await write("PRAGMA max_page_count = 1000000")

    assert await is_nudged_only_after_its_own_time(world)


async def test_a_restore_gives_every_table_its_full_time(world, duel, tmp_path):
    await world.wait(DAY - 30)
    back_up(world.database, tmp_path / "backup.db")
    await duel[0].slash("end-turn", confirm=True)

    world.database = tmp_path / "restored.db"
    restore(tmp_path / "backup.db", world.database)
    await world.restart(down_for=DAY)

    assert (await world.table()).waits_for(duel[0].id)
    assert await is_nudged_only_after_its_own_time(world)
    assert not await world.core.tables.store.due(world.core.clock.now(), 1)


@pytest.mark.parametrize("stall", [("buy", "undo"), ("undo", "buy"), ("leave", "join")])
async def test_a_move_taken_back_or_a_seat_taken_back_buys_no_time(world, duel, stall):
    staller, other = duel
    world.core.ai_seats.paused = True

    async def do(*commands):
        for command in commands:
            assert "⚠️" not in said(
                await staller.slash(command, **({"card": "whisk"} if command == "buy" else {}))
            )

    await do(*stall[1:] if stall[0] == "undo" else ())
    await world.wait(80)
    await do(*stall)
    await world.wait(15)
    skip, board = payloads.custom_id(world.board(), Tap.SKIP), world.board()
    await do(*stall)

    await other.tap_old(board, skip)
    assert (await world.table()).waits_for(other.id)


async def test_each_further_move_does_give_time(world, duel):
    for card in ("whisk", "dagger"):
        await world.wait(80)
        assert "⚠️" not in said(await duel[0].slash("buy", card=card))
    await duel[0].slash("undo")
    await duel[0].slash("buy", card="dagger")

    assert await is_nudged_only_after_its_own_time(world)


async def test_a_player_who_was_left_alone_is_not_nudged_for_that_time(world, duel):
    await duel[1].slash("leave")
    await world.wait(HOUR)

    await duel[1].slash("join")

    assert await is_nudged_only_after_its_own_time(world)
