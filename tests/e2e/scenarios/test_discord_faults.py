"""These tests cover closed inboxes, lost permissions, and messages, channels and servers that vanish."""

import gc
import re
import weakref

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.payloads import said, text
from tests.support.playing import move_behind_hand, move_by_dm, play_on
from tests.support.world import hand_of


@pytest.mark.parametrize("from_turn", [0, 5])
async def test_one_closed_inbox_is_mentioned_once_and_holds_nobody_up(world, from_turn):
    first, closed, third = people = world.people(3)
    if not from_turn:
        closed.close_dms()
    await world.begin(*people)
    movers = {first: move_by_dm, closed: move_behind_hand, third: move_by_dm}
    await play_on(world, movers, until=lambda table: table.game.turn >= from_turn)
    closed.close_dms()
    await play_on(world, movers, until=lambda table: table.game.turn == 9)
    earlier = len(world.env.http_requests)

    await play_on(world, movers, until=lambda table: table.game.turn == 13)

    assert ["DMs are closed" in text(message) for message in closed.whispers].count(True) == 1
    inbox = str(simulator.dm_channel_id(world.env, closed.id))
    assert not [request for request in world.env.http_requests[earlier:] if inbox in request.path]
    assert "Your hand" in text(third.dms[-1])


async def test_dms_can_be_turned_off_and_on(duel):
    player, _ = duel
    settings = (await player.slash("settings")).response

    await player.tap(settings, Tap.SETTING, "DMs: on")
    assert not player.dms

    await player.tap(settings, Tap.SETTING, "DMs: off")
    assert "Your turn" in text(player.dms[-1])


@pytest.mark.parametrize(
    ("permission", "name"),
    [("send_messages", "Send Messages"), ("embed_links", "Embed Links"), ("attach_files", "Attach Files")],
)
@pytest.mark.parametrize("where", ["channel", "dm"])
async def test_a_lost_permission_is_named_the_move_is_saved_and_play_resumes(
    world, duel, permission, name, where
):
    first, second = duel
    await world.pictures(on=True)
    await world.arrange(hand=[])
    simulator.deny_bot(world.env, world.channel, **{permission: True})
    await world.env.settle()

    result = await first.tap(world.board() if where == "channel" else first.dms[-1], Tap.END_TURN)

    assert result.followups[-1].ephemeral
    assert name in text(result.followups[-1])
    assert (await world.table()).game.active == 1
    assert "Your turn" in text(second.dms[0])

    simulator.deny_bot(world.env, world.channel)
    await world.env.settle()
    assert simulator.pinged(world.board()) == [second.id]
    await second.tap(world.board(), Tap.ANSWER, values=[0, 1, 2])
    assert world.board().attachments


async def test_without_attach_files_the_board_goes_out_with_no_picture(world, duel):
    await world.pictures(on=True)
    simulator.deny_bot(world.env, world.channel, attach_files=True)

    await duel[0].slash("end-turn", confirm=True)

    assert simulator.pinged(world.board()) == [duel[1].id]
    assert not world.board().attachments


async def test_a_deleted_board_and_a_deleted_dm_are_posted_again(world, duel):
    player, _ = duel
    simulator.delete_message(world.env, world.board())
    simulator.delete_message(world.env, player.dms[-1])

    await player.slash("buy", card="whisk")

    assert "Bought **Whisk**" in text(world.board())
    assert "Bought **Whisk**" in text(player.dms[-1])


@pytest.mark.parametrize("code", [30046, 50083], ids=["too old to edit", "archived thread"])
async def test_an_old_board_that_cannot_be_shrunk_is_deleted(world, duel, code):
    old = world.board()
    world.env.inject_error(
        "PATCH", f"/channels/{world.channel.id}/messages/*", status=400, code=code, times=1
    )

    await duel[0].slash("end-turn", confirm=True)

    assert old.id not in [message.id for message in world.public()]
    assert [message.id for message in world.public() if message.components] == [world.board().id]


@pytest.mark.parametrize("code", [30046, 50083], ids=["too old to edit", "archived thread"])
async def test_a_board_that_cannot_be_edited_is_posted_anew(world, duel, code):
    old = world.board()
    world.env.inject_error("*", f"/channels/*/messages/{old.id}", status=400, code=code, times=None)

    await duel[0].tap(duel[0].dms[-1], Tap.PAY, "Whisk")

    assert world.board().id != old.id
    assert "Bought **Whisk**" in text(world.board())


@pytest.mark.parametrize(
    ("status", "code"), [(403, 160005), (403, 50001), (503, 0)], ids=["locked", "no access", "outage"]
)
async def test_play_goes_on_by_dm_and_the_board_catches_up_without_hammering(world, duel, status, code):
    first, second = duel
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=status, code=code, times=None)
    await first.slash("end-turn", confirm=True)
    await second.tap(second.dms[-1], Tap.ANSWER, values=[0, 1, 2])
    earlier = len(world.env.http_requests)

    await world.env.advance_time(80)
    assert len(world.env.http_requests) - earlier <= 5

    simulator.clear_faults(world.env)
    await world.wait(305)
    assert re.search("Put .+ under the deck", text(world.board()))
    assert [message.id for message in world.public() if message.components] == [world.board().id]


@pytest.mark.parametrize(
    ("status", "code", "told"), [(403, 160005, True), (403, 50001, True), (503, 0, False)]
)
async def test_a_thread_that_shuts_the_bot_out_is_explained_until_it_opens(world, duel, status, code, told):
    first, second = duel
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=status, code=code, times=None)
    await first.slash("end-turn", confirm=True)

    move = said(await second.tap(second.dms[-1], Tap.ANSWER, values=[0, 1, 2]))
    board = said(await second.slash("board"))

    assert ["private thread" in answer for answer in (move, board)] == [told, told]
    assert "Ends after 4 more kings" in board
    simulator.clear_faults(world.env)
    await world.wait(305)
    assert "private thread" not in said(await second.slash("end-turn", confirm=True))


@pytest.mark.parametrize("loss", ["channel", "thread", "unannounced", "server"])
async def test_a_game_whose_channel_is_gone_is_finished_by_dm(world, loss):
    people = world.people(2)
    channel = (
        simulator.create_thread(world.env, world.channel, people[0]) if loss == "thread" else world.channel
    )
    first, second = await world.begin(*people, channel=channel, cards="test")
    table = await world.arrange(await world.table(channel), hand=[])
    if loss == "server":
        simulator.remove_bot(world.env, world.guild)
    elif loss == "unannounced":
        world.env.inject_error("*", f"/channels/{channel.id}/*", status=404, code=10003, times=None)
    else:
        simulator.delete_channel(world.env, channel)
    await world.env.settle()

    await first.tap(first.dms[-1], Tap.END_TURN)
    assert "Its channel is gone" in text(second.dms[-1])
    await world.arrange(
        await world.core.tables.get(table.id), hand=["sword"] * 2, stacks=[[], [], [], ["king-4"]]
    )
    await second.tap(second.dms[-1], Tap.PAY, "④")

    assert (await world.core.tables.get(table.id)).status is Status.FINISHED
    assert "Final scores" in text(first.dms[-1])


async def test_a_result_that_comes_late_does_not_bury_the_next_game(world, duel):
    first, second = duel
    await world.arrange(hand=["sword"] * 2, stacks=[[], [], [], ["king-4"]])
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503)
    await first.tap(first.dms[-1], Tap.PAY, "King 4")
    starter, _ = await world.begin(first, second)
    assert not any("Final scores" in text(message) for message in world.public())

    await world.wait(10)

    assert "Final scores" in text(world.public()[-2])
    assert f"<@{starter.id}>" in world.board().content
    assert [m.id for m in world.public() if payloads.controls(m, Tap.HAND)] == [world.board().id]


async def test_a_closed_games_panels_are_not_kept_in_memory(world, duel):
    first, _ = duel
    messages = [await first.open_panel(), *(person.dms[-1] for person in duel)]
    lives = [weakref.ref(world.core.messages.of(message.channel_id, message.id)) for message in messages]
    assert all(live() is not None for live in lives)

    table = await world.core.tables.change((await world.table()).id, lambda t: t.but(status=Status.STOPPED))
    await world.redraw(table.id)

    gc.collect()
    assert [live() for live in lives] == [None] * 3


async def test_a_lobby_whose_channel_is_gone_is_closed(world):
    host = world.person("host")
    await host.slash("start")

    simulator.delete_channel(world.env, world.channel)
    await world.env.settle()

    assert await world.core.tables.of_user(host.id) == []


async def test_a_failed_answer_is_sent_again_and_the_move_counts_once(world, duel):
    player, _ = duel
    world.env.inject_error("POST", "/interactions/*", status=500)

    result = await player.tap(player.dms[-1], Tap.PAY, "Whisk")

    assert "Bought **Whisk**" in said(result)
    assert hand_of(await world.table(), player) == ["gourd", "coin-7", "whisk"]


async def test_an_answer_that_comes_too_late_still_leaves_every_message_current(world, duel):
    player, _ = duel
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)

    await player.tap(player.dms[-1], Tap.PAY, "Whisk")

    assert "Bought **Whisk**" in text(player.dms[-1])
    assert payloads.controls(world.board(), Tap.UNDO)
