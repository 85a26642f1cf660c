"""The real bot against simcord's simulated server, with its channel served to a browser on loopback."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import discord
import simcord
from aiohttp import web
from simcord.preview import Preview

from bot.application.client import AddCogs, Fadao
from bot.runtime.throttles import UNTHROTTLED
from bot.ui.text import Language, words_in
from engine.ai import Level

# A tap returns once the bot is idle, and four `hard` seats may have turns to take first.
_SETTLE_SECONDS = 60

# Opening a menu reloads the page's pictures. If they collapse meanwhile, the page jumps and the menu closes.
_STEADY_PICTURES = """
img.embed-image:not([src]) { content: linear-gradient(transparent, transparent); }
.media-lightbox-trigger:has(> .embed-image) { width: 100%; }
"""


class Demo(NamedTuple):
    bot: Fadao
    player: simcord.MemberActor
    channel: simcord.ChannelHandle
    preview: Preview


@asynccontextmanager
async def running_demo(
    add_cogs: AddCogs, ai: int, level: Level, language: Language, port: int | None
) -> AsyncIterator[Demo]:
    """A channel with a lobby open. The simulated server forgets everything, so the database is temporary."""
    with tempfile.TemporaryDirectory(prefix="fadao-demo-") as folder:
        bot = Fadao(add_cogs, Path(folder) / "demo.db", throttles=UNTHROTTLED)
        try:
            async with simcord.run(bot, settle_timeout=_SETTLE_SECONDS) as env:
                env.backend.bot_user.name = "Fadao"
                guild = env.create_guild("Fadao")
                channel = guild.create_text_channel("fadao")
                rights = discord.Permissions(manage_guild=True, manage_messages=True)
                user = env.create_user("player", global_name=words_in(language)("demo-player"))
                player = guild.add_member(user, roles=[guild.create_role("Owner", permissions=rights)])
                await env.settle()
                await bot.app.players.change(player.id, chosen_language=language)
                await player.slash(channel, "fadao start", ai=ai, level=level.value, language=language.value)
                preview = env.preview(channel, viewers=[player], layout="channel", port=port)
                _add_style(preview, _STEADY_PICTURES)
                async with preview:
                    yield Demo(bot, player, channel, preview)
        finally:
            if hasattr(bot, "app"):
                await bot.app.close()


def _add_style(preview: Preview, style: str) -> None:
    """simcord has no setting for this, so its private file handler is wrapped; its version is pinned."""
    serve = preview._server._static

    async def serve_with_style(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path.endswith(".css"):
            response.text = f"{response.text}{style}"
        return response

    preview._server._static = serve_with_style  # type: ignore[method-assign]
