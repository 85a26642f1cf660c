"""These tests cover rules 24 and 27."""

import pytest

from engine import result, view
from engine.rules.scoring import score, solo_rank
from engine.state import Ending, Score
from engine.variants import Solo
from tests.engine.positions import position

ALL_KINGS = "king-1 king-2 king-3 king-4"


def ended(*trophies, turn=1):
    table = position(players=len(trophies), turn=turn)
    for seat, pile in enumerate(trophies):
        table.deal(seat, trophies=pile)
    table.game.ending = Ending.DECK
    return table.game


def test_rule_24_a_score_adds_ghosts_kings_and_cards_wherever_they_lie():
    table = position(hand="whisk", deck="sword gourd", discard="jade", trophies="wisp imp king-1")
    assert score(table.game, 0) == Score(ghosts=5, kings=7, cards=6, bonus=0, kings_exorcised=1)
    assert score(view(table.game), 0).total == 18


def test_rule_24_a_banished_card_scores_nothing():
    table = position(hand="gourd jade whisk", heroes="monk")
    table.pay("monk", "gourd")
    table.choose("jade")
    assert score(table.game, 0).total == 1


def test_rule_24_the_highest_score_wins():
    outcome = result(ended("imp", "king-1", "wisp"))
    assert (outcome.winner, outcome.ranking, outcome.tie_break) == (1, (1, 0, 2), False)


def test_rule_24_a_tie_goes_to_the_latest_of_the_tied_seats():
    outcome = result(ended("corpse", "imp", "wisp wisp", "wisp"))
    assert (outcome.ranking, outcome.tie_break) == ((2, 0, 1, 3), True)


def test_rule_24_a_tie_for_second_place_does_not_decide_the_game():
    outcome = result(ended("king-1", "wisp", "wisp"))
    assert (outcome.ranking, outcome.tie_break) == ((0, 2, 1), False)


def test_the_seat_bonus_counts_towards_the_win():
    game = ended("king-1", "")
    game.seat_bonus = (0, 8)
    assert (result(game).winner, result(game).scores[1].total) == (1, 8)


def test_rule_27_solo_results_rank_by_kings_then_fewest_turns_then_score():
    best_first = [
        ended(ALL_KINGS, turn=20),
        ended(f"{ALL_KINGS} imp imp", turn=21),
        ended(f"{ALL_KINGS} imp", turn=21),
        ended("king-1 king-2 king-3" + " corpse" * 9, turn=5),
    ]
    merits = [Solo().merit(score(game, 0), 0, game.turn) for game in best_first]
    assert merits == sorted(set(merits), reverse=True)


@pytest.mark.parametrize(("turn", "rank"), [(10, 0), (11, 1), (14, 1), (15, 2), (18, 2), (19, 3)])
def test_rule_27_four_kings_rank_by_the_sets_turn_limits(turn, rank):
    assert solo_rank(ended(ALL_KINGS, turn=turn)) == rank


@pytest.mark.parametrize(("kings", "rank"), [("king-1 king-2 king-3", 4), ("king-1 king-2", 5), ("", 5)])
def test_rule_27_fewer_kings_rank_below_however_quick(kings, rank):
    assert solo_rank(ended(kings)) == rank
