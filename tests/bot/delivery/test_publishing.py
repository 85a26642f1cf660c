"""These tests cover the upload of the slash commands, against a stand-in on loopback."""

import asyncio
from contextlib import asynccontextmanager

import pytest

import cogs
from bot.client import Fadao
from bot.hosting.serving import serve
from bot.runtime.settings import Settings
from bot.runtime.stopping import StopRequest
from tests.support.login_server import TOKEN
from tests.support.loopback.waiting import until


@pytest.fixture
def running(home, portal, shared_workers, quick_deals):
    @asynccontextmanager
    async def running(add_cogs=cogs.setup):
        stop, client = StopRequest(), Fadao(add_cogs, home / "fadao.db")
        serving = asyncio.create_task(serve(client, Settings(DISCORD_TOKEN=TOKEN), stop))
        try:
            await until(lambda: client._publishing, "the connection")
            yield client
        finally:
            stop.made = True
            await serving

    return running


@pytest.fixture
def start(running):
    async def start(add_cogs=cogs.setup):
        async with running(add_cogs) as client:
            await client._publishing
            return client.core.messages.command_ids

    return start


async def test_they_are_uploaded_only_when_ours_or_discords_have_changed(start, portal):
    async def of_another_release(bot):
        await cogs.setup(bot)
        bot.tree.get_command("fadao").remove_command("home")

    assert await start() == await start() == {"fadao": 1, "fadao-admin": 2}
    assert portal.uploads == 1
    portal.commands[0]["version"] = "edited by someone else"
    await start()
    assert portal.uploads == 2
    await start(of_another_release)
    assert portal.uploads == 3


@pytest.mark.parametrize("status", [429, 503])
async def test_a_refused_upload_is_repeated_while_the_bot_stays_online(start, portal, monkeypatch, status):
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
    portal.upload_failures = [status] * 3
    assert (await start()).keys() == {"fadao", "fadao-admin"}
    assert (portal.uploads, portal.upload_failures) == (1, [])


async def test_a_restart_is_online_and_mentions_commands_while_discord_keeps_it_waiting(
    start, running, portal
):
    ids = await start()
    portal.stall_at = "/commands"
    portal.identified.clear()
    async with running() as client:
        await portal.stalled.wait()
        assert (portal.identified.is_set(), client.core.messages.command_ids) == (True, ids)


async def test_an_entry_point_command_is_kept_with_its_translations(start, portal):
    launch = {"type": 4, "name": "launch", "handler": 2, "name_localizations": {"zh-CN": "启动"}}
    portal.commands = [launch | {"id": "7"}]
    await start()
    ours, *_, theirs = portal.commands
    assert theirs.items() >= launch.items()
    assert ours["description_localizations"].keys() >= {"zh-CN", "zh-TW"}
