"""These tests cover each word of the vocabulary alone, then together (rule 25)."""

from itertools import product
from random import Random

import pytest

from engine import END_TURN, Reason, apply, choose, legal_actions, standard_set, view
from engine.cards import VOCABULARY
from engine.cards.vocabulary import Boons
from engine.state import NO_BOONS
from tests.engine.playing import all_cards
from tests.engine.positions import FULL_MARKET, cards_where, kinds, position

HAUNTED = ("king-1 wisp", "king-2 imp imp", "king-3", "king-4")


def fired(*effects, hand="", **layout):
    """This is the position just after a ruyi has paid a hero with these effects."""
    table = position(hand=f"ruyi {hand}", cards=cards_where(judge={"effects": effects}), **layout)
    table.events = table.pay("judge", "ruyi")
    return table


def test_draw_takes_from_the_top_and_tells_only_how_many():
    table = fired("draw 2", deck="jade sword whisk")
    assert (table.hand, table.deck) == ("jade sword", "whisk")
    assert table.events[-1][2:] == (None, (), 2)


def test_redraw_discards_up_to_so_many_and_draws_as_many():
    table = fired("redraw 2", hand="gourd gourd whisk", deck="jade sword")
    assert table.question == ("redraw", 0, 2)
    table.choose("gourd")
    assert (table.hand, table.discard) == ("gourd jade whisk", "gourd ruyi")


def test_discard_must_be_answered_in_full():
    table = fired("discard 2", hand="gourd jade whisk")
    assert table.refuses(choose([0])).reason is Reason.BAD_PICKS
    table.choose("gourd whisk")
    assert (table.hand, table.discard) == ("jade", "gourd ruyi whisk")


def test_discard_takes_a_small_hand_without_asking():
    table = fired("discard 2", hand="jade")
    assert (table.question, table.hand, table.discard) == (None, "", "jade ruyi")


def test_recall_returns_discards_to_hand_the_payment_among_them():
    table = fired("recall 2", discard="sword gourd")
    table.choose("sword ruyi")
    assert (table.hand, table.discard) == ("ruyi sword", "gourd")


def test_banish_takes_cards_of_hand_and_discard_pile_out_of_the_game():
    table = fired("banish 2", hand="gourd jade", discard="coin-7", deck="whisk")
    assert table.options == "gourd jade coin-7 ruyi"
    table.choose("gourd coin-7")
    assert (table.hand, table.discard) == ("jade", "ruyi")
    assert (table.banished, table.owned) == ("coin-7 gourd", "jade ruyi whisk")


@pytest.mark.parametrize(("pick", "hand", "discard"), [(0, "", "ruyi"), (1, "ruyi", "")])
def test_banish_tells_a_copy_in_hand_from_a_copy_discarded(pick, hand, discard):
    table = fired("banish 1", hand="ruyi")
    assert choose([pick]) in legal_actions(table.view)
    apply(table.game, choose([pick]))
    assert (table.hand, table.discard) == (hand, discard)


def test_reveal_adds_cards_that_can_be_bought_at_once():
    table = fired("reveal 1", hand="jade", market="sword", public="whisk bag")
    table.pay("whisk", "jade")
    assert (table.discard, table.public) == ("jade ruyi whisk", "bag")


def test_gain_takes_one_card_up_to_that_price_for_free():
    table = fired("gain 8", market="sword dagger - thunder whisk")
    assert (table.question, table.options) == (("gain", 0, 1), "dagger whisk")
    table.choose("whisk")
    assert (table.market, table.discard) == ("sword dagger - thunder -", "ruyi whisk")


def test_gain_is_no_purchase_so_boons_neither_help_it_nor_are_used_up():
    table = fired("discount 5", "deliver", "gain 12", market="sword bag")
    assert table.options == "bag"
    table.choose("bag")
    assert (table.discard, table.target("sword").need, table.game.boons.deliver) == ("bag ruyi", 9, True)


def test_discount_lowers_the_next_purchase_only():
    table = fired("discount 5", hand="gourd gourd", market="whisk dagger")
    assert [table.target(card).need for card in ("whisk", "sage", "king-1")] == [3, 11, 12]
    table.pay("whisk", "gourd")
    assert table.refusal("dagger", "gourd") is Reason.TOO_WEAK


def test_rule_18_is_judged_at_the_lowered_price():
    table = fired("discount 1", hand="coin-7 gourd", market="whisk")
    assert table.refusal("whisk", "coin-7 gourd") is Reason.ONE_CARD_SUFFICES


@pytest.mark.parametrize(("effect", "card"), [("discount 50", "whisk"), ("weaken 50", "king-1")])
def test_nothing_becomes_free(effect, card):
    table = fired(effect, market="whisk")
    assert (table.target(card).need, table.refusal(card, "")) == (1, Reason.TOO_WEAK)


def test_deliver_puts_the_next_purchase_only_in_hand():
    table = fired("deliver", hand="coin-9 coin-9", market="whisk dagger")
    table.pay("whisk", "coin-9")
    table.pay("dagger", "coin-9")
    assert table.hand == "whisk"


def test_weaken_lowers_the_next_exorcism_only():
    table = fired("weaken 2", hand="dagger dagger", stacks=("king-1 wisp wisp", "", "", ""))
    table.pay("wisp", "dagger")
    assert table.refusal("wisp", "dagger") is Reason.TOO_WEAK


def test_dread_raises_the_next_exorcism_only():
    table = fired("dread 3", hand="whisk sword", stacks=("king-1 wisp wisp", "", "", ""))
    assert table.refusal("wisp", "whisk") is Reason.TOO_WEAK
    table.pay("wisp", "sword")
    assert table.target("wisp").need == 6


def test_reach_stands_in_for_thunder_once_and_never_against_a_king():
    table = fired("reach", hand="sword sword sword", stacks=HAUNTED)
    assert table.refusal("king-3", "sword sword") is Reason.KING_OUT_OF_ORDER
    table.pay("imp", "sword")
    assert table.refusal("imp", "sword") is Reason.NEEDS_THUNDER


def test_transmute_lets_items_join_the_next_exorcism_only():
    table = fired("transmute", hand="gourd dagger jade", stacks=HAUNTED)
    table.pay("wisp", "gourd dagger")
    assert table.refusal("king-1", "jade") is Reason.NOT_ACCEPTED


def test_seal_turns_down_the_leftmost_hero_still_up_without_using_it():
    table = fired("seal")
    assert (table.game.heroes_up, table.game.boons) == ((False, False, True), NO_BOONS)


def test_seal_with_no_hero_up_does_nothing():
    assert kinds(fired("seal", "seal", "seal").events) == ["hero-used", "hero-sealed", "hero-sealed"]


@pytest.mark.parametrize("effect", ["gain 3", "redraw 1", "discard 1"])
def test_an_effect_with_no_card_to_choose_is_skipped_and_says_so(effect):
    table = fired(effect, "weaken 1", market="whisk")
    assert kinds(table.events) == ["hero-used", "nothing-to-choose"]
    assert (table.ids([table.events[1].card]), table.question, table.game.boons.weaken) == ("judge", None, 1)


@pytest.mark.parametrize("effect", ["gain 9", "redraw 1", "recall 1", "banish 1"])
def test_an_optional_choice_can_be_declined_even_with_one_option(effect):
    table = fired(effect, hand="gourd", market="whisk")
    assert choose([]) in legal_actions(table.view)
    assert table.choose() == []
    assert (table.hand, table.discard, table.market) == ("gourd", "ruyi", "whisk - - - -")


def test_amounts_add_up_and_dread_offsets_weaken():
    table = fired("weaken 3", "weaken 4", "dread 2", hand="dagger", market="sword")
    assert table.target("king-1").need == 7
    assert fired("discount 2", "discount 3", market="sword").target("sword").need == 9


def test_a_purchase_keeps_the_exorcisms_boons_and_an_exorcism_keeps_the_purchases():
    table = fired("weaken 2", "reach", "transmute", hand="jade", market="whisk")
    table.pay("whisk", "jade")
    assert table.game.boons == Boons(weaken=2, reach=True, transmute=True)
    table = fired("discount 2", "deliver", hand="sword")
    table.pay("king-1", "sword")
    assert table.game.boons == Boons(discount=2, deliver=True)


def test_boons_end_with_the_turn():
    table = fired("weaken 2", "discount 2", "reach")
    table.end_turn()
    assert table.game.boons == NO_BOONS


def test_effects_resolve_in_order_and_wait_behind_a_question():
    table = fired("draw 1", "discard 1", "draw 1", hand="gourd", deck="jade sword")
    assert (table.options, table.deck) == ("gourd jade", "sword")
    assert table.refuses(END_TURN).reason is Reason.QUESTION_OPEN
    table.choose("gourd")
    assert table.hand == "jade sword"


def test_the_area_is_cut_to_five_before_the_next_effect():
    table = fired("reveal 1", "gain 9", market=FULL_MARKET, public="bell")
    table.choose("whisk")
    assert (table.question, table.options) == (("gain", 0, 1), "dagger thunder bell")


def test_a_spent_cards_boon_serves_the_next_payment_not_its_own():
    table = position(hand="compass", market="whisk bag", public="")
    assert table.refusal("bag", "compass") is Reason.TOO_WEAK
    table.pay("whisk", "compass")
    assert table.target("bag").need == 9


def test_each_spent_copy_fires():
    table = position(hand="charm charm", deck="jade sword whisk")
    table.pay("king-1", "charm charm")
    assert table.hand == "jade sword"


def test_a_card_that_is_bought_or_discarded_does_not_fire():
    table = position(hand="jade", market="charm")
    assert kinds(table.pay("charm", "jade")) == ["bought"]
    assert "drew" not in kinds(table.end_turn())


def test_the_payment_fires_before_the_ghosts_reward():
    table = position(hand="charm", market="whisk", stacks=("", "king-2 fox", "", ""))
    assert kinds(table.pay("fox", "charm")) == ["exorcised", "drew"]
    assert table.question == ("gain", 0, 1)


def test_an_entering_ghost_acts_on_the_player_whose_turn_begins_after_the_refill():
    table = position(public="plague" + " dagger" * 5)
    table.deal(1, hand="gourd ruyi ruyi ruyi ruyi")
    table.end_turn()
    table.seat = 1
    assert (table.question, len(table.game.for_sale)) == (("discard", 1, 1), 5)
    table.choose("gourd")
    assert (table.discard, table.target("king-1").need) == ("gourd", 14)


def test_a_ghost_that_an_effect_reveals_waits_for_the_effects_already_fired():
    table = position(
        cards=standard_set(),
        hand="whisk",
        deck="",
        public="tiger-thrall star-sword bell",
        stacks=[king.id for king in standard_set().file.king],
        heroes="zhao-gongming",
    )
    events = table.pay("zhao-gongming", "whisk")
    assert kinds(events) == ["hero-used", "ghost-entered", "revealed", "nothing-to-choose", "revealed"]
    assert table.market == "star-sword bell - - -"


def test_a_ghost_revealed_by_an_entering_ghost_acts_too():
    table = position(market="whisk whisk whisk whisk -", public="fox jade plague")
    table.end_turn()
    assert (table.game.heroes_up, table.question) == ((False, True, True), ("discard", 1, 1))


@pytest.mark.parametrize("first", VOCABULARY)
def test_every_pair_of_words_resolves_and_keeps_every_card(first):
    layout = {"hand": "gourd jade whisk", "market": FULL_MARKET, "public": "imp bag bell storm"}
    expected = all_cards(fired(**layout).game)
    for second, seed in product(VOCABULARY, range(2)):
        game, chance = fired(f"{first} 4", f"{second} 2", **layout).game, Random(seed)
        for _ in range(2 + (first, second).count("upgrade")):  # An upgrade asks twice.
            if game.question is not None:
                apply(game, chance.choice(legal_actions(view(game, 0))))
        assert (game.question, game.agenda, len(game.market), all_cards(game)) == (None, (), 5, expected)


def test_answers_are_listed_once_however_many_copies_a_pile_holds():
    table = fired("recall 5", discard="gourd ruyi " * 100)
    options = table.game.question.options
    listed = [table.ids(options[pick] for pick in action.picks) for action in legal_actions(table.view)]
    expected = [" ".join(["gourd"] * g + ["ruyi"] * r) for g in range(6) for r in range(6 - g)]
    assert sorted(listed) == sorted(expected)
