"""The siege is our own co-operative game.

The table keeps an altar's lamps lit until the fourth king falls.
"""

from engine.variants.siege.altar import Altar, altar_in, altar_of
from engine.variants.siege.difficulty import DIFFICULTIES, USUAL_DIFFICULTY, lamps_for, siege_variant
from engine.variants.siege.threats import Threat, ThreatKind, coming_threat, kings_to_act
from engine.variants.siege.variant import Siege

__all__ = [
    "DIFFICULTIES",
    "USUAL_DIFFICULTY",
    "Altar",
    "Siege",
    "Threat",
    "ThreatKind",
    "altar_in",
    "altar_of",
    "coming_threat",
    "kings_to_act",
    "lamps_for",
    "siege_variant",
]
