"""These tests check the printed facts (rule 1 among them) and the design brief.

No other number of the set is pinned.
"""

from collections import Counter
from random import Random

import pytest

from engine import Reason, Verb, apply, new_game, standard_set
from engine.cards import shipped_sets
from engine.rules.payments import cheapest_payment
from tests.engine.playing import all_cards, random_action
from tests.engine.positions import Table, kinds

STANDARD = standard_set()
PUBLIC = [STANDARD[card] for card in set(STANDARD.public_deck)]


every_set = pytest.mark.parametrize("cards", shipped_sets().values(), ids=shipped_sets())


def named(chinese, cards=STANDARD):
    return sorted((card for card in cards if card.names.simplified == chinese), key=lambda card: card.power)


@every_set
def test_rule_1_the_printed_counts(cards):
    piles = cards.public_deck, cards.heroes, cards.kings, cards.starter_deck * 5
    assert list(map(len, piles)) == [102, 6, 4, 40]


@every_set
def test_rule_2_the_printed_starter_deck(cards):
    deck, gourd = [cards[card] for card in cards.starter_deck], named("宝葫芦", cards)[0].power
    expected = {("八卦铜钱", 7): 2, ("八卦铜钱", 9): 2, ("如意", 8): 2, ("宝葫芦", gourd): 2}
    assert Counter((card.names.simplified, card.power) for card in deck) == expected
    assert {card.kind for card in deck} == {"item"}
    assert gourd < 8


def test_rule_11_the_printed_whisk():
    (whisk,), (ruyi,), (gourd,), (seven, nine) = map(named, ("拂尘", "如意", "宝葫芦", "八卦铜钱"))
    assert (whisk.kind, whisk.power, whisk.cost) == ("artifact", 8, 8)
    for payment in (ruyi.id, nine.id, f"{seven.id} {gourd.id}"):
        table = offering(whisk, STANDARD.starter_deck)
        assert table.refusal(whisk.id, f"{ruyi.id} {gourd.id}") is Reason.ONE_CARD_SUFFICES
        assert kinds(table.pay(whisk.id, payment))[0] == "bought"


def test_the_thunder_talisman_and_the_bag_are_as_printed():
    assert {(card.kind, card.thunder) for card in named("五雷符")} == {("artifact", True)}
    assert {(card.kind, card.accepted_kinds) for card in named("乾坤袋")} == {("bag", ("item",))}


def test_ghost_festival_keeps_the_printed_cards_and_has_five_schools_and_kings_that_reign():
    cards = shipped_sets()["ghost-festival"]
    (whisk,), (talisman,), (bag,) = (named(name, cards) for name in ("拂尘", "五雷符", "乾坤袋"))
    assert (whisk.kind, whisk.power, whisk.cost) == ("artifact", 8, 8)
    assert (talisman.kind, talisman.thunder, bag.kind) == ("artifact", True, "bag")
    schools = Counter(cards[card].school for card in cards.public_deck if card not in cards.ghosts)
    assert list(schools.values()) == [12] * 5
    assert set(cards.kings) <= {*cards.abilities["aura"], *cards.abilities["on_turn"]}
    assert all(all(card.names) for card in cards)


def test_the_set_holds_what_the_rules_imply():
    assert {effect.kind for card in STANDARD for effect in card.effects} >= {"draw", "reveal", "banish"}
    assert any(card.points for card in PUBLIC if card.kind != "ghost")


def test_the_set_is_varied():
    assert len({card.names.simplified for card in PUBLIC}) >= 30
    assert any(card.effects for card in PUBLIC if card.kind == "ghost")
    assert any(card.on_enter for card in PUBLIC)
    for group in (STANDARD.heroes, STANDARD.kings):
        assert len({(STANDARD[card].effects, STANDARD[card].accepts) for card in group}) == len(group)


def test_every_card_has_an_english_and_a_chinese_name():
    assert [card.id for card in STANDARD if card.names.english == card.names.simplified] == []


def offering(card, hand):
    """This is an action phase in which this card is the first target of its kind."""
    table = Table(new_game(2, 1, STANDARD)[0])
    game = table.game
    game.question, game.agenda, game.starting, game.boons = None, (), False, type(game.boons)()
    game.market, game.heroes_up = game.market[:5], (True,) * 3
    if card.kind == "hero":
        game.heroes = (card.index, *game.heroes[1:])
    elif card.kind in ("ghost", "king"):
        game.stacks = tuple((card.index,) if place == card.stack else () for place in range(4))
    else:
        game.market = (card.index, *game.market[1:])
    table.deal(0, hand=table.ids(hand), deck=table.ids(STANDARD.starter_deck))
    return table


def pay_and_settle(table, target, payment):
    before, chance = all_cards(table.game), Random(0)
    events = apply(table.game, target.paid_with(payment))
    while table.game.question is not None:
        events += apply(table.game, random_action(table.game, chance))
    assert all_cards(table.game) == before
    return events


@pytest.mark.parametrize("card", [card for card in STANDARD if card.cost], ids=lambda card: card.id)
def test_every_target_can_be_paid_for(card):
    table = offering(card, [c for c in STANDARD.starter_deck + STANDARD.public_deck if c in card.accepts])
    target = table.target(card.id)
    payment = cheapest_payment(STANDARD, table.player.hand, target)
    event = pay_and_settle(table, target, payment)[0]
    done = {Verb.BUY: "bought", Verb.EXORCISE: "exorcised", Verb.HERO: "hero-used"}[target.verb]
    assert (event.kind, event.card) == (done, card.index)


@pytest.mark.parametrize("card", [card for card in STANDARD if card.power], ids=lambda card: card.id)
def test_every_spendable_card_pays_for_something(card):
    aim = min((other for other in STANDARD if card.index in other.accepts), key=lambda other: other.cost)
    table = offering(aim, [card.index] * -(-aim.cost // card.power))
    assert card.index in pay_and_settle(table, table.target(aim.id), table.player.hand)[0].cards
