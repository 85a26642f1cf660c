"""This module defines cards as the rules use them. A game refers to a card by its index in the set."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.cards.abilities import Ability
from engine.cards.vocabulary import VOCABULARY, Counts

Pile = tuple[int, ...]


class Kind(StrEnum):
    ITEM = "item"
    ARTIFACT = "artifact"
    BAG = "bag"
    GHOST = "ghost"
    KING = "king"
    HERO = "hero"


class Effect(NamedTuple):
    kind: str
    """This is a word of the VOCABULARY."""
    amount: int = 1

    @property
    def has_amount(self) -> bool:
        return VOCABULARY[self.kind].counts is not Counts.NOTHING

    @property
    def harmful(self) -> bool:
        """Tell whether a player would rather not fire it."""
        return VOCABULARY[self.kind].strength < 0


class Pending(NamedTuple):
    """This is an effect that has fired."""

    source: int
    effect: Effect


class Names(NamedTuple):
    english: str
    simplified: str
    traditional: str
    pinyin: str


class Line(NamedTuple):
    """This holds a sentence in each language. All are empty where there is none."""

    english: str = ""
    simplified: str = ""
    traditional: str = ""


NO_LINE = Line()


class Tag(NamedTuple):
    names: Names
    symbol: str
    about: Line = NO_LINE


@dataclass(frozen=True, slots=True)
class Card:
    index: int
    id: str
    names: Names
    kind: Kind
    emblem: str
    power: int
    cost: int
    """This is the least total power that buys, exorcises or uses the card; 0 for a starter card."""
    points: int
    stack: int
    """This tells where a ghost or king enters, from 0."""
    thunder: bool
    accepts: frozenset[int]
    """These are the cards that may pay the cost."""
    accepted_kinds: tuple[Kind, ...]
    accepted_by_name: Pile
    """These are the cards that it accepts by name or by tag."""
    effects: tuple[Effect, ...]
    """These fire when the card is spent, exorcised or used, according to its kind.

    These two hold only the effects that have no count or condition.
    """
    on_enter: tuple[Effect, ...]
    school: str = ""
    """This is the id of the one family that the card belongs to, if any."""
    tags: tuple[str, ...] = ()
    """Its school comes first, and then whatever else other cards may know it by."""
    abilities: tuple[Ability, ...] = ()
    """This holds all that it does, under every trigger."""
    accepted_tags: tuple[str, ...] = ()
    flavour: Line = NO_LINE
