"""These tests check what leaves first, how fast, and for how long the rest waits."""

import asyncio
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord.http import HTTPClient, Route

from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.outbox import Due, Outbox
from bot.runtime.throttles import Throttles


async def test_other_work_waits_for_every_tap_and_then_goes_on_in_order():
    outbox, order = Outbox(Throttles(answer_first_seconds=60), time.time), []

    async def work(name):
        await outbox.after_answers()
        order.append(name)

    releases = {"first tap": outbox.expect_answer(), "second tap": outbox.expect_answer()}
    working = asyncio.gather(work("board"), work("DM"))
    for name, release in releases.items():
        await asyncio.sleep(0.01)
        order.append(name)
        release()
    await working

    assert order == ["first tap", "second tap", "board", "DM"]


async def test_an_unbroken_run_of_slow_taps_does_not_hold_other_work_for_ever():
    outbox = Outbox(Throttles(answer_first_seconds=0.005), time.time)
    outbox.expect_answer()
    working = asyncio.create_task(outbox.after_answers())

    async with asyncio.timeout(30):
        while not working.done():
            outbox.expect_answer()
            await asyncio.sleep(0)

    assert working.exception() is None


async def test_requests_that_a_stall_held_up_do_not_go_out_as_a_burst():
    outbox, sent = Outbox(Throttles(requests_per_second=100), time.time), []

    async def request():
        await outbox.reserve_request()
        sent.append(time.monotonic())

    asyncio.get_running_loop().call_later(0.005, time.sleep, 0.15)
    await asyncio.gather(*(request() for _ in range(12)))

    assert sent[-1] - sent[2] >= 0.05


class Postponing:
    """This holds an outbox on a clock of its own, and one table's wakings with their times."""

    def __init__(self):
        self.now, self.woken = 0, []
        self.outbox = Outbox(Throttles(), lambda: self.now)

    def wake(self, due):
        self.woken.append((self.now, due))

    async def run_for(self, seconds):
        for _ in range(seconds):
            self.now += 1
            await self.outbox.release_due()


@pytest.mark.parametrize(
    ("what", "waits"),
    [(Due.BOARD, [2, 12, 60, 60]), (Due.DMS, [30, 30]), (Due.RETRY, [4, 8, 16, 32, 64, 128, 256, 300, 300])],
)
async def test_what_is_postponed_again_waits_longer_up_to_a_limit(what, waits):
    for times_before, wait in enumerate(waits):
        table = Postponing()
        table.outbox.postpone(table.wake, what, times_before)
        await table.run_for(400)
        assert table.woken == [(wait, what)]


@pytest.mark.parametrize(("what", "at"), [(Due.BOARD, 2), (Due.DMS, 31)])
async def test_a_further_move_puts_off_the_dms_but_not_the_board(what, at):
    table = Postponing()
    for seconds in (1, 60):
        table.outbox.postpone(table.wake, what)
        await table.run_for(seconds)

    assert table.woken == [(at, what)]


@pytest.mark.parametrize(("what", "at"), [(Due.BOARD, 6), (Due.RETRY, 4)])
async def test_a_held_edit_gives_way_to_queued_requests_and_a_retry_does_not(what, at):
    table = Postponing()
    posts = asyncio.gather(*(table.outbox.reserve_request() for _ in range(6)))
    await asyncio.sleep(0)

    table.outbox.postpone(table.wake, what)
    await table.run_for(5)
    await posts
    await table.run_for(5)

    assert table.woken == [(at, what)]


@pytest.mark.parametrize(("what", "sent"), [(Due.BOARD, True), (Due.DMS, True), (Due.RETRY, False)])
async def test_closing_sends_the_edits_that_were_held(what, sent):
    table = Postponing()
    table.outbox.postpone(table.wake, what)

    table.outbox.close()

    assert table.woken == [(0, what)] * sent


async def test_discord_py_does_not_ask_for_a_thread_again_after_a_server_error(monkeypatch):
    asked = []

    async def answer(request):
        asked.append(request.method)
        return web.json_response({}, status=502 if request.method == "POST" else 200)

    async with RawTestServer(answer, host="127.0.0.1") as server:
        monkeypatch.setattr(Route, "BASE", str(server.make_url("/api")))
        client = HTTPClient(asyncio.get_running_loop(), http_trace=Outbox(Throttles(), time.time).as_trace())
        await client.static_login("token")
        with pytest.raises(REQUEST_FAILURES):
            await client.start_thread_without_message(1, name="table", auto_archive_duration=60, type=11)
        await client.close()

    assert asked == ["GET", "POST"]
