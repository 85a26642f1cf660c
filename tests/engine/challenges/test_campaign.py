"""Every chapter and star can be won."""

import pytest

import engine
from engine.challenges.campaign import chapters
from engine.mechanics.goals import is_met, stars
from engine.rules.scoring import result
from tests.support.campaign import winning_line


@pytest.mark.parametrize("star", [1, 2, 3])
@pytest.mark.parametrize("chapter", chapters().values(), ids=chapters())
def test_the_stored_line_earns_its_star(chapter, star):
    game, _ = engine.new_game(1, chapter.seed, chapter.cards)
    assert not is_met(game, chapter.challenge.goal)

    for action in winning_line(chapter.id, star):
        engine.apply(game, action)

    assert result(game) is not None
    assert stars(game)[star - 1], "run scripts/find_campaign_lines.py"


def test_twelve_chapters_lead_from_the_standard_set_through_the_second_to_a_siege():
    every = list(chapters().values())

    assert [chapter.set for chapter in every] == ["standard"] * 4 + ["ghost-festival"] * 8
    assert [chapter.number for chapter in every if engine.new_game(1, 1, chapter.cards)[0].variant_state] == [
        12
    ]
