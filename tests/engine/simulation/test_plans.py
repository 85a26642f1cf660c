from engine.ai.levels import ONE_MOVE, Weighted
from engine.ai.weights import NORMAL
from engine.simulation import duels
from engine.simulation.plans import Leaning, plans_of
from engine.simulation.runner import run_here
from tests.engine.positions import CARDS, cards_where, position

LEVEL = Weighted(NORMAL, ONE_MOVE)


def test_schools_are_plans_and_themes_make_up_five():
    schools = {"jade": "a", "sword": "b", "bell": "b", "dagger": "c", "charm": "d", "wisp": "e"}
    cards = cards_where(**{card: {"school": school} for card, school in schools.items()})
    plans = plans_of(cards)
    assert list(plans) == ["b", "c", "a", "d", "big artifacts"]
    assert {cards[card].id for card in plans["b"]} == {"sword", "bell"}


def test_a_set_without_schools_has_the_three_themes():
    assert list(plans_of(CARDS)) == ["big artifacts", "thin deck", "thunder and points"]


def test_a_plan_buys_its_own_card_over_a_better_one():
    table = position(hand="ruyi", market="whisk dagger", heroes="sage")
    plan = Leaning(LEVEL, frozenset({"dagger"}), 10)
    assert LEVEL(table.view, None) == table.action("whisk", "ruyi")
    assert plan(table.view, None) == table.action("dagger", "ruyi")


def test_a_plan_is_steered_to_just_over_half_of_its_purchases(monkeypatch):
    own = frozenset(position().pile("dagger jade compass"))
    monkeypatch.setattr(duels, "plans_of", lambda _: {"poor": own})
    [profile] = duels.play_duels(CARDS, LEVEL, 24, 1, run_here).profiles.values()
    assert 0.48 < profile.loyalty.value < 0.6
    assert profile.loyalty.value == sum(profile.bought[card] for card in own) / profile.bought.total()
