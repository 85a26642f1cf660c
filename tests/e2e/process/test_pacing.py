"""Spending the global limit. A slow machine only makes these waits longer, which they allow."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession
from discord.http import Route

import cogs
from bot.application.client import Fadao
from bot.delivery.merging import Merger, Reach
from bot.delivery.pacing import Pacer
from bot.runtime.throttles import Throttles
from tests.support.loopback.faults import Fault
from tests.support.loopback.waiting import PATIENCE_SECONDS, until


async def test_requests_that_a_stall_held_up_do_not_go_out_as_a_burst():
    pacer, sent = Pacer(Throttles(requests_per_second=100)), []

    async def request():
        await pacer.reserve()
        sent.append(time.monotonic())

    asyncio.get_running_loop().call_later(0.005, time.sleep, 0.15)
    await asyncio.gather(*(request() for _ in range(12)))

    assert sent[-1] - sent[2] >= 0.05


@pytest.fixture
def logged_in(discord, tmp_path, monkeypatch):
    """The real client's HTTP side, with its pacer."""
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
            await bot.pacer.reserve()
        await together.wait()
        started.append(time.monotonic())
        await bot.get_partial_messageable(discord.add_channel().id).send("board")

    async with logged_in(requests_per_second=40) as bot:
        await asyncio.gather(*(post(bot) for _ in range(12)))
        assert time.monotonic() - started[0] >= 8 / 40


async def test_each_retry_takes_a_turn(discord, logged_in):
    discord.faults.append(Fault(("post_message",), 429, times=4, retry_after=0))

    async with logged_in(requests_per_second=20) as bot:
        await bot.pacer.reserve()
        started = time.monotonic()
        await bot.get_partial_messageable(discord.add_channel().id).send("board")
        assert time.monotonic() - started >= 3 / 20


async def test_neither_a_reserved_request_nor_an_interactions_token_waits_for_a_further_turn(discord):
    pacer, api = Pacer(Throttles(requests_per_second=1 / 3600)), f"http://127.0.0.1:{discord.port}/api"

    async with ClientSession(trace_configs=[pacer.as_trace()]) as session, asyncio.timeout(PATIENCE_SECONDS):
        await pacer.reserve()
        await session.get(f"{api}/users/@me", headers={"Authorization": f"Bot {discord.token}"})
        await session.post(f"{api}/webhooks/1/token")

    assert discord.requests == {"me": 1, "follow_up": 1}


async def test_a_held_edit_gives_way_to_queued_requests():
    throttles, order = Throttles(requests_per_second=100, merge_seconds=0.001), []
    pacer = Pacer(throttles)

    async def request():
        await pacer.reserve()
        order.append("post")

    posts = asyncio.gather(*(request() for _ in range(12)))
    Merger(throttles, pacer, lambda *_: order.append("edit")).hold_board(1)
    await posts
    await until(lambda: "edit" in order, "the edit")

    assert order.index("edit") >= 8


async def test_a_turns_later_edits_wait_longer_and_a_new_turn_starts_afresh():
    throttles, order = Throttles(merge_seconds=0.05), []
    merger = Merger(throttles, Pacer(throttles), lambda table_id, reach: order.append((table_id, reach)))
    for table_id in (1, 2):
        merger.hold_board(table_id)
    await until(lambda: len(order) == 2, "the first edits")
    merger.new_turn(2)

    merger.hold_dms(3)
    for table_id in (1, 2, 2):
        merger.hold_board(table_id)
    await until(lambda: len(order) >= 4, "the second edits")
    merger.hurry()

    assert order[2:] == [(2, Reach.BOARD), (1, Reach.BOARD), (3, Reach.ALL)]
