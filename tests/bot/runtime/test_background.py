"""No background work outlives a stop."""

import asyncio

from bot.runtime.background import Background


async def test_a_stop_lets_short_work_finish():
    background = Background()
    work = background.spawn(asyncio.sleep(0.01, "done"))

    await background.stop(30)

    assert work.result() == "done"


async def test_a_stop_cancels_the_rest_and_whatever_its_clean_up_waits_for_or_starts():
    background, never, tasks = Background(), asyncio.Event(), []

    async def stubborn():
        try:
            await never.wait()
        finally:
            tasks.append(background.spawn(never.wait()))
            await never.wait()

    tasks.append(background.spawn(stubborn()))

    await background.stop(0.01)

    assert [task.cancelled() for task in tasks] == [True, True]
