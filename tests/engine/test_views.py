from engine import view
from tests.engine.positions import position


def test_a_player_sees_their_hand_and_what_their_deck_holds_but_not_its_order():
    table = position(hand="jade", deck="sword gourd whisk", discard="ruyi")
    assert (table.ids(table.view.hand), table.ids(table.view.own_deck)) == ("jade", "gourd whisk sword")


def test_others_see_two_counts_and_what_hand_and_deck_hold_together():
    table = position(hand="jade", deck="sword gourd", discard="ruyi", trophies="wisp")
    for seat in (1, None):
        seen = view(table.game, seat).players[0]
        assert (seen.hand_count, seen.deck_count, table.ids(seen.unseen)) == (1, 2, "gourd sword jade")
        assert (table.ids(seen.discard), table.ids(seen.trophies)) == ("ruyi", "wisp")


def test_a_spectator_has_no_hand_and_no_deck():
    seen = view(position(hand="jade").game)
    assert (seen.hand, seen.own_deck) == ((), ())


def test_a_question_about_the_hand_shows_its_options_to_that_player_alone():
    table = position(hand="gourd jade", heroes="monk")
    table.pay("monk", "gourd")
    assert table.ids(table.view.question.options) == "jade gourd"
    assert view(table.game, 1).question.options == view(table.game).question.options == ()


def test_a_view_does_not_follow_later_moves():
    table = position(hand="ruyi", market="whisk")
    earlier = table.view
    table.pay("whisk", "ruyi")
    assert earlier == position(hand="ruyi", market="whisk").view
