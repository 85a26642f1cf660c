"""Whose picture is drawn first, and which are not drawn at all."""

import asyncio
from dataclasses import replace

import pytest

from bot.delivery.pictures import Pictures
from bot.runtime.throttles import UNTHROTTLED
from bot.ui.screens.screen import Picture


class HeldWorker:
    """One job at a time, and none until `working` is set."""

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


async def test_an_answer_waits_for_two_messages_at_most(worker):
    pictures = Pictures(UNTHROTTLED)
    messages = await queued(*(pictures.for_post(picture(name)) for name in "abcde"))
    answer = await queued(pictures.for_answer(picture("answer")))

    worker.working.set()

    assert (await messages, await answer) == (list("abcde"), ["answer"])
    assert worker.drawn == ["a", "b", "answer", "c", "d", "e"]


async def test_a_new_message_goes_before_edits_and_a_guess_comes_last(worker):
    pictures = Pictures(UNTHROTTLED)
    waiting = await queued(
        *(pictures.for_edit(picture(name), lambda: True) for name in "ab"),
        pictures.draw_ahead(picture("guess")),
        *(pictures.for_edit(picture(name), lambda: True) for name in "cd"),
        pictures.for_post(picture("board")),
    )

    worker.working.set()

    assert await waiting == ["a", "b", None, "c", "d", "board"]
    assert worker.drawn == ["a", "b", "board", "c", "d", "guess"]


async def test_an_edit_at_the_end_of_a_long_queue_shares_the_picture_that_a_new_message_gets(worker):
    pictures, others = Pictures(UNTHROTTLED), range(1, 100)
    edits = await queued(*(pictures.for_edit(picture(name), lambda: True) for name in (*others, "table")))
    board = await queued(pictures.for_post(picture("table")))

    worker.working.set()

    assert (await edits, await board) == ([*others, "table"], ["table"])
    assert worker.drawn == [1, 2, "table", *others[2:]]


async def test_a_picture_that_fails_leaves_its_messages_in_words_and_the_queue_going(worker, caplog):
    pictures, broken = Pictures(UNTHROTTLED), Picture("table", "broken", lambda: 1 / 0, "")
    waiting = await queued(*map(pictures.for_post, (broken, broken, picture("a"), picture("b"))))

    worker.working.set()

    assert await waiting == [None, None, "a", "b"]
    assert caplog.text.count("could not be drawn") == 1


async def test_a_picture_is_drawn_once_for_all_who_want_it_and_not_for_those_who_gave_up(worker):
    pictures = Pictures(replace(UNTHROTTLED, answer_picture_seconds=0.05))
    waiting = await queued(
        *(pictures.for_post(picture(name)) for name in ("shared", "other", "shared")),
        pictures.for_edit(picture("superseded"), wanted=lambda: False),
    )

    assert [await pictures.for_answer(picture(name)) for name in ("late", "shared")] == [None, None]
    worker.working.set()

    assert await waiting == ["shared", "other", "shared", None]
    assert worker.drawn == ["shared", "other"]
    assert await pictures.for_post(picture("late")) == "late"


async def test_an_answer_does_not_wait_for_a_worker_that_is_behind(worker):
    pictures = Pictures(replace(UNTHROTTLED, answer_picture_seconds=0.01))
    board = await queued(pictures.for_post(picture("board")))
    await asyncio.sleep(0.02)

    worker.working.set()

    assert await pictures.for_answer(picture("hand")) is None
    assert [await board, worker.drawn] == [["board"], ["board"]]


async def test_a_message_does_not_wait_for_ever(worker):
    pictures = Pictures(replace(UNTHROTTLED, post_picture_seconds=0.001))

    assert await asyncio.gather(*(pictures.for_post(picture(name)) for name in "abc")) == [None] * 3


async def test_a_picture_that_was_drawn_ahead_outlasts_others_and_needs_no_worker(worker):
    pictures = Pictures(replace(UNTHROTTLED, answer_picture_seconds=0.01))
    worker.working.set()
    await pictures.draw_ahead(picture("hand"))
    for number in range(1, 100):
        await pictures.for_post(picture(number))
    await pictures.draw_ahead(picture("hand"))
    worker.working.clear()
    board = await queued(pictures.for_post(picture("board")))
    await asyncio.sleep(0.02)

    assert await pictures.for_answer(picture("hand")) == await pictures.for_post(picture("hand")) == "hand"
    worker.working.set()

    assert await board == ["board"]
    assert worker.drawn.count("hand") == 1


async def test_no_more_are_drawn_ahead_until_one_is_asked_for(worker, monkeypatch):
    monkeypatch.setattr("bot.delivery.pictures._MOST_AHEAD", 2)
    pictures = Pictures(UNTHROTTLED)
    worker.working.set()

    for name in "abc":
        await pictures.draw_ahead(picture(name))
    await pictures.for_answer(picture("a"))
    await pictures.draw_ahead(picture("d"))

    assert worker.drawn == ["a", "b", "d"]
