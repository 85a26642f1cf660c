"""Translate the commands' names and descriptions into each user's Discord language."""

import re
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.ui.text import Language, words_in


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = Language.of_locale(locale)
        if language is Language.ENGLISH or not (message_id := _message_id(context.location, context.data)):
            return None
        return words_in(language)(message_id)


def _message_id(location: Location, subject: Any) -> str | None:  # noqa: ANN401 - its type follows the location
    match location:
        case Location.command_name | Location.group_name:
            # A root command keeps its name, so that everyone can tell everyone what to type.
            return f"command-{_stem(subject)}-name" if subject.parent else None
        case Location.command_description | Location.group_description:
            return f"command-{_stem(subject)}"
        case Location.parameter_name:
            return f"option-name-{subject.display_name}"
        case Location.parameter_description:
            return f"option-{_stem(subject.command)}-{subject.display_name}"
        case Location.choice_name:
            return f"choice-{subject.value}"
    return None


def _stem(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> str:
    return re.sub("^fadao[ -]", "", command.qualified_name).replace(" ", "-")
