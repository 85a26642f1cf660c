"""What the printed text hints at, and the counts and triggers that test_ideas.py leaves out."""

import pytest

from engine import EventKind, Reason, apply, view
from engine.advice import advise, ranked_payments
from engine.ai import decide
from engine.rules import worth
from engine.rules.payments import cheapest_payment, shortfall
from engine.rules.scoring import score
from tests.engine.cards.example import where
from tests.engine.positions import position


def test_a_bag_is_paid_with_any_cards_and_a_ruyi_may_be_weaker():
    table = position(cards=where(bag={"accepts": "any"}, ruyi={"power": 5}), hand="ruyi whisk", market="bag")
    table.pay("bag", "ruyi whisk")
    assert table.hand == "bag"


def test_a_weakness_counts_towards_rule_18():
    cards = where(imp={"traits": "ward -6 if with peach"}, dagger={"tags": "peach"})
    table = position(cards=cards, hand="dagger whisk", stacks=("", "king-2 imp", "king-3", "king-4"))
    assert table.refusal("imp", "whisk") is Reason.TOO_WEAK
    assert table.refusal("imp", "dagger whisk") is Reason.ONE_CARD_SUFFICES
    table.pay("imp", "dagger")


def test_a_card_that_is_stronger_alone_pays_where_the_whole_hand_would_not():
    cards = where(dagger={"traits": "power +9 if alone"})
    table = position(cards=cards, hand="dagger thunder")
    assert table.ids(cheapest_payment(cards, table.player.hand, table.target("king-1"))) == "dagger"
    assert table.refusal("king-1", "dagger thunder") is Reason.TOO_WEAK


def test_a_refusal_tells_the_power_that_applies():
    cards = where(king_1={"aura": "power -2 for item"})
    table = position(cards=cards, hand="ruyi coin-7", market="sword")
    refusal = shortfall(cards, table.player.hand, table.target("sword"))
    assert (refusal.reason, refusal.need, refusal.have) == (Reason.TOO_WEAK, 14, 11)


def test_advice_and_the_ai_pay_more_printed_power_to_be_exact():
    cards = where(king_1={"effects": "merit 5 if exact"}, bell={"effects": [], "traits": "power +2 if with"})
    layout = {"cards": cards, "hand": "dagger whisk bell", "heroes": ""}
    table = position(**layout)
    target = table.target("king-1")
    assert table.ids(cheapest_payment(cards, table.player.hand, target)) == "dagger bell"
    assert table.ids(ranked_payments(table.view, target)[0]) == "whisk dagger"
    assert advise(table.view, target).sole_sensible is None
    apply(table.game, decide("normal", table.view, 0))
    assert table.game.merit == (5, 0)


@pytest.mark.parametrize(
    ("enters", "stack"),
    [
        ("tallest", 2),
        ("shortest", 3),
        ("open", 1),
        ("stack 4 if fallen", 3),
        ("stack 4 if 2 fallen", 0),
        ("open if 9 ghosts, tallest", 2),
    ],
)
def test_where_a_ghost_enters(enters, stack):
    stacks = ("", "king-2 imp", "king-3 corpse corpse", "king-4")
    table = position(cards=where(wisp={"enters": enters}), stacks=stacks, public="wisp " + "dagger " * 9)
    [entered] = [event for event in table.end_turn() if event.kind is EventKind.GHOST_ENTERED]
    assert [pile.endswith("wisp") for pile in table.stacks].index(True) == stack
    assert (entered.amount or 1) - 1 == stack


def test_a_card_put_under_the_deck_rewards_the_player_who_chose_it():
    table = position(cards=where(jade={"on_under": "merit 1"}), market="jade jade whisk jade whisk")
    table.end_turn()
    table.choose("jade jade whisk")
    assert table.game.merit == (0, 2)


def test_a_haunting_acts_on_each_turn_only_while_on_top():
    table = position(
        cards=where(imp={"on_turn": "dread 2"}, corpse={"on_turn": "dread 5"}),
        stacks=("king-1", "king-2 imp", "king-3 corpse wisp", "king-4"),
    )
    table.end_turn()
    assert table.target("king-1").need == 14


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        ("per with", 1),
        ("per with whisk", 0),
        ("if alone", 0),
        ("if exact", 1),
        ("if exorcising ghost", 1),
        ("if exorcising king", 0),
        ("if buying", 0),
        ("if calling", 0),
        ("if distant", 1),
        ("per spent", 3),
        ("per exorcised", 1),
        ("per bought", 1),
        ("per ghosts", 3),
        ("per market artifact", 1),
        ("per fallen", 1),
        ("per discards gourd", 2),
        ("per rivals", 2),
        ("per rivals king", 1),
        ("per behind max 9", 4),
        ("per 2 owned", 5),
        ("per trophies", 2),
        ("unless sets", 1),
        ("per ghosts if exact and fallen", 3),
        ("per ghosts unless exact", 0),
    ],
)
def test_what_each_count_counts(count, expected):
    cards = where(whisk={"effects": f"merit 1 {count}"}, corpse={"ward": 13})
    stacks = ("", "king-2 imp imp", "king-3 corpse", "king-4 hungry")
    table = position(
        cards=cards,
        hand="whisk thunder sword gourd gourd",
        market="dagger sword jade",
        stacks=stacks,
        trophies="wisp",
    )
    table.deal(1, deck="jade", trophies="king-1 wisp")
    table.pay("dagger", "gourd gourd")
    table.pay("imp", "sword")
    table.pay("corpse", "whisk thunder")
    assert sum(table.game.merit) == expected


def test_a_set_needs_a_ghost_of_each_stack():
    cards = where(dagger={"scoring": "points 5 per sets"})
    scores = [
        score(position(cards=cards, hand="dagger", trophies=f"wisp imp corpse {last}").game, 0).cards
        for last in ("king-4", "hungry")
    ]
    assert scores == [0, 5]


def test_the_search_of_a_huge_entangled_hand_is_bounded_and_still_pays(monkeypatch):
    kinds = ["whisk", "dagger", "sword", "coin-sword", "thunder", "storm", "bag", "charm", "bell"]
    cards = where(**{kind: {"traits": "power +1 if with"} for kind in kinds})
    table = position(cards=cards, hand=" ".join(kinds * 8))
    target, judged, fault = table.target("king-1")._replace(need=400), [], worth.fault
    monkeypatch.setattr(worth, "fault", lambda *arguments: judged.append(1) or fault(*arguments))
    payment = cheapest_payment(cards, table.player.hand, target)
    assert worth.worth(cards, target, payment) >= 400
    assert len(judged) <= worth.MOST_PARTS + len(table.player.hand)


def test_ranking_the_payments_of_a_large_entangled_hand_searches_it_only_once(monkeypatch):
    kinds = ["whisk", "dagger", "sword", "coin-sword", "thunder", "storm", "bag", "charm", "bell"]
    cards = where(**{kind: {"traits": "power +2 if with"} for kind in kinds})
    table = position(cards=cards, hand=" ".join(kinds))
    searched, search = set(), worth._search
    monkeypatch.setattr(worth, "_search", lambda *given: searched.add(given[1]) or search(*given))
    assert len(ranked_payments(view(table.game, 0), table.target("king-1"))) > 5
    assert [len(hand) for hand in searched] == [len(kinds)]


def test_copies_of_an_aura_add_up_as_one_ability_each_within_its_max():
    cards = where(bell={"aura": "power +2 per with for whisk max 3"})
    table = position(cards=cards, hand="whisk dagger thunder " + "bell " * 30)
    target, payment = table.target("king-1"), table.pile("whisk dagger thunder")
    assert len(target.terms.shifts) == 1
    assert worth.worth(cards, target, payment) == cards.total_power(payment) + 30 * 3
