"""Finding the cards that someone typed, in any of the languages or in pinyin."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.cards import Card

_SEPARATORS = re.compile(r"[+,、;]")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Without case, width, accents, spaces or punctuation."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def terms(text: str) -> list[str]:
    """Split a typed list, such as "7+3", "7 3" or "ruyi, gourd"."""
    text = unicodedata.normalize("NFKC", text)
    parts = text.split() if re.fullmatch(r"[\d\s]+", text) else _SEPARATORS.split(text)
    return [part.strip() for part in parts if part.strip()]


def closeness(card: Card, typed: str) -> int:
    """3 for its id, 2 for a whole name (with or without the power), 1 for part of one, else 0."""
    if typed == card.id:
        return 3
    wanted = fold(typed)
    pinyin = card.names.pinyin
    spellings = [fold(name) for name in (*card.names, pinyin.replace("v", "u")) if name]
    spellings += [f"{name}{card.power}" for name in spellings if card.power]
    if wanted in spellings:
        return 2
    initials = "".join(syllable[0] for syllable in pinyin.casefold().split())
    return int(bool(wanted) and (wanted == initials or any(wanted in name for name in spellings)))


def matching(cards: Iterable[Card], typed: str) -> list[Card]:
    """The closest first; every card if nothing was typed."""
    if not typed.strip():
        return list(cards)
    return sorted((card for card in cards if closeness(card, typed)), key=lambda c: -closeness(c, typed))
