"""These tests cover the turn clock, pauses, time away, and the time that a replaced player has to return."""

import pytest

from bot.features.privacy.erasure import without
from bot.table import endings, moves, rests, seats, stakes, timeouts
from bot.table.model import DAY, MINUTE, Pace, Status
from bot.table.rating import finish_of
from bot.table.refusal import Refusal
from tests.bot.table.sitting import Sitting, people

ANN, BOB, CAT = people(3)


def clocked(*seated, pace=Pace.LIVE):
    sitting = Sitting(*(seated or (ANN, BOB)), pace=pace)
    sitting.table = sitting.table.but(options=sitting.table.options.but(turn_clock=True))
    return sitting


def run_out(sitting):
    for _ in ("warning", "end"):
        sitting.wait(timeouts.deadline(sitting.table) - sitting.now)
    return sitting.table


def pause(sitting):
    sitting.do(rests.ask_to_pause, ANN, sitting.now)
    return sitting.do(rests.ask_to_pause, BOB, sitting.now)


def refused(message_id):
    return pytest.raises(Refusal, match=message_id)


@pytest.mark.parametrize(("pace", "warning", "limit"), [(Pace.LIVE, 120, 180), (Pace.SLOW, DAY, 2 * DAY)])
def test_the_clock_warns_once_and_no_move_buys_time(pace, warning, limit):
    sitting = clocked(pace=pace)
    assert sitting.wait(warning - 1).clock.nudges == 0
    warned = sitting.wait(1)
    assert (warned.clock.nudges, warned.board.ping) == (1, True)
    with refused("refuse-clock-decides"):
        sitting.do(seats.skip, BOB)

    assert sitting.move().game.turn == 1

    assert sitting.wait(limit - warning - 1).board.number == warned.board.number
    assert (sitting.wait(1).game.turn, sitting.table.history.skipped_turn, sitting.table.clock.nudges) == (
        2,
        1,
        0,
    )
    assert timeouts.deadline(sitting.table) == limit + warning


def test_only_a_second_miss_in_a_row_seats_an_ai_and_then_the_clock_is_off():
    sitting = clocked()
    run_out(sitting)
    sitting.play_turns(3)
    assert run_out(sitting).players == [ANN.id, BOB.id]
    sitting.play_turns(1)

    table = run_out(sitting)

    assert (table.players, table.ai_to_move, stakes.is_held(table, 0)) == ([BOB.id], True, True)
    sitting.play_turns(1)
    assert sitting.wait(60 * MINUTE).waits_for(BOB.id)


def test_whoever_the_clock_replaced_for_good_comes_last():
    sitting = clocked()
    sitting.play_turns(2)
    run_out(sitting)
    sitting.play_turns(1)
    run_out(sitting)
    sitting.play_turns(4)
    sitting.wait(5 * MINUTE)
    sitting.move()

    finish = finish_of(sitting.do(endings.stop, BOB))

    assert finish.rated
    assert [(placing.user, placing.left) for placing in finish.placings] == [(BOB.id, False), (ANN.id, True)]


def test_the_time_that_each_seat_takes_is_kept_without_pauses_or_ai_turns():
    sitting = clocked(ANN, None, BOB)
    for seconds in (30, 7, 50):
        sitting.now += seconds
        sitting.play_turns(1)
    pause(sitting)
    sitting.now += 600
    sitting.do(rests.resume, BOB, 1)
    sitting.now += 100
    sitting.do(rests.resume, ANN, 1)

    assert timeouts.time_taken(sitting.table, sitting.now + 5) == {0: 35, 2: 50}


@pytest.mark.parametrize(("start", "due"), [(clocked, 120), (lambda: Sitting(ANN, BOB), 90)])
def test_a_turn_paused_at_second_80_resumes_there_three_times_and_no_more(start, due):
    sitting = start()
    sitting.now = 80
    for number in (1, 2, 3):
        pause(sitting)
        assert sitting.wait(14 * MINUTE).clock.nudges == 0
        with refused("refuse-stale"):
            sitting.do(rests.resume, BOB, number - 1)
        sitting.do(rests.resume, ANN, number)
        assert timeouts.deadline(sitting.table) - sitting.now == due - 80
    with refused("refuse-pauses-used"):
        pause(sitting)


def test_a_pause_needs_everyone_and_one_no_ends_the_request():
    sitting = Sitting(ANN, BOB, CAT)
    vote = pause(sitting).requests.pause_vote
    assert not sitting.table.is_paused
    with refused("refuse-no-say"):
        sitting.do(rests.answer_pause, people(4)[-1], vote.number, 0, agree=True)

    sitting.do(rests.answer_pause, CAT, vote.number, 0, agree=False)

    with refused("refuse-stale"):
        sitting.do(rests.answer_pause, CAT, vote.number, 0, agree=True)


def test_nothing_moves_in_a_pause_not_even_an_ai():
    sitting = Sitting(ANN, None, BOB)
    sitting.wait(90)
    table = pause(sitting)
    for change in (lambda: moves.view_to_move(table, ANN, None), lambda: seats.skip(table, BOB)):
        with refused("refuse-paused"):
            change()
    assert not sitting.do(seats.leave, ANN).ai_to_move
    assert sitting.wait(15 * MINUTE).ai_to_move


def test_time_away_holds_the_clock_for_a_week_in_all_and_counts_as_time_taken():
    sitting = clocked(pace=Pace.SLOW)
    sitting.do(rests.be_away, ANN, 5, sitting.now)
    assert sitting.wait(2 * DAY).clock.nudges == 0
    sitting.move()
    assert sitting.table.clock.rest is None
    assert rests.time_left_away(sitting.table, 0, sitting.now) == 5 * DAY

    for _ in range(2):
        sitting.do(rests.be_away, ANN, 7, sitting.now)
    assert timeouts.deadline(sitting.table) == 7 * DAY
    sitting.wait(5 * DAY)

    assert sitting.do(rests.be_away, ANN, 7, sitting.now).clock.rest is None
    assert run_out(sitting).history.skipped_turn == 1
    assert timeouts.time_taken(sitting.table, sitting.now)[0] == 9 * DAY


def test_the_others_play_on_until_the_turn_of_whoever_is_away_and_cannot_skip_it():
    sitting = Sitting(ANN, BOB, pace=Pace.SLOW)
    assert sitting.do(rests.be_away, BOB, 3, 0).clock.rest is None
    sitting.play_turns(1)
    sitting.wait(2 * DAY)
    with refused("refuse-player-away"):
        sitting.do(seats.skip, ANN)
    assert sitting.wait(DAY).clock.nudges == 0
    assert sitting.wait(DAY).overdue


def test_nobody_is_away_from_a_live_game():
    assert rests.be_away(table := Sitting(ANN, BOB).table, ANN, 1, 0) is table


def hurried(pace=Pace.LIVE):
    """Bob has Ann replaced, and plays his turns in no time."""
    sitting = Sitting(ANN, BOB, pace=pace)
    sitting.play_turns(2)
    sitting.wait(timeouts.deadline(sitting.table))
    sitting.do(seats.replace, BOB)
    sitting.play_turns(4)
    return sitting


@pytest.mark.parametrize(("pace", "grace"), [(Pace.LIVE, 5 * MINUTE), (Pace.SLOW, DAY)])
def test_quick_turns_do_not_forfeit_a_replaced_player_before_time_has_passed(pace, grace):
    sitting = hurried(pace)
    assert not sitting.wait(grace - 1).ai_to_move
    assert stakes.sure_winner(sitting.table) is None
    assert sitting.wait(1).ai_to_move
    assert stakes.sure_winner(sitting.move()) == 1


def test_whoever_returns_in_that_time_has_a_whole_turn_but_is_not_waited_for_twice_in_it():
    sitting = hurried()
    sitting.wait(4 * MINUTE)
    sitting.do(seats.take, ANN)
    assert not sitting.wait(89).overdue
    sitting.wait(1)
    assert not sitting.do(seats.replace, BOB).ai_to_move
    sitting.wait(4 * MINUTE)
    sitting.do(seats.take, ANN)
    sitting.wait(90)
    assert sitting.do(seats.replace, BOB).ai_to_move


def test_erasing_gives_a_moderator_no_powers_in_their_own_game():
    moderator, bystander = ANN._replace(moderator=True), people(4, moderators=[4])[-1]
    sitting = Sitting(moderator, BOB, CAT)
    sitting.play_turns(7)

    table = sitting.do(without, moderator.id)

    assert moderator.id not in table.named
    with refused("refuse-host-or-moderator"):
        endings.stop(table, moderator)
    stopped = endings.stop(table, bystander)
    assert (stopped.status, stopped.history.erased_marks) == (Status.STOPPED, ())
