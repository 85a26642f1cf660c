"""Emblems are uploaded as application emojis and written into messages, and the bot can do without them."""

import asyncio
import re
from types import SimpleNamespace

import discord
import pytest

from bot.delivery import emojis as emojis_module
from bot.delivery.emojis import emoji_name
from bot.delivery.payload import payload
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.screen import Button, Embed, Menu, Option, Screen
from bot.ui.text.emblem_names import DRAWING_NAMES, drawing_name
from bot.ui.text.emblems import emoji
from bot.ui.text.symbols import KINDS
from tests.engine.positions import CARDS
from tests.support import payloads, simulator
from tests.support.loopback.waiting import until

CARD = CARDS.by_id("whisk")
DRAWING, TOKEN, UNICODE = drawing_name(CARD), emoji(CARD), KINDS[CARD.kind]
WRITTEN = "<:fadao_whisk_abcdef:1234567890123456789>"
EVERYWHERE = Screen(
    f"{TOKEN} content",
    Embed(f"{TOKEN} title", f"{TOKEN} text", [("name", f"{TOKEN} value")]),
    [
        [Button("label", Control(Tap.HOME), emoji=TOKEN)],
        Menu("prompt", Control(Tap.RULES), [Option("label", "value", emoji=TOKEN)]),
    ],
    note=Embed(text=f"{TOKEN} note"),
)


def written(screen, uploaded):
    """Return the texts that can show an application emoji, and the emojis of the button and the option."""
    sent = payload(screen, None, uploaded, with_picture=False)
    (embed, note), rows = sent["embeds"], sent["view"].to_components()
    button, menu = (row["components"][0] for row in rows)
    texts = [sent["content"], embed.description, embed.fields[0].value, note.description]
    return texts, [button.get("emoji"), menu["options"][0].get("emoji")]


@pytest.mark.parametrize(
    ("uploaded", "mark", "part"),
    [
        ({DRAWING: WRITTEN}, WRITTEN, {"name": "fadao_whisk_abcdef", "id": 1234567890123456789}),
        ({}, UNICODE, {"name": UNICODE, "id": None}),
    ],
)
def test_a_token_becomes_the_uploaded_emoji_or_else_unicode(uploaded, mark, part):
    texts, parts = written(EVERYWHERE, uploaded)

    assert texts == [f"{mark} {word}" for word in ("content", "text", "value", "note")]
    assert parts == [part, part]
    assert payload(EVERYWHERE, None, uploaded, with_picture=False)["embeds"][0].title == f"{UNICODE} title"


def test_a_reader_of_full_text_hears_no_emoji_names():
    assert written(EVERYWHERE.in_full_text(), {DRAWING: WRITTEN}) == (
        ["content", "text", "value", "note"],
        [None, None],
    )


def test_a_name_that_imitates_a_token_stays_text():
    forged = re.sub(r"\w+>", "000000000000>", TOKEN)

    assert payload(Screen(forged), None, {DRAWING: WRITTEN}, with_picture=False)["content"] == forged


@pytest.mark.parametrize("lead", range(len(WRITTEN)))
def test_a_long_text_is_clipped_between_emojis_and_the_first_embed_gives_way(lead):
    text = "x" * lead + TOKEN * 200
    screen = Screen(text, Embed("title", text, [("name", text)] * 25), note=Embed(text=text))

    sent = payload(screen, None, {DRAWING: WRITTEN}, with_picture=False)

    first, note = sent["embeds"]
    for shown in (sent["content"], note.description, first.description, *(f.value for f in first.fields)):
        assert set(shown.replace(WRITTEN, "")) <= set("x…")
    assert 4096 - 2 * len(WRITTEN) < len(note.description) <= 4096
    assert len(first) + len(note) <= 6000


def test_every_drawing_has_a_name_that_discord_takes():
    names = {emoji_name(drawing, b"") for drawing in DRAWING_NAMES}

    assert len(names) == len(DRAWING_NAMES)
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)


@pytest.fixture
def emojis(world, monkeypatch):
    """Three drawings are enough, and all of them would take more than a second."""
    monkeypatch.setattr(emojis_module, "DRAWING_NAMES", (DRAWING, "coin", "demon-king"))
    return world.core.messages.emojis


async def listed(world):
    return {each.name: str(each) for each in await world.bot.fetch_application_emojis()}


async def test_only_missing_and_changed_emblems_are_uploaded_and_the_hosts_own_emojis_stay(world, emojis):
    old, retired = emoji_name("coin", b"older art"), emoji_name("retired", b"")
    for name in (old, retired, "fadao_logo", "coin"):
        await world.bot.create_application_emoji(name=name, image=b"GIF89a")
    await emojis.look_up()
    assert old in emojis.uploaded["coin"]

    assert len(await emojis.bring_up_to_date()) == 3

    after = await listed(world)
    assert set(after.values()) == {after["fadao_logo"], after["coin"], *emojis.uploaded.values()}
    assert not {old, retired} & set(after)
    await world.restart()
    assert await world.core.messages.emojis.bring_up_to_date() == []
    assert world.core.messages.emojis.uploaded == emojis.uploaded


async def test_a_refused_upload_is_finished_at_a_later_check(world, emojis, monkeypatch, caplog):
    monkeypatch.setattr(emojis_module, "_AFTER_START_SECONDS", 0)
    monkeypatch.setattr(emojis_module, "_CHECK_SECONDS", 0.01)
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=2)

    keeping = asyncio.create_task(emojis.keep_uploaded())
    await until(lambda: len(emojis.uploaded) == 3, "the emojis")
    keeping.cancel()

    assert caplog.text.count("Unicode stands in") == 2


@pytest.mark.parametrize("sent_as", ["answer", "post", "edit"])
async def test_a_message_whose_emoji_is_refused_arrives_with_unicode(world, emojis, monkeypatch, sent_as):
    await emojis.bring_up_to_date()
    messages, refusals = world.core.messages, []
    earlier = await messages.post(world.channel.id, Screen("earlier"), "earlier")
    monkeypatch.setattr("bot.ui.screens.private.Reader.adapted", lambda *_: EVERYWHERE)

    async def refuse_the_first(route, send):
        if not refusals:
            refusals.append(route)
            errors = {"components": {"0": {"emoji": {"id": {"_errors": [{"message": "Invalid emoji"}]}}}}}
            body = {"code": 50035, "message": "Invalid Form Body", "errors": errors}
            raise discord.HTTPException(SimpleNamespace(status=400, reason="Bad Request"), body)
        return await send()

    simulator.intercept_requests(monkeypatch, refuse_the_first)
    if sent_as == "answer":
        (arrived,) = payloads.answers(await world.person("ann").slash("card", card="whisk"))
    else:
        await (
            earlier.show(EVERYWHERE)
            if sent_as == "edit"
            else messages.post(world.channel.id, EVERYWHERE, "new")
        )
        arrived = world.board()

    assert refusals
    assert arrived.content == f"{UNICODE} content"
    await emojis.look_up()
    assert DRAWING in emojis.uploaded
