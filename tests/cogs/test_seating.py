"""The queue and game nights seat nobody who has left the server, and nobody in two live games."""

import pytest

from bot.table.model import DAY, HOUR, MINUTE, Status
from bot.ui.screens.controls import Tap
from tests.cogs.test_night import all_tap, announce, until
from tests.cogs.test_queue import waiting
from tests.support import simulator
from tests.support.club import pinged, posts, seated, tables, together
from tests.support.payloads import said


@pytest.fixture
async def start(world):
    """A night's check-in is open, and it starts in five minutes."""
    start = await announce(world.person("organiser", manage_guild=True))
    await until(world, start - 5 * MINUTE)
    return start


@pytest.fixture
def other(world):
    return world.guild.create_text_channel("other")


async def test_someone_who_has_left_the_server_is_dropped_at_the_start(world, start):
    gone, *others = people = world.people(3)
    await all_tap(world, people, Tap.NIGHT_HERE)
    world.guild.remove_member(gone.member)
    await until(world, start)
    assert await seated(world) == together(others)


async def test_checking_in_takes_someone_out_of_the_live_queue(world, other, start):
    ann, bo, cy = world.people(3)
    await ann.slash("start", other, queue="two-players")
    await all_tap(world, [ann, bo], Tap.NIGHT_HERE)
    assert [pinged(post) for post in posts(world, "another live game", other)] == [{ann.id}]
    assert "two live games" in said(await ann.slash("start", other, queue="two-players"))
    await cy.slash("start", other, queue="two-players")
    await ann.slash("start", other, queue="two-players", pace="slow")
    await until(world, start)
    assert (await seated(world), await waiting(world)) == (together([ann, bo]), [cy.id, ann.id])


async def test_someone_in_a_live_game_is_warned_at_the_check_in_and_left_out(world, other, start):
    ann, rival, *others = world.people(4)
    await until(world, start - MINUTE)
    for person in (ann, rival):
        await person.slash("start", other, queue="two-players")
    assert "Finish or leave" in said(await ann.tap(world.board(), Tap.NIGHT_HERE))
    await all_tap(world, others, Tap.NIGHT_HERE)
    await until(world, start)
    assert await seated(world) == together([ann, rival], others)
    assert [pinged(post) for post in posts(world, "another live game")] == [{ann.id}]


async def test_nobody_checks_in_for_two_nights(world, start):
    ann, first = world.person("ann"), world.board()
    await announce(world.person("second", manage_guild=True), when="in 10 minutes")
    await ann.tap(first, Tap.NIGHT_HERE)
    assert "two live games" in said(await ann.tap(world.board(), Tap.NIGHT_HERE))


async def test_a_game_against_the_ai_costs_nobody_their_seat(world, other, start):
    ann, bo = people = world.people(2)
    await world.begin(ann, channel=other, ai=1)
    await all_tap(world, people, Tap.NIGHT_HERE)
    await until(world, start)
    assert await seated(world) == together([ann], [ann, bo])


async def test_the_live_queue_waits_for_the_end_of_a_live_game_unless_that_is_deserted(world, other):
    ann, _ = await world.begin(*world.people(2), channel=other)
    assert "Finish or leave it first" in said(await ann.slash("start", queue="two-players"))
    await world.wait(HOUR)
    await ann.slash("start", queue="two-players")
    assert await waiting(world) == [ann.id]


async def test_a_table_that_waited_for_its_thread_through_a_long_outage_never_opens(world, start):
    await all_tap(world, world.people(2), Tap.NIGHT_HERE)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/*", status=503, times=None)
    await until(world, start)
    assert [table.awaits_thread for table in await tables(world)] == [True]
    simulator.clear_faults(world.env)
    await world.restart(down_for=3 * DAY)
    await world.wait(5)
    assert [table.status for table in await tables(world)] == [Status.ABANDONED]
    assert (list(world.channel.threads), posts(world, "has begun")) == ([], [])
