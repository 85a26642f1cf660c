"""Chance is a function of a seed and a counter, the same on every Python version."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import shake_128

from engine.cards import Pile


def shuffled(cards: Sequence[int], seed: int, counter: int) -> Pile:
    """Return the `counter`-th shuffle of `seed`.

    A hash drives it, so seen shuffles tell nothing of the next.
    """
    count = len(cards)
    keys = _unpacking(count)(shake_128(b"%d:%d" % (seed, counter)).digest(8 * count))
    return tuple([cards[place] for place in sorted(range(count), key=keys.__getitem__)])


@cache
def _unpacking(count: int) -> Callable[[bytes], tuple[int, ...]]:
    return struct.Struct(f"<{count}Q").unpack
