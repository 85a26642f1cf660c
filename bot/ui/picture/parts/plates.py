"""A plate is a plain board to write on."""

from typing import NamedTuple

from PIL.Image import Image

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.pen import Paint, Pen, Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.parts.frames import plaque


class PlateFinish(NamedTuple):
    fill: Paint
    edge: str | None
    text: str

    def draw(self, pen: Pen, width: int, height: int) -> None:
        pen.at(width / 2).even(plaque(width / 2 - 2, 2, height - 2), self.fill, self.edge, 3)


DARK = PlateFinish(colours.SLATE, "#566188", colours.PAPER)
LIT = PlateFinish(colours.TALISMAN, colours.CINNABAR, colours.INK)
# The table's picture is sent on every move, so its plates are flat and have no edge, which saves bytes.
FLAT_DARK = PlateFinish("#2c3556", None, colours.PAPER)
FLAT_LIT = PlateFinish(colours.YELLOW, None, colours.INK)
RED = PlateFinish(colours.CINNABAR, None, colours.WHITE)


@cached_tile
def _plate(width: int, height: int, finish: PlateFinish, zoom: float) -> Image:
    sketch = Sketch(width, height, zoom)
    finish.draw(sketch.pen, width, height)
    return cut_out(sketch.finish())


def draw_plate(canvas: Canvas, box: Box, finish: PlateFinish) -> None:
    canvas.lay(_plate(round(box.width), round(box.height), finish, canvas.zoom), box.x, box.y)
