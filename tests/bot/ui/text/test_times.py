"""Times and zones as people type them."""

from datetime import datetime

import pytest

from bot.tables.refusal import Refusal
from bot.ui.text import Language, words_in
from bot.ui.text.times import read_time
from bot.ui.text.zones import COMMON, read_zone, zone_label, zones_like

SATURDAY_MORNING = datetime.fromisoformat("2026-12-26 11:00")

TIMES = {
    "2026-12-26 20:00": "20:00|8pm|8 PM|8 p.m.|20|2000|20h|２０：００|tonight at 8"
    "|8 in the evening|saturday 20:00|Sat, 8pm|today 20:00:00|今晚8点|晚上八点|20点整|周六晚8点"
    "|2026-12-26T20:00",
    "2026-12-26 20:30": "20.30|20h30|8:30pm|830pm|晚上八点半|二十点三十分",
    "2026-12-26 12:00": "noon|12pm|12:00|中午12点|in 1 hour|in 1h|in 60 minutes|一个小时后|60分鐘後",
    "2026-12-26 14:00": "afternoon 2|下午两点",
    "2026-12-27 00:00": "12am|00:00|24:00|今晚12点",
    "2026-12-27 08:00": "08:00|8am|早上8点|tomorrow morning 8",
    "2026-12-27 20:00": "tomorrow 8pm|8pm tomorrow|明晚八點|星期天 20:00|禮拜日晚上8點",
    "2026-12-30 19:30": "30 Dec 19:30|Dec 30th, 7:30pm|19:30 on 30th of December|30/12 19:30|12/30 19:30"
    "|12月30日 19:30|十二月三十號晚上七點半|Wed 30 Dec 2026 19:30|2026/12/30 19:30|7:30pm dec 30"
    "|19:30 Dec 30",
    "2027-01-01 20:00": "fri 8pm|every Friday at 20:00|Friday night 8pm|周五八点 晚上"
    "|每週五 20:00|下周五 20:00|1 jan 2000|1/1 20:00",
    "2027-01-02 20:00": "next saturday 8pm|下週六 20:00",
    "2027-01-02 10:00": "saturday 10am|saturday 10:00",
    "2026-12-26 09:00": "today 9am",
    "2025-03-01 20:00": "2025-03-01 20:00",
}


@pytest.mark.parametrize(("meant", "spellings"), TIMES.items())
def test_a_time_is_read_as_it_was_meant(meant, spellings):
    read = {typed: f"{read_time(typed, SATURDAY_MORNING):%Y-%m-%d %H:%M}" for typed in spellings.split("|")}
    assert read == dict.fromkeys(read, meant)


@pytest.mark.parametrize(
    ("cause", "spellings"),
    [
        ("refuse-which-half", "8|friday 8:30|周五8点|10|11点半"),
        ("refuse-which-date", "1/2 20:00"),
        ("refuse-unknown-time", "|soon|friday|25:00|20:61|15am|30 Feb 20:00|Mon 30 Dec 20:00|8pm EST"),
        (
            "refuse-unknown-time",
            "20:00 21:00|十十点|13/13 20:00|9999-12-31 24:00|0000-01-01 20:00",
        ),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(cause, spellings):
    for typed in spellings.split("|"):
        with pytest.raises(Refusal, match=cause):
            read_time(typed, SATURDAY_MORNING)


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("Europe/London", "Europe/London|europe/london| London |伦敦|倫敦|BST"),
        ("America/New_York", "new york|New_York|EST|纽约"),
        ("Asia/Shanghai", "Beijing|北京时间|上海"),
        ("Etc/GMT-8", "UTC+8|gmt +08:00|ＵＴＣ＋８|Etc/GMT-8"),
        ("Etc/GMT+5", "UTC-5|UTC−5"),
        ("UTC", "utc|GMT|UTC+0"),
        ("America/Sao_Paulo", "São Paulo"),
        ("Europe/Lisbon", "lisb"),
    ],
)
def test_a_zone_is_found_by_any_of_its_names(zone, spellings):
    assert {read_zone(typed) for typed in spellings.split("|")} == {zone}


@pytest.mark.parametrize("typed", ["", "Atlantis", "America", "UTC+15", "CST", "../../etc/passwd"])
def test_what_names_no_one_zone_is_refused(typed):
    with pytest.raises(Refusal, match="refuse-unknown-zone"):
        read_zone(typed)


@pytest.mark.parametrize("language", Language)
def test_a_suggestion_is_read_by_its_label(language):
    for zone in (*COMMON, *zones_like("UTC+8")):
        assert read_zone(zone_label(words_in(language), zone, 0)) == zone
