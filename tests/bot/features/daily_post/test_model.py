"""The daily post keeps to its hour, and makes one post for each deal."""

from datetime import UTC, date, datetime, timedelta

import pytest

from bot.features.daily_post.model import DailyPost
from bot.table.model import DAY
from bot.table.outcome import day_at
from bot.ui.text import Language
from bot.ui.text.local_times import local_time

START = datetime(2030, 1, 1, tzinfo=UTC).timestamp()


def turned_on(**settings):
    return DailyPost(id=1, guild_id=1, channel_id=2, language=Language.ENGLISH, **settings).turned_on(
        START - 1
    )


@pytest.mark.parametrize(
    ("zone", "hour"),
    [
        ("Asia/Shanghai", 9),
        ("Europe/London", 0),
        ("Europe/London", 1),
        ("America/New_York", 19),
        ("UTC+05:45", 5),
    ],
)
def test_a_year_has_one_post_for_each_deal_although_the_clocks_change(zone, hour):
    post, sent = turned_on(zone=zone, hour=hour), []
    for _ in range(365):
        at, post = post.due, post.advanced(post.due, played=True)
        sent.append((post.sending, at))

    days = [date(2030, 1, 1) + timedelta(days=ahead) for ahead in range(365)]
    assert [day for day, _ in sent] == [day_at(at) for _, at in sent] == days
    assert sum(local_time(at, zone).hour != hour for _, at in sent) <= 1


def test_a_post_is_owed_until_its_deal_ends_or_it_is_turned_off_or_moved():
    post = turned_on().advanced(START, played=True)

    assert post.day_to_send(START + DAY - 1) == date(2030, 1, 1)
    assert post.day_to_send(START + DAY) is None
    assert post.closed().turned_on(START + 1).day_to_send(START + 1) is None
    assert post.moved_to(2) == post
    assert post.moved_to(3).moved_to(2).day_to_send(START + 1) is None
