"""These symbols stand beside the numbers. Each is about 100 units across and centred on the pen."""

from collections.abc import Callable

from PIL import ImageOps
from PIL.Image import Image

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import taiji
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import cached_tile
from engine.cards import Kind

Drawing = Callable[[Pen], None]


def render(drawing: Drawing, size: int) -> Image:
    sketch = Sketch(108, 108, size / 108)
    drawing(sketch.pen.at(54, 54))
    return sketch.finish()


icon = cached_tile(render)


@cached_tile
def faded(drawing: Drawing, size: int) -> Image:
    """Render the drawing in grey."""
    portrait = render(drawing, size)
    grey = ImageOps.colorize(portrait.convert("L"), "#10131f", "#a3adcc")
    grey.putalpha(portrait.getchannel("A"))
    return grey


def coin(pen: Pen) -> None:
    pen.dot(0, 0, 50, "#9a6414")
    pen.dot(0, 0, 44, "#ffeea8")


def shield(pen: Pen) -> None:
    outline = "M0 -51 Q22 -41 48 -43 C52 12 44 36 0 52"
    pen.even(outline, "#9cc2f5", None)
    pen.at(scale=0.88).even(outline, "#2457ad", None)


def star(pen: Pen) -> None:
    pen.at(0, 4).shape(polygon(10, 52, 26), ("#fff08c", "#f5b21e"), width=5)


def broad_star(pen: Pen) -> None:
    """Draw a star that is broad enough to write a number on."""
    pen.at(0, 3).shape(polygon(10, 52, 34), "#ffd84a", colours.NIGHT, 4)


def bolt(pen: Pen) -> None:
    pen.shape("M20 -50 L-32 9 L-5 9 L-18 50 L33 -13 L5 -13 Z", ("#fff7a8", "#ffc01e"), width=5)


def thunder(pen: Pen) -> None:
    pen.dot(0, 0, 48)
    bolt(pen.at(scale=0.88))


def arrow(pen: Pen) -> None:
    pen.even("M0 -44 L44 6 L18 6 L18 44 L0 44", colours.LACQUER, colours.WHITE, 7)


def arrow_down(pen: Pen) -> None:
    pen.even("M0 44 L44 -6 L18 -6 L18 -44 L0 -44", colours.JADE, colours.WHITE, 7)


def deck(pen: Pen) -> None:
    for shift in (-10, 0, 10):
        pen.at(shift, -shift / 2).shape(box(-30, -42, 30, 42, 8), colours.LACQUER, colours.PAPER, 4)
    taiji(pen.at(10, -5, 0.38))


def _item(pen: Pen) -> None:
    pen.dot(0, 0, 45)
    pen.dot(0, 0, 40, colours.WHITE)
    pen.dot(0, 0, 34, ("#62d080", "#1f9150"))


def _artifact(pen: Pen) -> None:
    pen.shape(polygon(4, 50), colours.WHITE, width=5)
    pen.wash(polygon(4, 39), ("#ffab3d", "#ea6a0c"))


def _bag(pen: Pen) -> None:
    outline = "M0 -36 L24 -41 L13 -19 C52 6 48 43 0 43"
    pen.even(outline, None, width=18)
    pen.even(outline, ("#e2a877", "#a5622f"), colours.WHITE, 7)
    pen.line("M-18 -19 L18 -19", colours.CINNABAR, 10)


def ghost(pen: Pen) -> None:
    pen.even("M0 -46 C46 -46 36 10 42 46 L25 34 L13 46 L0 34", colours.WHITE, width=5)
    pen.both.oval(14, -10, 7, 10, colours.INK, None)
    pen.dot(0, 12, 7)


def crown(pen: Pen) -> None:
    pen.even("M0 -40 L20 -4 L46 -28 L37 36 L0 36", colours.GILT, width=5)
    pen.dot(0, 14, 9, colours.CINNABAR)


def trophy(pen: Pen) -> None:
    """Draw a cup, since a crown already means a ghost king."""
    pen.both.line("M26 -32 C56 -38 50 0 20 4", colours.CINNABAR, 8)
    pen.even("M0 -44 L31 -44 Q33 8 7 16 L7 30 L26 36 L26 46 L0 46", colours.CINNABAR, width=5)
    pen.brush("M-17 -36 Q-18 -10 -8 2", colours.WHITE, 8)


def _hero(pen: Pen) -> None:
    taiji(pen.at(scale=0.85))


KIND_MARKS: dict[Kind, Drawing] = {
    Kind.ITEM: _item,
    Kind.ARTIFACT: _artifact,
    Kind.BAG: _bag,
    Kind.GHOST: ghost,
    Kind.KING: crown,
    Kind.HERO: _hero,
}
