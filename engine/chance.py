"""Chance as a function of a seed and a counter, the same on every Python version."""

import struct
from collections.abc import Sequence
from hashlib import shake_128

from engine.cards import Pile


def shuffled(cards: Sequence[int], seed: int, counter: int) -> Pile:
    """The `counter`-th shuffle of `seed`. A hash drives it, so seen shuffles tell nothing of the next."""
    count = len(cards)
    keys = struct.unpack(f"<{count}Q", shake_128(b"%d:%d" % (seed, counter)).digest(8 * count))
    return tuple([cards[place] for place in sorted(range(count), key=keys.__getitem__)])
