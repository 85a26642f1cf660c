"""Names that people chose, reduced to what the font can draw."""

import re
import unicodedata
from collections.abc import Sequence

from bot.ui.picture.lettering import can_draw
from bot.ui.text import Words
from engine.cards import Card

# The font lacks some accented letters, such as ł and ş; their Unicode names give the plain letter.
_LATIN = re.compile(r"LATIN .*?\b([A-Z])\b")


def _drawable(name: str) -> str:
    """Without emoji and the like. Empty if a letter would be lost, as that makes it another name."""
    kept = []
    for character in unicodedata.normalize("NFKC", name):
        category = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif category in "CM":
            continue
        elif can_draw(character):
            kept.append(character)
        elif latin := _LATIN.match(unicodedata.name(character, "")):
            kept.append(latin[1] if character.isupper() else latin[1].lower())
        elif category == "L":
            return ""
    return " ".join("".join(kept).split())


def player_name(names: Sequence[str], seat: int, words: Words) -> str:
    name = _drawable(names[seat]) if seat < len(names) else ""
    return name if any(map(str.isalnum, name)) else words("picture-seat", number=seat + 1)


def card_name(card: Card, words: Words) -> str:
    return _drawable(words.name(card)) or _drawable(card.names.english) or _drawable(card.id) or "?"
