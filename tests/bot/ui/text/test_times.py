"""These tests cover times and zones as people type them."""

import random
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.table.refusal import Refusal
from bot.ui.text import Language, words_in
from bot.ui.text.local_times import local_time
from bot.ui.text.times import read_time
from bot.ui.text.zones import COMMON, read_zone, zone_label, zones_like

SATURDAY_MORNING = datetime.fromisoformat("2026-12-26 11:00Z").timestamp()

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
    "2027-01-02 20:00": "next saturday 8pm|下个月2号20:00|下週六 20:00",
    "2027-01-02 10:00": "saturday 10am|saturday 10:00",
    "2026-12-26 09:00": "today 9am",
    "2025-03-01 20:00": "2025-03-01 20:00",
}


@pytest.mark.parametrize(("meant", "spellings"), TIMES.items())
def test_a_time_is_read_as_it_was_meant(meant, spellings):
    local = {typed: read_time(typed, SATURDAY_MORNING, "UTC").local for typed in spellings.split("|")}
    read = {typed: f"{each:%Y-%m-%d %H:%M}" for typed, each in local.items()}
    assert read == dict.fromkeys(read, meant)


@pytest.mark.parametrize(
    ("cause", "spellings"),
    [
        ("refuse-which-half", "8|friday 8:30|周五8点|10|11点半"),
        ("refuse-which-date", "1/2 20:00"),
        ("refuse-unknown-time", "soon|25:00|20:61|15am|30 Feb 20:00|Mon 30 Dec 20:00"),
        ("refuse-time-of-day", "|friday|8 Jan 2027"),
        ("refuse-time-repeats", "monthly 8pm|every day 8pm|每天晚上8点"),
        ("refuse-time-which-day", "weekly 8pm|next week 8pm"),
        ("refuse-time-too-long", "8pm" + " at" * 30),
        ("refuse-which-day", "next sunday 8pm|friday midnight"),
        ("refuse-unknown-zone", "8pm CST"),
        (
            "refuse-unknown-time",
            "20:00 21:00|十十点|13/13 20:00|9999-12-31 24:00|0000-01-01 20:00",
        ),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(cause, spellings):
    for typed in spellings.split("|"):
        with pytest.raises(Refusal, match=cause):
            read_time(typed, SATURDAY_MORNING, "UTC")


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
    ],
)
def test_a_zone_is_found_by_any_of_its_names(zone, spellings):
    assert {read_zone(typed) for typed in spellings.split("|")} == {zone}


@pytest.mark.parametrize("typed", ["", "lisb", "Atlantis", "America", "UTC+15", "CST", "../../etc/passwd"])
def test_what_names_no_one_zone_is_refused(typed):
    with pytest.raises(Refusal, match="refuse-unknown-zone"):
        read_zone(typed)


@pytest.mark.parametrize("language", Language)
def test_a_suggestion_is_read_by_its_label(language):
    for zone in (*COMMON, "Etc/GMT-8", "UTC+05:30", "America/Argentina/Cordoba"):
        assert clocks(read_zone(zone_label(words_in(language), zone, 0, "Somewhere"))) == clocks(zone)


def corpus(name):
    rows = (Path(__file__).parent / "corpus" / name).read_text(encoding="utf-8").splitlines()
    split = (row.split(" | ") for row in rows if not row.startswith("#"))
    return {typed: meant for meant, *spellings in split for typed in spellings}


def clocks(zone):
    """Return what they show in winter and in summer."""
    return [local_time(SATURDAY_MORNING + days * 86400, zone) for days in (0, 180)]


def or_refused(read, typed):
    try:
        return read(typed)
    except Refusal:
        return "refused"


def test_ordinary_ways_to_write_a_time_are_read_exactly_or_refused():
    def in_utc(typed):
        read = read_time(typed, datetime(2027, 1, 6, 10, tzinfo=UTC).timestamp(), "Europe/London")
        return f"{datetime.fromtimestamp(read.start, UTC):%m-%d %H:%M}" + " weekly" * read.weekly

    meant = corpus("times.txt")
    assert {typed: or_refused(in_utc, typed) for typed in meant} == meant


def test_ordinary_ways_to_name_a_zone_are_read_exactly_or_refused():
    meant = {
        typed: zone if zone == "refused" else clocks(zone) for typed, zone in corpus("zones.txt").items()
    }
    assert {typed: or_refused(lambda name: clocks(read_zone(name)), typed) for typed in meant} == meant


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("lisb", {"Europe/Lisbon"}),
        ("Stokholm", {"Europe/Stockholm"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("Portland, OR", {"America/Los_Angeles", "America/New_York"}),
    ],
)
def test_an_unclear_zone_has_suggestions(typed, suggested):
    assert {place.zone for place in zones_like(typed)} == suggested


@pytest.mark.parametrize("now", ["2027-03-27 23:30Z", "2027-10-30 22:30Z", "2027-10-30 23:30Z"])
def test_a_wait_is_as_long_on_the_night_that_the_clocks_change(now):
    now = datetime.fromisoformat(now).timestamp()
    assert read_time("in 3 hours", now, "Europe/London").start == now + 3 * 3600


@pytest.mark.parametrize(
    ("now", "typed"),
    [
        ("2027-01-06 10:00Z", "28 March 01:30"),
        ("2027-01-06 10:00Z", "31 Oct 01:30"),
        ("2027-01-06 10:00Z", "next Friday 8pm"),
        ("2027-01-06 00:30Z", "tonight at 1"),
    ],
)
def test_a_time_with_two_meanings_is_refused_with_both_in_a_form_that_is_read(now, typed):
    now = datetime.fromisoformat(now).timestamp()
    with pytest.raises(Refusal) as refused:
        read_time(typed, now, "Europe/London")
    assert len({read_time(each, now, "Europe/London").start for each in refused.value.values.values()}) == 2


def test_a_time_with_no_zone_is_not_taken_for_utc():
    with pytest.raises(Refusal, match="refuse-which-zone"):
        read_time("Friday 8pm", SATURDAY_MORNING, None)


def test_no_jumble_of_known_words_raises_anything_but_a_refusal():
    chance, spellings = random.Random(1), list(corpus("times.txt"))
    for _ in range(500):
        first, second = chance.sample(spellings, 2)
        typed = first[: chance.randint(0, len(first))] + second[chance.randint(0, len(second)) :]
        read = or_refused(lambda text: read_time(text, SATURDAY_MORNING, "Asia/Taipei").local, typed)
        assert read == "refused" or isinstance(read, datetime)
