"""These tests cover rules 12-14, with 17 and 18 as they bear on ghosts."""

from engine import Reason
from tests.engine.positions import position

HAUNTED = ("king-1 wisp", "king-2 imp", "king-3", "king-4 hungry")


def test_rule_12_artifacts_exorcise_and_rule_17_the_ghost_goes_to_the_score_pile():
    table = position(hand="dagger dagger", deck="", stacks=HAUNTED)
    table.pay("wisp", "dagger dagger")
    assert (table.trophies, table.discard, table.owned) == ("wisp", "dagger dagger", "dagger dagger")
    assert table.stacks[0] == "king-1"


def test_rule_12_items_do_not_exorcise():
    assert position(hand="jade", stacks=HAUNTED).refusal("wisp", "jade") is Reason.NOT_ACCEPTED


def test_rule_12_the_ward_must_be_met():
    assert position(hand="dagger", stacks=HAUNTED).refusal("wisp", "dagger") is Reason.TOO_WEAK


def test_rule_13_a_later_stack_is_out_of_reach():
    assert position(hand="sword", stacks=HAUNTED).refusal("imp", "sword") is Reason.NEEDS_THUNDER


def test_rule_13_the_ghost_on_a_king_falls_first():
    table = position(hand="sword sword", stacks=HAUNTED)
    table.pay("king-1", "sword")
    assert table.trophies == "wisp"
    table.pay("king-1", "sword")
    assert table.trophies == "king-1 wisp"


def test_rule_13_a_bare_king_still_closes_the_later_stacks():
    table = position(hand="sword", stacks=("king-1", *HAUNTED[1:]))
    assert table.refusal("imp", "sword") is Reason.NEEDS_THUNDER


def test_rule_13_an_emptied_stack_opens_the_next_at_once():
    table = position(hand="sword sword", stacks=("king-1", *HAUNTED[1:]))
    table.pay("king-1", "sword")
    assert table.refusal("king-1", "sword") is Reason.NO_TARGET
    table.pay("imp", "sword")
    assert table.trophies == "imp king-1"


def test_rule_13_a_ghost_where_a_king_fell_shields_the_next_king():
    table = position(hand="sword sword", stacks=("wisp", "king-2", "king-3", "king-4"))
    assert table.refusal("king-2", "sword sword") is Reason.KING_OUT_OF_ORDER


def test_rule_14_thunder_reaches_the_top_ghost_of_any_stack():
    table = position(hand="thunder whisk storm", stacks=HAUNTED)
    table.pay("hungry", "storm")
    table.pay("imp", "thunder whisk")
    assert table.stacks == ("king-1 wisp", "king-2", "king-3", "king-4")


def test_rule_14_thunder_must_be_spent_not_just_held():
    assert position(hand="thunder sword", stacks=HAUNTED).refusal("imp", "sword") is Reason.NEEDS_THUNDER


def test_rule_14_thunder_does_not_lower_the_ward():
    assert position(hand="thunder", stacks=HAUNTED).refusal("imp", "thunder") is Reason.TOO_WEAK


def test_rule_14_thunder_does_not_reach_a_king_out_of_order():
    table = position(hand="storm sword", stacks=HAUNTED)
    assert table.refusal("king-3", "storm sword") is Reason.KING_OUT_OF_ORDER


def test_rule_14_thunder_is_an_ordinary_artifact_against_the_open_king():
    table = position(hand="thunder whisk")
    table.pay("king-1", "thunder whisk")
    assert table.trophies == "king-1"


def test_rule_18_thunder_may_join_a_strong_artifact_to_reach_a_later_stack():
    table = position(hand="thunder sword", stacks=HAUNTED)
    table.pay("imp", "thunder sword")
    assert table.trophies == "imp"


def test_rule_18_thunder_may_not_join_a_strong_artifact_on_the_open_stack():
    table = position(hand="thunder sword", stacks=HAUNTED)
    assert table.refusal("wisp", "thunder sword") is Reason.ONE_CARD_SUFFICES


def test_rule_18_nothing_joins_a_thunder_that_is_strong_enough():
    table = position(hand="storm dagger", stacks=HAUNTED)
    assert table.refusal("imp", "storm dagger") is Reason.ONE_CARD_SUFFICES


def test_rule_18_spare_power_does_not_carry_to_the_next_ghost():
    table = position(hand="sword dagger", stacks=("king-1 wisp wisp", *HAUNTED[1:]))
    table.pay("wisp", "sword")
    assert table.stacks[0] == "king-1 wisp"
    assert table.refusal("wisp", "dagger") is Reason.TOO_WEAK


def test_rule_25_a_ghost_that_says_so_takes_items():
    table = position(hand="ruyi dagger", stacks=("", "", "", "king-4 hungry"))
    table.pay("hungry", "ruyi dagger")
    assert table.trophies == "hungry"
