"""One store for every drawn tile, bounded in bytes, since tiles differ a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

STENCIL = "stencil"
"""The key in a tile's `info` of the one-bit mask that it is laid through."""

_Arguments = ParamSpec("_Arguments")
_OVERHEAD = 1024  # the key and the image object, so that tiny tiles count too


def _weight(tile: Image) -> int:
    per_pixel = (1 if tile.mode in ("L", "P") else 4) + (STENCIL in tile.info)
    return tile.width * tile.height * per_pixel + _OVERHEAD


class TileCache:
    """Drops the least recently used. Tiles are shared between threads: never draw on one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.weight = 0
        self._tiles: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def keep(self, draw: Callable[_Arguments, Image]) -> Callable[_Arguments, Image]:
        @wraps(draw)
        def kept(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if key in self._tiles:
                    self._tiles.move_to_end(key)
                    return self._tiles[key]
            return self._store(key, draw(*args, **kwargs))

        return kept

    def _store(self, key: Hashable, tile: Image) -> Image:
        with self._lock:
            if key not in self._tiles:
                self._tiles[key] = tile
                self.weight += _weight(tile)
            while self.weight > self.limit:
                self.weight -= _weight(self._tiles.popitem(last=False)[1])
        return tile


TILES = TileCache(limit=18 * 2**20)
