"""New DM channels open slowly, and not at all for hours after Discord has refused one."""

from dataclasses import replace

import pytest

from bot.delivery.dm_channels import PAUSE_HOURS
from bot.hosting.daily_backups import DailyBackups
from bot.hosting.reporting import Reporter
from bot.jobs.upkeep import TICK_SECONDS
from bot.runtime.throttles import UNTHROTTLED, Throttles
from bot.table import seats
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator

OPENING = "/users/@me/channels"


@pytest.fixture
async def paced(world):
    """Return the world, with the gap between new DMs that a real bot keeps."""
    world.throttles = replace(UNTHROTTLED, new_dm_gap_seconds=Throttles().new_dm_gap_seconds)
    await world.restart()
    return world


def openings(world):
    return [request.json["recipient_id"] for request in world.env.http_requests if request.path == OPENING]


async def end_turn(world, people):
    """End the turn from the panel behind Hand, and return all that the player was told."""
    table = await world.arrange(hand=[])
    mover = next(person for person in people if table.waits_for(person.id))
    return payloads.said(await mover.tap(await mover.open_panel(), Tap.END_TURN))


async def test_channels_open_one_at_a_time_while_the_board_calls_the_player(paced):
    people = await paced.begin(*paced.people(4))
    assert simulator.pinged(paced.board()) == [people[0].id]
    assert await paced.core.tables.store.undelivered() == []

    counts = [len(openings(paced))]
    for _ in range(4):
        await paced.wait(TICK_SECONDS)
        counts.append(len(openings(paced)))

    assert counts == [1, 2, 3, 4, 4]
    assert [len(person.dms) for person in people] == [1] * 4


async def test_someone_whose_channel_is_open_does_not_queue(paced):
    (regular,) = await paced.begin(paced.person("regular"), ai=1, level="easy")
    elsewhere = paced.guild.create_text_channel("elsewhere")
    await paced.begin(paced.person("newcomer"), regular, channel=elsewhere)
    assert len(regular.dms) == 2
    assert openings(paced) == [regular.id]


async def test_players_with_no_board_go_first_and_servers_take_turns(paced):
    await paced.begin(paced.person("host"), ai=1, level="easy")
    table = await paced.table()
    big, small, boardless = (
        table.with_place(guild_id=1),
        table.with_place(guild_id=2),
        table.with_place(channel_id=None),
    )
    channels, order = paced.core.dm_channels, []
    people = {name: paced.person(name) for name in ("big1", "big2", "big3", "small", "boardless")}
    for place, person in zip((big, big, big, small, boardless), people.values(), strict=True):
        channels.enqueue(place, person.id)
    waiting = dict(zip(people, (big, big, big, small, boardless), strict=True))

    for _ in people:
        await paced.wait(TICK_SECONDS)
        for name, place in list(waiting.items()):
            if await channels.open(place, people[name].id) is not None:
                order.append(name)
                del waiting[name]

    assert order == ["boardless", "big1", "small", "big2", "big3"]


@pytest.mark.parametrize(
    ("code", "path"), [(40003, OPENING), (20026, OPENING), (20026, "/channels/{dm}/messages")]
)
async def test_a_refusal_pauses_new_dms_for_hours_across_a_restart(paced, caplog, code, path):
    world, people = paced, paced.people(2)
    for person in people:
        refused = path.format(dm=simulator.dm_channel_id(world.env, person.id))
        world.env.inject_error("POST", refused, status=403, code=code, times=None)
    await world.begin(*people, pace="slow")

    await world.restart(down_for=(PAUSE_HOURS - 1) * 3600)
    told = await end_turn(world, people)
    await world.wait(60)

    assert len(openings(world)) == 1
    assert str(code) not in told, "the player is not sent to look for an AutoMod rule"
    assert simulator.pinged(world.board()) == [(await world.table()).active_seat.player]
    assert caplog.text.count(f"New DMs are paused for {PAUSE_HOURS} hours") == 1
    paused = (await Reporter(world.bot, DailyBackups(world.database, 0)).report(0)).paused_dms
    assert (str(code) in paused.explanation, paused.needs_appeal) == (True, code == 20026)

    simulator.clear_faults(world.env)
    await world.wait(3600)
    await world.wait(TICK_SECONDS)
    assert [len(person.dms) for person in people] == [1, 1]


async def test_a_table_with_no_board_is_undelivered_until_its_player_has_a_dm(world):
    world.env.inject_error("POST", OPENING, status=400, code=40003, times=None)
    people = await world.begin(*world.people(2), pace="slow")
    table = await world.core.tables.change((await world.table()).id, seats.lose_channel)
    await world.redraw(table.id)
    assert await world.core.tables.store.undelivered() == [table.id]

    simulator.clear_faults(world.env)
    await world.wait(PAUSE_HOURS * 3600)
    await world.wait(TICK_SECONDS)

    assert people[0].dms
    assert await world.core.tables.store.undelivered() == []
