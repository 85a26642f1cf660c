"""An option of a slash command suggests values while it is typed."""

from contextlib import suppress

from discord import app_commands

from bot.interactions.caller import Caller, Suggester
from bot.storage.database import StorageError
from bot.table.refusal import Refusal
from bot.ui.text.markup import clip
from engine import IllegalAction

_MOST_SUGGESTIONS = 25
_KEYSTROKE_FLOOD_COST = 0.5


async def suggestions(caller: Caller, suggest: Suggester, typed: str) -> list[app_commands.Choice[str]]:
    if not caller.core.typing_gate.admit(caller.person.id, _KEYSTROKE_FLOOD_COST):
        return []
    try:
        caller.player = await caller.core.players.get(caller.person.id)
        offered = {value: label for label, value in await suggest(caller, typed[:200]) if len(value) <= 100}
    except (Refusal, IllegalAction, StorageError):
        return []
    choices = [app_commands.Choice(name=clip(label, 100), value=value) for value, label in offered.items()]
    return choices[:_MOST_SUGGESTIONS]


async def value_meant(caller: Caller, suggest: Suggester, typed: str) -> str:
    """After a paste or an edit, Discord sends a suggestion's label in place of its value."""
    with suppress(Refusal, IllegalAction):
        return next((value for label, value in await suggest(caller, "") if clip(label, 100) == typed), typed)
    return typed
