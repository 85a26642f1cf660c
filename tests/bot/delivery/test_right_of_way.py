"""Taps go before other work, which still cannot be starved."""

import asyncio

from bot.runtime.right_of_way import RightOfWay
from bot.runtime.throttles import Throttles


async def test_other_work_waits_for_every_tap_and_then_goes_on_in_order():
    way, order = RightOfWay(Throttles(right_of_way_seconds=60)), []

    async def work(name):
        await way.give_way()
        order.append(name)

    releases = {"first tap": way.claim(), "second tap": way.claim()}
    working = asyncio.gather(work("board"), work("DM"))
    for name, release in releases.items():
        await asyncio.sleep(0.01)
        order.append(name)
        release()
    await working

    assert order == ["first tap", "second tap", "board", "DM"]


async def test_an_unbroken_run_of_slow_taps_does_not_hold_other_work_for_ever():
    way = RightOfWay(Throttles(right_of_way_seconds=0.005))
    way.claim()
    working = asyncio.create_task(way.give_way())

    async with asyncio.timeout(30):
        while not working.done():
            way.claim()
            await asyncio.sleep(0)

    assert working.exception() is None
