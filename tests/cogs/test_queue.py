"""These tests use the queue through its buttons and the `start` command."""

import itertools

import discord

from bot.features.queue.model import ANSWER_SECONDS, Queue
from bot.table.model import Pace, Status
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.club import Disk, pinged, posts, seated, tables, together
from tests.support.nonces import honour_nonces
from tests.support.payloads import answers, english, said
from tests.support.sql import contents
from tests.support.world import Person


async def waiting(world, guild=None):
    queue = await world.core.activities.get(Queue, (guild or world.guild).id)
    return [entry.user for entry in queue.entries]


def second_server(world, *people):
    guild = world.env.create_guild()
    return (
        guild,
        guild.create_text_channel("other"),
        [Person(world, guild.add_member(p.member.user)) for p in people],
    )


async def test_two_people_are_seated_from_home_and_from_start(world):
    ann, bo = world.people(2)
    home = answers(await ann.slash("home"))[0]
    await ann.tap(home, Tap.OPPONENTS)
    await ann.tap(home, Tap.QUEUE)
    await ann.tap(ann.whispers[-1], Tap.QUEUE_JOIN, values=[2])
    assert "Live, 2 players" in payloads.text(ann.whispers[-1])
    assert (ann.dms, world.public()) == ([], [])

    answer = said(await bo.slash("start", queue="any-size"))

    (table,), (thread,) = await tables(world), world.channel.threads
    assert str(thread.id) in answer
    assert (table.status, table.options.turn_clock, table.channel_id) == (Status.PLAYING, True, thread.id)
    assert pinged(world.board(thread)) == {ann.id, bo.id}
    assert await waiting(world) == []


async def test_only_the_absentee_is_dropped_and_the_others_keep_their_places(world):
    ann, absent, cy, dee, late = world.people(5)
    for person in (ann, absent):
        await person.slash("start", queue="three-players")
    await world.wait(90)
    await cy.slash("start", queue="three-players")
    (check,) = posts(world)
    assert pinged(check) == {ann.id, absent.id}
    await dee.slash("start", queue="four-players")
    assert english("refuse-not-your-place") in said(await late.tap(check, Tap.QUEUE_HERE))
    await ann.tap(check, Tap.QUEUE_HERE)

    await world.wait(ANSWER_SECONDS)

    assert await waiting(world) == [ann.id, cy.id, dee.id]
    assert [pinged(post) for post in posts(world, "did not answer")] == [{absent.id}]
    assert (await seated(world), posts(world, "still there"), absent.dms) == ([], [], [])
    await late.slash("start", queue="any-size")
    for person in (ann, cy):
        await person.tap(posts(world, "still there")[0], Tap.QUEUE_HERE)
    assert await seated(world) == together([ann, cy, late])


async def test_an_outage_during_the_question_costs_nobody_their_place(world):
    ann, bo = world.people(2)
    await ann.slash("start", queue="two-players")
    await world.wait(90)
    await bo.slash("start", queue="two-players")
    await world.restart(down_for=ANSWER_SECONDS)
    await world.wait(5)
    (check,) = posts(world, "still there")
    for person in (ann, bo):
        await person.tap(check, Tap.QUEUE_HERE)
    assert await seated(world) == together([ann, bo])


async def test_beginning_a_live_game_leaves_every_live_queue_and_no_slow_one(world):
    ann, host = world.people(2)
    guild, channel, (ann_there,) = second_server(world, ann)
    await world.env.settle()
    await ann_there.slash("start", channel, queue="two-players")
    for pace in Pace:
        await ann.slash("start", queue="two-players", pace=pace.value)
    await ann.slash("daily")
    assert await waiting(world, guild) == [ann.id]

    await world.begin(host, ann)

    assert await waiting(world, guild) == []
    assert [e.pace for e in (await world.core.activities.get(Queue, world.guild.id)).entries] == [Pace.SLOW]


async def test_two_servers_cannot_seat_one_person_at_once(world):
    ann, bo, cy = world.people(3)
    _, channel, (ann_there, cy_there) = second_server(world, ann, cy)
    await world.env.settle()
    await ann.slash("start", queue="two-players")
    await ann_there.slash("start", channel, queue="two-players")
    screens = {
        person: answers(await person.slash("start", where, queue="five-players"))[0]
        for person, where in ((bo, None), (cy_there, channel))
    }
    for person, screen in screens.items():
        simulator.emit_tap(world.env, person.id, screen, payloads.custom_id(screen, Tap.QUEUE_JOIN), ["2"])
    await world.env.settle()
    assert await seated(world) in (together([ann, bo]), together([ann, cy]))


async def test_an_ai_is_offered_after_a_wait_and_counts_once(world):
    ann = world.person("ann")
    await ann.slash("start", queue="three-players")
    await world.wait(170)
    assert posts(world) == []
    await world.wait(10)
    (offer,) = posts(world)
    assert pinged(offer) == {ann.id}
    button = payloads.custom_id(offer, Tap.QUEUE_AI)
    await ann.use(offer, button)
    await ann.slash("start", queue="two-players")
    await ann.tap_old(ann.whispers[-1], button)
    (table,) = await tables(world)
    assert (table.players, len(table.seats), posts(world)) == ([ann.id], 3, [])
    assert await waiting(world) == [ann.id]


async def test_a_stale_entry_is_forgotten_and_one_can_leave(world):
    ann, bo = world.people(2)
    await ann.slash("start", queue="two-players")
    await world.wait(20 * 60)
    await ann.tap(posts(world)[0], Tap.QUEUE_HERE)
    await world.wait(25 * 60)
    assert (await waiting(world), posts(world)) == ([ann.id], [])
    await world.wait(5 * 60)
    assert [pinged(post) for post in posts(world, "No table came together")] == [{ann.id}]
    await bo.tap(answers(await bo.slash("start", queue="two-players"))[0], Tap.QUEUE_LEAVE)
    assert (await waiting(world), await seated(world)) == ([], [])


async def test_someone_barred_while_waiting_is_not_seated_and_cannot_return(world):
    ann, bo = world.people(2)
    await ann.slash("start", queue="two-players")
    await world.core.servers.change(world.guild.id, barred=(ann.id,))
    await bo.slash("start", queue="two-players")
    assert english("refuse-barred-from-play") in said(await ann.slash("start", queue="two-players"))
    assert (await waiting(world), await seated(world)) == ([bo.id], [])


async def test_what_would_fail_later_is_refused_at_once(world):
    ann = world.person("ann")
    assert english("refuse-queue-options") in said(await ann.slash("start", queue="any-size", ai=1))
    denied = discord.PermissionOverwrite(create_public_threads=False)
    channel = world.guild.create_text_channel("plain", overwrites={world.guild.default_role: denied})
    await world.env.settle()
    assert "Create Public Threads" in said(await ann.slash("start", channel, queue="any-size"))
    assert await world.core.activities.find(Queue, world.guild.id) is None


async def test_erasing_frees_the_others_of_a_match(world):
    ann, bo = world.person("Erased Ann"), world.person("bo")
    await ann.slash("start", queue="two-players")
    await world.wait(90)
    await bo.slash("start", queue="two-players")
    await ann.tap(answers(await ann.slash("settings"))[0], Tap.ASK_TO_ERASE)
    await ann.tap(ann.whispers[-1], Tap.ERASE)
    assert (await waiting(world), posts(world)) == ([bo.id], [])
    assert not any(trace in str(contents(world.database)) for trace in (str(ann.id), "Erased Ann"))


async def test_a_kill_after_any_write_neither_loses_nor_doubles_a_table(world, monkeypatch):
    honour_nonces(monkeypatch)
    disk, pairs = Disk(monkeypatch), []
    for writes in itertools.count():
        pairs.append(pair := (world.person(f"a{writes}"), world.person(f"b{writes}")))
        await pair[0].slash("start", queue="two-players", pace="slow")
        with disk.failing_after(writes):
            answer = said(await pair[1].slash("start", queue="two-players", pace="slow"))
        await world.restart()
        if english("refuse-not-saved") in answer:
            await pair[1].slash("start", queue="two-players", pace="slow")
        assert (await seated(world), await waiting(world)) == (together(*pairs), [])
        assert [len(world.public(thread)) for thread in world.channel.threads] == [1] * len(pairs)
        if not disk.has_failed:
            break
    assert writes > 5


async def test_someone_who_cannot_be_asked_keeps_their_place_until_they_can(world):
    ann, bo = world.people(2)
    other = world.guild.create_text_channel("other")
    await ann.slash("start", queue="two-players")
    await world.wait(90)
    simulator.deny_bot(world.env, world.channel, send_messages=True)
    await bo.slash("start", other, queue="two-players")
    await world.wait(ANSWER_SECONDS + 10)
    assert await waiting(world) == [ann.id, bo.id]

    simulator.deny_bot(world.env, world.channel)
    await world.env.settle()
    for person, channel in ((ann, world.channel), (bo, other)):
        await person.tap(posts(world, "still there", channel)[0], Tap.QUEUE_HERE)
    assert await seated(world) == together([ann, bo])


async def test_nobody_is_seated_with_someone_who_has_left_the_server(world):
    gone, ann, bo = world.people(3)
    await gone.slash("start", queue="two-players", pace="slow")
    world.guild.remove_member(gone.member)
    for person in (ann, bo):
        await person.slash("start", queue="two-players", pace="slow")
    assert (await seated(world), await waiting(world)) == (together([ann, bo]), [])


async def test_no_stranger_can_stop_the_others_game_alone(world):
    people = world.people(2)
    for person in people:
        await person.slash("start", queue="two-players")
    (table,), (thread,) = await tables(world), world.channel.threads
    host = next(person for person in people if person.id == table.host)
    await host.tap(answers(await host.slash("stop", thread))[0], Tap.STOP)
    assert (await world.table(thread)).requests.stop_vote is not None
