"""A league gives a result to a game that its players do not play to the end."""

import pytest

from bot.features.league import games
from bot.features.league.model import FORFEIT, Decided, LeagueMatch, Round
from bot.table import endings, moves, seats, stakes
from bot.table.model import Person, Status
from bot.table.refusal import Refusal
from engine import END_TURN, standard_set, view
from tests.bot.features.league.test_standings import league_of

PEOPLE = [Person(at, "abc"[at]) for at in range(3)]


def league_with(players):
    match = LeagueMatch(players=tuple(range(players)))
    return league_of("abc").but(rounds=(Round(matches=(match,), closes_at=0, closes_on_game_clock=0),))


def opened(players):
    league = league_with(players)
    table = games.new_table(league, 0, 1, "table", standard_set())
    return table, lambda closed: games.match_result(league, league.undecided[0], closed)


def after_turns(table, count):
    for _ in range(count):
        while table.game.question is not None:
            table = moves.play(table, moves.default_action(view(table.game, table.game.active)))
        table = moves.play(table, END_TURN)
    return table


@pytest.mark.parametrize("standard", [True, False])
def test_someone_whose_opponent_never_comes_may_end_the_game_and_wins(standard):
    table, result = opened(2)
    table = after_turns(seats.hand_to_ai(table.but(standard=standard), 0), 4)
    with pytest.raises(Refusal):
        endings.stop(table, PEOPLE[1])
    table = after_turns(table, 1)
    assert stakes.has_forfeited(table, 0)
    assert result(endings.stop(table, PEOPLE[1])).places == (FORFEIT, 1)
    assert result(games.finished_at_deadline(table, league_with(2), table.step, [], now=1000)).places == (
        FORFEIT,
        1,
    )


def test_nobody_has_won_while_a_third_is_yet_to_move():
    table, _ = opened(3)
    table = endings.resign(after_turns(table, 2), PEOPLE[0])
    with pytest.raises(Refusal):
        endings.stop(table, PEOPLE[1])


def test_two_who_never_come_both_forfeit():
    table, result = opened(2)
    table = endings.close(seats.hand_to_ai(seats.hand_to_ai(table, 0), 1))
    assert (result(table).how, result(table).places) == (Decided.NO_SHOW, (FORFEIT, FORFEIT))


def test_a_game_that_everyone_has_left_gives_way_to_no_players_new_one():
    table, _ = opened(2)
    with pytest.raises(Refusal):
        endings.give_way(seats.hand_to_ai(seats.hand_to_ai(table, 0), 1), PEOPLE[0])


def test_the_ais_moves_are_dropped_if_a_player_moved_while_it_thought():
    table, _ = opened(2)
    moved = after_turns(table, 1)
    assert (
        games.finished_at_deadline(moved, league_with(2), table.step, [END_TURN], now=0).status
        is Status.PLAYING
    )


def test_a_game_whose_data_is_lost_is_a_draw():
    _, result = opened(3)
    assert (result(None).how, result(None).places) == (Decided.LOST, (1, 1, 1))
