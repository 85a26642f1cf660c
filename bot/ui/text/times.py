"""A day and a time as people type them, in English or Chinese. What could mean two things is refused."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.tables.refusal import Refusal
from bot.ui.text.markup import plain

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DIGITS = dict(zip("零〇一二两兩三四五六七八九", "0012223456789", strict=True))
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "今天": 0, "明天": 1, "后天": 2, "後天": 2}
_SPELLED_OUT = {
    "tonight": "today evening",
    "今晚": "今天晚上",
    "明晚": "明天晚上",
    "noon": "12pm",
    "a.m.": "am",
    "p.m.": "pm",
}

_WEEKDAY = re.compile(
    r"(?P<next_week>下[个個]?)?[每这這本]?(?:周|週|星期|礼拜|禮拜)(?P<han>[一二三四五六日天])"
    rf"|(?P<next>next )?\b(?P<english>{'|'.join(_WEEKDAYS)})[a-z]*\.?"
)
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20\d\d)(?= \S))?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)t?",
        r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)[日号號]?",
        rf"{_DAY} ?(?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?{_DAY}\b{_YEAR}",
        r"(?P<day>\d\d?)/(?P<either>\d\d?)(?:/(?P<year>\d{4}))?",
    )
]
_RELATIVE = re.compile("|".join(_DAYS_AHEAD))
_FROM_NOW = re.compile(
    r"(?:in )?(?P<count>\d{1,3}) ?(?:(?P<hours>hours?|hrs?|(?<=in \d)h|(?<=in \d\d)h|[个個]?小[时時])"
    r"|min[a-z]*|分[钟鐘])[以之]?[后後]?"
)
_FILLER = re.compile(r"\b(?:at|on|this|every|in|the|o'clock)\b|[,、@\s]")
_HALF = re.compile(
    r"(?P<am>am|morning|早上|上午|凌晨)|(?P<late>evening|night|晚上?)|pm|afternoon|下午|中午|傍晚"
)
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:(?P<mark>[:.h点點时時]?)(?P<minute>\d\d|半)分?(?::00)?|[h点點时時][整钟鐘]?)?"
)


def read_time(typed: str, now: datetime) -> datetime:
    """The first such time after `now`, or the very one if a year or "today" pins it. Both are local."""
    text = unicodedata.normalize("NFKC", typed).casefold()
    for short, long in _SPELLED_OUT.items():
        text = re.sub(rf"(?<![a-z]){re.escape(short)}", long, text)
    weekday, text = _cut(_WEEKDAY, text)
    text = re.sub(f"[{''.join(_DIGITS)}十]+", _in_digits, text)
    if not weekday and (wait := _FROM_NOW.fullmatch(text.strip())):
        minutes = int(wait["count"]) * (60 if wait["hours"] else 1)
        return now.replace(second=0, microsecond=0) + timedelta(minutes=minutes)
    relative, text = _cut(_RELATIVE, text)
    dated, text = next((cut for form in _DATES if (cut := _cut(form, text))[0]), (None, text))
    try:
        clock, today = _clock(text), now.date()
        if dated:
            days = _dates(dated, today)
        elif relative:
            days = [today + timedelta(_DAYS_AHEAD[relative[0]])]
        else:
            days = [today + timedelta(ahead) for ahead in range(_days_skipped(weekday, today), 15)]
        times = [datetime.combine(day, time()) + clock for day in days if _falls_on(day, weekday)]
        return next((each for each in times if each > now), times[-1])
    except (ValueError, IndexError, OverflowError):
        raise Refusal("refuse-unknown-time", typed=plain(typed[:50])) from None


def _cut(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    return pattern.search(text), pattern.sub(" ", text, count=1)


def _in_digits(numeral: re.Match[str]) -> str:
    tens, ten, units = numeral[0].partition("十")
    return "".join(
        _DIGITS.get(letter, letter) for letter in ((tens or "1") + (units or "0") if ten else tens)
    )


def _clock(text: str) -> timedelta:
    """Since the midnight with which the day began."""
    half, text = _cut(_HALF, text)
    if (clock := _CLOCK.fullmatch(_FILLER.sub("", re.sub("pm|night", "", text) if half else text))) is None:
        raise ValueError(text)
    hour, minute = int(clock["hour"]), 30 if clock["minute"] == "半" else int(clock["minute"] or 0)
    if hour > 24 or minute > 59 or (half and half["am"] and hour > 12):
        raise ValueError(text)
    in_full = clock["hour"][0] == "0" or (hour >= 10 and clock["mark"] == ":")  # As the refusal asks for it.
    if half is None and 0 < hour < 12 and not in_full:
        raise Refusal(
            "refuse-which-half", morning=f"{hour:02}:{minute:02}", evening=f"{hour + 12}:{minute:02}"
        )
    if half and hour <= 12:
        after_midnight = half["late"] and hour % 12 < 4
        hour = hour % 12 + (0 if half["am"] else 24 if after_midnight else 12)
    return timedelta(hours=hour, minutes=minute)


def _dates(dated: re.Match[str], today: date) -> list[date]:
    parts = dated.groupdict()
    day = int(parts["day"])
    month = (
        _MONTHS.index(parts["name"]) + 1 if "name" in parts else int(parts.get("month") or parts["either"])
    )
    if "either" in parts and day != month:
        if max(day, month) <= len(_MONTHS):
            raise Refusal("refuse-which-date", typed=plain(dated[0]))
        month, day = sorted((day, month))
    return list(
        _in_years([int(parts["year"])] if parts["year"] else [today.year, today.year + 1], month, day)
    )


def _in_years(years: list[int], month: int, day: int) -> Iterator[date]:
    for year in years:
        with suppress(ValueError):
            yield date(year, month, day)


def _days_skipped(weekday: re.Match[str] | None, today: date) -> int:
    """下周 begins on Monday, and "next Friday" is only not today."""
    if weekday is None:
        return 0
    return 7 - today.weekday() if weekday["next_week"] else int(bool(weekday["next"]))


def _falls_on(day: date, weekday: re.Match[str] | None) -> bool:
    if weekday is None:
        return True
    if weekday["english"]:
        return _WEEKDAYS[day.weekday()] == weekday["english"]
    return "一二三四五六日"[day.weekday()] == weekday["han"].replace("天", "日")
