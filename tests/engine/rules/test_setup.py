"""These tests cover rules 1-5.

The standard set's printed counts are in tests/engine/cards/test_standard_set.py.
"""

import pytest

from engine import new_game
from tests.engine.positions import CARDS, Table


def dealt(players=2, seed=1, **options):
    return Table(new_game(players, seed, CARDS, **options)[0])


@pytest.mark.parametrize("players", [0, 6])
def test_a_game_seats_one_to_five(players):
    with pytest.raises(ValueError, match="1 to 5 players"):
        dealt(players)


def test_rule_2_each_player_draws_five_of_their_own_eight():
    table = dealt(players=5)
    for table.seat in range(5):
        assert table.owned == "coin-7 coin-7 coin-9 coin-9 gourd gourd ruyi ruyi"
        assert (len(table.player.hand), len(table.player.deck), table.discard) == (5, 3, "")


def test_rule_2_starter_decks_are_shuffled_apart():
    assert len({player.deck for player in dealt(players=5).game.players}) > 1


def test_rule_3_the_public_deck_is_shuffled():
    assert len({dealt(seed=seed).public for seed in range(10)}) == 10


def test_rule_3_each_king_lies_at_the_bottom_of_his_stack():
    assert [stack.split()[0] for stack in dealt().stacks] == ["king-1", "king-2", "king-3", "king-4"]


def test_rule_3_any_three_of_the_six_heroes_are_drawn():
    trios = {frozenset(dealt(seed=seed).game.heroes) for seed in range(400)}
    assert {len(trio) for trio in trios} == {3}
    assert len(trios) == 20


def test_rule_4_the_order_stays_the_same_in_every_round():
    table = dealt(players=3)
    seats = []
    for _ in range(6):
        seats.append((table.game.round, table.game.active))
        table.pass_turn()
    assert seats == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]


def test_rule_5_nothing_but_the_public_cards_is_shuffled_into_the_public_deck():
    game = dealt().game
    ghosts = [card for stack in game.stacks for card in stack[1:]]
    assert sorted([*game.deck, *game.for_sale, *ghosts]) == sorted(CARDS.public_deck)


def test_the_seat_bonus_is_off_by_default():
    assert dealt(players=3).game.seat_bonus == (0, 0, 0)


@pytest.mark.parametrize(("players", "bonus"), [(1, (0,)), (2, (0, 8)), (3, (0, 4, 7)), (4, (0, 0, 0, 0))])
def test_the_seat_bonus_is_the_row_for_that_many_players_if_there_is_one(players, bonus):
    assert dealt(players, seat_bonus=True).game.seat_bonus == bonus
