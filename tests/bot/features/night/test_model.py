"""These tests cover a game night's times and tables."""

from datetime import UTC, datetime

import pytest

from bot.club.unavailability import Unavailability
from bot.delivery.payload import payload
from bot.documents.moment import Moment
from bot.features.night import model as nights
from bot.features.night.model import MOST_GUESTS, Night, NightEnding, Plan
from bot.features.night.screens import night_posts
from bot.table.language import Language
from bot.table.model import HOUR, MINUTE, Person
from bot.table.refusal import Refusal


def london(local, **plan):
    plan = Plan(local=datetime.fromisoformat(local), zone="Europe/London", **plan)
    return Night(id=1, guild_id=1, channel_id=1, parent_id=1, language="en", plan=plan)


def at(time):
    return Moment(wall=time, game=time)


def checked_in(night, people):
    night = nights.advanced(night, at(night.due), {})
    for user in range(people):
        night = nights.sign_up(night, Person(user, ""), night.edition, here=True)
    return night


def starts(night, days):
    """List the starts in UTC, as a tick every five minutes finds them."""
    found, first = [], int(night.plan.start - HOUR)
    for now in range(first, first + days * 24 * HOUR, 5 * MINUTE):
        before, night = night, nights.advanced(night, at(now), {})
        if night.report != before.report:
            found.append(f"{datetime.fromtimestamp(now, UTC):%m-%d %H:%M}")
    return found


@pytest.mark.parametrize(
    ("first", "in_utc"),
    [
        ("2027-03-21 20:00", ["03-21 20:00", "03-28 19:00", "04-04 19:00"]),
        ("2027-10-24 20:00", ["10-24 19:00", "10-31 20:00", "11-07 20:00"]),
        ("2027-03-21 01:30", ["03-21 01:30", "03-28 01:30", "04-04 00:30"]),
        ("2027-10-24 01:30", ["10-24 00:30", "10-31 00:30", "11-07 01:30"]),
    ],
)
def test_a_weekly_night_keeps_its_local_time_and_fires_once_when_the_clocks_change(first, in_utc):
    assert starts(london(first, weekly=True), days=15) == in_utc


def test_weeks_of_outage_make_one_report_and_the_next_night_lies_ahead():
    night = london("2027-01-01 20:00", weekly=True)
    after = nights.advanced(night, at(night.plan.start + 30 * 24 * HOUR), {})
    assert (after.report.ending, f"{after.plan.local:%m-%d %H:%M}") == (NightEnding.MISSED, "02-05 20:00")


def test_whoever_cannot_take_a_seat_is_left_out_and_told():
    night = checked_in(london("2027-01-01 20:00"), 3)
    night = nights.advanced(night, at(night.due), {1: Unavailability.BARRED})
    assert [{guest.user for guest in seating.guests} for seating in night.seatings] == [{0, 2}]
    assert night.report.told == (1,)
    assert night.without(1).without(2).named == {0}


@pytest.mark.parametrize("language", Language)
def test_the_reminder_of_a_full_night_mentions_everyone(language):
    night = london("2027-01-01 20:00")
    for user in range(MOST_GUESTS):
        night = nights.sign_up(night, Person(10**19 + user, "*" * 32), 1, here=False)
    night = nights.advanced(night, at(night.due), {})
    (post,) = night_posts(night.but(role=10**19, role_claimed_for=night.post_name), language)
    assert payload(post.screen, None, with_picture=False)["content"] == post.screen.content
    assert len(post.screen.ping) == MOST_GUESTS


def test_a_full_night_refuses_one_more():
    night = checked_in(london("2027-01-01 20:00"), MOST_GUESTS)
    assert nights.sign_up(night, Person(0, ""), 1, here=True) == night
    with pytest.raises(Refusal, match="refuse-night-full"):
        nights.sign_up(night, Person(-1, ""), 1, here=True)
