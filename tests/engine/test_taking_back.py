from engine.events import Event, can_take_back
from tests.engine.positions import FULL_MARKET, position


def test_a_plain_purchase_exorcism_or_hero_can_be_taken_back():
    table = position(hand="ruyi ruyi sword", market="whisk")
    assert can_take_back(table.pay("whisk", "ruyi"))
    assert can_take_back(table.pay("judge", "ruyi"))
    assert can_take_back(table.pay("king-1", "sword"))


def test_a_draw_cannot():
    assert not can_take_back(position(hand="charm", market="whisk").pay("whisk", "charm"))


def test_a_reshuffle_cannot():
    table = position(hand="charm", deck="", discard="gourd jade", market="whisk")
    assert not can_take_back(table.pay("whisk", "charm"))


def test_a_reveal_cannot_whether_it_shows_cards_for_sale_or_only_ghosts():
    for public in ("jade jade", "wisp imp"):
        assert not can_take_back(
            position(hand="compass", market="whisk", public=public).pay("whisk", "compass")
        )


def test_a_reveal_from_an_empty_deck_can():
    assert can_take_back(position(hand="compass", market="whisk", public="").pay("whisk", "compass"))


def test_the_end_of_a_turn_and_the_swap_cannot():
    table = position(market=FULL_MARKET)
    assert not can_take_back(table.end_turn())
    assert not can_take_back(table.choose("whisk dagger sword"))


def test_the_end_of_the_game_cannot():
    table = position(hand="sword sword", stacks=("", "", "", "king-4"))
    assert not can_take_back(table.pay("king-4", "sword sword"))


def test_a_move_with_a_kind_of_event_that_nobody_has_judged_cannot():
    bought = position(hand="ruyi", market="whisk").pay("whisk", "ruyi")
    assert not can_take_back([*bought, Event("peeked", 0)])
