"""Cards as the rules use them. A game refers to a card by its index in the set."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

Pile = tuple[int, ...]


class Kind(StrEnum):
    ITEM = "item"
    ARTIFACT = "artifact"
    BAG = "bag"
    GHOST = "ghost"
    KING = "king"
    HERO = "hero"


class EffectKind(StrEnum):
    """The vocabulary that cards combine. Each acts on the player whose turn it is."""

    DRAW = "draw"
    REDRAW = "redraw"
    DISCARD = "discard"
    RECALL = "recall"
    BANISH = "banish"
    REVEAL = "reveal"
    GAIN = "gain"
    DISCOUNT = "discount"
    DELIVER = "deliver"
    WEAKEN = "weaken"
    DREAD = "dread"
    REACH = "reach"
    TRANSMUTE = "transmute"
    SEAL = "seal"


HARMFUL_EFFECTS = frozenset({EffectKind.DISCARD, EffectKind.DREAD, EffectKind.SEAL})
"""Those that a player would rather not fire."""


class Effect(NamedTuple):
    kind: EffectKind
    amount: int = 1


class Names(NamedTuple):
    english: str
    simplified: str
    traditional: str
    pinyin: str


@dataclass(frozen=True, slots=True)
class Card:
    index: int
    id: str
    names: Names
    kind: Kind
    emblem: str
    power: int
    cost: int
    """The least total power that buys, exorcises or uses the card; 0 for a starter card."""
    points: int
    stack: int
    """Where a ghost or king enters, from 0."""
    thunder: bool
    accepts: frozenset[int]
    """The cards that may pay the cost."""
    accepted_kinds: tuple[Kind, ...]
    accepted_by_name: Pile
    effects: tuple[Effect, ...]
    """Fired when the card is spent, exorcised or used, according to its kind."""
    on_enter: tuple[Effect, ...]
