"""These tests check which game a command means, and who is asking."""

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from tests.support import payloads
from tests.support.finishing import answer, daily_table, in_dm


@pytest.mark.parametrize("command", ["stop", "leave", "seat resign"])
async def test_a_private_game_can_be_stopped_in_a_channel_that_has_a_game(world, duel, command):
    player, before = duel[0], await world.table()
    await player.slash("daily")

    question = answer(await player.slash(command))
    assert "counts as used" in question.content
    await player.tap(question, Tap.STOP)

    assert (await daily_table(world, player)).status is Status.STOPPED
    assert await world.table() == before


async def test_a_private_game_has_a_stop_button_behind_look(world):
    player = world.person("player")
    panel = answer(await player.slash("tutorial"))
    await player.tap(panel, Tap.LOOK)

    await player.tap(answer(await player.tap(panel, Tap.STOP)), Tap.STOP)

    assert not await world.core.tables.of_user(player.id)


async def test_a_tutorial_left_lying_does_not_stand_between_anyone_and_the_channels_table(world):
    host, guest, moderator = *world.people(2), world.person("moderator", manage_messages=True)
    for person in (guest, moderator):
        await person.slash("tutorial")
    await host.slash("start")

    await guest.slash("join")
    await guest.slash("leave")

    assert (await world.table()).players == [host.id]
    assert "#table" in payloads.said(await moderator.slash("stop"))


async def test_a_seat_follows_its_owners_name_in_the_server_but_not_from_a_dm(world, duel):
    player = duel[0]
    world.env.backend.get_member(world.guild.id, player.id).nick = "Renamed"

    await player.slash("buy", card="whisk")
    assert "Renamed" in payloads.text(world.board())

    await player.tap(player.dms[-1], Tap.UNDO)
    assert (await world.table()).active_seat.name == "Renamed"


async def test_a_move_meant_for_a_game_out_of_reach_is_not_made_in_a_private_one(world, duel):
    player = duel[0]
    await player.slash("daily")
    before = await daily_table(world, player)
    await player.open_panel()

    question = payloads.said(await player.slash("end-turn", world.guild.create_text_channel("general")))

    assert "which of your games" in question
    assert await daily_table(world, player) == before


async def test_someone_with_no_seat_views_the_channels_game_whatever_they_play_in_private(world, duel):
    watcher = world.person("watcher")
    await watcher.slash("tutorial")

    assert duel[0].member.name in payloads.said(await watcher.slash("view"))


async def test_a_lobby_can_be_left_from_a_dm(world):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.slash("join")

    await in_dm(guest, "leave")

    assert (await world.table()).players == [host.id]
