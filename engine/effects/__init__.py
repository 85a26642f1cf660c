"""This package holds the effects that cards combine, each defined in one place.

Importing a module enters its words.
"""

from engine.effects import boons, choosing, hand, next_turn, standing, table
from engine.effects.definition import BOONS, RESOLVERS, boon, effect, spent

__all__ = [
    "BOONS",
    "RESOLVERS",
    "boon",
    "boons",
    "choosing",
    "effect",
    "hand",
    "next_turn",
    "spent",
    "standing",
    "table",
]
