"""With these menus an organiser picks a day, a time and a zone without typing."""

import asyncio
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from bot.interactions.caller import Caller
from bot.ui.screens.controls import Control
from bot.ui.screens.screen import OPTIONS_PER_MENU, Menu, Option
from bot.ui.text import Words
from bot.ui.text.local_times import local_time
from bot.ui.text.zones import COMMON, day_name, read_zone, zone_label, zones_like

DAY, TIME, MINUTE, ZONE = "dtmz"


def time_menus(
    words: Words, local: datetime, zone: str | None, now: float, control_for: Callable[[str], Control]
) -> list[Menu]:
    """Make a menu for each part. `control_for` is given the part's letter, and `changed` reads a choice."""

    def menu(part: str, prompt: str, labels: dict[str, str], chosen: str) -> Menu:
        options = [Option(label, value, chosen=value == chosen) for value, label in labels.items()]
        return Menu(prompt, control_for(part), options)

    today = local_time(now, zone or "UTC").date()
    dates = sorted({local.date(), *(today + timedelta(ahead) for ahead in range(OPTIONS_PER_MENU - 1))})
    days = {f"{day:%Y%m%d}": day_name(day, words.language) for day in dates}
    hours = {f"{hour:02}{local:%M}": f"{hour:02}:{local:%M}" for hour in range(24)}
    minutes = {
        f"{minute:02}": words("draft-minutes-past", minutes=minute)
        for minute in sorted({local.minute, *range(0, 60, 5)})
    }
    return [
        menu(DAY, words("draft-day"), days, f"{local:%Y%m%d}"),
        menu(TIME, words("draft-time"), hours, f"{local:%H%M}"),
        menu(MINUTE, words("draft-minutes"), minutes, f"{local:%M}"),
        zone_menu(words, control_for(ZONE), now, chosen=zone),
    ]


def zone_menu(
    words: Words, control: Control, now: float, *, chosen: str | None = None, zones: Iterable[str] = COMMON
) -> Menu:
    listed = dict.fromkeys([*zones, *([chosen] if chosen else [])])
    options = [Option(zone_label(words, zone, now), zone, chosen=zone == chosen) for zone in listed]
    return Menu(words("draft-zone"), control, options[:OPTIONS_PER_MENU])


def changed(local: datetime, zone: str | None, part: str, value: str) -> tuple[datetime, str | None]:
    """Apply the choice made in that part's menu. A zone may be read from the disk, so use a thread."""
    if part == ZONE:
        return local, read_zone(value)
    if part == DAY:
        return datetime.fromisoformat(f"{value}T{local:%H%M}"), zone
    if part == TIME:
        return datetime.fromisoformat(f"{local:%Y%m%d}T{value}"), zone
    return (local.replace(minute=int(value)) if part == MINUTE else local), zone


async def suggest_zones(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    found, now = (await asyncio.to_thread(zones_like, typed))[:OPTIONS_PER_MENU], caller.core.wall_clock()
    return [(zone_label(caller.words, place.zone, now, place.name), place.zone) for place in found]
