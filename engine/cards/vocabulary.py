"""The words that a card's effects may use. `engine.effects` enters each one as it defines it."""

from enum import Enum, auto
from typing import NamedTuple


class Counts(Enum):
    """What an effect's amount counts. The value is the largest amount."""

    NOTHING = 1
    CARDS = 5
    POWER = 99


class Benefit(Enum):
    """What an effect is good for: how the AI prices a card that has it, and how a hint explains it."""

    NEW_CARDS = auto()
    BETTER_CARDS = auto()
    CHOSEN_CARDS = auto()
    THINNING = auto()
    FORCE = auto()
    REACH = auto()
    SHOPPING = auto()


class Word(NamedTuple):
    counts: Counts
    benefit: Benefit | None
    strength: float
    """How much of the benefit each unit of the amount gives; negative where the effect does harm."""


VOCABULARY: dict[str, Word] = {}
