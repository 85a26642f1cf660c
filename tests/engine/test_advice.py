from random import Random

from engine import legal_actions, new_game, view
from engine.advice import advise, affordable, open_after, ranked_payments
from engine.cards.vocabulary import Boons
from tests.engine.playing import play_randomly
from tests.engine.positions import CARDS, position


def ranked(table, card):
    return [table.ids(payment) for payment in ranked_payments(table.view, table.target(card))]


def sole(table, card):
    payment = advise(table.view, table.target(card)).sole_sensible
    return payment and table.ids(payment)


def test_affordable_targets_are_those_that_the_hand_can_pay_for():
    table = position(hand="ruyi whisk", market="whisk sword", stacks=("king-1 wisp", "king-2 fox", "", ""))
    assert table.ids(target.card for target in affordable(table.view)) == "wisp whisk judge smith sage"


def test_with_nothing_else_to_do_the_least_power_is_proposed():
    table = position(hand="gourd coin-7 ruyi coin-9", market="whisk", heroes="")
    assert ranked(table, "whisk") == ["ruyi", "coin-9", "gourd coin-7"]
    assert sole(table, "whisk") == "ruyi"


def test_a_dearer_payment_is_proposed_if_it_keeps_another_purchase_open():
    table = position(hand="coin-7 coin-7 ruyi", market="dagger coin-sword", heroes="")
    assert ranked(table, "dagger") == ["ruyi", "coin-7"]
    assert sole(table, "dagger") == "ruyi"


def test_the_ghost_underneath_counts_as_still_to_do():
    table = position(hand="storm jade", stacks=("", "", "", "hungry"), heroes="")
    assert ranked(table, "hungry") == ["storm", "jade"]
    table = position(hand="storm jade", stacks=("", "", "", "plague hungry"), heroes="")
    assert ranked(table, "hungry") == ["jade", "storm"]


def test_an_exorcism_kept_open_outranks_purchases_and_the_player_is_asked():
    table = position(hand="bag jade", market="whisk bag bag", stacks=("king-1 wisp", "", "", ""), heroes="")
    assert ranked(table, "whisk") == ["jade", "bag"]
    assert sole(table, "whisk") is None


def test_the_player_is_asked_when_payments_fire_different_effects():
    table = position(hand="ruyi charm", market="whisk", heroes="")
    assert ranked(table, "whisk") == ["charm", "ruyi"]
    assert sole(table, "whisk") is None


def test_a_bag_being_bought_counts_as_part_of_the_hand():
    # Under this dread the ward is 19: only the bag with the compass reaches it.
    table = position(hand="gourd coin-9 compass", market="bag", stacks=("", "", "", "hungry"), heroes="")
    table.game.boons = Boons(weaken=-8)
    assert ranked(table, "bag")[0] == "gourd coin-9"


def test_a_card_still_to_be_drawn_keeps_nothing_open():
    table = position(hand="charm", deck="jade jade", market="whisk whisk")
    assert open_after(table.view, table.target("whisk"), table.pile("charm")) == []


def test_a_player_who_waits_gets_advice_for_their_own_hand():
    table = position(market="dagger coin-sword", heroes="")
    table.deal(1, hand="coin-7 coin-7 ruyi")
    table.seat = 1
    assert ranked(table, "dagger") == ["ruyi", "coin-7"]


def test_a_target_beyond_the_hand_has_no_payment():
    table = position(hand="gourd", market="whisk")
    assert (ranked(table, "whisk"), sole(table, "whisk")) == ([], None)


def test_a_huge_hand_gets_a_short_list():
    table = position(hand="dagger thunder bell whisk storm sword " * 5, stacks=("", "", "", "king-4"))
    assert 1 < len(ranked(table, "king-4")) <= 25


def test_every_proposal_in_a_random_game_is_a_listed_action():
    game, _ = new_game(2, 5, CARDS)
    proposed = 0
    for _ in play_randomly(game, Random(5)):
        seen = view(game, game.active)
        if game.question is None:
            actions = [t.paid_with(payment) for t in affordable(seen) for payment in ranked_payments(seen, t)]
            assert sorted(actions) == sorted(legal_actions(seen)[:-1])
            proposed += len(actions)
    assert proposed > 50
