"""Reduce the names that people chose to what the font can draw."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.ui.picture.lettering import can_draw, label, length
from bot.ui.text import Words
from bot.ui.text.names import visible
from engine.cards import Card

# The font lacks some accented letters, such as ł and ş; their Unicode names give the plain letter.
_LATIN = re.compile(r"LATIN .*?\b([A-Z])\b")
_ENDING = re.compile(r"(?:\(AI\)|\d{0,2})$")
_SMALLEST = 25


@lru_cache(maxsize=1024)
def _drawable(name: str) -> str:
    """Drop emoji and the like. Return "" if a letter would be lost, as that makes it another name."""
    kept = []
    for character in unicodedata.normalize("NFKC", visible(name)):
        category = unicodedata.category(character)[0]
        if category in "CM":
            continue
        if can_draw(character):
            kept.append(character)
        elif latin := _LATIN.match(unicodedata.name(character, "")):
            kept.append(latin[1] if character.isupper() else latin[1].lower())
        elif category == "L":
            return ""
    return " ".join("".join(kept).split())


def drawable_text(text: str) -> str:
    """Drop a message's bold marks and emoji. A letter that the font lacks leaves a box, to show the gap."""
    drawn = (each if can_draw(each) else "□" * each.isalpha() for each in " ".join(text.split()))
    return " ".join("".join(drawn).replace("**", "").split())


def listed_label(name: str, number: int, words: Words, width: int) -> str:
    """Shorten a name for a list that is too long to check for names that look alike."""
    return _shortened(player_name(name, number, words), width / _SMALLEST)


def player_name(name: str, number: int, words: Words) -> str:
    name = _drawable(name)
    return name if any(map(str.isalnum, name)) else words("picture-seat", number=number)


def seat_labels(names: Sequence[str], count: int, words: Words, width: int) -> list[str]:
    """Return a label for each seat that is legible in that width.

    If two would look alike, every seat gets its number, which no name can mimic.
    """
    whole = [player_name(names[seat] if seat < len(names) else "", seat + 1, words) for seat in range(count)]
    labels = [_shortened(name, width / _SMALLEST) for name in whole]
    # The labels are compared by their pixels, since Latin, Greek and Cyrillic share many shapes.
    if len({label(text, width, 2 * _SMALLEST, _SMALLEST).tobytes() for text in labels}) == count:
        return labels
    return [_shortened(f"{seat}. {name}", width / _SMALLEST) for seat, name in enumerate(whole, 1)]


def _shortened(name: str, ems: float) -> str:
    """A number at the end stays, as it is often all that tells two names apart. So does an AI's mark."""
    if length(name) <= ems:
        return name
    ending: str = "…" + _ENDING.findall(name)[0]
    while length(name + ending) > ems:
        name = name[:-1].rstrip()
    return name + ending


def card_name(card: Card, words: Words) -> str:
    return _drawable(words.name(card)) or _drawable(card.names.english) or _drawable(card.id) or "?"
