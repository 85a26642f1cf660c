import pytest

from engine import END_TURN, apply, view
from engine.ai import HintReason, better_move, decide, hint
from tests.engine.positions import position

HAUNTED = ("king-1 wisp", "king-2", "king-3", "king-4")
LONG_GAME = "dagger " * 60


@pytest.mark.parametrize(
    ("layout", "target", "reason"),
    [
        ({"hand": "sword"}, "king-1", HintReason.KING),
        ({"hand": "whisk", "stacks": HAUNTED}, "wisp", HintReason.POINTS),
        (
            {"hand": "coin-7 coin-7", "market": "sword", "public": LONG_GAME},
            "sword",
            HintReason.STRONGER_DECK,
        ),
        ({"hand": "coin-7 ruyi", "market": "jade", "public": ""}, "jade", HintReason.CARD_POINTS),
        ({"hand": "whisk coin-7"}, "judge", HintReason.SETS_UP_EXORCISM),
        ({"hand": "dagger jade", "market": "sword", "heroes": "smith"}, "smith", HintReason.SETS_UP_PURCHASE),
        ({"hand": "jade", "deck": "sword sword"}, "sage", HintReason.FRESH_CARDS),
        (
            {"hand": "gourd", "deck": "whisk " * 9, "heroes": "monk", "public": LONG_GAME},
            "monk",
            HintReason.THINS_DECK,
        ),
    ],
)
def test_a_hint_is_hards_move_with_the_reason_that_fits(layout, target, reason):
    table = position(**layout)
    advice = hint(table.view, 0)
    assert (advice.action[:2], advice.reason) == (table.locate(target), reason)
    assert advice.action == decide("hard", table.view, 0)


def test_with_nothing_affordable_the_hint_is_to_end_the_turn():
    assert hint(position(hand="gourd", market="sword").view, 0) == (END_TURN, HintReason.NOTHING_BETTER)


def test_a_recall_takes_the_most_useful_card():
    table = position(hand="ruyi", discard="sword", heroes="hermit")
    table.pay("hermit", "ruyi")
    advice = hint(table.view, 0)
    apply(table.game, advice.action)
    assert advice.reason is HintReason.MOST_USEFUL
    assert "sword" in table.hand


@pytest.mark.parametrize(
    ("hand", "keeps", "reason"),
    [("gourd gourd", False, HintReason.DENIES_NEXT), ("coin-7 coin-7", True, HintReason.LEAST_USEFUL)],
)
def test_a_swap_keeps_a_fine_card_only_for_a_hand_that_can_buy_it(hand, keeps, reason):
    table = position(market="sword dagger dagger dagger dagger", public=LONG_GAME, heroes="")
    table.deal(1, hand=hand, deck="gourd " * 6)
    table.end_turn()
    advice = hint(view(table.game, 1), 0)
    assert (0 not in advice.action.picks, advice.reason) == (keeps, reason)


def test_the_review_finds_a_king_left_standing():
    table = position(hand="sword", heroes="")
    action, gain = better_move(table.view, END_TURN, 0)
    assert action == table.action("king-1", "sword")
    assert gain == pytest.approx(7, abs=2)


def test_the_review_finds_a_payment_that_cost_the_king():
    table = position(hand="whisk sword", stacks=HAUNTED, heroes="")
    assert better_move(table.view, table.action("wisp", "sword"), 0)[0] == table.action("wisp", "whisk")


def test_the_review_does_not_mind_the_order_of_moves():
    table = position(hand="sword ruyi", market="whisk", heroes="")
    for played in (table.action("king-1", "sword"), table.action("whisk", "ruyi")):
        assert better_move(table.view, played, 0) is None


def test_the_review_lets_a_small_loss_pass():
    table = position(hand="gourd gourd", market="dagger", public="", heroes="")
    assert better_move(table.view, table.action("dagger", "gourd gourd"), 0) is None
    assert better_move(table.view, END_TURN, 0) is None
