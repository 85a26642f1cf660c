"""The facts that hints and the review give are those of the position."""

import pytest

from engine import END_TURN, view
from engine.ai.explaining import explained_hint
from engine.ai.findings import judge
from engine.ai.reasons import Ground, Why
from tests.engine.positions import cards_where, position

HAUNTED = ("king-1 wisp", "king-2", "king-3", "king-4")
LONG_GAME = "dagger " * 60


def facts(table, grounds):
    return [(each.why, table.ids(each.cards), each.value, each.other) for each in grounds]


def hinted(table):
    return facts(table, explained_hint(table.view, 0).reasons)


def test_a_purchase_is_explained_by_the_average_hand_with_it_and_without():
    table = position(hand="coin-7 coin-7", deck="gourd " * 7, market="sword", public=LONG_GAME, heroes="")
    # The nine items add nothing, and the sword of 12 is in every second hand of five.
    assert hinted(table)[0] == (Why.FORCE, "sword", 6, 0)


def test_a_hero_is_explained_by_its_effect_and_what_that_brings_within_reach():
    table = position(hand="whisk coin-7")
    advice = explained_hint(table.view, 0)
    assert [(why, cards) for why, cards, *_ in facts(table, advice.reasons)] == [
        (Why.EFFECTS, "judge"),
        (Why.OPENS, "king-1"),
    ]
    assert [table.ids(later.payment) for later in advice.plan.then] == ["whisk"]
    assert advice.plan.points == 7


def test_ending_the_turn_is_explained_by_what_the_hand_lacks():
    table = position(hand="gourd whisk", market="sword", heroes="")
    assert hinted(table)[0] == (Why.SHORT_OF_FORCE, "king-1", table.target("king-1").need, 8)


def test_a_plan_counts_on_no_card_that_is_still_to_be_drawn():
    table = position(hand="jade", deck="sword sword")
    advice = explained_hint(table.view, 0)
    assert (advice.plan.action[:2], advice.plan.then) == (table.locate("sage"), ())


def test_the_review_names_the_card_that_a_payment_wasted_and_the_king_that_it_cost():
    table = position(hand="whisk sword", stacks=HAUNTED, heroes="")
    found = judge(table.view, table.action("wisp", "sword"), 0)
    assert facts(table, found.reasons)[:2] == [(Why.SPARES, "sword", 0, 0), (Why.KING, "king-1", 7, 0)]
    assert found.better.points - found.played.points == 7


@pytest.mark.parametrize(("scoring", "flagged"), [(["points 40 if owned 4 sword"], True), ([], False)])
def test_the_review_counts_a_step_towards_a_threshold_that_pays_only_later(scoring, flagged):
    cards = cards_where(jade={"scoring": scoring}, sword={"points": 0})
    layout = {"hand": "coin-7 coin-7", "deck": "sword sword jade " + "whisk " * 12, "public": "dagger " * 12}
    table = position(cards=cards, market="sword", heroes="", **layout)

    found = judge(table.view, END_TURN, 0)

    assert (found is not None) is flagged
    if flagged:
        assert found.better.points == 0
        assert facts(table, found.reasons)[0] == (Why.THRESHOLD, "jade", 40, 3)


def test_hindsight_adds_a_reason_and_changes_no_verdict():
    cards = cards_where(sword={"scoring": ["points 9 if owned 2 jade"]})
    table = position(cards=cards, hand="coin-7 coin-7", market="sword", public=LONG_GAME, heroes="")
    later = position(cards=cards, hand="jade jade")

    blind, knowing = (
        judge(table.view, END_TURN, 0, at_end) for at_end in (None, view(later.game).players[0])
    )

    assert knowing == blind._replace(reasons=(*blind.reasons, Ground(Why.HINDSIGHT, table.pile("sword"), 9)))
