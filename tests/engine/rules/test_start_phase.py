"""These tests cover rules 6-10."""

import pytest

from engine import END_TURN, Reason, choose, new_game
from engine.actions import Action, Verb
from tests.engine.positions import CARDS, FULL_MARKET, kinds, position


def next_turn(**layout):
    table = position(**layout)
    table.end_turn()
    return table


def test_rule_6_a_used_hero_is_face_up_for_the_next_player():
    table = position(hand="ruyi")
    table.pay("judge", "ruyi")
    assert table.game.heroes_up == (False, True, True)
    table.end_turn()
    assert table.game.heroes_up == (True, True, True)


def test_rule_7_gaps_are_filled_left_to_right_and_other_cards_stay_put():
    table = next_turn(market="- whisk - sword -", public="jade bag thunder dagger")
    assert (table.market, table.public, table.question) == ("jade whisk bag sword thunder", "dagger", None)


def test_rule_7_the_first_turn_fills_an_empty_area_and_so_swaps_nothing():
    for seed in range(20):
        game, events = new_game(2, seed, CARDS)
        assert len(game.for_sale) >= 5
        assert game.question is None or game.question.kind != "swap"
        assert "put-under" not in kinds(events)


def test_rule_8_a_full_area_has_three_chosen_cards_put_under_and_replaced():
    table = next_turn(market=FULL_MARKET, public="bag storm bell charm")
    assert (table.question, table.options) == (("swap", 3, 3), FULL_MARKET)
    table.choose("whisk sword thunder")
    assert (table.market, table.public) == ("bag dagger storm jade bell", "charm whisk sword thunder")


def test_rule_8_the_swap_comes_before_anything_else():
    table = next_turn(market=FULL_MARKET)
    assert table.refuses(END_TURN).reason is Reason.QUESTION_OPEN
    assert table.refusal("dagger", "ruyi") is Reason.QUESTION_OPEN


@pytest.mark.parametrize("picks", [(), (0, 1), (0, 1, 2, 3), (0, 0, 1), (0, 1, 5), (-1, 0, 1)])
def test_rule_8_the_swap_is_of_exactly_three_different_cards(picks):
    assert next_turn(market=FULL_MARKET).refuses(choose(picks)).reason is Reason.BAD_PICKS


def test_rule_8_with_one_card_in_the_deck_two_come_straight_back():
    table = next_turn(market=FULL_MARKET, public="bag")
    table.choose("whisk dagger sword")
    assert (table.market, table.public) == ("bag whisk dagger jade thunder", "sword")
    assert table.game.last_round is None


def test_rule_8_with_an_empty_deck_there_is_no_swap_and_the_round_is_the_last():
    table = next_turn(market=FULL_MARKET, public="")
    assert (table.question, table.market, table.game.last_round) == (None, FULL_MARKET, "deck")


def test_an_answer_needs_a_question():
    assert position().refuses(Action(Verb.CHOOSE)).reason is Reason.NO_QUESTION


def test_rule_9_ghosts_go_to_their_stacks_until_five_other_cards_lie_there():
    table = next_turn(market="whisk whisk whisk - -", public="imp jade wisp corpse bag sword")
    assert table.stacks == ("king-1 wisp", "king-2 imp", "king-3 corpse", "king-4")
    assert (table.market, table.public) == ("whisk whisk whisk bag jade", "sword")


def test_rule_9_ghosts_revealed_together_enter_left_to_right():
    table = next_turn(market="whisk whisk whisk - -", public="hungry plague jade jade")
    assert table.stacks[3] == "king-4 hungry plague"


def test_rule_9_a_ghost_enters_where_its_king_has_fallen_and_that_stack_is_open_again():
    table = next_turn(stacks=("", "king-2", "king-3", "king-4"), public="wisp" + " dagger" * 5)
    assert (table.stacks[0], table.game.open_stack) == ("wisp", 0)


def test_rule_9_a_ghost_revealed_by_the_swap_is_replaced_too():
    table = next_turn(market=FULL_MARKET, public="wisp bag bell storm")
    table.choose("whisk dagger sword")
    assert (table.market, table.stacks[0]) == ("storm bag bell jade thunder", "king-1 wisp")


def short_of_cards(owned, **layout):
    """Seat 1 of three begins a turn owning only these cards."""
    table = position(players=3, **layout)
    table.deal(1, hand=owned)
    table.end_turn()
    table.seat = 1
    return table


def test_rule_10_a_player_with_three_cards_takes_two_for_free_and_the_turn_ends():
    table = short_of_cards("gourd gourd gourd", market="whisk dagger sword jade -", public="bag bell bell")
    assert (table.question, table.options) == (("replenish", 2, 2), "whisk dagger sword jade bag")
    events = table.choose("sword bag")
    assert table.hand == table.owned == "bag gourd gourd gourd sword"
    assert kinds(events)[:3] == ["gained", "turn-ended", "turn-began"]
    assert table.game.active == 2


def test_rule_10_follows_the_swap():
    table = short_of_cards("gourd gourd gourd gourd", market=FULL_MARKET, public="bag bell storm")
    table.choose("whisk dagger sword")
    assert (table.question, table.options) == (("replenish", 1, 1), "bag bell storm jade thunder")


def test_rule_10_counts_the_deck_and_discard_pile_but_not_the_score_pile():
    table = position(players=3)
    table.deal(1, hand="gourd", deck="gourd gourd", discard="gourd gourd")
    table.deal(2, hand="gourd gourd gourd gourd", trophies="wisp")
    table.end_turn()
    assert table.question is None
    table.game.market = table.pile("whisk - - - -")
    table.end_turn()
    assert table.question == ("replenish", 1, 1)


@pytest.mark.parametrize(("market", "owned"), [("- jade", "gourd jade"), ("", "gourd")])
def test_rule_10_stops_early_when_the_area_runs_out(market, owned):
    table = short_of_cards("gourd", market=market, public="")
    assert (table.owned, table.market, table.game.active) == (owned, "- - - - -", 2)


def test_rule_10_takes_the_chosen_card_from_an_area_with_gaps():
    table = short_of_cards("gourd gourd gourd gourd", market="- - whisk - jade", public="")
    table.choose("jade")
    assert table.market == "- - whisk - -"
