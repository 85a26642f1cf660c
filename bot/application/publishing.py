"""Telling Discord which slash commands there are."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

_ENTRY_POINT = 4
_WOULD_REMOVE_ENTRY_POINT = 50240


async def publish_commands(bot: commands.Bot) -> dict[str, int]:
    """Returns their ids by name."""
    return {command.name: command.id for command in await _upload(bot) if command.type.value != _ENTRY_POINT}


async def _upload(bot: commands.Bot) -> list[app_commands.AppCommand]:
    try:
        return await bot.tree.sync()
    except discord.HTTPException as error:
        if error.code != _WOULD_REMOVE_ENTRY_POINT:
            raise
    # Turning on Activities gives an application such a command, and an upload must then repeat it.
    tree, application = bot.tree, bot.application_id
    assert application is not None
    assert tree.translator is not None
    payload: list[Any] = [
        await ours.get_translated_payload(tree, tree.translator) for ours in tree.get_commands()
    ]
    published: list[Any] = await bot.http.get_global_commands(application)
    payload += [command for command in published if command["type"] == _ENTRY_POINT]
    await bot.http.bulk_upsert_global_commands(application, payload)
    return await tree.fetch_commands()
