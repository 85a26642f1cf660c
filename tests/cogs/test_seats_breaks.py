"""These tests cover the turn clock, pauses and time away, as players meet them."""

import re

import pytest

from bot.features.privacy.feature import PrivacyFeature
from bot.table.model import DAY, MINUTE, Status
from bot.ui.screens.controls import Tap
from engine.actions import QuestionKind
from tests.support import payloads, simulator
from tests.support.finishing import answer, finish, idle, play_turns, ratings
from tests.support.payloads import said, text
from tests.support.playing import open_question


@pytest.fixture
async def timed(world, duel):
    await world.core.tables.change(
        (await world.table()).id, lambda t: t.but(options=t.options.but(turn_clock=True))
    )
    return duel


def seconds_shown(world, message):
    return int(re.search(r"<t:(\d+):R>", text(message))[1]) - world.core.wall_clock()


async def test_the_board_shows_when_the_turn_runs_out_and_downtime_puts_that_off(world):
    first, second = await world.begin(*world.people(2), clock=True)
    assert seconds_shown(world, world.board()) == pytest.approx(180, abs=6)
    await world.wait(60)

    await world.restart(down_for=DAY)

    for message in (world.board(), first.dms[-1]):
        assert seconds_shown(world, message) == pytest.approx(120, abs=11)
    await world.wait(70)
    assert "is then skipped" in world.board().content
    assert simulator.pinged(world.board()) == [first.id]
    assert not payloads.controls(world.board(), Tap.SKIP) + payloads.controls(second.dms[-1], Tap.SKIP)
    await world.wait(60)
    assert "turn was skipped" in text(world.board())
    assert simulator.pinged(world.board()) == [second.id]


async def test_the_clock_answers_each_kind_of_open_question_and_advances_one_turn(world, timed):
    start = await world.table()
    # No card of this set offers a choice of effects, so test_hundred_ghosts.py passes a turn at that one.
    for kind in [each for each in QuestionKind if each is not QuestionKind.EFFECT]:
        await world.core.tables.change(start.id, lambda t: t.but(play=start.play, seats=start.seats))
        await open_question(world, kind)
        await world.wait(125)
        await world.wait(60)

        after = (await world.table()).game
        assert (after.turn, after.active, after.banished) == (start.game.turn + 1, 1, ()), kind


@pytest.mark.parametrize("tap_first", [True, False])
async def test_the_clock_and_end_turn_at_the_same_moment_advance_one_turn(world, timed, tap_first):
    table = await world.arrange(hand=[])
    await world.wait(170)
    board = world.board()
    end_turn = payloads.custom_id(board, Tap.END_TURN)

    if not tap_first:
        await world.wait(15)
    simulator.emit_tap(world.env, timed[0].id, board, end_turn)
    await world.wait(15)

    after = await world.table()
    assert (after.game.turn, after.clock.nudges) == (table.game.turn + 1, 0)


async def test_a_pause_is_asked_agreed_and_ended_by_buttons(world, timed):
    first, second = timed
    await world.wait(80)
    await first.tap(answer(await first.tap(world.board(), Tap.LOOK)), Tap.PAUSE)
    assert "asks to pause for up to 15 minutes" in text(world.board())
    assert [item["label"] for _, item in payloads.controls(first.dms[-1], Tap.PAUSE_VOTE)] == ["Play on"]

    await second.tap(second.dms[-1], Tap.PAUSE_VOTE, "Agree")
    await world.wait(10 * MINUTE)

    assert "Waiting for your turn" not in text(first.dms[-1])
    assert "is paused" in said(await first.slash("buy", card="whisk"))
    assert not payloads.controls(world.board(), Tap.TARGET) + payloads.controls(first.dms[-1], Tap.PAY)
    await second.tap(world.board(), Tap.RESUME)
    assert simulator.pinged(world.board()) == [first.id]
    assert seconds_shown(world, world.board()) == pytest.approx(5 * MINUTE, abs=6)
    assert "keeps its time" in said(await second.tap(world.board(), Tap.RESUME))
    await first.tap(world.board(), Tap.RESUME, "I am back")
    assert seconds_shown(world, world.board()) == pytest.approx(100, abs=6)


async def test_a_losing_player_who_pauses_and_vanishes_still_loses_across_a_restart(world):
    loser, winner = await world.begin(*world.people(2))
    await play_turns(world, 2)
    for person in (loser, winner):
        await person.slash("seat pause")

    await world.restart(down_for=DAY)
    await world.wait(14 * MINUTE)
    assert (await world.table()).is_paused
    await world.wait(MINUTE + 10)
    assert simulator.pinged(world.board()) == [loser.id]
    await world.wait(DAY)

    assert (await world.table()).status is Status.FINISHED
    assert {user: row.wins for user, row in (await ratings(world)).items()} == {winner.id: 1, loser.id: 0}


async def test_time_away_reaches_every_slow_game_and_no_live_one(world, duel):
    player, other = duel
    assert "no slow game" in said(await player.slash("seat away", days=2))
    channels = [world.guild.create_text_channel(name) for name in ("one", "two")]
    for channel in channels:
        if (await world.begin(player, other, channel=channel, pace="slow"))[0] is other:
            await world.core.tables.change(
                (await world.table(channel)).id, lambda t: t.but(seats=t.seats[::-1])
            )
    screen = answer(await player.tap(answer(await player.slash("games")), Tap.AWAY))

    await player.tap(screen, Tap.AWAY, "3 days")

    assert text(screen).count("away until") == 2
    assert (await world.table()).clock.rest is None
    await world.wait(2 * DAY)
    assert all("is away" in world.board(channel).content for channel in channels)
    assert text(answer(await player.slash("seat away", days=0))).count("days left: 5") == 2
    assert all("your turn" in world.board(channel).content for channel in channels)


async def test_whoever_lost_their_seat_in_their_first_game_keeps_their_name_and_hears_of_the_end(world, duel):
    (gone, stays), newcomer = duel, world.person("newcomer")
    await world.core.tables.change((await world.table()).id, lambda t: t.but(standard=True))
    await play_turns(world, 2)
    await gone.slash("leave")
    await newcomer.slash("seat take")
    await stays.tap(stays.dms[-1], Tap.VOTE, "Allow")

    table = await finish(world, strategy=idle)

    assert (await ratings(world))[gone.id].name == gone.member.name
    assert gone.id in simulator.pinged(world.board())
    await world.core.feature(PrivacyFeature).erase_everywhere(gone.id)
    assert gone.member.name not in (await world.core.tables.get(table.id)).model_dump_json()


async def pass_turn_untold(world):
    """The first player ends their turn, and Discord refuses the board that would call the second."""
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, times=None)
    return await play_turns(world, 1)


@pytest.mark.parametrize("clock", [True, False])
async def test_no_time_runs_against_a_player_until_the_board_that_calls_them_arrives(world, clock):
    _, second = await world.begin(*world.people(2), clock=clock)
    called = await pass_turn_untold(world)
    for _ in range(4):
        await world.wait(130)
    await world.wait(50)
    held = await world.table()
    assert (held.game.turn, held.clock.nudges, held.history.rulings) == (called.game.turn, 0, ())

    simulator.clear_faults(world.env)
    await world.redraw(called.id)

    assert simulator.pinged(world.board()) == [second.id]
    assert (await world.table()).clock.kept_waiting[1] == pytest.approx(0, abs=1)
    if clock:
        assert seconds_shown(world, world.board()) == pytest.approx(180, abs=6)
    await world.wait(130)
    assert (await world.table()).clock.nudges == 1


async def test_a_player_who_moves_without_having_been_called_is_on_the_clock(world):
    await world.begin(*world.people(2), clock=True)
    called = await pass_turn_untold(world)
    await world.arrange(hand=[])
    await world.wait(130)
    await world.wait(60)
    assert (await world.table()).game.turn == called.game.turn + 1


async def test_a_game_whose_player_can_never_be_called_closes_with_no_loser(world):
    await world.begin(*world.people(2), clock=True)
    await play_turns(world, 2)
    called = await pass_turn_untold(world)
    await world.wait(DAY + 10)
    assert (await world.core.tables.get(called.id)).status is Status.ABANDONED
    assert not await ratings(world)


async def test_whoever_the_clock_replaces_is_told_so_and_takes_the_seat_back_with_one_tap(world):
    late, *_ = await world.begin(*world.people(3), clock=True)
    for missed in range(2):
        await play_turns(world, 2 * missed)
        await world.wait(125)
        await world.wait(60)

    assert late.id in simulator.pinged(world.board())
    assert "ran out of time twice in a row" in text(world.board())
    await late.tap(world.board(), Tap.TAKE, "Take my seat back")
    assert late.id in (await world.table()).players
