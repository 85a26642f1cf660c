"""Split a time that was written in English or Chinese into its parts.

Every word of the text must be known, and each part may be said only once. That is what keeps
"monthly 8pm" from being read as a Monday, or "8-10pm" as one of its two times.
"""

import re
import unicodedata
from typing import NamedTuple

from bot.ui.text.numerals import in_digits

MONTHS = (
    *("jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?", "aug(?:ust)?"),
    *("sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"),
)
_ENGLISH_WEEKDAYS = (
    *("mon(?:day)?", "tue(?:s|sday)?", "wed(?:s|nesday)?", "thu(?:r|rs|rsday)?", "fri(?:day)?"),
    *("sat(?:urday)?", "sun(?:day)?"),
)
_CHINESE_WEEKDAYS = ("一1", "二2", "三3", "四4", "五5", "六6", "日天7")
WEEKDAYS = tuple(f"{en}|[{zh}]" for en, zh in zip(_ENGLISH_WEEKDAYS, _CHINESE_WEEKDAYS, strict=True))
DAYS_AHEAD = {"today": 0, "tomorrow": 1, "后天": 2, "大后天": 3}

_SIMPLIFIED = str.maketrans("週禮個這後點時鐘號頭兩現過開準", "周礼个这后点时钟号头两现过开准")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_REWORDED = {
    r"\b([ap])\.m\b\.?": r"\1m",
    r"\bhalf an hour\b": "30 minutes",
    r"\ban? (?=hour|day|week)": "1 ",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS.split(), 1)},
    r"(\d+) (?:hours? and a half|and a half hours?)": r"\1.5 hours",
    r"(?<=\d) (fifteen)\b": ":15",
    r"(?<=\d) (thirty)\b": ":30",
    r"\b(?:the )?day after tomorrow\b": "后天",
    r"\b(?:tmrw?|tmw)\b|明[天日]": " tomorrow ",
    r"\btoni(?:ght|te)\b|\bthis evening\b|今[晚夜]": " today night ",
    r"\bthis (?=morning|afternoon)|今[天日]": " today ",
    r"明[晚夜]": " tomorrow night ",
    r"今早": " today 早上",
    r"明早": " tomorrow 早上",
    r"\b(?:12(?::00)? ?)?(?:noon|midday)\b|正午(?:12点|十二点)?": " 12pm ",
    r"\b(?:12(?::00)? ?)?midnight\b": " 12am ",
    r"(?<=day) nights\b": "s night",
    r"星期|礼拜": "周",
    r"^(in \d+ ?h ?\d\d)$": r"\1m",
}

_EDGE = r"(?<![a-z])(?:{})(?![a-z])"
_WEEKDAY = re.compile(
    r"(?P<which>每逢?|逢|下下|下|这|本)?个?周(?P<chinese>[一二三四五六日天]|[1-7](?![\d:点时]))"
    rf"|(?<![a-z])(?:(?P<next>next )|(?P<every>every |each )|this coming |this |coming )?"
    rf"(?P<english>{'|'.join(_ENGLISH_WEEKDAYS)})(?P<plural>(?<=day)s)?(?![a-z])\.?"
)
_WEEK = re.compile(
    _EDGE.format(r"(?P<every>weekly|(?:every|each) week)|(?P<next>next week)|this week")
    + "|(?P<each>每个?周)"
)
_MONTH = _EDGE.format(f"(?P<name>{'|'.join(MONTHS)})") + r"\.?"
_DAY = r"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:]|\.\d| ?[ap]m?\b)"
_YEAR = r"(?:,? (?P<year>20[2-9]\d)(?!\d))?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?",
        r"(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?)(?: ?[日号]|(?![\d:点时]))",
        r"(?P<which>[下这本])个?月 ?(?P<day>\d\d?) ?[日号]",
        rf"{_MONTH} ?(?:the )?{_DAY}{_YEAR}",
        rf"{_DAY} ?(?:of )?{_MONTH}{_YEAR}",
        r"(?<![\d:])(?P<day>\d\d?)[-/.](?P<either>\d\d?)[-/.](?P<year>\d{4})(?!\d)",
        r"(?<![\d:])(?P<day>\d\d?)/(?P<either>\d\d?)(?![\d:/])",
        # Before a weekday, which has been cut out, an ordinal counts weeks: "the 2nd Tuesday".
        r"(?<![\d:.])(?P<day>\d\d?)(?:(?:st|nd|rd|th)(?! ?、)|号|日)",
    )
]
_AHEAD = re.compile(
    "大?后天|"
    + _EDGE.format(r"today|tomorrow|in (?P<days>\d{1,3}) days?")
    + r"|(?<!\d)(?P<later>\d{1,3})天[以之]?后"
)
_MERIDIEM = re.compile(r"(?<![a-z])(?P<letter>[ap])(?:m|(?<=\d[ap]))(?![a-z])")
_PERIOD = re.compile(
    _EDGE.format(r"(?P<morning>morning)|(?P<afternoon>afternoon)|(?P<night>evening|night)")
    + r"|(?P<early>凌晨)|(?P<dawn>早上|早晨|清晨)|(?P<forenoon>上午)|(?P<noon>中午)|(?P<later>下午|午后)"
    + r"|(?P<dusk>傍晚)|(?P<midnight>午夜|半夜)|(?P<late>晚上|晚间|晚間|夜里|夜裡|夜晚|深夜|晚)"
)
_CLOCKS = [
    re.compile(rf"(?<![\d.:])(?:{pattern})(?![\d:])")
    for pattern in (
        r"(?:a )?(?P<minute>half|quarter|\d\d?) (?:minutes )?(?:past|after) (?P<hour>\d\d?)",
        r"(?:a )?(?P<before>quarter) to (?P<hour>\d\d?)",
        r"差(?P<before>1刻|\d\d?)分?(?P<hour>\d\d?)点",
        r"(?P<hour>\d\d?) ?点差(?P<before>1刻|\d\d?)分?",
        r"(?P<hour>\d\d?) ?[点时] ?(?:(?P<minute>半|[13]刻|\d\d|\d(?= ?分)) ?分?|整|钟)?",
        r"(?P<hour>\d\d?)(?P<mark>[:.h]?)(?P<minute>\d\d)(?::00)?(?: ?h(?:rs)?\b)?",
        r"(?P<hour>\d\d?)(?:h\b| ?o['’]?clock|(?P<bare>))",
    )
]
_HOURS = r"(?P<hours>\d{1,3}(?:\.\d{1,2})?)? ?个?(?P<half>半)?个? ?(?:hours?|hrs?|h|小时|钟头)"
_WAIT = re.compile(
    rf"(?P<before>in |再?过)?(?:{_HOURS})?(?: ?and)? ?(?:(?P<minutes>\d{{1,3}}) ?(?:minutes?|mins?|m|分钟?))?"
    r"(?P<after> from now| later|[以之]?后)?"
)
_FILLER = re.compile(
    _EDGE.format("at|on|in|the|of|from|sharp|start(?:s|ing)?") + r"|准时|开始|集合|[\s,、@()。!的]|\.$| - "
)


class Parts(NamedTuple):
    weekday: re.Match[str] | None
    week: re.Match[str] | None
    ahead: re.Match[str] | None
    date: re.Match[str] | None
    meridiem: re.Match[str] | None
    period: re.Match[str] | None
    clock: re.Match[str] | None


def normalised(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().translate(_SIMPLIFIED).split())
    for pattern, replacement in _REWORDED.items():
        text = re.sub(pattern, replacement, text)
    return text.strip()


def minutes_to_wait(text: str) -> float | None:
    """Read a text such as "in 2 hours". Alone, "20h", "930 hrs" and "20分" may be times of day."""
    if (wait := _WAIT.fullmatch(in_digits(text))) is None:
        return None
    if not (wait["before"] or wait["after"]) and re.search(r"\d ?h(?:rs?)?(?![a-z])|分$", text):
        return None
    return 60 * float(wait["hours"] or 0) + 30 * bool(wait["half"]) + int(wait["minutes"] or 0) or None


def parts_of(text: str) -> Parts | None:
    """Split a normalised text. Return None if any of it is left over."""

    def cut(*patterns: re.Pattern[str]) -> re.Match[str] | None:
        nonlocal text
        found = next(filter(None, (pattern.search(text) for pattern in patterns)), None)
        if found:
            text = f"{text[: found.start()]}、{text[found.end() :]}"
        return found

    weekday = cut(_WEEKDAY)  # It goes first, since the numerals of 周五八点 are two numbers.
    text = in_digits(text)
    week, ahead = cut(_WEEK), cut(_AHEAD)
    if re.search(r"\bin \d", text):  # "In 15" is a wait with no unit, and not three in the afternoon.
        return None
    parts = Parts(weekday, week, ahead, cut(*_DATES), cut(_MERIDIEM), cut(_PERIOD), cut(*_CLOCKS))
    return None if _FILLER.sub("", text) else parts


def index_of(name: str, names: tuple[str, ...]) -> int:
    """Find a weekday or a month in its list."""
    return next(at for at, pattern in enumerate(names) if re.fullmatch(pattern, name))
