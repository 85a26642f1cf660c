"""These tests cover rule 19."""

from engine import Action, Verb, apply
from tests.engine.positions import FULL_MARKET, cards_where, position

REVEALING = cards_where(judge={"effects": ["reveal 2"]})


def revealed(**layout):
    table = position(hand="ruyi", cards=REVEALING, **layout)
    table.pay("judge", "ruyi")
    return table


def test_rule_19_a_bought_card_leaves_a_gap_until_the_next_start_phase():
    table = position(hand="ruyi", market=FULL_MARKET, public="bag bell")
    table.pay("whisk", "ruyi")
    assert (table.market, table.public) == ("- dagger sword jade thunder", "bag bell")
    table.end_turn()
    assert table.market == "bag dagger sword jade thunder"


def test_rule_19_cards_over_five_are_chosen_at_once_to_go_under():
    table = revealed(market=FULL_MARKET, public="bag bell storm")
    assert (table.question, table.options) == (("trim", 2, 2), f"{FULL_MARKET} bag bell")
    table.choose("dagger bell")
    assert (table.market, table.public) == ("whisk sword jade thunder bag", "storm dagger bell")


def test_rule_19_cards_go_under_left_to_right_however_they_were_picked():
    table = revealed(market=FULL_MARKET, public="bag bell")
    apply(table.game, Action(Verb.CHOOSE, picks=(6, 0)))
    assert table.public == "whisk bell"


def test_rule_19_gaps_are_filled_before_any_card_is_extra():
    table = revealed(market="whisk - sword jade thunder", public="bag bell")
    assert (table.question, table.options) == (("trim", 1, 1), "whisk bag sword jade thunder bell")


def test_rule_19_a_ghost_that_an_effect_reveals_enters_and_is_not_replaced():
    table = revealed(market="whisk", public="imp bag bell")
    assert (table.market, table.public, table.stacks[1]) == ("whisk bag - - -", "bell", "king-2 imp")
