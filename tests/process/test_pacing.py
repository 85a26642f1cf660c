"""Spending the global limit. A slow machine only makes these waits longer, which they allow."""

import asyncio
import time

from bot.delivery.merging import Merger, Reach
from bot.throttles import Pacer, Throttles
from tests.loopback.waiting import until


async def test_requests_that_a_stall_held_up_do_not_go_out_as_a_burst():
    pacer, sent = Pacer(Throttles(requests_per_second=100)), []

    async def request():
        await pacer.wait()
        sent.append(time.monotonic())

    asyncio.get_running_loop().call_later(0.005, time.sleep, 0.15)
    await asyncio.gather(*(request() for _ in range(12)))

    assert sent[-1] - sent[2] >= 0.05


async def test_a_held_edit_gives_way_to_queued_requests():
    throttles, order = Throttles(requests_per_second=100, merge_seconds=0.001), []
    pacer = Pacer(throttles)

    async def request():
        await pacer.wait()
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
