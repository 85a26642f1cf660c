"""Find the cards that someone typed, in any of the languages or in pinyin."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from bot.table.language import Language
from bot.ui.text.cards import numbers
from bot.ui.text.catalogue import words_in
from engine.cards import Card

MOST_TERMS = 300
"""A typed list is cut to this length, since no hand is larger."""

_SEPARATORS = re.compile(r"[+,、;]")
_REPEATED = re.compile(r"(.+?)\s*(?:[×*]|\sx)\s*([1-9]\d?)")
_NUMBER = re.compile(r"#?([0-9]{1,3})\.?")
_TONE = re.compile(r"(?<=[a-z])[1-5]")
_WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff-]+")
# This matches the parts of a suggestion's label that change during play: whether one can pay, the stack, and
# the cost after boons.
_PASSING = re.compile(r"^\s*[✓✗]\s*[①-④]?|→\d+")


class Closeness(IntEnum):
    NONE = 0
    START_OF_WORD = 1
    WORD = 2
    NAME = 3
    ID = 4


class _Spellings(NamedTuple):
    names: frozenset[str]
    words: frozenset[str]
    tails: tuple[str, ...]
    """These are the names with their first words dropped, so that typing can begin at any word."""
    pinyin: frozenset[str]
    initials: str


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Remove case, width, accents, spaces and punctuation, so that spellings can be compared."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())


def number_in(text: str) -> int | None:
    """Read a number such as "2", "#2", "２" or "②", but not "-2" or "1.5"."""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return int(match[1]) if match else None


def terms(text: str) -> list[str]:
    """Split a typed list, such as "7+3", "7 3" or "ruyi, gourd ×2"."""
    text, found = unicodedata.normalize("NFKC", text), list[str]()
    for part in text.split() if re.fullmatch(r"[\d\s]+", text) else _SEPARATORS.split(text):
        if repeated := _REPEATED.fullmatch(part := part.strip()):
            found += [repeated[1]] * int(repeated[2])
        elif part:
            found.append(part)
    return found[:MOST_TERMS]


def closeness(card: Card, typed: str) -> Closeness:
    if typed.strip() == card.id:
        return Closeness.ID
    wanted, spellings = fold(_PASSING.sub("", typed)), _spellings(card)
    if not wanted:
        return Closeness.NONE
    if wanted in spellings.names or _TONE.sub("", wanted) in spellings.pinyin:
        return Closeness.NAME
    if wanted in spellings.words:
        return Closeness.WORD
    begins = wanted == spellings.initials or any(tail.startswith(wanted) for tail in spellings.tails)
    return Closeness.START_OF_WORD if begins else Closeness.NONE


def matching(cards: Iterable[Card], typed: str) -> list[Card]:
    """Return the cards that match, the closest first. Every card matches if nothing was typed."""
    if not typed.strip():
        return list(cards)
    return sorted((card for card in cards if closeness(card, typed)), key=lambda c: -closeness(c, typed))


def closest(cards: Iterable[Card], typed: str) -> list[Card]:
    """Return all the cards that match as well as the best one."""
    found = matching(cards, typed) if typed.strip() else []
    return [card for card in found if closeness(card, typed) == closeness(found[0], typed)]


@lru_cache(maxsize=1024)
def _spellings(card: Card) -> _Spellings:
    pinyin = {card.names.pinyin, card.names.pinyin.replace("v", "u")} - {""}
    written = {*(words_in(language).name(card) for language in Language), *pinyin} - {""}
    endings = ("", numbers(card), str(card.power or ""))
    split = [[*_WORD.findall(name), endings[-1]] for name in written]
    return _Spellings(
        names=frozenset(fold(name + ending) for name in written for ending in endings),
        words=frozenset(map(fold, card.names.english.split())),
        tails=tuple(fold("".join(words[start:])) for words in split for start in range(len(words) - 1)),
        pinyin=frozenset(map(fold, pinyin)),
        initials="".join(syllable[0] for syllable in card.names.pinyin.casefold().split()),
    )
