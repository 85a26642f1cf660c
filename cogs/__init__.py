"""Slash commands and button handlers: parse, call, reply. No rules and no SQL."""

import pkgutil
from importlib import import_module

import discord
from discord import app_commands

from bot.client import Fadao
from bot.ui.text import Language, words_in
from cogs.support.base import ADMIN, FadaoCog
from cogs.support.translator import CatalogueTranslator

# Every module here is loaded. The commands of these head the list, in this order.
_FIRST = "lobby turn table seats breaks learning personal replays standings seasons league daily night"
_NAMES = dict.fromkeys([*_FIRST.split(), *(module.name for module in pkgutil.iter_modules(__path__))])
_MODULES = [import_module(f"{__name__}.{name}").__name__ for name in _NAMES]


async def setup(bot: Fadao) -> None:
    english = words_in(Language.ENGLISH)
    groups = {
        "": app_commands.Group(name="fadao", description=english("command-fadao")),
        ADMIN: app_commands.Group(
            name=f"fadao-{ADMIN}",
            description=english("command-admin"),
            default_permissions=discord.Permissions(manage_guild=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            ),
        ),
    }
    for cog in sorted(FadaoCog.__subclasses__(), key=lambda cog: _MODULES.index(cog.__module__)):
        await bot.add_cog(cog(bot))
        # A group belongs to one cog, so each cog's commands are moved into the shared ones.
        for command in bot.tree.get_commands():
            assert isinstance(command, app_commands.Command)
            bot.tree.remove_command(command.name)
            if (name := command.extras["group"]) not in groups:
                groups[name] = app_commands.Group(
                    name=name, description=english(f"command-{name}"), parent=groups[""]
                )
            groups[name].add_command(command)
    bot.tree.add_command(groups[""])
    bot.tree.add_command(groups[ADMIN])
    await bot.tree.set_translator(CatalogueTranslator())
