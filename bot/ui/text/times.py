"""Read a typed day and time. What could mean two things is refused, with both of them to choose from."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.table.refusal import Refusal
from bot.ui.text.local_times import local_time, timestamp_of, zone_info
from bot.ui.text.markup import plain
from bot.ui.text.time_words import (
    DAYS_AHEAD,
    MONTHS,
    WEEKDAYS,
    Parts,
    index_of,
    minutes_to_wait,
    normalised,
    parts_of,
)
from bot.ui.text.zones import zones_called

LONGEST_TIME = 64
"""This many characters fit in a menu's id, which holds the typed time while its zone is asked for."""

_TIMESTAMP = re.compile(r"<t:(\d{1,10})(?::[a-zA-Z])?>")
_ISO_OFFSET = re.compile(r"(\d{4}-\d\d-\d\d[Tt][\d:]+)(?:[Zz]|([-+]\d\d:?\d\d))")
_WORD_EDGE = re.compile(r"(?<![A-Za-z])|(?![A-Za-z])")
_OTHER_REPEATS = re.compile(
    r"daily|nightly|monthly|yearly|biweekly|(?:every|each) ?(?:other|day|night|month|\d)"
    r"|每[天日晚月年两2]|每个月|隔周"
)
_MINUTES = {"half": 30, "半": 30, "quarter": 15, "1刻": 15, "3刻": 45}
# Each part of the day holds these hours, counted from the midnight with which the day began.
_HOURS_OF = {
    "early": range(7),
    "dawn": range(3, 12),
    "morning": range(1, 12),
    "forenoon": range(1, 13),
    "noon": range(11, 15),
    "afternoon": range(12, 20),
    "later": range(12, 24),
    "dusk": range(16, 21),
    "night": range(16, 28),
    "late": range(16, 28),
    "midnight": range(23, 28),
}


class TypedTime(NamedTuple):
    start: float
    zone: str | None
    """This is None if no zone was known and none was needed, as for "in 2 hours"."""
    weekly: bool = False

    @property
    def local(self) -> datetime:
        return local_time(self.start, self.zone or "UTC")


class UnclearZone(Refusal):
    """The time is understood, but it names no zone, or one such as CST that may be several."""

    def __init__(self, message_id: str, time: str, zone: str = "") -> None:
        super().__init__(message_id, typed=plain(zone))
        self.time = time
        self.zone = zone


def read_time(typed: str, now: float, zone: str | None) -> TypedTime:
    """Find the first such time after `now`, or the very one if a year or a word like "today" pins it.

    A zone in the text wins over `zone`. Looking for one may read from the disk, so call this in a thread.
    """
    typed = typed.strip()
    if len(typed) > LONGEST_TIME:
        raise Refusal("refuse-time-too-long", most=LONGEST_TIME)
    if stamp := _TIMESTAMP.fullmatch(typed):
        return TypedTime(int(stamp[1]), zone)
    if wait := minutes_to_wait(normalised(typed)):
        return TypedTime(now // 60 * 60 + round(wait) * 60, zone)
    unknown = Refusal("refuse-unknown-time", typed=plain(typed))
    if (found := next(_splits(typed), None)) is None:
        raise Refusal("refuse-time-repeats") if _OTHER_REPEATS.search(normalised(typed)) else unknown
    parts, rest, zone_typed = found
    try:
        clock = _clock(parts)
        zone = _zone(rest, zone_typed, zone)
        local = _on_its_day(parts, clock, local_time(now, zone))
        return TypedTime(_instant(local, zone), zone, _is_weekly(parts))
    except (ValueError, OverflowError):
        raise unknown from None


def read_time_in(typed: str, now: float, zone_typed: str | None) -> TypedTime:
    """Read a time as `read_time` does, and the typed zone as well. The answer always has a zone."""
    found = zones_called(zone_typed) if zone_typed else []
    if zone_typed and len(found) != 1:
        with suppress(UnclearZone):
            read_time(typed, now, None)  # A fault in the time is told first, since no menu can mend it.
        raise UnclearZone("refuse-unknown-zone", typed, zone_typed[:50])
    read = read_time(typed, now, next(iter(found), None))
    if read.zone is None:
        raise UnclearZone("refuse-which-zone", typed)
    return read


def _splits(typed: str) -> Iterator[tuple[Parts, str, str]]:
    """Yield each way to read the text as a time and a zone's name, and first the one without a zone."""
    if iso := _ISO_OFFSET.fullmatch(typed):
        typed = f"{iso[1]} UTC{iso[2] or ''}"
    if parts := parts_of(normalised(typed)):
        yield parts, typed, ""
    edges = [edge.start() for edge in _WORD_EDGE.finditer(typed)]
    spans = [(start, end) for start in edges for end in edges if end - start >= 2]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        name, rest = typed[start:end], f"{typed[:start]} {typed[end:]}"
        # A name begins with a letter, or the "-10" of "8pm-10" would be an offset.
        whole = name[0].isalpha() and name[-1].isalnum() and not re.match(r"\d[\d:.]", typed[end - 1 :])
        if whole and zones_called(name) and (parts := parts_of(normalised(rest))):
            yield parts, rest.strip(), name


def _zone(time_typed: str, zone_typed: str, default: str | None) -> str:
    if zone_typed:
        if len(found := zones_called(zone_typed)) > 1:
            raise UnclearZone("refuse-unknown-zone", time_typed, zone_typed)
        return found[0]
    if default is None:
        raise UnclearZone("refuse-which-zone", time_typed)
    return default


def _clock(parts: Parts) -> timedelta:
    """Find the time since the midnight with which the day began. A night runs on into the next day."""
    if parts.clock is None:
        raise Refusal("refuse-time-of-day")
    said = parts.clock.groupdict()
    hour, minute, before = int(said["hour"]), _minutes(said.get("minute")), _minutes(said.get("before"))
    period = parts.period and parts.period.lastgroup
    if hour > 24 or max(minute, before) > 59:
        raise ValueError("There is no such time of day.")
    # The "pm" of "quarter to 12 pm" may belong to the 12 or to the whole.
    if period or (parts.meridiem and not (before and hour == 12)):
        hour = _hour_within(hour, period, parts.meridiem and parts.meridiem["letter"])
    elif 0 < hour <= 12 and said["hour"][0] != "0" and not (hour >= 10 and said.get("mark") == ":"):
        hour, minute = divmod((hour * 60 + minute - before) % 720, 60)
        raise Refusal(
            "refuse-which-half", morning=f"{hour:02}:{minute:02}", evening=f"{hour + 12}:{minute:02}"
        )
    elif said.get("bare") is not None and parts.weekday and not re.search(r"at |@", parts.clock.string):
        raise ValueError('The 13 of "Friday 13" may be the day.')
    return timedelta(hours=hour, minutes=minute - before)


def _minutes(said: str | None) -> int:
    return _MINUTES.get(said) or int(said) if said else 0


def _hour_within(hour: int, period: str | None, meridiem: str | None) -> int:
    hours = [hour % 12, hour % 12 + 12, hour % 12 + 24] if 0 < hour <= 12 else [hour, hour + 24]
    if meridiem:
        hours = [each for each in hours if (each % 24 >= 12) == (meridiem == "p")]
    hours = [each for each in hours if each in (_HOURS_OF[period] if period else range(24))]
    if len(hours) != 1:
        raise ValueError("That part of the day has no such hour.")
    return hours[0]


def _on_its_day(parts: Parts, clock: timedelta, now: datetime) -> datetime:
    times = [datetime.combine(day, time()) + clock for day in _days(parts, now)]
    if not times:
        raise ValueError("No day fits all that was said.")
    local = next((each for each in times if each > now), times[-1])
    names_a_day = parts.weekday or parts.date or parts.ahead
    if names_a_day and parts.clock and parts.clock["hour"] == "12" and clock < timedelta(hours=1):
        raise _either(local, local + timedelta(days=1))  # That midnight may begin the day or end it.
    earlier = local - timedelta(days=1)
    if parts.ahead and clock >= timedelta(days=1) and earlier.date() == now.date() and earlier > now:
        raise _either(earlier, local)  # After midnight, "tonight" may have begun already.
    if parts.weekday and parts.weekday["next"] and not parts.date:
        # To some people "next Friday" is the first to come, and to others the one of next week.
        in_this_week = local.isocalendar().week == now.isocalendar().week
        if in_this_week or (now.isoweekday() == 7 and local.isoweekday() != 7):
            raise _either(local, local + timedelta(weeks=1))
    return local


def _days(parts: Parts, now: datetime) -> list[date]:
    """List the days that fit all that was said, in order."""
    today = now.date()
    days = [today + timedelta(ahead) for ahead in range(-7, 22)]
    if parts.ahead:
        said = parts.ahead["days"] or parts.ahead["later"]
        days = [today + timedelta(int(said) if said else DAYS_AHEAD[parts.ahead[0]])]
    if parts.date:
        days = [day for day in _dates(parts, today) if not parts.ahead or day in days]
    if (weeks := _weeks_ahead(parts)) is not None:
        monday = today + timedelta(7 * weeks - today.weekday())
        days = [day for day in days if 0 <= (day - monday).days < 7]
    if parts.week and not (parts.weekday or parts.date or parts.ahead):
        raise Refusal("refuse-time-which-day")
    skips_today = parts.weekday and parts.weekday["next"]
    return [day for day in days if _falls_on(day, parts) and not (skips_today and day == today)]


def _weeks_ahead(parts: Parts) -> int | None:
    """Return how many weeks ahead the text points, if it names a week. A week begins on Monday."""
    if parts.week and not _is_weekly(parts):
        return int(bool(parts.week["next"]))
    return {"这": 0, "本": 0, "下": 1, "下下": 2}.get(parts.weekday["which"]) if parts.weekday else None


def _is_weekly(parts: Parts) -> bool:
    if parts.week and (parts.week["every"] or parts.week["each"]):
        return True
    said = parts.weekday
    return bool(said and (said["every"] or said["plural"] or said["which"] in ("每", "每逢", "逢")))


def _falls_on(day: date, parts: Parts) -> bool:
    said = parts.weekday
    return said is None or day.weekday() == index_of(said["english"] or said["chinese"], WEEKDAYS)


def _dates(parts: Parts, today: date) -> list[date]:
    assert parts.date is not None
    said = parts.date.groupdict()
    day, month = int(said["day"]), said.get("month") or said.get("either")
    if "name" in said:
        month = str(index_of(said["name"], MONTHS) + 1)
    if "which" in said:
        year, index = divmod(today.year * 12 + today.month - 1 + (said["which"] == "下"), 12)
        return [date(year, index + 1, day)]
    if month is None:  # "The 15th" is the next one.
        return [each for each in (today + timedelta(ahead) for ahead in range(62)) if each.day == day][:1]
    orders = {(int(month), day), (day, int(month))} if "either" in said else {(int(month), day)}
    found = (_date_of(said.get("year"), *order, today) for order in orders)
    dates = [each for each in found if each is not None and _falls_on(each, parts)]
    if len(dates) > 1:
        raise Refusal("refuse-which-date", typed=plain(parts.date[0]))
    return dates


def _date_of(year: str | None, month: int, day: int, today: date) -> date | None:
    for each in [int(year)] if year else [today.year, today.year + 1]:
        with suppress(ValueError):
            if (found := date(each, month, day)) >= today or year:
                return found
    return None


def _instant(local: datetime, zone: str) -> float:
    """Return the timestamp. Refuse a time that comes twice or not at all, on the night the clocks change."""
    runs = [local.replace(fold=fold, tzinfo=zone_info(zone)) for fold in (0, 1)]
    if runs[0].utcoffset() != runs[1].utcoffset():
        first, second = (run.isoformat(timespec="minutes") for run in runs)
        raise Refusal("refuse-clocks-change", first=first, second=second)
    return timestamp_of(local, zone)


def _either(first: datetime, second: datetime) -> Refusal:
    return Refusal("refuse-which-day", first=f"{first:%Y-%m-%d %H:%M}", second=f"{second:%Y-%m-%d %H:%M}")
