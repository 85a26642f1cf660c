"""Names that people chose, reduced to what the font can draw."""

import unicodedata
from collections.abc import Sequence

from bot.picture.lettering import can_draw
from bot.text import Words
from engine.cards import Card


def _drawable(name: str) -> str:
    """Without emoji and the like. Empty if a letter would be lost, as that makes it another name."""
    kept = []
    for character in unicodedata.normalize("NFKC", name):
        category = unicodedata.category(character)[0]
        unaccented = unicodedata.normalize("NFD", character)[0]
        if character.isspace():
            kept.append(" ")
        elif category in "CM":
            continue
        elif can_draw(character):
            kept.append(character)
        elif can_draw(unaccented):
            kept.append(unaccented)
        elif category == "L":
            return ""
    return " ".join("".join(kept).split())


def player_name(names: Sequence[str], seat: int, words: Words) -> str:
    name = _drawable(names[seat]) if seat < len(names) else ""
    return name if any(map(str.isalnum, name)) else words("picture-seat", number=seat + 1)


def card_name(card: Card, words: Words) -> str:
    return _drawable(words.name(card)) or _drawable(card.names.english) or _drawable(card.id) or "?"
