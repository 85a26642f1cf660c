from dataclasses import replace
from random import Random

import pytest

from engine import apply, new_game, result, standard_set, view
from engine.ai import STRATEGIES, decide
from engine.simulation.balance import Solo, games_played, lowest_use, measure
from engine.simulation.games import play_game
from engine.simulation.rates import Rate
from engine.simulation.runner import run_here
from engine.simulation.seats import levelling_bonus, seat_wins, totals_of, worst_gap
from engine.simulation.targets import checks
from tests.engine.positions import CARDS


@pytest.fixture(scope="module")
def measured():
    played = []

    def run(jobs):
        played.extend(jobs)
        return run_here(jobs)

    return measure(CARDS, 3, 1, run), len(played)


def test_every_player_count_and_pair_of_plans_is_measured(measured):
    balance, played = measured
    assert [(table.players, len(table.lengths)) for table in balance.tables] == [
        (2, 3),
        (3, 3),
        (4, 3),
        (5, 3),
    ]
    assert len(balance.duels) == 3
    assert played == games_played(3)


@pytest.mark.parametrize(("dead", "met"), [(5, True), (6, False)])
def test_a_target_is_judged_by_its_worst_player_count(measured, dead, met):
    balance, _ = measured
    tables = [table._replace(dead_turns=Rate(dead * (table.players == 4), 100)) for table in balance.tables]
    [check] = [check for check in checks(replace(balance, tables=tables)) if check.name == "dead-turns"]
    assert (check.worst, check.met) == (dead / 100, met)


def test_a_plan_that_wins_too_often_misses_the_target(measured):
    lopsided = replace(measured[0], duels={("one", "other"): Rate(70, 100)})
    assert [check.met for check in checks(lopsided) if check.name == "plans"] == [False]


def test_turns_each_counts_the_seat_that_gets_fewest(measured):
    assert measured[0].tables[-1]._replace(lengths=[30, 39, 50]).turns_each == 7


def test_a_cards_use_is_its_lowest_at_any_player_count(measured):
    table = measured[0].tables[0]
    tables = [table._replace(use={7: Rate(9, 10), 8: Rate(5, 10)}), table._replace(use={7: Rate(1, 10)})]
    assert list(lowest_use(tables).items()) == [(7, Rate(1, 10)), (8, Rate(5, 10))]


def test_solo_thresholds_are_quantiles_of_the_games_won():
    assert Solo(Rate(100, 100), list(range(100))).thresholds == (5, 25, 60)
    assert Solo(Rate(0, 100), []).thresholds == ()


def test_a_tie_after_the_bonus_goes_to_the_later_seat():
    assert [rate.hits for rate in seat_wins([(10, 7), (10, 6)], (0, 3))] == [1, 1]


def test_the_levelling_bonus_finds_a_known_head_start():
    chance = Random(1)
    totals = [tuple(chance.randrange(30) + lead for lead in (10, 4, 0)) for _ in range(2000)]
    bonus = levelling_bonus(totals)
    assert bonus == pytest.approx((0, 6, 10), abs=1.5)
    assert worst_gap(seat_wins(totals, bonus)) < 0.03


def test_scoring_a_game_again_with_the_bonus_equals_playing_it_with_the_bonus():
    game, _ = new_game(2, 4, standard_set(), seat_bonus=True)
    while game.ending is None:
        apply(game, decide("normal", view(game, game.active), 0))
    [plain] = totals_of([play_game([STRATEGIES["normal"]] * 2, 4, standard_set())])
    assert any(game.seat_bonus)
    assert [score.total for score in result(game).scores] == list(map(int.__add__, plain, game.seat_bonus))
