"""A set without counts or conditions is `plain`, and the rules skip that work for it."""

from random import Random

import pytest

from engine import CardSet, apply, legal_actions, new_game, result, view
from tests.engine.playing import random_action
from tests.engine.positions import FORMER_STANDARD


@pytest.mark.parametrize("variants", [[], ["siege:30"]])
@pytest.mark.parametrize("players", [1, 2, 5])
def test_the_fast_path_changes_no_legal_action_event_or_result(players, variants):
    by_the_long_way = CardSet(FORMER_STANDARD.file)
    assert by_the_long_way.plain
    by_the_long_way.plain = False
    (fast, dealt), (slow, dealt_slowly) = (
        new_game(players, players, cards, variants=variants) for cards in (FORMER_STANDARD, by_the_long_way)
    )
    assert dealt == dealt_slowly

    chance = Random(players)
    while fast.ending is None:
        assert legal_actions(view(fast, fast.active)) == legal_actions(view(slow, slow.active))
        action = random_action(fast, chance)
        assert apply(fast, action) == apply(slow, action)
    assert result(fast) == result(slow)
