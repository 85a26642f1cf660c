"""Planning a game night. The draft lives in its buttons, and nothing is stored until it is announced."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.club.night import Plan
from bot.club.queue import SIZES
from bot.tables.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.night import terms
from bot.ui.screens.screen import GOLD, OPTIONS_PER_MENU, Button, Embed, Menu, Option, Row, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines
from bot.ui.text.zones import COMMON, day_name, read_zone, zone_label

DAY, TIME, ZONE, WEEKLY, SIZE = "dtzws"
_ARGUMENT = re.compile(r"([0-9a-f]{1,12})\.(\d{1,5})\.(\d{8}T\d{4})\.([01])\.([2-5])\.([^.]+)(?:\.(.))?")


class Draft(NamedTuple):
    night: int
    edition: int
    """Of the night that it changes; 0 for a new one."""
    plan: Plan

    def control(self, tap: Tap, part: str = "") -> Control:
        plan = self.plan
        planned = f"{plan.local:%Y%m%dT%H%M}.{plan.weekly:d}.{plan.size}.{plan.zone}"
        return Control(tap, argument=f"{self.night:x}.{self.edition}.{planned}{part and '.'}{part}")

    @classmethod
    def parse(cls, argument: str, chosen: str = "") -> Self:
        """With the change that this control makes. `chosen` is a menu's value."""
        if (match := _ARGUMENT.fullmatch(argument)) is None:
            raise Refusal("refuse-unknown-button")
        night, edition, local, weekly, size, zone, part = match.groups()
        day, _, time = local.partition("T")
        plan = Plan(
            local=datetime.fromisoformat(
                f"{chosen if part == DAY else day}T{chosen if part == TIME else time}"
            ),
            zone=read_zone(chosen if part == ZONE else zone),
            weekly=(weekly == "1") != (part == WEEKLY),
            size=SIZES[(SIZES.index(int(size)) + (part == SIZE)) % len(SIZES)],
        )
        return cls(int(night, 16), int(edition), plan)


def draft_screen(words: Words, draft: Draft, now: float) -> Screen:
    plan, language = draft.plan, words.language
    today = datetime.fromtimestamp(now, ZoneInfo(plan.zone)).date()
    days = sorted({plan.local.date(), *(today + timedelta(ahead) for ahead in range(OPTIONS_PER_MENU - 1))})
    times = sorted({f"{plan.local:%H:%M}", *(f"{hour:02}:00" for hour in range(24))})

    def menu(part: str, prompt: str, labels: dict[str, str], chosen: str) -> Menu:
        options = [Option(label, value, chosen=value == chosen) for value, label in labels.items()]
        return Menu(prompt, draft.control(Tap.NIGHT_DRAFT, part), options)

    zones = {zone: zone_label(words, zone, now) for zone in (*COMMON, plan.zone)}
    announce = words("button-night-save" if draft.edition else "button-night-announce")
    rows: list[Row] = [
        menu(
            DAY,
            words("draft-day"),
            {f"{d:%Y%m%d}": day_name(d, language) for d in days},
            f"{plan.local:%Y%m%d}",
        ),
        menu(
            TIME, words("draft-time"), {time.replace(":", ""): time for time in times}, f"{plan.local:%H%M}"
        ),
        menu(ZONE, words("draft-zone"), zones, plan.zone),
        [
            Button(
                words("button-night-weekly", weekly=int(plan.weekly)), draft.control(Tap.NIGHT_DRAFT, WEEKLY)
            ),
            Button(words("button-night-size"), draft.control(Tap.NIGHT_DRAFT, SIZE)),
        ],
        [Button(announce, draft.control(Tap.NIGHT_SAVE), Style.SUCCESS), *go_to(words, Tap.NIGHTS)],
    ]
    text = lines(terms(words, plan, plan.start), words("draft-moving" if draft.edition else "draft-about"))
    return Screen(embed=Embed(words("draft-title"), text, colour=GOLD), rows=rows)
