import pytest

from engine import apply, choose
from engine.ai import planner
from engine.ai.levels import WHOLE_TURN
from engine.ai.planner import Planner
from engine.ai.weights import NORMAL
from tests.engine.positions import cards_where, position

KING = 7


def value_of_drawing(count, **piles):
    table = position(
        hand="jade", heroes="sage", cards=cards_where(sage={"effects": [f"draw {count}"]}), **piles
    )
    return Planner(table.view, NORMAL, WHOLE_TURN).value(table.action("sage", "jade"))


@pytest.mark.parametrize("swords", range(5))
def test_a_draw_is_worth_the_mean_of_what_it_may_bring(swords):
    deck = "sword " * swords + "gourd " * (4 - swords)
    assert value_of_drawing(1, deck=deck) == pytest.approx(KING * swords / 4, abs=0.1)


def test_the_last_cards_of_a_deck_are_sure_to_come_before_a_shuffle():
    assert value_of_drawing(2, deck="sword", discard="gourd " * 12) == pytest.approx(KING, abs=0.1)


def test_banishing_is_worth_the_thinner_deck_less_the_points_lost():
    table = position(hand="gourd", deck="whisk " * 9, discard="jade", heroes="monk", public="dagger " * 60)
    table.pay("monk", "gourd")

    def value(pick, thinning):
        return Planner(table.view, NORMAL._replace(thinning=thinning), WHOLE_TURN).value(choose([pick]))

    assert table.options == "gourd jade"
    assert (value(0, 0), value(1, 0)) == pytest.approx((0, -3), abs=0.1)
    assert value(0, 2) == pytest.approx(2 * value(0, 1), abs=0.1)
    assert value(0, 1) > 1


def test_a_search_stops_deepening_at_its_budget(monkeypatch):
    hand = "gourd coin-7 ruyi coin-9 jade dagger whisk sword thunder storm " * 3
    table = position(
        hand=hand, market="whisk sword bag jade storm", stacks=("king-1 wisp imp", "king-2", "", "")
    )
    applied = []
    monkeypatch.setattr(planner, "apply", lambda game, action: applied.append(action) or apply(game, action))

    Planner(table.view, NORMAL, WHOLE_TURN._replace(breadth=(4,))).value(table.action("whisk", "ruyi"))

    assert 50 < len(applied) < 300
