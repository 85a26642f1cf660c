"""Autocomplete for a command's time zone."""

import asyncio
from collections.abc import Iterable

from bot.interactions.caller import Caller
from bot.ui.text.zones import zone_label, zones_like

_MOST_SUGGESTIONS = 25


async def suggest_zones(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    found, now = (await asyncio.to_thread(zones_like, typed))[:_MOST_SUGGESTIONS], caller.core.wall_clock()
    return [(zone_label(caller.words, place.zone, now, place.name), place.zone) for place in found]
