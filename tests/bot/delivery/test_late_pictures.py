"""A message's words go first. Its picture follows, and is uploaded only where someone will see it change."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.delivery.live_message import Token
from bot.delivery.messages import Messages
from bot.delivery.outbox import Outbox
from bot.runtime.background import Background
from bot.runtime.throttles import UNTHROTTLED
from bot.ui.screens.controls import Tap
from bot.ui.screens.screen import Embed, Picture, Screen
from tests.support import payloads, simulator
from tests.support.finishing import answer
from tests.support.payloads import text

TABLE_IN_WORDS = "Public area"


class Recorder:
    """This stands for Discord and for the picture worker, which draws only while `drawing` is set."""

    def __init__(self):
        self.edits, self.drawing = [], asyncio.Event()
        self.drawing.set()

    async def edit_message(self, _id, content, view=None, attachments=(), **_):
        self.edits.append((content if view else None, *(file.fp.read().decode() for file in attachments)))

    async def image(self, picture, seconds, _wanted):
        if seconds is None:
            await self.drawing.wait()
        return picture.draw() if self.drawing.is_set() else None

    def has_failed(self, _picture):
        return False


def table(step, image=None):
    picture = Picture("table", step, (image or f"picture {step}").encode, "", may_lag=True)
    return Screen(f"words {step}", Embed(), picture=picture, key=step)


@pytest.fixture
async def board():
    """Return a message that has just got its first picture, its later requests, and its background work."""
    recorder, background = Recorder(), Background()
    throttles = replace(UNTHROTTLED, picture_gap_seconds=0.2, edit_picture_seconds=1)
    message = Messages(None, Outbox(throttles, int), recorder, background, throttles, int).of(1, 2)
    message.token = Token(recorder, issued=0)
    await message.show(table(0))
    recorder.edits.clear()
    return message, recorder, background


async def test_quick_moves_share_one_upload_and_the_table_is_not_delivered_before_it(board):
    message, recorder, background = board

    for step in (1, 2, 3):
        await message.show(table(step), may_trail=True)
    assert not await message.surely_shows(3, may_trail=True)
    await background.drain(30)

    assert recorder.edits == [("words 1",), ("words 2",), ("words 3",), (None, "picture 3")]
    assert await message.surely_shows(3, may_trail=True)


async def test_a_new_turn_does_not_trail(board):
    message, recorder, _ = board

    await message.show(table(1))

    assert recorder.edits == [("words 1", "picture 1")]


async def test_a_picture_that_is_slow_to_draw_follows_the_words(board):
    message, recorder, background = board
    recorder.drawing.clear()

    await message.show(table(1))
    await message.show(table(2))
    recorder.drawing.set()
    await background.drain(30)

    assert recorder.edits == [("words 1",), ("words 2",), (None, "picture 2")]


async def test_a_move_that_leaves_the_picture_as_it_was_uploads_nothing(board):
    message, recorder, _ = board

    await message.show(table(1, "picture 0"))

    assert recorder.edits == [("words 1",)]
    assert await message.surely_shows(1)


class Overloaded(Recorder):
    """This also stands for the client and its channel, and lets each wait for a picture run out."""

    def __init__(self):
        super().__init__()
        self.drawing.clear()
        self.waits, self.posts = [], 0

    async def image(self, picture, seconds, wanted=None):
        if seconds is not None and not self.drawing.is_set():
            self.waits.append(seconds)
            await asyncio.sleep(seconds)
        return await super().image(picture, seconds, wanted)

    def get_channel(self, _id):
        return None

    def get_partial_messageable(self, _id):
        return self

    def get_partial_message(self, _id):
        return self

    async def send(self, **_):
        self.posts += 1
        return SimpleNamespace(id=self.posts, components=[], embeds=[], edited_at=None)

    async def edit(self, **arguments):
        await self.edit_message(None, **arguments)


async def test_a_post_that_has_queued_does_not_begin_its_wait_for_a_picture_anew():
    overloaded, background = Overloaded(), Background()
    throttles = replace(UNTHROTTLED, post_picture_seconds=0.06)
    messages = Messages(overloaded, Outbox(throttles, int), overloaded, background, throttles, int)

    await asyncio.gather(*(messages.post(1, table(step), str(step)) for step in range(50)))
    overloaded.drawing.set()
    await background.drain(30)

    assert overloaded.waits[-1] == pytest.approx(0.01)
    assert sorted(overloaded.edits) == sorted((None, f"picture {step}") for step in range(50))


@pytest.fixture
async def pictured(world, duel):
    await world.pictures(on=True)
    await world.arrange()
    return duel


def first_answer(world):
    return next(r.json["data"] for r in reversed(world.env.http_requests) if r.path.endswith("/callback"))


async def test_a_command_is_answered_in_short_words_and_its_picture_follows(world, pictured):
    panel = answer(await pictured[0].slash("hand"))

    words = first_answer(world)["embeds"]
    assert not any("image" in embed for embed in words)
    assert TABLE_IN_WORDS not in str(words)
    assert panel.attachments[0].description == world.board().attachments[0].description
    assert [embed.description for embed in panel.embeds[1:]] == [embed["description"] for embed in words]


async def test_an_answer_keeps_the_old_picture_until_the_new_one_comes(world, pictured):
    panel = pictured[0].dms[-1]
    old = panel.attachments[0].description

    await pictured[0].tap(panel, Tap.PAY)

    assert "image" in first_answer(world)["embeds"][0]
    assert "attachments" not in first_answer(world)
    assert panel.attachments[0].description == world.board().attachments[0].description != old


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_panel_behind_hand_leaves_the_table_to_the_board(world, duel, pictures):
    await world.pictures(on=pictures)
    await world.arrange()
    panel = await duel[0].open_panel()
    assert (panel.attachments, [embed for embed in panel.embeds if embed.image]) == ([], [])

    await duel[0].tap(panel, Tap.PAY)

    assert (panel.attachments, [embed for embed in panel.embeds if embed.image]) == ([], [])
    assert TABLE_IN_WORDS not in text(panel)


async def test_a_reader_of_full_text_has_the_table_in_words_behind_hand(world, pictured):
    await world.core.players.change(pictured[0].id, full_text=True)

    assert TABLE_IN_WORDS in text(await pictured[0].open_panel())


async def test_a_panel_whose_board_has_gone_gets_a_picture_of_its_own_once_it_is_used(world, pictured):
    first, second = pictured
    panel = await first.open_panel()
    await second.slash("board")
    assert not panel.attachments

    await first.tap(panel, Tap.PAY)

    assert panel.attachments[0].description == world.board().attachments[0].description


async def test_a_board_that_is_about_to_be_replaced_gets_no_new_picture(world, pictured, monkeypatch):
    await world.arrange(hand=[])
    uploads = []
    simulator.intercept_uploads(monkeypatch, uploads.append)

    await pictured[0].tap(world.board(), Tap.END_TURN)

    assert world.board().attachments
    assert not [route for route in uploads if route.webhook_token]


async def test_a_picture_that_discord_refuses_gives_way_to_the_full_text(world, pictured):
    world.env.inject_error("PATCH", "/webhooks/*", status=403, code=50013, times=1)

    result = await pictured[0].slash("hand")

    assert TABLE_IN_WORDS in payloads.said(result)
