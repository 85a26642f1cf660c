"""After a restore, Discord must not go on showing the time that was lost."""

import pytest

from bot.storage.backup import back_up, restore
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.finishing import finish, idle
from tests.support.leagues import Club

NOTICE, TAKEN_BACK = "Games and events here go on from an earlier point", "This post no longer counts"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


async def go_back(world, backup, *, database_lost=False, times=1):
    await world.core.close()
    if database_lost:
        world.database.unlink()
    for _ in range(times):
        restore(backup, world.database)
    await world.restart()
    await world.core.background.drain(30)
    await world.env.settle()


def saying(world, words, channel=None):
    return [message.id for message in world.public(channel) if words in payloads.text(message)]


@pytest.mark.parametrize("times", [1, 2])
async def test_a_leagues_lost_winner_is_taken_back(world, backup, times):
    club = await Club(world, world.people(2)).begin()
    back_up(world.database, backup)
    while (await club.league()).is_open:
        for table in await club.tables():
            await club.win(table)
        await club.tick()
    crowning = club.post.id
    assert crowning in saying(world, "🏆")

    await go_back(world, backup, times=times)

    assert crowning in saying(world, TAKEN_BACK)
    assert crowning not in saying(world, "🏆")
    assert len(saying(world, NOTICE)) == 1
    assert payloads.controls(club.post, Tap.MY_LEAGUE_GAME)


@pytest.mark.parametrize("database_lost", [False, True])
async def test_a_game_that_had_ended_is_explained_above_its_new_board(world, backup, database_lost):
    await world.begin(*world.people(2))
    back_up(world.database, backup)
    await finish(world, strategy=idle)
    result = world.board().id

    await go_back(world, backup, database_lost=database_lost)
    await world.restart()

    assert saying(world, NOTICE) == [world.public()[-2].id]
    assert saying(world, TAKEN_BACK) == ([] if database_lost else [result])
    assert payloads.controls(world.board(), Tap.HAND)


async def test_a_lost_lobby_is_taken_back_and_what_did_not_change_is_left_alone(world, backup):
    quiet, played, opened = (world.guild.create_text_channel(name) for name in "abc")
    await world.person("patient").slash("start", quiet)
    back_up(world.database, backup)
    await world.begin(*world.people(2), channel=played)
    await finish(world, await world.table(played), idle)
    await world.person("host").slash("start", opened)

    await go_back(world, backup)

    assert [len(saying(world, "restored a backup", each)) for each in (quiet, played, opened)] == [0, 0, 1]


async def test_a_correction_that_fails_is_tried_again(world, backup):
    back_up(world.database, backup)
    await world.person("host").slash("start")
    world.env.inject_error("PATCH", f"/channels/{world.channel.id}/messages/*", status=503, times=2)
    await go_back(world, backup)
    assert not saying(world, TAKEN_BACK)

    for _ in range(2):
        await world.env.advance_time(60)

    assert saying(world, TAKEN_BACK) == [world.board().id]
