"""Every position of every shipped set gets a hint that can be put into words."""

import pytest

import engine
from bot.ui.screens.plans import hint_text
from bot.ui.text import Language, words_in
from engine.ai.explaining import explained_hint
from engine.cards.files import shipped_pools, shipped_sets
from engine.simulation.sources import cards_from

SOURCES = shipped_sets() | shipped_pools()
TURNS = 8


@pytest.mark.parametrize(
    ("name", "variants"), [*((name, ()) for name in SOURCES), ("standard", ("siege:30",))]
)
def test_each_reason_names_a_card_or_a_number(name, variants):
    cards = cards_from(SOURCES[name], 2)
    game, _ = engine.new_game(2, 2, cards, variants=variants)
    while game.turn <= TURNS:
        view = engine.view(game, game.active)
        advice = explained_hint(view, 0)
        for words in map(words_in, Language):
            reasons = [line for line in hint_text(words, view, *advice).splitlines() if line.startswith("•")]
            assert reasons
            for line in reasons:
                assert any(map(str.isdigit, line)) or any(words.name(card) in line for card in cards), line
        engine.apply(game, advice.plan.action)
