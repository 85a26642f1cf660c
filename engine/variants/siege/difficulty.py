"""A difficulty is a number of lamps. `scripts/calibrate_siege.py` measures them for the shipped sets."""

import json
from functools import cache
from importlib import resources
from statistics import fmean
from typing import TypedDict

from engine.cards import CardSet, standard_set
from engine.variants.siege.variant import Siege

DIFFICULTIES = range(1, 6)
USUAL_DIFFICULTY = 2


class Measured(TypedDict):
    resistance: float
    lamps: list[list[int]]
    """The lamps are kept by table size, then by difficulty."""


@cache
def _measured() -> dict[str, Measured]:
    text = resources.files("engine.variants.siege").joinpath("lamps.json").read_text(encoding="utf-8")
    by_name: dict[str, Measured] = json.loads(text)
    return by_name


def resistance(cards: CardSet) -> float:
    """Return how many average cards it takes to exorcise the four kings and an average ghost of each."""
    strikers = cards[cards.kings[0]].accepts
    powers = [cards.power[card] for card in cards.public_deck + cards.starter_deck if card in strikers]
    ghost = fmean([cards.cost[card] for card in cards.public_deck if card in cards.ghosts] or [0])
    return sum(cards.cost[king] + ghost for king in cards.kings) / fmean(powers or [1])


def lamps_for(cards: CardSet, seats: int, difficulty: int) -> int:
    """A set that was never measured gets the standard set's lamps, scaled by its resistance."""
    if difficulty not in DIFFICULTIES:
        raise ValueError(f"a siege's difficulty is {DIFFICULTIES[0]} to {DIFFICULTIES[-1]}, not {difficulty}")
    known = _measured().get(cards.name) or _measured()[standard_set().name]
    scale = resistance(cards) / known["resistance"]
    # However small or large the scale, each difficulty keeps a lamp more than the next.
    least, most = Siege.numbers[DIFFICULTIES[-1] - difficulty], Siege.numbers[-difficulty]
    return min(most, max(least, round(known["lamps"][seats - 1][difficulty - 1] * scale)))


def siege_variant(cards: CardSet, seats: int, difficulty: int) -> str:
    """Return the name for `new_game(variants=...)`."""
    return Siege.numbered(lamps_for(cards, seats, difficulty))
