"""A legal set can deal a hand of hundreds. The work is counted, never timed."""

import json
from itertools import count

import pytest

from engine import apply, legal_actions
from engine.advice import affordable, ranked_payments
from engine.ai import STRATEGIES, decide
from engine.cards import card_set_from_json
from engine.cards.vocabulary import Boons
from engine.rules import payments
from engine.rules.payments import MOST_TRIES, cheapest_payment, minimal_payments
from tests.engine.positions import CARDS, cards_where, position

WEAK = [f"weak-{number}" for number in range(150)]


def huge(hand, weaken, effects=(), cards=CARDS, **layout):
    pinned = json.loads(cards.json)
    for number, card in enumerate(WEAK):
        weak = {"id": card, "name": card, "kind": "bag", "power": 1 + number % 7, "price": 1}
        pinned["market"].append(weak | {"effects": list(effects)})
    stacks = ("king-1", "king-2", "king-3", "king-4 plague")
    table = position(hand=hand, stacks=stacks, cards=card_set_from_json(json.dumps(pinned)), **layout)
    table.game.boons = Boons(weaken=weaken)
    return table


@pytest.fixture(autouse=True)
def bounded(monkeypatch):
    """Fail where it would have hung."""
    calls, reaching = count(), payments._reaching

    def counted(*arguments):
        assert next(calls) < 500_000
        return reaching(*arguments)

    monkeypatch.setattr(payments, "_reaching", counted)


def test_the_tries_that_find_nothing_are_bounded_too():
    # Either bolt pays alone, so none of the millions of ways to pay with weak cards is a minimal payment.
    strong = cards_where(storm={"power": 60}, thunder={"power": 60})
    table = huge("storm thunder " + " ".join(WEAK[:33]), weaken=-50, cards=strong)
    found = minimal_payments(table.game.cards, table.player.hand, table.target("plague"))
    assert sorted(map(table.ids, found)) == ["storm", "thunder"]
    assert sorted(map(table.ids, ranked_payments(table.view, table.target("plague")))) == ["storm", "thunder"]


@pytest.mark.parametrize("weaken", [-40, -500])
def test_every_affordable_target_keeps_legal_proposals_and_the_list_of_actions_ends(weaken):
    table = huge("thunder thunder " + " ".join(WEAK), weaken, heroes="")
    assert len(affordable(table.view)) == 2
    assert len(legal_actions(table.view)) <= 2 * MOST_TRIES + 1
    for target in affordable(table.view):
        cheapest = cheapest_payment(table.game.cards, table.player.hand, target)
        for payment in [cheapest, *ranked_payments(table.view, target)]:
            apply(table.game.copy(), target.paid_with(payment))


@pytest.mark.parametrize(("held", "power"), [(30, 50), (150, 56)])
def test_past_its_bound_the_cheapest_payment_gives_way_to_the_strongest_cards(held, power):
    table = huge(" ".join(WEAK[:held]), weaken=-38)
    cards = table.game.cards
    assert cards.total_power(cheapest_payment(cards, table.player.hand, table.target("king-1"))) == power


def test_the_answers_to_a_question_are_bounded():
    table = huge(" ".join(WEAK), 0, effects=["banish 5"], heroes="monk")
    table.pay("monk", "weak-6")
    assert 150 < len(legal_actions(table.view)) <= 5 * MOST_TRIES


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_player_finds_a_legal_move(strategy):
    table = huge("storm thunder " + " ".join(WEAK[:40]), -50, effects=["recall 2"], heroes="")
    apply(table.game, decide(strategy, table.view, 0))
