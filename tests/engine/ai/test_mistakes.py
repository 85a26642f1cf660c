"""`easy` and `normal` err as people do: in the same way all game or all turn, and never at random."""

from dataclasses import replace
from itertools import permutations
from random import Random

from engine import END_TURN
from engine.ai import STRATEGIES
from tests.engine.positions import cards_where, position

EASY = STRATEGIES["easy"]
GAMES = [" ".join(heroes) for heroes in permutations(["judge", "smith", "sage"])]


def test_a_favourite_card_lasts_the_game_and_the_next_game_has_another():
    watchful, favourites = replace(EASY, oversight=0.0, fancy=50.0), []
    for heroes in GAMES:
        bought = set()
        for turn in (1, 3, 5):
            table = position(hand="coin-9", market="whisk dagger", heroes=heroes, turn=turn)
            bought.add(watchful(table.view, Random(turn)))
        favourites += bought
    assert len(favourites) == len(GAMES)
    assert len(set(favourites)) > 1


def test_a_card_for_sale_is_overlooked_in_some_turns_whatever_the_seed():
    fair, overlooked = replace(EASY, fancy=0.0), []
    for turn in range(1, 40, 2):
        seen = position(hand="coin-9", market="whisk", turn=turn).view
        [move] = {fair(seen, Random(seed)) for seed in range(3)}
        overlooked.append(move == END_TURN)
    assert 3 <= sum(overlooked) <= 14


def test_the_open_ghost_is_never_overlooked():
    table = position(hand="whisk", stacks=("king-1 wisp", "king-2", "king-3", "king-4"))
    assert replace(EASY, oversight=1.0)(table.view, Random(0)) == table.action("wisp", "whisk")


def test_a_card_with_a_condition_is_misjudged_further_than_a_plain_one():
    errors = []
    for effect in ("draw 1", "draw 1 if distant"):
        table = position(cards=cards_where(whisk={"effects": [effect]}))
        errors.append(EASY.misjudgement(table.view, table.pile("whisk")[0]))
    plain, conditional = errors
    assert conditional / plain > 1
