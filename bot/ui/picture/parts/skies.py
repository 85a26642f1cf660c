"""A poster's sky is a red dawn with lanterns for a win, and a cold night with ghost fires for a loss."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import cloud, flame, lantern, sparkle, talisman_strip
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import WIDTH
from bot.ui.picture.parts.plates import DARK, LIT, PlateFinish

_HEIGHT = 600
_HORIZON = 260


class Mood(NamedTuple):
    sky: str
    decorate: Callable[[Pen], None]
    ground: str
    headline: str
    text: str
    plain: PlateFinish
    bright: PlateFinish


@cached_tile
def sky(mood: Mood) -> Image.Image:
    """The sky fades into the poster's ground at its foot."""
    picture, sketch = Image.new("RGB", (WIDTH, _HEIGHT), mood.sky), Sketch(WIDTH, _HEIGHT)
    mood.decorate(sketch.pen)
    ornaments = sketch.finish()
    picture.paste(ornaments, mask=ornaments)
    fade = Image.linear_gradient("L").resize((WIDTH, _HEIGHT - _HORIZON))
    picture.paste(mood.ground, (0, _HORIZON), fade)
    return picture


def _dawn(pen: Pen) -> None:
    middle = pen.at(WIDTH / 2)
    middle.at(0, 430, turn=10).around(18).wash("M0 0 L-62 -720 L62 -720 Z", "#cf3a20")
    middle.both.line("M480 6 Q380 44 270 2", colours.GOLD, 3)
    middle.both.line("M428 20 L428 60 M338 20 L338 34", colours.GOLD, 3)
    lantern(middle.both.at(428, 92, 0.95), colours.TALISMAN)
    lantern(middle.both.at(338, 56, 0.62), colours.TALISMAN)
    talisman_strip(middle.both.at(440, 250, 0.62, 22))
    for x, y, scale in ((385, 290, 0.3), (455, 176, 0.22), (286, 84, 0.18), (462, 330, 0.16)):
        sparkle(middle.both.at(x, y, scale), "#ffe58a")


def _night(pen: Pen) -> None:
    pen.dot(884, 56, 62, "#cfe6f01c")
    pen.dot(884, 56, 44, ("#eef7f6", "#9db8cc"))
    for x, y, scale in ((846, 74, 0.8), (92, 62, 1.25)):
        cloud(pen.at(x, y, scale), "#1f294b", "#4a5888")
    for x, y, scale in ((440, 200, 0.56), (408, 258, 0.3)):
        flame(pen.at(WIDTH / 2).both.at(x, y, scale), colours.GHOST_FIRE, colours.WHITE, None)


TRIUMPH = Mood(
    "#b3211c",
    _dawn,
    "#4a0d14",
    "#ffe58a",
    colours.WHITE,
    PlateFinish("#2e080e", "#a85a2c", colours.PAPER),
    LIT,
)
DEFEAT = Mood(
    "#212c52",
    _night,
    "#0d1120",
    "#d9fff4",
    colours.MIST,
    DARK,
    PlateFinish("#c9d6ee", "#566188", colours.INK),
)
