"""These tests cover complete games through the real cogs."""

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from engine import result
from tests.support import payloads, simulator
from tests.support.playing import move_behind_hand, move_by_command, move_by_dm, play_on


def assert_final_score_is_shown(world, table, shown=None):
    assert table.status is Status.FINISHED
    shown = shown or payloads.text(world.board())
    for score in result(table.game).scores:
        assert f"⭐{score.total}" in shown
        sources = {"Ghosts": score.ghosts, "Kings": score.kings, "Cards": score.cards}
        assert " + ".join(f"{name} {points}" for name, points in sources.items() if points) in shown
    assert payloads.controls(world.board(), Tap.REMATCH)
    assert [message.id for message in world.public() if message.components] == [world.board().id]


async def test_solo_behind_the_hand_button_with_pictures(world):
    await world.pictures(on=True)
    (solo,) = await world.begin(world.person("solo"))
    assert world.board().attachments[0].description.startswith("The table.")

    table, _ = await play_on(world, {solo: move_behind_hand})

    assert "Rank:" in payloads.text(world.board())
    assert_final_score_is_shown(world, table, payloads.said(await solo.tap(world.board(), Tap.LOOK)))


async def test_two_players_by_dm_only(world):
    players = await world.begin(*world.people(2))

    table, _ = await play_on(world, dict.fromkeys(players, move_by_dm))

    assert_final_score_is_shown(world, table)
    for player in players:
        assert len(player.dms) == 1
        assert "Final scores" in payloads.text(player.dms[0])
        assert not player.whispers


async def test_five_seats_with_ai_and_one_closed_dm(world):
    reachable, unreachable = world.people(2)
    unreachable.close_dms()
    await world.begin(reachable, unreachable, ai=3, level="easy")

    table, _ = await play_on(world, {reachable: move_by_dm, unreachable: move_behind_hand})

    assert len(table.seats) == 5
    assert_final_score_is_shown(world, table)
    assert not unreachable.dms


async def test_by_slash_commands_only(world):
    host, guest = world.people(2)
    await host.slash("start")
    await guest.slash("join")
    await host.slash("start")

    table, _ = await play_on(world, dict.fromkeys((host, guest), move_by_command))

    assert_final_score_is_shown(world, table)


async def test_a_restart_in_mid_turn_keeps_the_game_and_its_buttons(world):
    players = await world.begin(*world.people(2), ai=1)
    movers = dict.fromkeys(players, move_by_dm)
    before, _ = await play_on(world, movers, until=lambda table: table.game.turn > 6 and table.play.undo)

    await world.restart()

    assert (await world.table()).play == before.play
    table, _ = await play_on(world, movers)
    assert_final_score_is_shown(world, table)


async def test_a_turn_takes_few_taps_and_one_public_message_that_mentions_its_player(world):
    players = await world.begin(*world.people(3))

    table, taps = await play_on(world, dict.fromkeys(players, move_behind_hand))

    turns = table.game.turn
    moves = len(table.play.actions) - turns
    print(f"{turns} turns, {moves / turns:.2f} moves and {taps / turns:.2f} taps a turn")
    assert taps <= moves + 2.5 * turns
    assert len(world.public()) <= turns + 2  # The lobby and the result are no turns.
    boards = world.public()[1:-1]
    assert len(boards) == turns
    first_versions = {int(p["id"]): p for p in reversed(world.public_payloads)}
    for turn, board in enumerate(boards):
        assert first_versions[board.id]["content"] == f"<@{players[turn % 3].id}>, your turn."


async def test_a_slow_games_notifications_have_text_outside_the_embeds(world):
    """A phone's notification shows the content, and may leave the embeds out."""
    first, second = await world.begin(*world.people(2), pace="slow")
    await play_on(world, {first: move_by_dm}, until=lambda table: table.active_seat.player == second.id)

    for message in (world.board(), second.dms[-1]):
        assert "your turn" in message.content.lower()
    assert simulator.pinged(world.board()) == [second.id]


async def test_a_new_board_notifies_its_player_and_nobody_else(world):
    first, _ = await world.begin(*world.people(2))

    assert simulator.pinged(world.board()) == [first.id]
