"""Piles are tuples, so a change makes a new one."""

from collections.abc import Iterable
from typing import TypeVar

from engine.cards import Pile

T = TypeVar("T")


def without(pile: Pile, cards: Iterable[int]) -> Pile:
    """Return the pile less one copy of each card. Raise ValueError if one is not there."""
    rest = list(pile)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def merged(pile: Pile, cards: Pile) -> Pile:
    both = [*pile, *cards]
    both.sort()
    return tuple(both)


def replaced(row: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    changed = list(row)
    changed[place : place + 1] = (value,)
    return tuple(changed)
