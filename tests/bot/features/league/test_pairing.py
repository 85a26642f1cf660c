"""These tests cover who meets whom, and in which seat."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.club.table_sizes import table_sizes
from bot.features.league.pairing.meetings import meetings
from bot.features.league.pairing.round_robin import round_robin
from bot.features.league.pairing.seat_order import SeatsHad
from bot.features.league.pairing.swiss import swiss_round
from bot.features.league.standings import points_for


def everyone(tables):
    return sorted(player for table in tables for player in table)


def swiss(players, size, length, seed):
    """Play with random results, and yield each round with the points that it was paired on."""
    chance, points, past = Random(seed), Counter(dict.fromkeys(range(players), 0)), []
    for number in range(1, length + 1):
        ranked = dict(points.most_common())
        past.append(swiss_round(ranked, past, size, length - number, seed + number))
        yield past[-1], ranked
        for table in past[-1]:
            points.update(
                dict(zip(chance.sample(table, len(table)), points_for(range(1, len(table) + 1)), strict=True))
            )


@pytest.mark.parametrize("largest", [3, 4, 5])
def test_tables_of_three_or_more_seat_everyone_and_differ_by_one_at_most(largest):
    for players in range(2, 201):
        sizes = table_sizes(players, largest)
        assert sum(sizes) == players
        assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= largest


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 9, 12, 25])
def test_a_round_robin_of_duels_has_each_pair_once_one_bye_each_and_even_seats(players):
    rounds = round_robin(players, 2, seed=players)
    assert all(everyone(tables) == list(range(players)) for tables in rounds)
    assert meetings(rounds) == dict.fromkeys(map(frozenset, combinations(range(players), 2)), 1)
    byes = [table[0] for tables in rounds for table in tables if len(table) == 1]
    assert sorted(byes) == list(range(players)) * (players % 2)
    firsts = Counter(table[0] for tables in rounds for table in tables if len(table) == 2)
    assert {firsts[player] for player in range(players)} <= {(players - 1) // 2, players // 2}


@pytest.mark.parametrize(
    ("players", "size", "length", "most"),
    [
        (2, 3, 1, 1),
        (5, 5, 1, 1),
        (7, 3, 5, 2),
        (8, 3, 4, 1),
        (9, 3, 4, 1),
        (10, 4, 5, 2),
        (15, 5, 6, 3),
        (16, 4, 5, 1),
    ],
)
def test_at_larger_tables_everyone_meets_everyone_evenly(players, size, length, most):
    rounds = round_robin(players, size, seed=0)
    met = meetings(rounds)
    assert all(everyone(tables) == list(range(players)) for tables in rounds)
    assert (len(met), len(rounds), max(met.values())) == (players * (players - 1) // 2, length, most)
    assert max(map(abs, SeatsHad(rounds).lead.values())) <= 12


@pytest.mark.parametrize("seed", range(25))
def test_five_play_five_swiss_rounds_with_one_bye_each_and_no_sixth(seed):
    played = list(swiss(5, 2, 5, seed))
    rounds, byes = [tables for tables, _ in played], [tables[-1] for tables, _ in played]
    assert sorted(byes) == [(player,) for player in range(5)]
    assert set(meetings(rounds).values()) == {1}
    for number in (0, 1):  # Later, the lowest placed may be needed at a table.
        assert byes[number][0] == next(p for p in reversed(played[number][1]) if (p,) not in byes[:number])
    assert swiss_round(played[-1][1], rounds, 2, 0, seed) is None


@pytest.mark.parametrize("players", [6, 7, 8, 10])
def test_a_swiss_as_long_as_a_round_robin_never_runs_out_of_pairings(players):
    for seed in range(5):
        rounds = [tables for tables, _ in swiss(players, 2, players - 1 + players % 2, seed)]
        assert list(meetings(rounds).values()) == [1] * (players * (players - 1) // 2)


def test_swiss_duels_are_between_equals_and_share_out_the_first_seat():
    played = list(swiss(32, 2, 5, seed=1))
    assert all(points[one] == points[other] for tables, points in played[:3] for one, other in tables)
    for count in range(1, 6):
        assert max(map(abs, SeatsHad([tables for tables, _ in played[:count]]).lead.values())) <= 2 * 12


def test_swiss_tables_of_four_bring_new_opponents_with_like_points():
    played = list(swiss(23, 4, 3, seed=1))
    assert set(meetings(tables for tables, _ in played).values()) == {1}
    tables, points = played[1]
    assert everyone(tables) == list(range(23))
    assert {points[player] for player in tables[0]} == {12}


def test_one_player_cannot_be_paired():
    assert swiss_round({0: 0}, [], 3, 0, 0) is None
