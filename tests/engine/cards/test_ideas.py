"""Ideas that Dominion, Ascension and Star Realms are loved for, written as cards and played."""

from engine import Reason, apply, choose
from engine.cards import parse_upload
from engine.rules.scoring import score
from engine.rules.worth import worth
from tests.engine.cards.example import PAGE, where
from tests.engine.positions import CARDS, position

IDEAS = []
BEYOND_THE_FORMAT = ["a reaction from the hand (Moat)"]  # It would ask a question out of turn.


def idea(test):
    IDEAS.append(test)
    return test


def made(table, target, payment):
    return worth(table.game.cards, table.target(target), table.pile(payment))


def points(table):
    return score(table.game, table.seat).total


@idea
def test_drawing_cards_like_smithy():
    table = position(cards=where(ruyi={"effects": "draw 3"}), hand="ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    assert table.hand == "gourd gourd gourd"


@idea
def test_sifting_like_cellar():
    table = position(cards=where(ruyi={"effects": "redraw 2"}), hand="ruyi jade", market="whisk")
    table.pay("whisk", "ruyi")
    table.choose("jade")
    assert table.hand == "gourd"


@idea
def test_thinning_like_chapel():
    table = position(hand="gourd ruyi", discard="coin-7", heroes="monk")
    table.pay("monk", "gourd")
    table.choose("ruyi coin-7")
    assert table.banished == "coin-7 ruyi"


@idea
def test_thinning_only_the_starter_deck_like_moneylender():
    table = position(
        cards=where(ruyi={"effects": "purge 2"}), hand="ruyi", discard="coin-9 dagger gourd", market="whisk"
    )
    table.pay("whisk", "ruyi")
    assert (table.banished, table.question) == ("gourd ruyi", None)


@idea
def test_a_free_card_like_workshop():
    table = position(cards=where(ruyi={"effects": "gain 4"}), hand="ruyi", market="whisk sword dagger")
    table.pay("whisk", "ruyi")
    table.choose("dagger")
    assert table.discard == "dagger ruyi whisk"


@idea
def test_taking_back_a_discard_like_mountain_village():
    table = position(hand="ruyi", discard="sword", heroes="hermit")
    table.pay("hermit", "ruyi")
    table.choose("sword")
    assert table.hand == "sword"


@idea
def test_a_purchase_used_at_once_like_rocket_courier():
    table = position(cards=where(ruyi={"effects": "deliver"}), hand="ruyi coin-9", market="whisk dagger")
    table.pay("dagger", "ruyi")
    table.pay("whisk", "coin-9")
    assert table.hand == "whisk"


@idea
def test_everything_cheaper_like_highway():
    table = position(cards=where(jade={"aura": "price -2"}), discard="jade jade", market="whisk sword")
    assert [table.target(card).need for card in ("whisk", "sword", "king-1", "judge")] == [4, 10, 12, 7]


@idea
def test_an_ally_ability_like_a_star_realms_faction():
    cards = where(whisk={"school": "red", "effects": "draw 1 if spent red"})
    table = position(
        cards=cards, hand="whisk whisk", stacks=("king-1 wisp wisp wisp", "king-2", "king-3", "king-4")
    )
    table.pay("wisp", "whisk")
    assert table.hand == "whisk"
    table.pay("wisp", "whisk")
    assert table.hand == "gourd"
    table.end_turn()
    assert table.game.paid == ()


@idea
def test_strength_in_numbers_like_fools_gold():
    table = position(cards=where(dagger={"traits": "power +2 per with dagger"}), hand="dagger dagger dagger")
    assert [made(table, "king-1", "dagger " * count) for count in (1, 2, 3)] == [4, 12, 24]


@idea
def test_worth_as_much_as_the_rest_of_the_play_like_bank():
    table = position(cards=where(gourd={"traits": "power +1 per with item"}), market="jade")
    assert made(table, "jade", "gourd ruyi coin-7") == 5 + 8 + 7


@idea
def test_copying_another_card_like_stealth_needle():
    table = position(cards=where(gourd={"traits": "copy"}), market="jade")
    assert [made(table, "jade", paid) for paid in ("gourd", "gourd coin-9", "gourd coin-9 coin-7")] == [
        3,
        18,
        23,
    ]


@idea
def test_a_scrap_ability_like_explorer():
    table = position(cards=where(ruyi={"on_banish": "draw 2"}), hand="gourd ruyi", heroes="monk")
    table.pay("monk", "gourd")
    table.choose("ruyi")
    assert table.hand == "gourd gourd"


@idea
def test_a_one_shot_like_spoils():
    table = position(cards=where(jade={"traits": "burn"}), hand="jade", market="whisk")
    table.pay("whisk", "jade")
    assert (table.discard, table.banished, points(table)) == ("whisk", "jade", 1)


@idea
def test_a_construct_that_helps_every_turn_like_the_all_seeing_eye():
    table = position(cards=where(jade={"on_turn": "draw 1"}), deck="gourd " * 9, discard="jade")
    table.end_turn()
    assert len(table.game.players[1].hand) == 5
    table.pass_turn()
    table.choose("dagger dagger dagger")
    assert len(table.player.hand) == 6


@idea
def test_a_lord_of_its_faction_like_fleet_hq():
    cards = where(jade={"aura": "power +1 for red"}, dagger={"school": "red"})
    assert made(position(cards=cards, discard="jade"), "king-1", "dagger dagger whisk") == 5 + 5 + 8


@idea
def test_points_for_a_fat_deck_like_gardens():
    cards = where(dagger={"scoring": "points 1 per 4 owned"})
    assert [points(position(cards=cards, hand="dagger", deck="gourd " * count)) for count in (6, 7)] == [1, 2]


@idea
def test_points_for_one_kind_of_card_like_duke():
    assert (
        points(position(cards=where(dagger={"scoring": "points 2 per owned ruyi"}), hand="dagger ruyi ruyi"))
        == 4
    )


@idea
def test_points_for_variety_like_fairgrounds():
    cards = where(dagger={"scoring": "points 3 per schools", "school": "red"}, ruyi={"school": "blue"})
    assert points(position(cards=cards, hand="dagger ruyi ruyi")) == 6


@idea
def test_victory_tokens_like_monument():
    table = position(cards=where(ruyi={"effects": "merit 2"}), hand="ruyi", market="dagger")
    table.pay("dagger", "ruyi")
    assert (points(table), score(table.game, 1).total) == (2, 0)


@idea
def test_a_bonus_on_buying_like_border_village():
    table = position(cards=where(whisk={"on_buy": "draw 1"}), hand="ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    assert table.hand == "gourd"


@idea
def test_a_price_that_falls_as_the_turn_goes_on_like_peddler():
    table = position(
        cards=where(sword={"traits": "price -2 per spent"}), hand="gourd gourd", market="sword dagger"
    )
    table.pay("dagger", "gourd gourd")
    assert table.target("sword").need == 10


@idea
def test_a_card_that_small_change_cannot_buy_like_grand_market():
    table = position(
        cards=where(jade={"traits": "barred if with gourd"}), hand="gourd ruyi coin-7", market="jade"
    )
    assert table.refusal("jade", "gourd ruyi coin-7") is Reason.BARRED
    table.pay("jade", "ruyi coin-7")


@idea
def test_a_second_currency_like_potion():
    cards = where(jade={"accepts": "red"}, dagger={"tags": "red"}, sword={"tags": "red"})
    table = position(cards=cards, hand="dagger sword ruyi", market="jade")
    assert table.refusal("jade", "sword ruyi") is Reason.NOT_ACCEPTED
    table.pay("jade", "sword dagger")


@idea
def test_growing_as_the_game_runs_down_like_city():
    cards = where(whisk={"traits": "power +3 per fallen max 5"})
    stacks = [("king-1", "king-2", "king-3"), ("", "king-2", "king-3"), ("", "", "king-3")]
    tables = [position(cards=cards, stacks=(*rest, "king-4 plague")) for rest in stacks]
    assert [made(table, "plague", "whisk") for table in tables] == [8, 11, 13]


@idea
def test_a_monster_that_changes_the_table_like_an_ascension_event():
    cards = where(imp={"aura": "ward +2"}, king_1={"aura": "power -1 for item"}, king_2={"aura": "price +9"})
    table = position(cards=cards, stacks=("king-1", "king-2 imp", "king-3", "king-4"), market="whisk")
    assert (table.target("king-1").need, table.target("whisk").need, made(table, "whisk", "ruyi")) == (
        14,
        8,
        7,
    )
    table = position(cards=cards, stacks=("wisp", "king-2 imp fox", "king-3", "king-4"), market="whisk")
    assert (table.target("wisp").need, table.target("whisk").need, made(table, "whisk", "ruyi")) == (6, 17, 8)


@idea
def test_an_attack_that_makes_rivals_discard_like_militia():
    table = position(cards=where(ruyi={"effects": "harry 2"}), hand="ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    table.end_turn()
    apply(table.game, choose([0, 1]))
    assert len(table.game.players[1].hand) == 3


@idea
def test_junk_dealt_to_rivals_like_witch():
    text = 'name = "A"\nextend = "base"\n[[starter]]\nid = "ruyi"\neffects = "curse"\n'
    cards = parse_upload(
        f'{text}[[curse]]\nname = "Jinx"\npower = 1\nscoring = "points -1"'.encode(), {"base": CARDS}
    )
    table = position(cards=cards, hand="ruyi", market="whisk")
    table.pay("whisk", "ruyi")
    table.end_turn()
    assert (table.ids(table.game.players[1].discard), score(table.game, 1).total) == ("jinx", -1)


@idea
def test_playing_a_card_twice_like_throne_room():
    cards = where(gourd={"traits": "echo"}, coin_7={"effects": "draw 1"})
    table = position(cards=cards, hand="gourd coin-7", deck="sword sword sword", market="whisk")
    table.pay("whisk", "gourd coin-7")
    assert table.hand == "sword sword"


@idea
def test_trading_a_card_for_a_dearer_one_like_remodel():
    cards = where(ruyi={"effects": "upgrade 2"})
    table = position(cards=cards, hand="ruyi", discard="coin-7", market="whisk whisk dagger sword")
    table.pay("whisk", "ruyi")
    table.choose("coin-7")
    assert table.options == "whisk dagger"
    table.choose("whisk")
    assert (table.banished, table.discard) == ("coin-7", "ruyi whisk whisk")


@idea
def test_a_choice_between_effects_like_steward():
    cards = where(ruyi={"effects": "choose", "choices": "draw 2, discount 2, banish 2"})
    table = position(cards=cards, hand="ruyi", market="whisk whisk")
    table.pay("whisk", "ruyi")
    apply(table.game, choose([1]))
    assert (table.target("whisk").need, table.hand, table.question) == (6, "", None)


@idea
def test_looking_at_the_top_of_the_deck_like_sentry():
    cards = where(ruyi={"effects": "seek 2"})
    table = position(cards=cards, hand="ruyi", deck="gourd sword jade", market="whisk")
    table.pay("whisk", "ruyi")
    table.choose("sword")
    assert (table.hand, table.discard, table.deck) == ("sword", "gourd ruyi whisk", "jade")


def test_the_page_says_how_many_of_them_the_format_can_express():
    assert f"{len(IDEAS)} of {len(IDEAS) + len(BEYOND_THE_FORMAT)} ideas" in PAGE
