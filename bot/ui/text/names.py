"""Make people's names visible and distinct, and keep them from disturbing the text around them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.ui.text.matching import fold
from engine.cards.reading.values import BLANKS

_JOINERS = "\u200c\u200d"
_MOST_MARKS = 3
"""One letter may carry this many combining marks. More would spill over the lines around it."""
_LEFT_TO_RIGHT = "\u200e"


@lru_cache(maxsize=4096)
def visible(name: str) -> str:
    """Clean a name for display. Return an empty string if nothing of it would show."""
    kept, marks = [], 0
    for character in re.sub(f"[{BLANKS}]", " ", name):
        kind = unicodedata.category(character)
        marks = marks + 1 if kind[0] == "M" else 0
        if marks <= _MOST_MARKS and (kind not in ("Cc", "Cf", "Cs") or character in _JOINERS):
            kept.append(character)
    name = " ".join("".join(kept).split())
    if all(unicodedata.category(character)[0] in "MZ" or character in _JOINERS for character in name):
        return ""
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in name):
        # Without these marks, the score beside a right-to-left name would change sides.
        return f"{_LEFT_TO_RIGHT}{name}{_LEFT_TO_RIGHT}"
    return name


def distinct(names: Sequence[str]) -> list[str]:
    """Add the seat's number to names that look alike. If a name mimics that numbering, number them all."""
    counts = Counter(map(_look, names))
    numbered = [f"{name} ({place})" for place, name in enumerate(names, 1)]
    shown = [
        number if counts[_look(name)] > 1 else name for name, number in zip(names, numbered, strict=True)
    ]
    return shown if len(set(map(_look, shown))) == len(shown) else numbered


def _look(name: str) -> str:
    return fold(name) or "".join(
        character for character in name if unicodedata.category(character)[0] in "PS"
    )
