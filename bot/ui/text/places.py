"""Collect every name by which a time zone is known: cities, countries, "Pacific Time" and "KST".

Babel knows the countries and the zones' own names, and `cities.tsv` holds the larger cities.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.table.language import Language
from bot.ui.text.matching import fold

# These replace what the data say of the same name. A name that stands in several rows is ambiguous.
_ALSO_CALLED = {
    "Asia/Shanghai": "China 中国 中國 大陆 大陸 国内 CST 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 "
    "山东 河南 湖北 湖南 广东 廣東 海南 四川 贵州 云南 陕西 甘肃 青海 内蒙古 广西 西藏 宁夏",
    "Asia/Taipei": "台湾 臺灣 臺北",
    "Asia/Hong_Kong": "HK HKT",
    "Asia/Singapore": "SG SGT",
    "Asia/Kolkata": "IST Bangalore Bombay",
    "Asia/Jerusalem": "IST",
    "Europe/Dublin": "IST",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST Korea 韩国 韓國",
    "Asia/Jakarta": "WIB",
    "Asia/Dubai": "UAE",
    "Pacific/Honolulu": "HST",
    "America/Anchorage": "AKST AKDT",
    "America/Los_Angeles": "Pacific PT PST PDT LA SF 美西 美国西部 美國西部 西雅图 加州 太平洋",
    "America/Denver": "Mountain MT MST MDT",
    "America/Phoenix": "MST",
    "America/Chicago": "Central CT CST CDT 美中",
    "America/New_York": "Eastern ET EST EDT NY NYC DC 美东 美東 美国东部 美國東部",
    "America/Sao_Paulo": "BRT",
    "Europe/London": "UK GB BST Britain British England Scotland Wales",
    "Europe/Berlin": "CET CEST Central-European 中欧 中歐",
    "Europe/Athens": "EET EEST Eastern-European",
    "Europe/Istanbul": "Turkey",
    "Europe/Moscow": "MSK",
    "Australia/Sydney": "AEST AEDT AET",
    "Australia/Brisbane": "AEST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZ New-Zealand 新西兰 紐西蘭 NZT NZST NZDT",
    "UTC": "UTC GMT Zulu Greenwich-Mean Coordinated-Universal 协调世界时",
}
_COUNTRIES_ALSO_CALLED = {"US": ("US", "USA", "America")}
_ENDING = re.compile(
    r"(?<=..)(?:(?:standard|daylight|summer)?time(?:zone)?|(?:标准|標準)?(?:时间|時間|时区|時區)|市)$"
)


class NamedPlace(NamedTuple):
    name: str
    zone: str


@cache
def locale_of(language: Language) -> Locale:
    return Locale.parse(language.value, sep="-")


def key_of(name: str) -> str:
    """Return a key that is the same for "Pacific", "pacific time" and "Pacific Standard Time"."""
    return _ENDING.sub("", fold(name))


def city_of(zone: str, language: Language) -> str:
    """Return the city after which the zone is named."""
    city = locale_of(language).time_zones.get(zone, {}).get("city")
    return str(city or zone.rpartition("/")[2].replace("_", " "))


def is_current(zone: str) -> bool:
    """Return whether this is the zone's name today, and not an old one such as Asia/Calcutta."""
    return zone in get_global("zone_territories")


@cache
def named_zones() -> frozenset[str]:
    """Return the zones that are named after places.

    The others would mislead: the zone called EST keeps no summer time, which is not what people mean by it.
    """
    return frozenset(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))


@cache
def places() -> dict[str, list[NamedPlace]]:
    """Return the places by the key of each name. The first call reads them all from the disk."""
    found: defaultdict[str, list[NamedPlace]] = defaultdict(list)
    for place in dict.fromkeys((*_cities(), *_countries(), *_zones_own_names())):
        if place.zone in named_zones():
            found[key_of(place.name)].append(place)
    chosen: defaultdict[str, list[NamedPlace]] = defaultdict(list)
    for zone, names in _ALSO_CALLED.items():
        for name in names.split():
            chosen[key_of(name)].append(NamedPlace(name.replace("-", " "), zone))
    return {**found, **chosen}


def _cities() -> Iterator[NamedPlace]:
    _, *rows = (files(__package__) / "cities.tsv").read_text(encoding="utf-8").splitlines()
    for zone, *names in (row.split("\t") for row in rows):
        yield from (NamedPlace(name, zone) for name in names)
        if zone == "Asia/Urumqi":  # Many people there keep Beijing's time.
            yield from (NamedPlace(name, "Asia/Shanghai") for name in names)


def _countries() -> Iterator[NamedPlace]:
    for code, zones in get_global("territory_zones").items():
        names = [locale_of(language).territories.get(code) for language in Language]
        for name in filter(None, (*names, *_COUNTRIES_ALSO_CALLED.get(code, ()))):
            yield from (NamedPlace(name, zone) for zone in zones)


def _zones_own_names() -> Iterator[NamedPlace]:
    for zone in sorted(named_zones()):
        yield NamedPlace(zone, zone)
        for language in Language:
            yield NamedPlace(city_of(zone, language), zone)
            titles = locale_of(language).meta_zones.get(get_global("meta_zones").get(zone), {})
            yield from (NamedPlace(title, zone) for title in titles.get("long", {}).values())
