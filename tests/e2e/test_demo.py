"""`fadao demo`: the real cogs behind a page on loopback."""

import aiohttp

import cogs
from bot.demo.server import running_demo
from bot.tables.model import Status
from bot.ui.text import Language
from engine.ai import Level


async def test_the_demo_serves_a_lobby_that_starts_a_game_in_the_chosen_language():
    async with running_demo(cogs.setup, 2, Level.EASY, Language.TRADITIONAL, None) as demo:
        origin = demo.preview.url.split("#")[0]
        assert origin.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as browser, browser.get(f"{origin}preview.css") as style:
            assert "img.embed-image:not([src])" in await style.text()

        await demo.player.click(demo.channel.last_message, label="開始")

        table = await demo.bot.app.tables.in_channel(demo.channel.id)
        assert (table.status, len(table.seats)) == (Status.PLAYING, 3)
        assert "輪到你了" in demo.channel.last_message.content
        assert demo.channel.last_message.attachments
