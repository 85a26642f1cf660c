"""These tests cover who is matched with whom, and when."""

import random

import pytest

from bot.documents.moment import Moment
from bot.features.queue import model as queuing
from bot.features.queue.model import MOST_ENTRIES, Queue, QueueEntry
from bot.table.model import DAY, HOUR, MINUTE, Pace
from bot.table.refusal import Refusal


def entry(user, size=2, rating=1000, pace=Pace.LIVE, since=0, **more):
    fixed = {"name": "", "language": "en", "channel_id": 1, "parent_id": 1, "since": since, "seen": since}
    return QueueEntry(ticket=user, user=user, size=size, rating=rating, pace=pace, **fixed | more)


def after(seconds, *entries, queue=None):
    queue = queue or Queue(id=1, guild_id=1)
    for each in entries:
        queue = queuing.join(queue, each)
    return queuing.advanced(queue, Moment(wall=seconds, game=seconds))


def groups(queue):
    return [{each.user for each in queue.people_of(match)} for match in queue.matches]


def test_only_the_same_pace_and_size_are_matched_and_any_size_fills_in():
    queue = after(0, entry(1, 3), entry(2, 2), entry(3, 3, pace=Pace.SLOW), entry(4, 3))
    assert groups(queue) == []
    assert groups(after(0, entry(5, None), queue=queue)) == [{1, 4, 5}]


def test_the_nearest_rating_is_preferred():
    assert groups(after(600, entry(1), entry(2, rating=1400), entry(3, rating=1100))) == [{1, 3}]


@pytest.mark.parametrize(("pace", "step"), [(Pace.LIVE, 20), (Pace.SLOW, HOUR)])
def test_a_far_rating_is_accepted_after_a_wait(pace, step):
    queue = after(0, entry(1, pace=pace), entry(2, rating=2000, pace=pace))
    waited = 0
    while not queue.matches:
        waited = queue.due
        queue = after(waited, queue=queue)
    assert waited == 4 * step


def test_nobody_is_seated_under_a_channel_that_they_cannot_see():
    hidden = entry(1, parent_id=7, parent_is_public=False)
    assert groups(after(0, hidden, entry(2, parent_id=8, parent_is_public=False))) == []
    assert [m.parent_id for m in after(0, hidden, entry(2)).matches] == [1]
    assert [m.parent_id for m in after(0, hidden, entry(2, sees=(7,))).matches] == [7]


def test_slow_players_are_not_asked_and_wait_a_week():
    queue = after(6 * DAY, entry(1, pace=Pace.SLOW))
    matched = after(6 * DAY, entry(2, pace=Pace.SLOW, since=6 * DAY), queue=queue)
    assert len(matched.ready(Moment(wall=7 * DAY, game=6 * DAY))) == 1
    assert after(7 * DAY, queue=queue).entries == ()


def test_a_live_match_that_an_outage_kept_from_its_table_is_asked_again():
    later = Moment(wall=10 * MINUTE, game=0)
    queue = after(0, entry(1), entry(2))
    assert queue.ready(Moment(wall=5, game=0))
    assert not queue.ready(later)
    assert [each.asked for each in queuing.advanced(queue, later).entries] == [True, True]


def test_changing_the_size_keeps_the_place_and_a_full_queue_refuses():
    queue = Queue(id=1, guild_id=1, entries=tuple(entry(user) for user in range(MOST_ENTRIES)))
    first = queuing.join(queue, entry(0, size=5, since=9)).entries[0]
    assert (first.user, first.size, first.since) == (0, 5, 0)
    with pytest.raises(Refusal, match="refuse-queue-full"):
        queuing.join(queue, entry(-1))


def test_time_settles_every_queue_and_empties_it_in_the_end():
    chance, queue = random.Random(1), None
    for user in range(1, 200):
        now, pace = user * MINUTE / 3, chance.choice(list(Pace))
        new = entry(user, chance.choice([None, 2, 3, 4, 5]), chance.randrange(800, 1800), pace, now)
        queue = after(now, new, queue=queue)
        for match in queue.ready(Moment(wall=now, game=now)):
            people = queue.people_of(match)
            assert {(each.pace, each.size or len(people)) for each in people} == {
                (people[0].pace, len(people))
            }
            queue = queuing.seated(queue, match)
        assert after(now, queue=queue) == queue
        assert queue.due is None or queue.due > now
    while (now := queue.due) is not None:
        queue = after(now, queue=queue)
        for match in queue.ready(Moment(wall=now, game=now)):
            queue = queuing.seated(queue, match)
        assert queue.due is None or queue.due > now
    assert not queue.named
