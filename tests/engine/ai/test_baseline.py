"""`baseline` is the yardstick. These tests pin it, and are never changed to suit it."""

import pytest

from engine import END_TURN, choose, new_game, view
from engine.ai import decide
from tests.engine.positions import CARDS, position

KINGS = ("king-2", "king-3", "king-4")


def move(table):
    return decide("baseline", table.view, 0)


def picked(table):
    return table.ids(table.game.question.options[pick] for pick in move(table).picks)


def test_it_exorcises_before_it_buys():
    table = position(hand="whisk coin-9 coin-9", market="jade", stacks=("king-1 wisp", *KINGS))
    assert move(table) == table.action("wisp", "whisk")


def test_it_exorcises_the_reachable_target_worth_most_points():
    stacks = ("king-1 wisp", "king-2 imp", "king-3 corpse", "king-4")
    table = position(hand="storm", stacks=stacks)
    assert move(table) == table.action("imp", "storm")


def test_of_ghosts_worth_the_same_it_takes_the_left():
    table = position(hand="storm", stacks=("king-1 wisp", "king-2 fox", "king-3", "king-4"))
    assert move(table) == table.action("wisp", "storm")


def test_it_buys_the_dearest_affordable_card_before_it_uses_a_hero():
    table = position(hand="gourd coin-7 ruyi", market="dagger sword whisk")
    assert move(table) == table.action("sword", "coin-7 ruyi")
    table = position(hand="gourd coin-7", market="dagger sword whisk")
    assert move(table) == table.action("whisk", "gourd coin-7")


def test_of_cards_priced_the_same_it_buys_the_left():
    table = position(hand="ruyi coin-7", market="whisk jade storm")
    assert move(table) == table.action("jade", "coin-7 ruyi")


def test_it_pays_the_least_power_and_then_the_fewest_cards():
    table = position(hand="gourd coin-7 ruyi coin-9", market="whisk")
    assert move(table) == table.action("whisk", "ruyi")
    table = position(hand="gourd gourd gourd coin-9", market="thunder")
    assert move(table) == table.action("thunder", "coin-9")


def test_with_nothing_else_to_do_it_uses_the_leftmost_affordable_hero():
    table = position(hand="coin-7", market="sword", heroes="sage judge monk")
    assert move(table) == table.action("judge", "coin-7")


@pytest.mark.parametrize("hand", ["gourd", ""])
def test_it_ends_the_turn_when_nothing_is_affordable(hand):
    assert move(position(hand=hand, market="sword")) == END_TURN


def test_it_puts_the_cheapest_cards_under_the_deck_and_ties_go_left():
    table = position(market="sword whisk dagger cinnabar whisk")
    table.end_turn()
    assert decide("baseline", view(table.game, 1), 0) == choose([1, 2, 3])


def test_it_takes_the_dearest_cards():
    table = position(hand="ruyi", discard="dagger sword whisk jade", heroes="hermit")
    table.pay("hermit", "ruyi")
    assert picked(table) == "sword jade"


def test_it_gives_up_the_cheapest_cards():
    table = position(hand="gourd sword", discard="jade dagger whisk", heroes="monk")
    table.pay("monk", "gourd")
    assert picked(table) == "gourd whisk dagger"


def test_its_seed_changes_nothing():
    seen = view(new_game(2, 5, CARDS)[0], 0)
    assert len({decide("baseline", seen, seed) for seed in range(10)}) == 1
