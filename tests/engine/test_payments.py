"""These tests cover payments in random positions, against an oracle."""

from random import Random

import pytest

from engine import END_TURN, Action, IllegalAction, Verb, apply, legal_actions
from engine.cards.vocabulary import Boons
from engine.rules.payments import cheapest_payment, minimal_payments, shortfall
from engine.rules.targets import targets
from tests.engine import oracle
from tests.engine.positions import CARDS, position

PLACES = [
    (verb, at) for verb, count in [(Verb.BUY, 5), (Verb.EXORCISE, 4), (Verb.HERO, 3)] for at in range(count)
]
FOR_SALE = [entry.id for entry in CARDS.file.market]
SPENDABLE = [*FOR_SALE, "gourd", "gourd", "coin-7", "coin-9", "ruyi", "thunder", "thunder", "dagger"]
STACKS = [
    ["", "", "wisp", "king-1", "king-1 wisp"],
    ["", "king-2", "king-2 imp", "king-2 fox"],
    ["king-3", "king-3 corpse"],
    ["king-4", "king-4 hungry", "king-4 plague"],
]


def random_positions(seed, count, most_cards):
    chance = Random(seed)
    for _ in range(count):
        table = position(
            hand=" ".join(chance.choices(SPENDABLE, k=chance.randint(2, most_cards))),
            market=" ".join(chance.choices([*FOR_SALE, "-"], k=5)),
            stacks=[chance.choice(stack) for stack in STACKS],
        )
        table.game.heroes_up = tuple(chance.random() < 0.8 for _ in range(3))
        discount, weaken = chance.choice([0, 0, 3, 20]), chance.choice([0, 0, -9, -2, 4, 20])
        table.game.boons = Boons(
            discount=discount, weaken=weaken, reach=chance.random() < 0.2, transmute=chance.random() < 0.2
        )
        yield table


def cheapness(payment):
    return sum(CARDS[card].power for card in payment), len(payment), payment


def accepts(game, action):
    try:
        apply(game.copy(), action)
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize("seed", range(3))
def test_a_payment_is_accepted_exactly_when_the_rules_allow_it(seed):
    for table in random_positions(seed, count=30, most_cards=6):
        for verb, place in PLACES:
            tried = oracle.sub_hands(table.player.hand)
            accepted = {payment for payment in tried if accepts(table.game, Action(verb, place, payment))}
            assert accepted == oracle.legal_payments(table.game, verb, place), (table.hand, verb, place)


@pytest.mark.parametrize("seed", range(3))
def test_the_listed_actions_are_the_minimal_legal_payments_each_once(seed):
    for table in random_positions(seed, count=25, most_cards=6):
        expected = [
            Action(verb, place, payment)
            for verb, place in PLACES
            for payment in oracle.minimal(oracle.legal_payments(table.game, verb, place))
        ]
        assert sorted(legal_actions(table.view)) == sorted([*expected, END_TURN])


@pytest.mark.parametrize("seed", range(3))
def test_minimal_and_cheapest_payments_and_the_shortfall_agree_with_the_oracle(seed):
    for table in random_positions(seed + 10, count=25, most_cards=7):
        hand = table.player.hand
        for target in targets(table.game):
            legal = oracle.legal_payments(table.game, target.verb, target.place)
            assert sorted(minimal_payments(CARDS, hand, target)) == sorted(oracle.minimal(legal))
            assert cheapest_payment(CARDS, hand, target) == min(legal, key=cheapness, default=None)
            assert (shortfall(CARDS, hand, target) is None) == bool(legal)


def test_the_cheapest_of_a_dozen_weak_cards_agrees_with_the_oracle():
    chance = Random(1)
    for _ in range(12):
        hand = " ".join(chance.choices(["dagger", "thunder", "bell", "whisk", "charm", "bag"], k=11))
        table = position(hand=hand, stacks=("king-1", "", "", "king-4 plague"))
        table.game.boons = Boons(weaken=-chance.randrange(10, 40))
        for target in targets(table.game)[:2]:
            legal = oracle.legal_payments(table.game, target.verb, target.place)
            assert cheapest_payment(CARDS, table.player.hand, target) == min(
                legal, key=cheapness, default=None
            )


def test_a_hand_of_sixty_has_its_cheapest_payment_found():
    table = position(hand="dagger thunder bell whisk storm sword " * 10, stacks=("", "", "", "king-4"))
    assert table.ids(cheapest_payment(CARDS, table.player.hand, table.target("king-4"))) == "sword sword"
