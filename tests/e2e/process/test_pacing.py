"""These tests spend the global limit. A slow machine only makes these waits longer, which they allow."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession
from discord.http import Route

import cogs
from bot.client import Fadao
from bot.delivery.outbox import Outbox
from bot.runtime.throttles import Throttles
from tests.support.loopback.faults import Fault
from tests.support.loopback.waiting import PATIENCE_SECONDS


@pytest.fixture
def logged_in(discord, tmp_path, monkeypatch):
    """Return the real client's HTTP side, with its outbox."""
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")

    @asynccontextmanager
    async def log_in(requests_per_second):
        async with Fadao(
            cogs.setup, tmp_path / "db", throttles=Throttles(requests_per_second=requests_per_second)
        ) as bot:
            await bot.http.static_login(discord.token)
            yield bot

    return log_in


@pytest.mark.parametrize("reserved", [False, True])
async def test_requests_that_are_let_go_together_are_spaced_again(discord, logged_in, reserved):
    together, started = asyncio.Barrier(12), []

    async def post(bot):
        if reserved:
            await bot.outbox.reserve_request()
        await together.wait()
        started.append(time.monotonic())
        await bot.get_partial_messageable(discord.add_channel().id).send("board")

    async with logged_in(requests_per_second=40) as bot:
        await asyncio.gather(*(post(bot) for _ in range(12)))
        assert time.monotonic() - started[0] >= 8 / 40


async def test_each_retry_takes_a_turn(discord, logged_in):
    discord.faults.append(Fault(("post_message",), 429, times=4, retry_after=0))

    async with logged_in(requests_per_second=20) as bot:
        await bot.outbox.reserve_request()
        started = time.monotonic()
        await bot.get_partial_messageable(discord.add_channel().id).send("board")
        assert time.monotonic() - started >= 3 / 20


async def test_neither_a_reserved_request_nor_an_interactions_token_waits_for_a_further_turn(discord):
    outbox = Outbox(Throttles(requests_per_second=1 / 3600), time.time)
    api = f"http://127.0.0.1:{discord.port}/api"

    async with ClientSession(trace_configs=[outbox.as_trace()]) as session, asyncio.timeout(PATIENCE_SECONDS):
        await outbox.reserve_request()
        await session.get(f"{api}/users/@me", headers={"Authorization": f"Bot {discord.token}"})
        await session.post(f"{api}/webhooks/1/token")

    assert discord.requests == {"me": 1, "follow_up": 1}
