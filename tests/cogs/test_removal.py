"""The bot is removed from a server, and invited again."""

import pytest

from bot.documents.activity import SUSPENSION_SECONDS
from bot.features.night.model import Night
from bot.table.model import DAY, HOUR, MINUTE, Status
from bot.ui.screens.controls import Tap
from cogs.removal import RemovalCog
from tests.cogs.test_night import all_tap, announce, night_of, until
from tests.support import simulator
from tests.support.club import pinged, posts, seated, together
from tests.support.leagues import Club


@pytest.fixture
def organiser(world):
    return world.person("manager", manage_guild=True)


async def remove(world):
    simulator.remove_bot(world.env, world.guild)
    await world.env.settle()


async def invite(world):
    simulator.invite_bot(world.env, world.guild)
    await world.env.settle()


def requests_to_channel(world):
    return sum(f"/channels/{world.channel.id}/" in each.path for each in world.env.http_requests)


async def test_a_night_keeps_its_list_and_takes_place(world, organiser):
    people, start = world.people(2), await announce(organiser)
    await all_tap(world, people, Tap.NIGHT_JOIN)
    await remove(world)
    await world.wait(HOUR)
    await invite(world)
    await until(world, start - 15 * MINUTE)
    assert pinged(world.board()) == {person.id for person in people}
    await all_tap(world, people, Tap.NIGHT_HERE)
    await until(world, start)
    assert await seated(world) == together(people)


async def test_a_weekly_night_misses_only_the_evenings_meanwhile(world, organiser):
    ann, start = world.person("ann"), await announce(organiser, weekly=True)
    await ann.tap(world.board(), Tap.NIGHT_JOIN)
    await remove(world)
    before = requests_to_channel(world)
    await until(world, start + 8 * DAY)
    assert requests_to_channel(world) == before
    await invite(world)
    assert [pinged(post) for post in posts(world, "is called off")] == [{ann.id}]
    assert (await night_of(world)).plan.start == start + 14 * DAY


async def test_a_place_in_the_slow_queue_is_kept(world):
    ann, bo = world.people(2)
    await ann.slash("start", queue="two-players", pace="slow")
    await remove(world)
    await world.wait(10 * DAY)
    await invite(world)
    await bo.slash("start", queue="two-players", pace="slow")
    assert await seated(world) == together([ann, bo])


async def test_a_lobby_comes_back(world):
    host, guest = world.people(2)
    await host.slash("start")
    await remove(world)
    await world.wait(DAY)
    await invite(world)
    await guest.tap(world.board(), Tap.JOIN)
    assert (await world.table()).players == [host.id, guest.id]


async def test_what_happened_while_the_bot_was_down_is_found_at_the_start(world, organiser):
    await announce(organiser, weekly=True)
    simulator.hide_guild_from_bot(world.bot, world.guild)
    await world.bot.get_cog(RemovalCog.__name__).on_ready()
    assert (await night_of(world)).suspended is not None
    await world.restart(down_for=HOUR)
    assert (await night_of(world)).suspended is None


async def test_after_thirty_days_all_is_closed_and_nobody_has_lost(world, organiser):
    await announce(organiser, weekly=True)
    await world.begin(*world.people(2))
    table = await world.table()
    await remove(world)
    await world.wait(SUSPENSION_SECONDS - HOUR)
    assert (await world.core.tables.get(table.id)).is_open
    assert (await night_of(world)).coming
    await world.wait(2 * HOUR)
    table = await world.core.tables.get(table.id)
    assert (table.status, table.outcome) == (Status.ABANDONED, None)
    assert await world.core.activities.in_guild(Night, world.guild.id) == []


@pytest.mark.usefixtures("workshop_in_process")
async def test_a_league_goes_on_with_the_time_that_its_round_had_left(world):
    club = await Club(world, world.people(4)).sign_up(hours=24)
    await club.start()
    games, left = await club.tables(), (await club.league()).due - world.core.wall_clock()
    await remove(world)
    await world.wait(10 * DAY)
    await invite(world)
    league = await club.league()
    assert (len(league.undecided), len(league.rounds)) == (2, 1)
    assert league.due - world.core.wall_clock() == pytest.approx(left, abs=MINUTE)
    assert [(each.id, each.channel_id, each.status) for each in await club.tables()] == [
        (each.id, each.channel_id, Status.PLAYING) for each in games
    ]
