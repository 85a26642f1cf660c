"""Read a time zone. A name is read only in full, and only if all that it may mean keep the same time."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache

from babel.dates import format_skeleton

from bot.table.language import Language
from bot.table.refusal import Refusal
from bot.ui.text.catalogue import Words
from bot.ui.text.local_times import local_time, zone_info
from bot.ui.text.markup import plain
from bot.ui.text.numerals import in_digits
from bot.ui.text.places import NamedPlace, city_of, is_current, key_of, locale_of, named_zones, places

COMMON = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Phoenix", "America/Denver", "America/Chicago"),
    *("America/New_York", "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Berlin", "Europe/Athens"),
    *("Europe/Moscow", "Asia/Dubai", "Asia/Kolkata", "Asia/Bangkok", "Asia/Shanghai", "Asia/Hong_Kong"),
    *("Asia/Taipei", "Asia/Singapore", "Asia/Tokyo", "Asia/Seoul", "Australia/Brisbane", "Australia/Sydney"),
    "Pacific/Auckland",
)
LONGEST_NAME = 100
# The zone of UTC+8 is called Etc/GMT-8.
_FIXED = "Etc/GMT"
_FIXED_ZONES = {f"{_FIXED}{hours:+}" for hours in range(-14, 13)}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d\d?)(?::?(00|30|45))?")
_CHINESE_OFFSET = re.compile(r"([东東西])(\d\d?)(?:区|區|时区|時區)(?:时间|時間)?")
_LABEL = re.compile(r"(?:.* · )?(.+?) ?[(（]\D*\d\d:\d\d[)）]")
_LEAST_LIKENESS = 0.8


def zone_name(zone: str, language: Language) -> str:
    return f"UTC{-int(zone.removeprefix(_FIXED)):+}" if zone.startswith(_FIXED) else city_of(zone, language)


def zone_label(words: Words, zone: str, now: float, known_as: str = "") -> str:
    """Name the zone with the time there now, by which an organiser knows their own."""
    city = zone_name(zone, words.language)
    label = words("zone-label", city=city, time=f"{local_time(now, zone):%H:%M}")
    return label if known_as in ("", city, zone) else f"{known_as} · {label}"


def day_name(day: date, language: Language) -> str:
    return format_skeleton("MMMEd", day, locale=locale_of(language))


def read_zone(typed: str) -> str:
    """Return the one zone that was typed. The first call reads from the disk, so call it in a thread."""
    if len(found := zones_called(typed)) != 1:
        raise Refusal("refuse-unknown-zone", typed=plain(typed[:50]))
    return found[0]


def zones_called(typed: str) -> list[str]:
    """Find all that this very name may mean, with one zone for each way of keeping time."""
    if typed in named_zones() or typed in _FIXED_ZONES:
        return [typed]
    text = unicodedata.normalize("NFKC", typed[:LONGEST_NAME]).casefold().replace("−", "-").strip()
    if fixed := _fixed_zone(text):
        return [fixed]
    if label := _LABEL.fullmatch(typed):  # Discord sends a suggestion's label after an edit.
        return _labelled(label[1])
    if re.search(r"\d", text):
        return []
    return _distinct(_known_as(key_of(text)) or _qualified(key_of(text)))


def zones_like(typed: str) -> list[NamedPlace]:
    """Suggest zones for what was typed, the best first. Each comes with the name that matched."""
    wanted = key_of(typed[:LONGEST_NAME])
    if not wanted:
        return [NamedPlace("", zone) for zone in COMMON]
    if exact := zones_called(typed):
        names = {place.zone: place.name for place in places().get(wanted, ())}
        return [NamedPlace(names.get(zone, ""), zone) for zone in exact]
    keys = sorted((key for key in places() if key.startswith(wanted)), key=len)
    keys = keys or difflib.get_close_matches(wanted, places(), cutoff=_LEAST_LIKENESS)
    keys = keys or [key for part in typed.split(",") if (key := key_of(part)) in places()]
    found: dict[str, NamedPlace] = {}
    for place in (place for key in keys for place in places()[key]):
        found.setdefault(place.zone, place)
    return list(found.values())


def _fixed_zone(text: str) -> str | None:
    if chinese := _CHINESE_OFFSET.fullmatch(in_digits(text)):
        text = f"{'-' if chinese[1] == '西' else '+'}{chinese[2]}"
    if (offset := _OFFSET.fullmatch(text)) is None or not -12 <= (hours := int(offset[1] + offset[2])) <= 14:
        return None
    if offset[3] not in (None, "00"):
        return f"UTC{offset[1]}{abs(hours):02}:{offset[3]}"
    return f"{_FIXED}{-hours:+}" if hours else "UTC"


def _labelled(city: str) -> list[str]:
    named = (zone for zone in named_zones() if any(city == city_of(zone, each) for each in Language))
    return _distinct(named) or zones_called(city)


def _known_as(key: str) -> list[str]:
    return [place.zone for place in places().get(key, ())]


def _qualified(key: str) -> list[str]:
    """Read two names of which one narrows the other, as in "Portland, Maine" or 美国纽约."""
    splits = ({*_known_as(key[:at])} & {*_known_as(key[at:])} for at in range(2, len(key) - 1))
    return [zone for shared in splits for zone in shared]


def _distinct(zones: Iterable[str]) -> list[str]:
    by_rules: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted({*zones}, key=lambda zone: (zone not in COMMON, not is_current(zone), zone)):
        by_rules.setdefault(_offsets(zone, datetime.now(UTC).year), zone)
    return list(by_rules.values())


@cache
def _offsets(zone: str, year: int) -> tuple[timedelta | None, ...]:
    """Return the zone's offset from UTC in each week of this year and the next, as far as plans reach."""
    weeks = (datetime(year, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(105))
    return tuple(moment.astimezone(zone_info(zone)).utcoffset() for moment in weeks)
