"""These tests cover taps that are stale, doubled, out of turn, very old, or meant for another game."""

from dataclasses import replace
from unittest.mock import call, create_autospec

import pytest

from bot.delivery.outbox import Outbox
from bot.runtime.throttles import UNTHROTTLED, FloodGate, Throttles
from bot.ui.screens.controls import Control, Tap
from tests.support import payloads, simulator
from tests.support.payloads import said, text
from tests.support.world import hand_of


async def test_one_user_in_two_games_moves_in_the_right_one(world):
    player, elsewhere = world.person("player"), world.guild.create_text_channel("elsewhere")
    for channel in (world.channel, elsewhere):
        await world.begin(player, channel=channel, cards="test")
        position = {"hand": ["ruyi", "coin-9"], "market": ["whisk", "dagger", None, None, None]}
        await world.arrange(await world.table(channel), **position)
    first_dm, second_dm = player.dms

    await player.tap(second_dm, Tap.PAY, "Whisk")
    await player.slash("buy", card="dagger", pay="9")

    assert hand_of(await world.table(elsewhere), player) == ["coin-9"]
    assert hand_of(await world.table(), player) == ["ruyi"]
    assert f"[#table](https://discord.com/channels/{world.guild.id}/{world.channel.id})" in text(first_dm)
    assert f"[#elsewhere](https://discord.com/channels/{world.guild.id}/{elsewhere.id})" in text(second_dm)
    await world.restart()
    assert "which of your games" in said(await player.member.user.slash("fadao end-turn"))
    assert said(await player.slash("games")).count("your turn") == 2


async def test_a_command_in_a_dm_reaches_the_one_game_that_waits_for_the_player(world, duel):
    await duel[0].member.user.slash("fadao buy", card="whisk")

    assert "ruyi" not in hand_of(await world.table(), duel[0])


async def test_a_card_spent_in_one_panel_cannot_be_spent_from_the_other(world, duel):
    player, _ = duel
    panel, dm = await player.open_panel(), player.dms[-1]
    old = payloads.custom_id(dm, Tap.PAY, "Whisk")
    await player.tap(panel, Tap.PAY, "Whisk")
    before = await world.table()

    await player.tap_old(dm, old)

    assert await world.table() == before
    assert "earlier moment" in dm.embeds[-1].description
    assert payloads.labels(dm) == payloads.labels(panel)


async def test_a_doubled_tap_counts_once(world, duel):
    player, _ = duel
    await world.arrange(hand=["ruyi", "ruyi"], market=["whisk"] * 5)
    buy = payloads.custom_id(world.board(), Tap.TARGET, "Buy Whisk")

    results = [simulator.emit_tap(world.env, player.id, world.board(), buy) for _ in range(2)]
    await world.env.settle()

    assert all(result.acknowledged for result in results)
    assert hand_of(await world.table(), player) == ["ruyi"]


@pytest.mark.parametrize("tap", [Tap.TARGET, Tap.END_TURN])
async def test_a_spectator_and_a_waiting_player_get_a_reason_and_the_current_view(world, duel, tap):
    before = await world.table()

    watching = payloads.answers(await world.person("spectator").tap(world.board(), tap))[0]
    waiting = payloads.answers(await duel[1].tap(world.board(), tap))[0]

    assert await world.table() == before
    assert watching.ephemeral
    assert "no seat" in text(watching)
    assert "Public area" in text(watching)
    assert waiting.ephemeral
    assert "not your turn" in text(waiting)
    assert "Your hand" in text(waiting)


async def test_last_games_board_does_not_move_this_game(world, duel):
    old_board = world.board()
    old = payloads.custom_id(old_board, Tap.END_TURN)
    moderator = world.person("moderator", manage_messages=True)
    await moderator.tap((await moderator.slash("stop")).response, Tap.STOP)
    await world.begin(*duel)
    before = await world.table()

    assert "That game is over" in said(await duel[0].tap_old(old_board, old))
    assert await world.table() == before


@pytest.mark.parametrize(
    ("custom_id", "reason"),
    [("fadao:end:abc:1:", "not known here"), ("fadao:teleport:1:1:", "this version"), ("x", "this version")],
)
async def test_a_button_from_elsewhere_is_refused(world, duel, custom_id, reason):
    assert reason in said(await duel[0].tap_old(world.board(), custom_id))


async def test_a_timer_updates_the_board_after_its_token_has_died(world, duel):
    player, _ = duel
    await player.tap(world.board(), Tap.TARGET, "Exorcise Wisp")
    first_board = world.board()
    earlier = len(world.env.http_requests)

    await world.wait(16 * 60)

    assert not [request for request in world.env.http_requests[earlier:] if "webhooks" in request.path]
    assert "the table is waiting" in world.board().content
    assert [message.id for message in world.public() if message.components] == [world.board().id]
    assert world.board().id != first_board.id


async def test_a_token_that_dies_early_is_replaced_by_a_plain_edit(world, duel):
    player, _ = duel
    await player.tap(world.board(), Tap.TARGET, "Exorcise Wisp")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)

    await player.tap(player.dms[-1], Tap.PAY, "Whisk")

    assert "Bought **Whisk**" in text(world.board())


async def test_a_panel_works_after_two_days(world):
    (player,) = await world.begin(world.person("player"), pace="slow", cards="test")
    await world.arrange(hand=["ruyi"], market=["whisk"] * 5)
    panel = await player.open_panel()

    await world.wait(2 * 86400)
    await player.tap(panel, Tap.PAY, "Whisk")

    assert hand_of(await world.table(), player) == []


async def test_a_buried_board_comes_back_to_the_bottom_and_only_one_is_live(world, duel):
    first, second = duel
    for _ in range(30):
        await second.member.send(world.channel, "chatter")

    await second.slash("board")
    assert world.channel.last_message.id == world.board().id
    assert simulator.pinged(world.board()) == []

    await second.member.send(world.channel, "chatter")
    await first.slash("end-turn", confirm=True)
    assert world.channel.last_message.id == world.board().id
    assert simulator.pinged(world.board()) == [second.id]
    assert [message.id for message in world.public() if message.components] == [world.board().id]
    assert world.public()[-2].content == f"__**{first.member.name}'s turn**__ · no move"


async def test_one_users_flood_is_refused_and_others_are_served(world, duel):
    world.throttles = replace(UNTHROTTLED, burst_per_user=Throttles().burst_per_user)
    await world.restart()
    flooder = world.person("flooder")

    answers = [said(await flooder.tap(world.board(), Tap.GUIDE)) for _ in range(25)]

    assert ["too fast" in answer for answer in answers] == [False] * 20 + [True] * 5
    await duel[0].slash("buy", card="whisk")
    assert "ruyi" not in hand_of(await world.table(), duel[0])


async def test_a_refused_flood_waits_for_other_taps_and_holds_nothing_back(world, duel, monkeypatch):
    world.core.flood_gate = FloodGate(Throttles(burst_per_user=0))
    outbox = create_autospec(Outbox, instance=True)
    for holder in (world.core, world.core.messages):
        monkeypatch.setattr(holder, "outbox", outbox)

    assert "too fast" in said(await duel[0].tap(world.board(), Tap.HAND))
    assert "too fast" in said(await duel[0].slash("hand"))

    assert outbox.mock_calls == [call.after_answers()] * 2


async def test_one_user_sits_at_ten_tables_at_most(world):
    host = world.person("host")

    answers = [said(await host.slash("start", world.guild.create_text_channel(f"c{n}"))) for n in range(11)]

    assert ["already in 10 games" in answer for answer in answers] == [False] * 10 + [True]


@pytest.mark.parametrize("command", ["daily", "tutorial"])
async def test_a_private_game_shows_a_stranger_nothing(world, duel, command):
    owner, stranger = duel
    panel = payloads.answers(await owner.slash(command))[0]
    table_id = payloads.controls(panel, Tap.LOOK)[0][0].table

    for tap in (Tap.HAND, Tap.LOOK, Tap.END_TURN, Tap.TAKE, Tap.JOIN, Tap.SKIP, Tap.STOP, Tap.HINT):
        result = await stranger.tap_old(world.board(), Control(tap, table_id, 1).custom_id)

        assert said(result) == "⚠️ That game is not known here."
