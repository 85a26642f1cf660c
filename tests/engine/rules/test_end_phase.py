"""These tests cover rules 20 and 21."""

from tests.engine.positions import position


def test_rule_20_the_hand_is_discarded_and_five_are_drawn_from_the_top():
    table = position(hand="jade sword", deck="whisk ruyi gourd dagger bag bell")
    table.end_turn()
    assert (table.hand, table.deck, table.discard) == ("bag dagger gourd ruyi whisk", "bell", "jade sword")


def test_rule_21_the_last_two_of_the_deck_come_first_and_only_three_more_are_drawn():
    table = position(deck="jade sword", discard="gourd " * 6)
    table.end_turn()
    assert (table.hand, table.deck, table.discard) == (
        "gourd gourd gourd jade sword",
        "gourd gourd gourd",
        "",
    )


def test_rule_21_a_deck_of_exactly_five_is_not_reshuffled_yet():
    table = position(hand="jade", deck="gourd " * 5)
    table.end_turn()
    assert (table.deck, table.discard) == ("", "jade")


def test_rule_21_the_hand_just_discarded_is_shuffled_in_and_the_score_pile_is_not():
    table = position(hand="jade sword", deck="", discard="gourd ruyi whisk", trophies="wisp")
    table.end_turn()
    assert (table.hand, table.trophies) == ("gourd jade ruyi sword whisk", "wisp")


def test_rule_21_the_new_deck_is_shuffled():
    hands = set()
    for seed in range(10):
        table = position(deck="", discard="gourd ruyi whisk jade sword bag bell dagger storm thunder")
        table.game.seed = seed
        table.end_turn()
        hands.add(table.hand)
    assert len(hands) > 5


def test_rule_21_with_too_few_cards_the_draw_falls_short():
    table = position(hand="jade", deck="ruyi", discard="gourd")
    table.end_turn()
    assert table.hand == table.owned == "gourd jade ruyi"


def test_rule_21_with_no_cards_at_all_nothing_is_drawn():
    table = position(deck="")
    table.end_turn()
    assert (table.hand, table.game.active) == ("", 1)


def test_rule_21_holds_in_mid_turn_so_a_card_just_spent_can_come_back():
    table = position(hand="jade", deck="")
    events = table.pay("sage", "jade")
    assert (table.hand, table.discard, events[-1].amount) == ("jade", "", 1)
