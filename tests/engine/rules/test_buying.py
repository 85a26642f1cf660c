"""These tests cover rules 11, 16, 17 and 18, as they bear on purchases."""

import pytest

from engine import Action, Event, EventKind, Reason, Verb
from tests.engine.positions import position

STARTER_HAND = "gourd gourd coin-7 ruyi coin-9"


@pytest.mark.parametrize("payment", ["ruyi", "coin-9", "coin-7 gourd"])
def test_rule_11_the_printed_whisk_is_bought_with_a_ruyi_a_big_coin_or_a_mix(payment):
    table = position(hand=STARTER_HAND, market="whisk")
    table.pay("whisk", payment)
    assert "whisk" in table.discard.split()


@pytest.mark.parametrize("payment", ["ruyi gourd", "ruyi coin-7", "coin-9 gourd", "ruyi coin-9"])
def test_rule_18_nothing_joins_a_card_that_buys_the_whisk_alone(payment):
    assert position(hand=STARTER_HAND, market="whisk").refusal("whisk", payment) is Reason.ONE_CARD_SUFFICES


@pytest.mark.parametrize(("payment", "have"), [("coin-7", 7), ("gourd gourd", 6), ("", 0)])
def test_rule_11_too_little_power_is_refused_with_both_figures(payment, have):
    table = position(hand=STARTER_HAND, market="whisk")
    error = table.refuses(table.action("whisk", payment))
    assert (error.reason, error.need, error.have) == (Reason.TOO_WEAK, 8, have)
    assert table.ids([error.target]) == "whisk"


def test_rule_11_artifacts_buy_nothing():
    assert position(hand="sword", market="whisk").refusal("whisk", "sword") is Reason.NOT_ACCEPTED


def test_rule_11_a_condition_by_name_takes_every_card_of_that_name_and_no_other():
    table = position(hand=STARTER_HAND, market="coin-sword")
    assert table.refusal("coin-sword", "ruyi coin-9") is Reason.NOT_ACCEPTED
    table.pay("coin-sword", "coin-7 coin-9")
    assert table.discard == "coin-7 coin-9 coin-sword"


@pytest.mark.parametrize("payment", ["coin-9", "coin-7 coin-7"])
def test_rule_11_only_cards_in_hand_pay(payment):
    table = position(hand="coin-7", discard="coin-9 coin-7", market="whisk")
    assert table.refusal("whisk", payment) is Reason.NOT_IN_HAND


@pytest.mark.parametrize("card", [-1, 999])
def test_a_card_that_does_not_exist_is_not_in_hand(card):
    error = position(hand="ruyi", market="whisk").refuses(Action(Verb.BUY, 0, (card,)))
    assert (error.reason, error.card) == (Reason.NOT_IN_HAND, None)


@pytest.mark.parametrize("verb", [Verb.BUY, Verb.EXORCISE, Verb.HERO])
@pytest.mark.parametrize("place", [-1, 5])
def test_a_place_off_the_table_is_no_target(verb, place):
    table = position(hand="ruyi", market="whisk whisk whisk whisk whisk")
    assert table.refuses(Action(verb, place, table.pile("ruyi"))).reason is Reason.NO_TARGET


def test_a_card_is_bought_only_once():
    table = position(hand="ruyi ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    assert table.refuses(Action(Verb.BUY, 0, table.pile("ruyi"))).reason is Reason.NO_TARGET


def test_actions_come_in_any_order_and_number():
    table = position(
        hand="ruyi ruyi coin-7 whisk whisk", market="whisk dagger", stacks=("king-1 wisp wisp", "", "", "")
    )
    for card, payment in [("wisp", "whisk"), ("whisk", "ruyi"), ("judge", "coin-7"), ("wisp", "whisk")]:
        table.pay(card, payment)
    table.pay("dagger", "ruyi")
    assert (table.hand, table.trophies, table.market) == ("", "wisp wisp", "- - - - -")


def test_rule_16_a_bag_goes_to_hand_and_buys_in_the_same_turn():
    table = position(hand="jade", market="bag whisk")
    table.pay("bag", "jade")
    assert (table.hand, table.discard) == ("bag", "jade")
    table.pay("whisk", "bag")
    assert table.discard == "bag jade whisk"


def test_rule_16_a_bag_is_spent_as_an_artifact_too():
    table = position(hand="bag dagger")
    table.pay("king-1", "bag dagger")
    assert table.trophies == "king-1"


def test_rule_16_a_bag_is_bought_with_items_only():
    assert position(hand="sword", market="bag").refusal("bag", "sword") is Reason.NOT_ACCEPTED


def test_rule_16_an_unspent_bag_stays_with_its_buyer():
    table = position(hand="jade", market="bag")
    table.pay("bag", "jade")
    table.end_turn()
    assert table.discard == "bag jade"


def test_rule_17_spent_and_bought_cards_go_to_the_discard_pile():
    table = position(hand="coin-7 gourd ruyi", market="whisk")
    events = table.pay("whisk", "coin-7 gourd")
    assert (table.hand, table.discard) == ("ruyi", "coin-7 gourd whisk")
    assert events == [Event(EventKind.BOUGHT, 0, *table.pile("whisk"), table.pile("gourd coin-7"))]


def test_rule_18_small_cards_may_pay_while_a_big_one_is_held():
    table = position(hand="coin-7 gourd jade", market="whisk")
    table.pay("whisk", "coin-7 gourd")
    assert table.hand == "jade"


def test_rule_18_overpaying_with_small_cards_is_legal():
    table = position(hand="coin-7 coin-7 gourd gourd", market="whisk")
    table.pay("whisk", "coin-7 coin-7 gourd gourd")
    assert table.hand == ""


def test_rule_18_there_is_no_change():
    table = position(hand="jade gourd", market="whisk dagger")
    table.pay("whisk", "jade")
    assert table.refusal("dagger", "gourd") is Reason.TOO_WEAK
