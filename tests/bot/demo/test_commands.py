"""These tests cover commands typed into the demo's message box."""

from base64 import b64encode

import pytest
from discord import AppCommandOptionType as OptionType

from bot.demo.simulator import command_paths
from bot.table.model import Status
from bot.ui.screens.controls import Tap
from bot.ui.text import Language
from engine.ai import Level

FREE = (OptionType.string, OptionType.integer, OptionType.attachment)


async def lines(client, text):
    return [suggestion["line"] for suggestion in await client.post("suggest", text=text)]


@pytest.mark.parametrize(
    "text",
    [
        "/fadao start ai:3 level:hard",
        "  /Fadao START level: Hard  AI: 3 ",
        "/start 3 level:hard",
        "/fadao 开局 ai人数:3 难度:困难",
        "／fadao　開局　難度：困難　ai人數：３",
    ],
)
async def test_a_command_is_read_however_it_is_typed(demo, text):
    async with demo() as client:
        assert await client.post("send", text=text) is None

        table = await client.table()
        assert table.status is Status.PLAYING
        assert [seat.ai for seat in table.seats if seat.ai] == [Level.HARD] * 3


async def test_a_command_that_cannot_be_read_says_why_and_does_nothing(demo):
    async with demo() as client:
        for text, reason in {
            "/fadao starts": "There is no command /fadao starts.",
            "/fadao seat": "There is no command /fadao seat.",
            "/fadao start ai:5": "“ai” takes one of these: 0, 1, 2, 3, 4",
            "/fadao start level:mean": "“level” takes one of these: Easy, Normal, Tough, Hard, Master",
            "/fadao stats player:nobody": "“player” takes one of these: @Taoist, @Apprentice",
            "/fadao buy card:": "This command needs its option “card”.",
        }.items():
            assert (await client.post("send", text=text)).startswith(reason)

        assert len((await client.post("state"))["messages"]) == 1
        assert (await client.table()).status is Status.LOBBY


async def test_suggestions_lead_from_a_slash_to_an_option_s_value(demo):
    async with demo() as client:
        assert {"/fadao start ", "/fadao seat skip ", "/fadao buy card:"} <= set(await lines(client, "/"))
        assert await lines(client, "/tut") == await lines(client, "/fadao 教") == ["/fadao tutorial "]
        assert await lines(client, "/fadao start ai:1 le") == ["/fadao start ai:1 level:"]
        assert await lines(client, "/fadao start level:ha") == ["/fadao start level:Hard "]
        assert await lines(client, "/fadao stats player:app") == ["/fadao stats player:@Apprentice "]
        assert await lines(client, "hello") == []

        await client.post("language", language=Language.TRADITIONAL)
        assert await lines(client, "/start") == ["/fadao 開局 "]


async def test_the_bot_s_own_suggestions_are_shown_by_name_and_sent_by_value(demo):
    async with demo(Language.SIMPLIFIED, ai=0) as client:
        await client.tap(Tap.START)
        if (await client.table()).game.question:
            await client.post("send", text="/fadao 选牌 1")
        before = (await client.table()).game.players[0].owned

        card = (await lines(client, "/fadao 换取 牌名:"))[0]
        assert card.startswith("/fadao 换取 牌名:✓")
        (option,) = await lines(client, card)
        payment = (await lines(client, option))[0]
        assert await client.post("send", text=payment) is None

        assert len((await client.table()).game.players[0].owned) == len(before) + 1


@pytest.mark.parametrize("language", Language)
async def test_every_option_of_every_command_can_be_reached_by_suggestions(demo, language):
    async with demo(language) as client:
        commands = await client.post("suggest", text="/")
        uploaded = command_paths(client.world.env)

        for command, (*_, definition) in zip(commands, uploaded, strict=True):
            options = await lines(client, f"{command['label']} ")
            for option, defined in zip(options, definition.get("options", ()), strict=True):
                is_free = OptionType(defined["type"]) in FREE and not defined.get("choices")
                assert await lines(client, option) or is_free


async def test_an_organiser_alone_is_offered_the_admin_s_commands_and_can_send_a_file(demo):
    text, data = "/fadao-admin cards file:my set.toml", b'format = 1\nname = "Ours"\nextend = "standard"\n'
    async with demo() as client:
        assert "/fadao-admin cards " in await lines(client, "/fadao-admin ca")
        assert await client.post("suggest", text="/fadao-admin", person=1) == []
        assert "only to an organiser" in await client.post("send", text=text, person=1)
        assert "takes a file" in await client.post("send", text=text)

        assert await client.post("send", text=text, files={"my set.toml": b64encode(data).decode()}) is None

        (kept,) = await client.world.bot.core.server_sets.listed(client.world.guild.id)
        assert kept.name == "Ours"
