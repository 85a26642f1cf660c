"""These tests cover resigning, stopping and staying away, in a rated game."""

import pytest

from bot.table.model import Status, Verdict
from bot.table.rating import FIRST_RATING
from bot.table.timeouts import DAY, MINUTE
from bot.ui.screens.controls import Tap
from engine.records import parse_record, verify
from tests.support import payloads
from tests.support.finishing import answer, finish, in_dm, only, play_turns, ratings
from tests.support.payloads import said, text
from tests.support.playing import move_by_dm


async def wins(world):
    return {user: row.wins for user, row in (await ratings(world)).items()}


async def resign(person):
    await person.tap(answer(await person.slash("seat resign")), Tap.RESIGN)


async def stop(person):
    await person.tap(answer(await person.slash("stop")), Tap.STOP)


@pytest.fixture
async def rivals(world):
    """Return the host and a guest in a rated duel's third round.

    The host is a moderator too, and far behind.
    """
    host, guest = world.person("host", manage_messages=True), world.person("guest")
    order = await world.begin(host, guest, level="easy")
    await play_turns(world, 4, only(order.index(guest)))
    return host, guest


async def test_resigning_ends_a_duel_at_once_and_keeps_its_replay(world, rivals):
    host, leader = rivals
    question = answer(await leader.slash("seat resign"))
    assert "**last place**, and it is rated" in text(question)
    assert (await world.table()).status is Status.PLAYING

    await leader.tap(question, Tap.RESIGN)

    assert "🏆 host wins by forfeit\n🏳️ guest resigned." in text(world.board())
    assert "🏳️ **guest** ⭐" in text(world.board())
    assert await wins(world) == {host.id: 1, leader.id: 0}
    replay = answer(await host.tap(world.board(), Tap.REPLAY_AT))
    await host.tap(replay, Tap.REPLAY, values=["6"])
    assert "ended by forfeit" in text(replay)
    record = parse_record(await answer(await host.tap(replay, Tap.EXPORT)).attachments[0].read())
    assert verify(record).actions == (await world.table()).play.actions
    assert record.seats[record.result.ranking[0] - 1].name == "host"
    assert "Review of your game" in said(await leader.tap(world.board(), Tap.REVIEW))


async def test_a_turn_that_a_resignation_cut_short_is_not_told_as_a_pass(world, rivals):
    turn_board = world.board()
    await resign(rivals[0])
    assert "passed" not in text(turn_board)


async def test_resign_is_offered_behind_look_and_in_the_answers_to_stop_and_leave(world, rivals):
    host, _ = rivals
    assert not payloads.controls(answer(await world.person("stranger").slash("view")), Tap.RESIGN)

    for command in ("view", "stop", "leave"):
        question = answer(await host.tap(answer(await host.slash(command)), Tap.RESIGN))
        assert "You cannot come back" in text(question)
        assert (await world.table()).status is Status.PLAYING


async def test_at_a_larger_table_an_ai_plays_on_and_the_seat_cannot_be_taken_back(world):
    first, second, third = await world.begin(*world.people(3), level="easy")
    await play_turns(world, 3)

    await resign(third)

    assert f"{third.member.name} resigned" in text(world.board())
    assert "You have resigned this game" in said(await third.slash("join"))
    await finish(world, strategy=only(2))
    assert list(await ratings(world))[-1] == third.id
    assert set(await ratings(world)) == {first.id, second.id, third.id}


async def test_resigning_to_the_ai_ends_the_game_and_in_a_private_one_is_stopping(world):
    (player,) = await world.begin(world.person("player"), ai=2, level="easy")
    await resign(player)
    assert (await world.table()).status is Status.FINISHED

    await player.slash("daily")
    assert payloads.controls(answer(await player.slash("seat resign")), Tap.STOP)


async def test_past_the_second_round_a_stop_takes_everyones_consent(world, rivals):
    host, guest = rivals

    await stop(host)
    assert "host asks to stop the game. Yet to agree: guest." in text(world.board())
    assert "Only this game's players" in said(await world.person("x").tap(world.board(), Tap.STOP_VOTE))
    earlier = payloads.custom_id(world.board(), Tap.STOP_VOTE, "Agree")
    await guest.tap(world.board(), Tap.STOP_VOTE, "Play on")
    await stop(host)
    assert "earlier moment" in said(await guest.tap_old(world.board(), earlier))
    assert (await world.table()).status is Status.PLAYING

    table = await world.table()
    await guest.tap(guest.dms[-1], Tap.STOP_VOTE, "Agree")
    assert (await world.core.tables.get(table.id)).status is Status.STOPPED
    assert "all its players agreed" in text(world.board())
    assert not await ratings(world)


async def test_a_request_to_stop_lapses_after_a_round(world, rivals):
    await stop(rivals[0])
    assert (await play_turns(world, 2)).requests.stop_vote
    assert not (await play_turns(world, 1)).requests.stop_vote


async def test_in_the_opening_the_host_stops_alone_and_is_named(world):
    host, guest = world.people(2)
    await world.begin(host, guest)
    await play_turns(world, 3)

    await stop(host)

    assert f"stopped by {host.member.name}" in text(world.board())


async def test_in_their_own_game_a_moderator_has_a_players_powers(world, rivals):
    host, _ = rivals
    assert "once they have been nudged" in said(await host.slash("seat replace", player="guest"))

    await stop(world.person("moderator", manage_messages=True))

    assert "stopped by" in text(world.board())


@pytest.mark.parametrize(("ai_turns", "counts"), [(2, True), (3, False)])
async def test_a_seat_that_an_ai_played_for_more_than_two_turns_cannot_win(world, ai_turns, counts):
    stayer, leaver = await world.begin(*world.people(2), level="easy")
    await play_turns(world, 2)
    await leaver.slash("leave")
    for _ in range(ai_turns):
        await play_turns(world, 1, only(1))
    assert ("So far: 2" if counts else "away too long") in text(leaver.dms[-1])
    await leaver.slash("join")

    await finish(world, strategy=only(1))

    assert await wins(world) == {leaver.id: counts, stayer.id: not counts}
    assert world.board().embeds[0].title == (
        f"🏆 {leaver.member.name} wins!" if counts else f"🏆 {stayer.member.name} wins by forfeit"
    )


async def test_whoever_is_left_alone_by_a_forfeit_can_end_the_game_and_keeps_the_win(world):
    stayer, leaver = await world.begin(*world.people(2), level="easy")
    await play_turns(world, 2)
    await leaver.slash("leave")
    for _ in range(3):
        await play_turns(world, 1)
    assert f"{stayer.member.name} wins for the rating" in text(world.board())

    await stayer.tap(answer(await stayer.tap(world.board(), Tap.STOP)), Tap.STOP)

    assert await wins(world) == {stayer.id: 1, leaver.id: 0}


async def test_when_both_walk_away_the_first_to_go_loses(world, rivals):
    host, guest = rivals
    await host.slash("leave")
    await guest.slash("leave")
    assert "waits for its players" in said(await guest.slash("start"))

    await world.wait(30 * MINUTE + 5)

    assert await wins(world) == {guest.id: 1, host.id: 0}


async def test_in_a_slow_duel_the_waiting_player_is_told_and_the_absent_one_loses(world):
    absent, waiting = await world.begin(*world.people(2), pace="slow")
    await play_turns(world, 2)
    quiet = waiting.dms[-1].id

    await world.wait(DAY + 5)
    assert waiting.dms[-1].id > quiet
    assert {"Skip their turn", "Let an AI stand in"} <= set(payloads.labels(waiting.dms[-1]))

    await world.wait(13 * DAY)
    assert f"{absent.member.name} did not move in time" in text(world.board())
    assert (await ratings(world))[waiting.id].rating > FIRST_RATING > (await ratings(world))[absent.id].rating


@pytest.mark.parametrize("tap", [Tap.SKIP, Tap.REPLACE])
async def test_the_waiting_player_acts_from_the_dm(world, tap):
    _, waiting = await world.begin(*world.people(2), pace="slow", level="easy")
    await world.wait(DAY + 5)

    await waiting.tap(waiting.dms[-1], tap)

    assert (await world.table()).waits_for(waiting.id)
    assert "Your turn" in text(waiting.dms[-1])


async def test_a_leave_that_arrives_just_after_start_is_leaving_and_is_unrated(world):
    host, guest = world.people(2)
    await host.slash("start", level="easy")
    await guest.slash("join")
    lobby = world.board()
    leave = payloads.custom_id(lobby, Tap.LEAVE)
    await host.tap(lobby, Tap.START)

    assert "not rated for you" in said(await guest.tap_old(lobby, leave))

    table = await finish(world, strategy=only((await world.table()).seat_of(guest.id)))
    assert table.outcome.verdict is Verdict.NOT_PLAYED
    assert "fewer than two people made a move" in text(world.board())
    assert not await ratings(world)


@pytest.mark.parametrize("by_command", [False, True])
async def test_someone_removed_from_the_server_cannot_play_on_by_dm(world, by_command):
    gone, stays = await world.begin(*world.people(2), level="easy")
    await world.arrange()
    world.guild.remove_member(gone.member)

    await (in_dm(gone, "end-turn", confirm=True) if by_command else move_by_dm(gone))

    assert (await world.table()).players == [stays.id]


async def test_a_result_shows_once_in_its_channel_and_a_loss_reads_unlike_a_win(world, rivals):
    host, guest = rivals
    panel = await host.open_panel()

    await finish(world, strategy=only((await world.table()).seat_of(guest.id)))

    assert "🏆 guest wins!" in text(world.board())
    assert "wins!" not in text(panel)
    assert "You came second of 2" in text(panel)
    assert "You won!" in text(guest.dms[-1])
    assert "You won!" not in text(host.dms[-1])


async def test_a_table_that_everyone_has_left_offers_no_skip_and_no_stand_in(world, duel):
    await world.wait(100)
    assert payloads.controls(world.board(), Tap.SKIP)
    for person in reversed(duel):
        await person.slash("leave")
    assert (await world.table()).status is Status.PLAYING
    assert not payloads.controls(world.board(), Tap.SKIP) + payloads.controls(world.board(), Tap.REPLACE)


async def test_a_barred_host_cannot_start_and_a_barred_person_is_not_offered_join(world):
    host, other = world.people(2)
    await host.slash("start", ai=1)
    await world.core.servers.change(world.guild.id, barred=(host.id, other.id))

    assert "have barred you" in said(await host.tap(world.board(), Tap.START))
    assert (await world.table()).play is None
    refusal = answer(await other.tap(world.board(), Tap.JOIN))
    assert "have barred you" in text(refusal)
    assert not payloads.controls(refusal, Tap.JOIN)


@pytest.mark.parametrize("command", ["seat resign", "stop"])
async def test_cancel_leads_back_to_the_game(world, duel, command):
    question = answer(await duel[0].slash(command))
    await duel[0].tap(question, Tap.DISMISS)
    assert payloads.controls(question, Tap.HAND) + payloads.controls(question, Tap.LOOK)
    assert "Your turn" in text(question)
