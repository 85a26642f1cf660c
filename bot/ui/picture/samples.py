"""Draw sample pictures from a game that the baseline AI plays against itself."""

from collections.abc import Iterator
from random import Random

from bot.ui.picture.board import board_picture
from bot.ui.picture.spreads import card_sheet
from bot.ui.text import Language
from engine import CardSet, View, apply, new_game, view
from engine.ai.simple import baseline
from engine.cards import standard_set


def sample_views(cards: CardSet, players: int, seed: int) -> Iterator[View]:
    """Yield what the active player sees before each move, and at the end."""
    game, _ = new_game(players, seed, cards)
    chance = Random(seed)
    while True:
        seen = view(game, game.active)
        yield seen
        if game.ending is not None:
            return
        apply(game, baseline(seen, chance))


def mid_game(cards: CardSet, players: int = 3) -> View:
    """Return the view before the first free move of the turn halfway through a game."""
    views = list(sample_views(cards, players, seed=1))
    halfway = views[-1].turn // 2
    return next((seen for seen in views if seen.turn >= halfway and seen.question is None), views[-1])


def sample_board(language: Language) -> bytes:
    return board_picture(mid_game(standard_set()), (), language)


def sample_pictures(cards: CardSet, language: Language) -> dict[str, bytes]:
    return {"board": board_picture(mid_game(cards), (), language), "cards": card_sheet(cards, language)}
