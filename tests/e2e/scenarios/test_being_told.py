"""Nobody loses a seat or a rating behind their back."""

import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer
from tests.support.playing import move_by_dm, play_on

DAY = 86400


async def past_the_opening(world, count, **options):
    people = await world.begin(*world.people(count), **options)
    await play_on(world, dict.fromkeys(people, move_by_dm), until=lambda table: table.game.round > 2)
    return people


async def test_an_ousted_players_seat_is_kept_from_a_rivals_friend(world):
    leader, rival = await past_the_opening(world, 2)
    await world.wait(100)
    await rival.slash("seat replace")

    refusal = payloads.said(await world.person("friend").slash("join"))

    assert "kept for its owner" in refusal
    await leader.slash("join")
    assert leader.id in (await world.table()).players


async def test_whoever_has_won_by_forfeit_can_end_the_game_though_the_other_returns(world):
    quitter, winner = await past_the_opening(world, 2)
    await quitter.slash("leave")
    await play_on(world, {winner: move_by_dm}, until=lambda table: table.game.round > 6)
    await quitter.slash("join")

    await winner.tap(answer(await winner.slash("stop")), Tap.STOP)

    assert (await world.table()).status is Status.FINISHED


@pytest.mark.parametrize("news", ["stop", "claim", "nudge"])
async def test_a_slow_games_board_calls_everyone_who_has_something_to_decide(world, news):
    await world.begin(*(people := world.people(3)), pace="slow", ai=1)
    table, _ = await play_on(world, dict.fromkeys(people, move_by_dm), until=lambda t: t.game.round > 2)
    active, earlier = next(p for p in people if p.id == table.active_seat.player), world.board().id

    if news == "stop":
        await active.tap(answer(await active.slash("stop")), Tap.STOP)
    elif news == "claim":
        await world.person("latecomer").slash("join")
    else:
        await world.wait(DAY + 10)

    assert world.board().id > earlier
    assert set(simulator.pinged(world.board())) == {person.id for person in people}


async def test_a_slow_game_calls_the_player_whose_seat_was_given_to_an_ai(world):
    absent, rival = await past_the_opening(world, 2, pace="slow")
    await world.wait(DAY + 10)

    await rival.slash("seat replace")

    assert absent.id in simulator.pinged(world.board())


async def test_a_switch_in_a_slow_lobby_calls_its_guests(world):
    host, guest = world.people(2)
    await host.slash("start", pace="slow")
    await guest.slash("join")

    await host.tap(await host.table_settings(), Tap.OPTION, "Hints")

    assert guest.id in simulator.pinged(world.board())
    assert len(world.public()) == 1
