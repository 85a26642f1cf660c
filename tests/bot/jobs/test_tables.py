"""These tests check what a commit brings about, and when."""

import asyncio
from dataclasses import replace

import pytest

from bot.runtime.throttles import UNTHROTTLED
from bot.table import moves
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import finish
from tests.support.payloads import text


@pytest.fixture
async def merging(world, duel):
    """Return the active player. The bot holds a board's edits for 10, 60 and 300 s, and a DM's for 150."""
    world.throttles = replace(UNTHROTTLED, merge_seconds=10)
    await world.restart()
    await duel[0].slash("end-turn", confirm=True)
    await world.arrange(hand=["ruyi"] * 4, market=["whisk"] * 5)
    return duel[1]


async def is_current(world, message):
    return (await world.table()).step in {control.step for control, _ in payloads.controls(message)}


def limited_edits(world):
    return sum(r.method == "PATCH" and r.path.startswith("/channels") for r in world.env.http_requests)


async def test_moves_in_mid_turn_share_one_edit_and_the_next_waits_longer(world, merging):
    earlier = limited_edits(world)
    for _ in range(2):
        await merging.slash("buy", card="whisk")
    assert limited_edits(world) == earlier
    assert await world.core.tables.store.undelivered()

    await world.wait(15)
    assert limited_edits(world) == earlier + 1
    assert await is_current(world, world.board())

    await merging.slash("buy", card="whisk")
    await world.wait(15)
    assert not await is_current(world, world.board())
    await world.wait(60)
    assert await is_current(world, world.board())
    assert not await is_current(world, merging.dms[-1])

    await world.wait(155)
    assert await is_current(world, merging.dms[-1])
    assert not await world.core.tables.store.undelivered()


async def test_a_commit_alone_redraws_the_table(world, duel):
    await world.core.tables.change((await world.table()).id, moves.pass_turn)
    await world.core.background.drain(30)

    assert simulator.pinged(world.board()) == [duel[1].id]


async def test_nothing_outruns_a_slow_answer(world, duel, monkeypatch):
    await world.arrange(hand=[])
    order = []

    async def slow_answer(route, send):
        if route.path.endswith("/callback"):
            await asyncio.sleep(0.2)
        order.append(route.path)
        return await send()

    simulator.intercept_requests(monkeypatch, slow_answer)
    await duel[0].slash("end-turn", confirm=True)

    assert order[0].endswith("/callback")
    assert len(order) > 1


async def test_a_slow_answer_does_not_hide_a_turn_that_began_meanwhile(world, duel, monkeypatch):
    waiting, table_id = duel[1], (await world.table()).id

    async def turn_passes_meanwhile(route, send):
        if route.path.endswith("/callback"):
            await asyncio.create_task(world.core.tables.change(table_id, moves.pass_turn))
            while simulator.pinged(world.board()) != [waiting.id]:  # noqa: ASYNC110
                await asyncio.sleep(0)
        return await send()

    simulator.intercept_requests(monkeypatch, turn_passes_meanwhile)
    await waiting.tap_old(waiting.dms[-1], payloads.custom_id(world.board(), Tap.HAND))

    assert "Your turn" in text(waiting.dms[-1])


async def test_a_picture_that_lags_behind_an_answer_follows_it(world, duel):
    await world.pictures(on=True)
    await world.arrange()
    old = world.board().attachments[0].description

    await duel[0].tap(world.board(), Tap.TARGET, "Exorcise Wisp")

    assert world.board().attachments[0].description == duel[0].dms[-1].attachments[0].description != old


async def test_a_picture_that_is_lost_behind_an_answer_comes_later(world, duel):
    await world.pictures(on=True)
    await world.arrange()
    (panel,) = payloads.answers(await duel[0].slash("hand"))
    old = panel.attachments[0].description
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)

    await duel[0].tap(panel, Tap.PAY, "Whisk")
    assert panel.attachments[0].description == old
    simulator.clear_faults(world.env)
    await world.wait(30)

    assert panel.attachments[0].description == world.board().attachments[0].description != old


async def test_a_change_to_a_closed_table_posts_no_old_result_anew(world, duel):
    table = await finish(world)
    simulator.delete_message(world.env, world.board())
    earlier = len(world.env.http_requests)

    await world.core.tables.change(table.id, lambda t: t.but(host=None))
    await world.core.background.drain(30)

    assert len(world.env.http_requests) == earlier
