"""These tests cover the rivals' strengths and tastes. `benchmarks/rivals.py` measures the ladder itself."""

from dataclasses import replace
from random import Random

import pytest

import engine
from engine import Verb
from engine.ai import STRATEGIES, Level, Rival, decide
from engine.ai.levels import LEVELS
from engine.ai.rivals import RIVALS, level_of, rival_at
from engine.ai.tastes import Liking, Taste, favourites
from engine.cards import festival_set, shipped_pools, standard_set
from engine.simulation.games import moves
from engine.simulation.training.variety import made_up_set

SETS = [standard_set(), festival_set(), shipped_pools()["hundred-ghosts"].draw(1), made_up_set(5)]


def positions(cards, count):
    game, _ = engine.new_game(2, 4, cards)
    played = moves(game, [STRATEGIES["baseline"]] * 2)
    return [seen for seen, _, _ in played if seen.question is None][:count]


def test_the_rivals_rise_through_every_level_and_each_has_its_own_taste():
    strengths = [list(Level).index(RIVALS[rival].level) - RIVALS[rival].lapses for rival in Rival]

    assert strengths == sorted(set(strengths))
    assert [level_of(rival_at(level)) for level in Level] == list(Level)
    assert {character.liking.taste for character in RIVALS.values()} == set(Taste)


@pytest.mark.parametrize("cards", SETS, ids=lambda cards: cards.name)
@pytest.mark.parametrize("taste", Taste)
def test_every_taste_likes_some_cards_of_any_set_and_not_all(taste, cards):
    assert set() < favourites(taste, cards) < set(cards.public_deck) - set(cards.ghosts)


@pytest.mark.parametrize("rival", [Rival.COWHERD, Rival.JI_GONG, Rival.YAN_CHIXIA])
def test_a_rival_buys_more_favourites_than_its_level_in_the_same_positions(rival):
    character, bought = RIVALS[rival], {}
    for player in (rival, character.level):
        bought[player] = sum(
            action.verb is Verb.BUY and seen.market[action.place] in favourites(character.liking.taste, cards)
            for cards in SETS[:2]
            for seen in positions(cards, 60)
            for action in [decide(player, seen, 0)]
        )

    assert bought[rival] > bought[character.level]


def test_a_liking_of_nothing_changes_no_move_of_any_level():
    for level in LEVELS.values():
        indifferent = replace(level, liking=Liking(Taste.ITEMS, 0))
        for seen in positions(standard_set(), 4):
            assert indifferent(seen, Random(0)) == level(seen, Random(0))


def test_a_rival_between_two_levels_plays_some_turns_as_each():
    character = RIVALS[Rival.EARTH_GOD]
    players = [replace(LEVELS[level], liking=character.liking) for level in character.levels]
    followed = set()
    for seen in positions(standard_set(), 100):
        options = [player(seen, Random(0)) for player in players]
        if options[0] != options[1]:
            followed.add(options.index(character(seen, Random(0))))

    assert followed == {0, 1}
