"""These tests check where a lobby in a thread calls for players."""

import discord
import pytest

from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator


async def test_a_thread_calls_in_its_channel_with_a_link_and_a_way_to_join(world):
    role, (host, guest) = await world.role_to_ping(), world.people(2)
    await host.slash("start", thread=True)
    (thread,) = world.channel.threads

    told = payloads.said(await host.tap(lobby := world.board(thread), Tap.CALL_PLAYERS))
    await guest.tap(call := world.board(), Tap.JOIN_LISTED)

    assert simulator.pinged_roles(call) == [role.id]
    assert any(item.get("url", "").endswith(f"/{thread.id}") for item in payloads.items(call))
    assert f"called in {world.channel.mention}" in told
    assert [message.id for message in world.public(thread)] == [lobby.id]
    assert guest.id in (await world.table(thread)).players


@pytest.mark.parametrize("cause", ["private thread", "no permission", "refused"])
async def test_the_call_stays_in_the_thread_if_its_channel_must_not_or_cannot_have_it(world, cause):
    role, host = await world.role_to_ping(), world.person("host")
    private = cause == "private thread"
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    thread = simulator.create_thread(world.env, world.channel, host, kind)
    await host.slash("start", thread)
    if cause == "no permission":
        simulator.deny_bot(world.env, world.channel, send_messages=True)
    elif cause == "refused":
        world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=400, code=200000)

    await host.tap(world.board(thread), Tap.CALL_PLAYERS)

    assert simulator.pinged_roles(world.board(thread)) == [role.id]
    assert world.public() == []
