"""These tests cover tables that a player opens in threads and forums (situation 18)."""

import pytest

from bot.delivery.tidying import SECONDS_LEFT_OPEN
from bot.jobs.upkeep import SWEEP_SECONDS
from bot.storage.preferences import ThreadRule
from bot.table.model import Pace, Status
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer, finish, idle
from tests.support.payloads import said


async def own_tables(world, person):
    return await world.core.tables.of_user(person.id)


async def in_thread(world, *people, **options):
    await people[0].slash("start", thread=True, **options)
    thread = world.channel.threads[-1]
    for guest in people[1:]:
        await guest.tap(world.board(thread), Tap.JOIN)
    await people[0].tap(world.board(thread), Tap.START)
    return thread


async def swept_after(world, seconds):
    await world.wait(seconds)
    await world.env.advance_time(SWEEP_SECONDS)


async def test_a_busy_channel_offers_a_thread_with_the_terms_that_were_asked_for(world, duel):
    host = world.person("host")
    offer = answer(await host.slash("start", ai=2, pace="slow", cards="test"))
    custom_id = payloads.custom_id(offer, Tap.IN_THREAD)

    await host.use(offer, custom_id)
    again = await host.tap_old(offer, custom_id)

    (thread,), (table,) = world.channel.threads, await own_tables(world, host)
    assert (table.channel_id, len(table.seats), table.options.pace) == (thread.id, 3, Pace.SLOW)
    assert not table.standard
    assert str(thread.id) in said(again)
    await host.tap(world.board(thread), Tap.START)
    assert thread.name.endswith(tag := f" · {table.id % 16**5:05x}")
    assert tag not in said(await host.slash("games"))
    assert (await world.table(thread)).status is Status.PLAYING


async def test_a_player_of_the_channels_game_gets_the_offer_too_and_it_outlives_a_restart(world, duel):
    guests = [world.person(f"guest{number}") for number in range(4)]
    named = dict(zip(("with", "with-2", "with-3", "with-4"), (each.member for each in guests), strict=True))
    old = answer(await duel[0].slash("start", ai=1))
    offer = answer(await duel[0].slash("start", cards="test", clock=True, **named))
    await world.wait(3600)
    await world.restart()
    assert "another table since" in said(await duel[0].tap(old, Tap.IN_THREAD))
    await duel[0].tap(offer, Tap.IN_THREAD)
    await world.wait(60)

    (thread,) = world.channel.threads
    table = await world.table(thread)
    assert (table.host, table.options.turn_clock, table.standard) == (duel[0].id, True, False)
    assert [each.user for each in table.invited] == [each.id for each in guests]


async def test_start_in_a_thread_plays_there_and_the_next_table_goes_beside_it(world):
    first, second = world.people(2)
    await world.core.servers.change(world.guild.id, threads=ThreadRule.ALWAYS, places=(world.channel.id,))
    thread = simulator.create_thread(world.env, world.channel, first)
    await first.slash("start", thread)
    await second.tap(answer(await second.slash("start", thread)), Tap.IN_THREAD)
    assert [(await world.table(each)).host for each in world.channel.threads] == [first.id, second.id]


@pytest.mark.parametrize("forum", [False, True])
async def test_the_servers_rule_gives_a_plain_start_one_thread(world, forum):
    parent = world.guild.create_forum_channel("games") if forum else world.channel
    rule = {"forum_id": parent.id} if forum else {"threads": ThreadRule.ALWAYS}
    await world.core.servers.change(world.guild.id, **rule)
    host = world.person("host")

    await host.slash("start")
    again = await host.tap(answer(await host.slash("home")), Tap.PLAY)

    assert "hosting a lobby" in said(again)
    (thread,) = parent.threads
    assert (await world.table(thread)).host == host.id
    assert await world.core.tables.in_channel(world.channel.id) is None


async def test_a_server_without_threads_offers_none(world, duel):
    await world.core.servers.change(world.guild.id, threads=ThreadRule.NEVER)
    host = world.person("host")
    assert not payloads.controls(answer(await host.slash("start")), Tap.IN_THREAD)
    assert "not in a new thread" in said(await host.slash("start", thread=True))
    assert not world.channel.threads


async def test_the_missing_permission_is_named(world):
    simulator.deny_bot(world.env, world.channel, create_public_threads=True)
    host = world.person("host")
    assert "needs: Create Public Threads." in said(await host.slash("start", thread=True))
    assert await own_tables(world, host) == []


async def test_with_too_many_threads_start_is_refused_and_no_seat_stays_taken(world):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    host = world.person("host")
    assert "as many active threads" in said(await host.slash("start", thread=True, ai=1))
    assert await own_tables(world, host) == []
    assert world.public() == []


async def test_a_thread_that_discord_fails_to_make_at_first_comes_later(world):
    world.env.inject_error("POST", "/channels/*/threads", status=503, times=2)
    host = world.person("host")
    assert "on its way" in said(await host.slash("start", thread=True))
    await world.wait(60)
    (thread,) = world.channel.threads
    assert simulator.pinged(world.board(thread)) == [host.id]


async def test_a_thread_is_archived_an_hour_after_its_last_game_and_a_strangers_never(world):
    host, hour = world.person("host"), SECONDS_LEFT_OPEN[Pace.LIVE]
    strangers = simulator.create_thread(world.env, world.channel, host)
    thread = await in_thread(world, host)
    await finish(world, await world.table(thread), idle)
    await swept_after(world, 0)
    await swept_after(world, hour - 300)
    await host.tap(world.board(thread), Tap.REMATCH)
    await host.tap(world.board(thread), Tap.START)
    await swept_after(world, hour)
    assert not simulator.is_archived(world.env, thread)

    await finish(world, await world.table(thread), idle)
    await world.restart()
    await swept_after(world, hour)

    assert simulator.is_archived(world.env, thread)
    assert not simulator.is_archived(world.env, strangers)


async def test_a_slow_game_goes_on_after_its_thread_was_archived(world):
    people = world.people(2)
    thread = await in_thread(world, *people, pace="slow", cards="test")
    table = await world.arrange(await world.table(thread), hand=["ruyi"], market=["whisk"])
    simulator.archive(world.env, thread)
    await world.restart()
    before = world.board(thread)

    mover = next(person for person in people if table.waits_for(person.id))
    await mover.tap(mover.dms[-1], Tap.PAY)

    assert world.board(thread).id > before.id
    assert (await world.table(thread)).step > table.step
