"""These tests cover tables that open with no interaction, and the threads that they get."""

import asyncio

import pytest

from bot.table import timeouts
from bot.table.model import Options, Seat, Status, ThreadState
from bot.table.refusal import Refusal
from bot.table.threads import begun, table_id_for, thread_table
from engine import standard_set
from tests.support import payloads, simulator
from tests.support.playing import move_in_panel


def pairing(world, people, number=1, name="Round 1", parent=None):
    return thread_table(
        table_id_for("test", number),
        guild_id=world.guild.id,
        parent_id=(parent or world.channel).id,
        name=name,
        seated=[Seat(user=person.id, name=f"player{at}") for at, person in enumerate(people)],
        options=Options(),
        cards=standard_set(),
    )


async def opened(world, table):
    await world.core.tables.open_once(table)
    await world.redraw(table.id)
    return await world.core.tables.get(table.id)


async def test_a_table_opened_twice_has_one_thread_whose_board_calls_everyone(world):
    people = world.people(3)
    first = await opened(world, begun(pairing(world, people)))
    again = await opened(world, begun(pairing(world, people)))
    (thread,) = world.channel.threads
    assert again == first
    assert first.channel_id == thread.id
    (board,) = world.public(thread)
    assert set(simulator.pinged(board)) == {person.id for person in people}
    assert str(thread.id) in payloads.text(people[1].dms[0])


@pytest.mark.parametrize("forum", [False, True])
@pytest.mark.parametrize("made", [False, True], ids=["request lost", "answer lost"])
async def test_a_crash_while_the_thread_is_made_leaves_one_thread(world, monkeypatch, forum, made):
    parent = world.guild.create_forum_channel("games") if forum else world.channel
    people, cut = world.people(2), []
    other = await opened(world, begun(pairing(world, people, 2, parent=parent)))

    async def cut_off(route, send):
        if route.method == "POST" and route.path.endswith("/threads") and not cut:
            cut.append(await send() if made else None)
            raise ConnectionResetError
        return await send()

    simulator.intercept_requests(monkeypatch, cut_off)
    table = await opened(world, begun(pairing(world, people, parent=parent)))
    assert cut
    assert table.awaits_thread
    assert timeouts.deadline(table) is None
    assert timeouts.time_taken(table, table.clock.waiting_since + 60) == {}

    await world.restart()
    await world.redraw(table.id)

    table = await world.core.tables.get(table.id)
    assert [thread.id for thread in parent.threads] == [other.channel_id, table.channel_id]
    assert payloads.table_controls(world.board(parent.threads[1]))[0].table == table.id


async def test_a_round_of_tables_gets_a_thread_each(world):
    tables = [begun(pairing(world, world.people(2), number)) for number in range(8)]
    await asyncio.gather(*(world.core.tables.open_once(table) for table in tables * 2))
    await world.redraw(tables[0].id)
    housed = [(await world.core.tables.get(table.id)).channel_id for table in tables]
    assert sorted(housed) == [thread.id for thread in world.channel.threads]


@pytest.mark.parametrize("name", ["long " * 40, "🐉" * 60, "鬼" * 200])
async def test_a_long_name_is_cut(world, name):
    await opened(world, pairing(world, world.people(1), name=name))
    (thread,) = world.channel.threads
    assert thread.name.startswith(name[:40])
    assert 99 <= len(thread.name.encode("utf-16-le")) // 2 <= 100


async def test_with_too_many_threads_the_game_is_played_in_panels(world):
    people = world.people(2)
    people[0].close_dms()
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)

    table = await opened(world, pairing(world, people))

    assert (table.status, table.place.thread) == (Status.PLAYING, ThreadState.TOO_MANY)
    (notice,) = world.public()
    assert set(simulator.pinged(notice)) == {person.id for person in people}
    assert all("as many active threads" in payloads.text(message) for message in (notice, people[1].dms[0]))
    mover = next(person for person in people if table.waits_for(person.id))
    await move_in_panel(mover, await mover.open_panel())
    assert (await world.core.tables.get(table.id)).play.actions


async def test_without_the_permission_no_request_is_made(world):
    simulator.deny_bot(world.env, world.channel, create_public_threads=True)
    await world.env.settle()
    await opened(world, begun(pairing(world, world.people(2))))
    assert "Create Public Threads" in payloads.text(world.board())
    assert not [request for request in world.env.http_requests if request.path.endswith("/threads")]


async def test_a_barred_person_is_seated_nowhere(world):
    people = world.people(2)
    await world.core.servers.change(world.guild.id, barred=(people[1].id,))
    with pytest.raises(Refusal, match="refuse-barred-from-play"):
        await world.core.tables.open_once(begun(pairing(world, people)))
    assert await world.core.tables.of_user(people[0].id) == []
