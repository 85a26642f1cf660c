"""Everyone learns that their game has ended: by one new DM, or else by a mention."""

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from tests.support import simulator
from tests.support.payloads import text


async def by_the_last_king(world, people):
    await world.arrange(hand=["sword"] * 2, stacks=[[], [], [], ["king-4"]])
    await people[0].tap(people[0].dms[-1], Tap.PAY, "④")
    return people[0]


async def by_a_moderator(world, _people):
    moderator = world.person("moderator", manage_messages=True)
    await moderator.tap((await moderator.slash("stop")).response, Tap.STOP)


async def by_itself(world, _people):
    table = await world.core.tables.change((await world.table()).id, lambda t: t.but(status=Status.ABANDONED))
    await world.redraw(table.id)


def called_to(world, since):
    ending = [message for message in world.public() if message.id > since and "has ended" in text(message)]
    return [user for message in ending for user in simulator.pinged(message)]


@pytest.mark.parametrize("end", [by_the_last_king, by_a_moderator, by_itself])
@pytest.mark.parametrize("inbox", ["open", "off", "closed"])
async def test_each_other_player_of_a_slow_game_is_told_once(world, end, inbox):
    *_, last = people = await world.begin(*world.people(3), pace="slow", cards="test")
    if inbox == "off":
        await last.tap((await last.slash("settings")).response, Tap.SETTING, "DMs: on")
    elif inbox == "closed":
        last.close_dms()
    table, newest = await world.table(), max(message.id for message in simulator.every_message(world.env))

    ender = await end(world, people)
    called = called_to(world, newest)
    told = {message.id for message in simulator.every_message(world.env)}
    await world.restart()
    await world.redraw(table.id)

    by_dm = [person for person in people if person is not ender and (person is not last or inbox == "open")]
    assert [person for person in people if any(dm.id > newest for dm in person.dms)] == by_dm
    assert all(len(person.dms) == 1 and "#table" in text(person.dms[0]) for person in by_dm)
    assert called == ([] if inbox == "open" else [last.id])
    assert [message.id for message in world.public() if message.components] == [world.board().id]
    assert {message.id for message in simulator.every_message(world.env)} == told


@pytest.mark.parametrize("end", [by_the_last_king, by_a_moderator, by_itself])
async def test_a_live_game_mentions_each_other_player_and_posts_no_dm(world, duel, end):
    dms = [person.dms[-1].id for person in duel]

    ender = await end(world, duel)

    assert sorted(called_to(world, 0)) == sorted(person.id for person in duel if person is not ender)
    assert [dm.id for person in duel for dm in person.dms] == dms


async def test_a_dm_that_fails_is_made_up_for_by_a_mention_and_sent_later(world):
    _, second = duel = await world.begin(*world.people(2), pace="slow", cards="test")
    inbox, earlier = simulator.dm_channel_id(world.env, second.id), second.dms[-1].id
    world.env.inject_error("POST", f"/channels/{inbox}/messages", status=503)

    await by_the_last_king(world, duel)
    await world.wait(10)

    assert called_to(world, 0) == [second.id]
    assert [(dm.id > earlier, "Final scores" in text(dm)) for dm in second.dms] == [(True, True)]
