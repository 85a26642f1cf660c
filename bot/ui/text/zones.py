"""Time zones by the names that people know: a city in any of our languages, "PST", or "UTC+8"."""

import re
import unicodedata
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import format_skeleton

from bot.tables.language import Language
from bot.tables.refusal import Refusal
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold

COMMON = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo"),
    *("UTC", "Europe/London", "Europe/Berlin", "Europe/Athens", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Kolkata", "Asia/Bangkok", "Asia/Shanghai", "Asia/Hong_Kong", "Asia/Taipei", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
_LIKELIEST = {Language.SIMPLIFIED: "Asia/Shanghai", Language.TRADITIONAL: "Asia/Taipei"}
_LOCALES = {Language.ENGLISH: "en", Language.SIMPLIFIED: "zh", Language.TRADITIONAL: "zh_Hant"}
_ALSO_CALLED = {
    "Asia/Shanghai": "beijing china 北京 北京时间 北京時間 中国 中國",
    "Asia/Taipei": "taiwan 台湾 台灣 臺灣 臺北",
    "Asia/Kolkata": "india delhi mumbai ist",
    "Asia/Tokyo": "japan jst 日本",
    "America/Los_Angeles": "pacific pt pst pdt",
    "America/Denver": "mountain mt mst mdt",
    "America/Chicago": "central ct cdt",  # CST is China's too.
    "America/New_York": "eastern et est edt",
    "Europe/London": "uk bst",
    "Europe/Berlin": "cet cest",
    "Australia/Sydney": "aest aedt",
    "UTC": "gmt",
}
# The zone of UTC+8 is called Etc/GMT-8.
_FIXED = "Etc/GMT"
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d\d?)(?::?00)?")


def likeliest_zone(language: Language) -> str:
    return _LIKELIEST.get(language, "UTC")


def zone_name(zone: str, language: Language) -> str:
    if zone.startswith(_FIXED):
        return f"UTC{-int(zone.removeprefix(_FIXED)):+}"
    city = _locale(language).time_zones.get(zone, {}).get("city")
    return str(city or zone.rpartition("/")[2].replace("_", " "))


def zone_label(words: Words, zone: str, now: float) -> str:
    """With the time there now, by which an organiser knows their own."""
    time = f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
    return words("zone-label", city=zone_name(zone, words.language), time=time)


def day_name(day: date, language: Language) -> str:
    return format_skeleton("MMMEd", day, locale=_locale(language))


def zones_like(typed: str) -> list[str]:
    """The best first. The first call reads every zone's name from the disk."""
    if offset := _OFFSET.fullmatch(unicodedata.normalize("NFKC", typed).casefold().replace("−", "-").strip()):
        hours = int(offset[1] + offset[2])
        return [f"{_FIXED}{-hours:+}" if hours else "UTC"] if -12 <= hours <= 14 else []
    wanted = fold(typed)
    if not wanted:
        return list(COMMON)
    exact = [zone for zone, names in _names().items() if wanted in names]
    return exact[:1] or [zone for zone, names in _names().items() if any(wanted in name for name in names)]


def read_zone(typed: str) -> str:
    """Also from a suggestion's label, which Discord sends in place of its value after an edit."""
    if typed in _names() or (typed.startswith(_FIXED) and typed in _fixed_zones()):
        return typed
    if len(found := zones_like(re.split("[(（]", typed)[0])) != 1:
        raise Refusal("refuse-unknown-zone", typed=plain(typed[:50]))
    return found[0]


def _fixed_zones() -> list[str]:
    return [f"{_FIXED}{hours:+}" for hours in range(-14, 13)]


@cache
def _locale(language: Language) -> Locale:
    return Locale.parse(_LOCALES[language])


@cache
def _names() -> dict[str, set[str]]:
    """Only places: a zone such as EST keeps no summer time, which is not what people mean by it."""
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return {
        zone: {
            fold(name)
            for name in (
                zone,
                zone.rpartition("/")[2],
                *(zone_name(zone, language) for language in Language),
                *_ALSO_CALLED.get(zone, "").split(),
            )
        }
        for zone in (*COMMON, *places)
    }
