"""The daily post keeps to its hour, and makes one post for each deal."""

from datetime import UTC, date, datetime, timedelta

import pytest

from bot.features.daily_post.model import SENDING_SECONDS, DailyPost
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
    post, editions = turned_on(zone=zone, hour=hour), []
    for _ in range(365):
        post = post.advanced(post.due, played=True)
        editions.append(post.sending)

    days = [date(2030, 1, 1) + timedelta(days=ahead) for ahead in range(365)]
    assert [edition.day for edition in editions] == [day_at(edition.at) for edition in editions] == days
    assert sum(local_time(edition.at, zone).hour != hour for edition in editions) <= 1


def test_a_post_is_sent_only_while_discord_would_recognise_a_repeat():
    post = turned_on().advanced(START, played=True)

    assert post.to_send(START + SENDING_SECONDS - 1).day == date(2030, 1, 1)
    assert post.to_send(START + SENDING_SECONDS) is None
    assert post.closed().turned_on(START + 1).to_send(START + 1) is None
