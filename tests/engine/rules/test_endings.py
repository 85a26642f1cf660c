"""These tests cover rules 22, 23 and 26."""

import pytest

from engine import END_TURN, Reason, legal_actions, result
from tests.engine.positions import FULL_MARKET, cards_where, kinds, position


def pass_until_the_end(table):
    events = []
    while table.game.ending is None:
        assert table.game.turn < 40
        events += table.pass_turn()
    return events


@pytest.mark.parametrize(("turn", "last_turn"), [(1, 3), (2, 3), (3, 6)])
def test_rule_22_after_a_failed_reveal_the_round_is_finished(turn, last_turn):
    table = position(players=3, turn=turn, market="whisk", public="jade")
    events = pass_until_the_end(table)
    assert (table.game.ending, table.game.turn) == ("deck", last_turn)
    assert kinds(events).count("last-round") == 1


def test_rule_22_revealing_the_very_last_card_is_no_failure():
    table = position(market="whisk whisk whisk whisk -", public="jade")
    table.end_turn()
    assert (table.public, table.game.last_round) == ("", None)


def test_rule_22_a_last_card_that_is_a_ghost_leaves_a_gap_and_so_fails():
    table = position(market="whisk whisk whisk whisk -", public="wisp")
    table.end_turn()
    assert table.game.last_round == "deck"


def test_rule_22_a_reveal_that_fails_in_the_action_phase_does_not_count():
    table = position(hand="compass", market="whisk", public="")
    table.pay("whisk", "compass")
    assert table.game.last_round is None


def test_rule_22_an_entering_ghosts_reveal_that_fails_in_the_start_phase_counts():
    table = position(market="whisk whisk whisk whisk -", public="fox jade")
    table.end_turn()
    assert (table.market, table.game.last_round) == ("whisk whisk whisk whisk jade", "deck")


def test_rule_22_cards_back_in_the_deck_do_not_call_the_end_off():
    table = position(players=3, market=FULL_MARKET, public="")
    table.end_turn()
    table.game.deck = table.pile("dagger " * 10)
    pass_until_the_end(table)
    assert (table.game.ending, table.game.turn) == ("deck", 3)


def test_rule_23_the_fourth_king_ends_the_game_in_mid_round():
    table = position(players=3, hand="sword sword ruyi", market="whisk", stacks=("", "", "", "king-4"))
    assert kinds(table.pay("king-4", "sword sword")) == ["exorcised", "game-ended"]
    assert (result(table.game).ending, table.trophies) == ("kings", "king-4")
    assert table.refusal("whisk", "ruyi") is table.refuses(END_TURN).reason is Reason.GAME_OVER
    assert legal_actions(table.view) == []


def test_rule_23_the_third_king_does_not():
    table = position(hand="sword sword", stacks=("", "", "king-3", "king-4"))
    table.pay("king-3", "sword sword")
    assert result(table.game) is None


def test_rule_23_at_once_means_that_no_effect_follows():
    cards = cards_where(**{"king-4": {"effects": ["gain 20"]}})
    table = position(hand="sword sword", market="jade", stacks=("", "", "", "king-4"), cards=cards)
    table.pay("king-4", "sword sword")
    assert (table.question, table.game.agenda, table.market) == (None, (), "jade - - - -")


def test_rule_23_wins_over_a_last_round_already_called():
    table = position(stacks=("", "", "", "king-4"), public="")
    table.deal(1, hand="sword sword gourd gourd gourd")
    table.end_turn()
    table.pay("king-4", "sword sword")
    assert (table.game.last_round, table.game.ending) == ("deck", "kings")


@pytest.mark.parametrize(
    ("players", "called_in", "last_turn"), [(1, 5, 5), (2, 6, 6), (3, 8, 9), (4, 10, 12), (5, 12, 15)]
)
def test_rule_26_enough_quiet_turns_after_the_first_make_a_round_the_last(players, called_in, last_turn):
    table = position(players=players)
    while table.game.last_round is None:
        table.pass_turn()
    assert table.game.turn == called_in
    pass_until_the_end(table)
    assert (table.game.ending, table.game.turn) == ("stall", last_turn)


@pytest.mark.parametrize(
    ("card", "payment", "last_round"),
    [("whisk", "ruyi", None), ("king-1", "sword", None), ("judge", "ruyi", "stall")],
)
def test_rule_26_a_purchase_or_an_exorcism_breaks_the_quiet_and_a_hero_does_not(card, payment, last_round):
    table = position(turn=5, hand="ruyi sword", market="whisk")
    table.game.last_progress = 1
    table.pay(card, payment)
    table.end_turn()
    assert table.game.last_round == last_round


def test_rule_26_a_new_ghost_breaks_the_quiet():
    table = position(turn=4, public="wisp" + " dagger" * 9)
    table.game.last_progress = 1
    table.end_turn()
    table.end_turn()
    assert (table.game.turn, table.game.last_round) == (6, None)
