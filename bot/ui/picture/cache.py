"""One cache holds every drawn tile. It is bounded in bytes, since tiles differ a thousandfold in size."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

STENCIL = "stencil"
"""Under this key, a tile's `info` holds the one-bit mask through which it is pasted."""

_Arguments = ParamSpec("_Arguments")
_OVERHEAD = 1024  # This counts the key and the image object, so that tiny tiles have a weight too.


def _weight(tile: Image) -> int:
    per_pixel = (1 if tile.mode == "L" else 4) + (STENCIL in tile.info)
    return tile.width * tile.height * per_pixel + _OVERHEAD


TILES: LRUCache[Hashable, Image] = LRUCache(24 * 2**20, getsizeof=_weight)
_LOCK = Lock()


def cached_tile(draw: Callable[_Arguments, Image]) -> Callable[_Arguments, Image]:
    """Cache the tiles that a function draws. They are shared between threads, so never draw on one."""

    def ready_to_lay(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Image:
        tile = draw(*arguments, **named)
        # A tile with premultiplied alpha is pasted much faster.
        return tile.convert("RGBa") if tile.mode == "RGBA" else tile

    return cached(TILES, key=partial(hashkey, draw), lock=_LOCK)(ready_to_lay)
