"""These tests check which pictures are drawn, and in what order."""

import asyncio

import pytest

from bot.delivery.pictures import Pictures
from bot.ui.screens.screen import Picture


class HeldWorker:
    """This worker does one job at a time, and none until `working` is set."""

    def __init__(self):
        self.drawn, self.working, self._one = [], asyncio.Event(), asyncio.Lock()

    async def run(self, draw):
        async with self._one:
            await self.working.wait()
            self.drawn.append(draw())
            return draw()


@pytest.fixture
def worker(monkeypatch):
    worker = HeldWorker()
    monkeypatch.setattr("bot.delivery.pictures.Worker", lambda *_, **__: worker)
    return worker


def picture(name):
    return Picture("table", name, lambda: name, "")


async def queued(*requests):
    waiting = asyncio.gather(*requests)
    for _ in range(5):
        await asyncio.sleep(0)
    return waiting


async def test_pictures_are_drawn_in_order_and_once_for_all_who_want_them(worker):
    pictures = Pictures()
    waiting = await queued(*(pictures.image(picture(name)) for name in "abcadc"))

    worker.working.set()

    assert await waiting == list("abcadc")
    assert await pictures.image(picture("b")) == "b"
    assert worker.drawn == list("abcd")


async def test_a_picture_that_fails_is_tried_once_and_leaves_the_queue_going(worker, caplog):
    pictures, broken = Pictures(), Picture("table", "broken", lambda: 1 / 0, "")
    waiting = await queued(*map(pictures.image, (broken, broken, picture("a"), picture("b"))))

    worker.working.set()

    assert await waiting == [None, None, "a", "b"]
    assert await pictures.image(broken) is None
    assert pictures.has_failed(broken)
    assert caplog.text.count("could not be drawn") == 1


async def test_a_picture_is_not_drawn_for_those_who_gave_up_or_moved_on(worker):
    pictures = Pictures()
    waiting = await queued(
        *(pictures.image(picture(name)) for name in "ab"),
        pictures.image(picture("superseded"), wanted=lambda: False),
    )

    assert await pictures.image(picture("late"), seconds=0.001) is None
    worker.working.set()

    assert await waiting == ["a", "b", None]
    assert worker.drawn == ["a", "b"]
    assert not pictures.has_failed(picture("late"))
