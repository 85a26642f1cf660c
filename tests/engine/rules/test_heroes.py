"""These tests cover rule 15."""

import pytest

from engine import Reason
from tests.engine.positions import position


def test_rule_15_a_hero_is_paid_from_hand_acts_and_stays_on_the_table():
    table = position(hand="jade", deck="whisk sword ruyi")
    table.pay("sage", "jade")
    assert (table.hand, table.discard) == ("sword whisk", "jade")
    assert table.ids(table.game.heroes) == "judge smith sage"


def test_rule_15_a_hero_serves_once_a_turn_and_the_others_stay_ready():
    table = position(hand="ruyi ruyi dagger")
    table.pay("judge", "ruyi")
    assert table.refusal("judge", "ruyi") is Reason.HERO_DOWN
    table.pay("smith", "dagger")
    assert table.game.heroes_up == (False, False, True)


@pytest.mark.parametrize(("hero", "payment"), [("judge", "whisk"), ("smith", "ruyi")])
def test_rule_15_a_hero_takes_only_the_kind_that_it_names(hero, payment):
    assert position(hand="whisk ruyi").refusal(hero, payment) is Reason.NOT_ACCEPTED


def test_rule_15_a_hero_that_takes_both_kinds_takes_them_mixed():
    table = position(hand="whisk gourd")
    table.pay("sage", "whisk gourd")
    assert table.discard == "gourd whisk"


def test_rule_15_the_condition_must_be_met_and_rule_18_holds():
    table = position(hand="gourd ruyi")
    assert table.refusal("judge", "gourd") is Reason.TOO_WEAK
    assert table.refusal("judge", "gourd ruyi") is Reason.ONE_CARD_SUFFICES
