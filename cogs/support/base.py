"""These decorators declare subcommands and buttons, whose names and descriptions come from the catalogue."""

import functools
import inspect
from collections.abc import Callable, Coroutine
from enum import StrEnum
from typing import Any, TypeVar, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Fadao
from bot.interactions.autocomplete import suggestions, value_meant
from bot.interactions.caller import Caller, Suggester
from bot.interactions.context import Context
from bot.interactions.dispatch import receive
from bot.ui.screens.controls import Tap
from bot.ui.text import Language, words_in

ADMIN = "admin"

Handler = Callable[..., Coroutine[Any, Any, None]]
H = TypeVar("H", bound=Handler)


class FadaoCog(commands.Cog):
    def __init__(self, bot: Fadao) -> None:
        self.bot = bot
        self.core = bot.core


def on_tap(*taps: Tap) -> Callable[[H], H]:
    """Mark `handler(self, ctx, control)` as the handler of these buttons or menus."""

    def mark(handler: H) -> H:
        handler.__dict__["taps"] = taps
        return handler

    return mark


def subcommand(
    name: str, button: Tap | None = None, /, **suggesters: Suggester
) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """Make `handler(self, ctx, **options)` the command `/fadao <name>`.

    A name such as "seat take" is a command in a group. "admin cards" is `/fadao-admin cards`, which needs
    Manage Server whatever a server's settings allow.

    The catalogue needs command-<name>, command-<name>-name, and for each option
    option-<name>-<option> and option-name-<option>. An enum option's choices are choice-<value>.
    A `button` does what the command does when it is given no options.
    """
    english, stem = words_in(Language.ENGLISH), name.replace(" ", "-")

    def declare(handler: Handler) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(handler)
        async def callback(cog: FadaoCog, interaction: discord.Interaction, **options: object) -> None:
            async def handle(ctx: Context) -> None:
                if name.split()[0] == ADMIN:
                    ctx.managed_server()
                for option, suggest in suggesters.items():
                    if isinstance(typed := options.get(option), str):
                        options[option] = ctx.options[option] = await value_meant(ctx, suggest, typed)
                await handler(cog, ctx, **options)

            await receive(cog.core, interaction, handle)

        for option, parameter in list(inspect.signature(handler).parameters.items())[2:]:
            shown = option.rstrip("_").replace("_", "-")
            app_commands.rename(**{option: shown})(callback)
            app_commands.describe(**{option: english(f"option-{stem}-{shown}")})(callback)
            for kind in (parameter.annotation, *get_args(parameter.annotation)):
                if inspect.isclass(kind) and issubclass(kind, StrEnum):
                    choices = [app_commands.Choice(name=english(f"choice-{c}"), value=c.value) for c in kind]
                    app_commands.choices(**{option: choices})(callback)
        app_commands.autocomplete(**{option: _completing(s) for option, s in suggesters.items()})(callback)
        return app_commands.Command(
            name=name.split()[-1],
            description=english(f"command-{stem}"),
            callback=callback,
            extras={"group": name.rpartition(" ")[0], "button": button, "handler": handler},
        )

    return declare


def _completing(
    suggest: Suggester,
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        assert isinstance(interaction.client, Fadao)
        return await suggestions(Caller(interaction.client.core, interaction), suggest, typed)

    return complete
