"""These tests cover a locked database, a full disk, a damaged game, a crashed AI, and plain bugs."""

import logging
import os
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.documents import ai_worker
from bot.table import moves
from bot.ui.screens.controls import Tap
from tests.support import simulator
from tests.support.payloads import said, text
from tests.support.world import hand_of


def outside_connection(world):
    return closing(sqlite3.connect(world.database, isolation_level=None))


async def test_a_locked_database_refuses_the_move_and_takes_it_afterwards(world, duel):
    player, _ = duel
    before = await world.table()

    with outside_connection(world) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        result = await player.tap(player.dms[-1], Tap.PAY, "Whisk")

    assert "could not be saved" in said(result)
    assert await world.table() == before
    await player.tap(player.dms[0], Tap.PAY, "Whisk")
    assert "ruyi" not in hand_of(await world.table(), player)


async def test_a_full_disk_refuses_the_move_and_writes_nothing_by_halves(world, duel):
    player, _ = duel
    await world.core.database.write("CREATE TABLE filler (bytes)")
    await world.core.database.write(
        "CREATE TRIGGER grow AFTER UPDATE ON tables BEGIN INSERT INTO filler VALUES (zeroblob(99999)); END"
    )
    # The database may be only as large as it is now.
    await world.core.database.write("PRAGMA max_page_count = 1")
    with outside_connection(world) as outsider:
        before = list(outsider.iterdump())

        answers = [said(await player.slash("buy", card="whisk")), said(await player.slash("leave"))]

        assert all("could not be saved" in answer for answer in answers)
        assert list(outsider.iterdump()) == before
    await world.core.database.write("PRAGMA max_page_count = 100000")
    await player.slash("buy", card="whisk")
    assert "ruyi" not in hand_of(await world.table(), player)


@pytest.mark.parametrize(
    "damage",
    [
        "substr(document, 1, 200)",
        "x'ff00fe'",
        "json_set(document, '$.play.game.deck[0]', 9999)",
        "json_set(document, '$.play.game.active', 4)",
        "json_remove(document, '$.seats[1]')",
        "json_set(document, '$.play', null)",
    ],
)
async def test_one_damaged_game_is_set_aside_and_the_others_go_on(world, duel, damage, caplog):
    player, elsewhere = duel[0], world.guild.create_text_channel("elsewhere")
    await world.begin(player, channel=elsewhere)
    await world.arrange(await world.table(elsewhere))
    with outside_connection(world) as outsider:
        outsider.execute(f"UPDATE tables SET document = {damage} WHERE channel_id = ?", (world.channel.id,))
    await world.restart()

    assert "damaged" in said(await player.tap(world.board(), Tap.END_TURN))

    await player.slash("end-turn", elsewhere, confirm=True)
    assert (await world.table(elsewhere)).game.turn == 2
    assert not (await player.slash("start")).ephemeral
    assert "is damaged" in caplog.text


async def test_a_killed_ai_worker_is_replaced(world):
    (player,) = await world.begin(world.person("player"), ai=1, level="hard")
    await world.arrange()
    await player.slash("end-turn", confirm=True)
    turn = (await world.arrange()).game.turn
    os.kill(
        await world.core.ai_worker.shared.run(os.getpid),
        signal.SIGTERM if os.name == "nt" else signal.SIGKILL,
    )

    await player.slash("end-turn", confirm=True)

    assert (await world.table()).game.turn == turn + 2
    assert simulator.pinged(world.board()) == [player.id]


async def test_an_ai_that_raises_passes_and_the_game_goes_on(world, monkeypatch, caplog):
    (player,) = await world.begin(world.person("player"), ai=1)
    turn = (await world.arrange()).game.turn
    monkeypatch.setattr(ai_worker, "decide", lambda *_: 1 / 0)

    await player.slash("end-turn", confirm=True)

    assert (await world.table()).game.turn == turn + 2
    assert "the AI failed" in caplog.text
    caplog.clear()


async def test_a_bug_brings_an_apology_whose_reference_is_in_the_log(world, duel, monkeypatch, caplog):
    before = await world.table()
    monkeypatch.setattr(moves, "play", lambda *_: 1 / 0)

    result = await duel[0].tap(world.board(), Tap.TARGET, "Exorcise Wisp")

    assert result.ephemeral
    (reference,) = re.findall(r"`([0-9a-f]{8})`", text(result.response))
    (record,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert reference in record.getMessage()
    assert await world.table() == before
    caplog.clear()
