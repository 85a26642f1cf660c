"""Draw the lights that show the dead their way."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, lantern, lotus, sparkle, spell, waves
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen


def _floating(pen: Pen) -> None:
    pen.shape(box(-26, 16, 26, 23, 2), c.WOOD)
    pen.shape("M-22 -24 L22 -24 L18 17 L-18 17 Z", ("#fffbe0", "#ffb63c"))
    pen.dot(0, 0, 15, "#ffffff77")
    flame(pen.at(0, 0, 0.26), edge=None)
    pen.both.cord("M22 -29 L18 16", c.CINNABAR, 2.2)
    pen.cord("M-24 -24 L24 -24", c.CINNABAR, 2.2)


def river_lantern(pen: Pen) -> None:
    pen.disc(0, 0, 47, ("#1b2458", "#3a6cb8"))
    pen.dot(0, -6, 36, "#ffd45a30")
    for x, y in ((-34, 2), (34, -4)):
        _floating(pen.at(x, y, 0.3))
    _floating(pen.at(0, -6, 1, -4))
    waves(pen.at(0, 26, 0.9))


def lotus_lantern(pen: Pen) -> None:
    pen.dot(0, -18, 28, "#ffd45a77")
    pen.oval(0, 30, 44, 12, c.PINE)
    pen.both.line("M0 30 L38 34 M0 30 L18 40", "#a5e6bd", 0.9)
    pen.shape(box(-5, -16, 5, 10), c.LACQUER)
    flame(pen.at(1, -31, 0.36))
    lotus(pen.at(0, 31, 0.96))
    for x, y, scale in ((-27, -30, 0.13), (29, -24, 0.1)):
        sparkle(pen.at(x, y, scale), c.ORANGE)


def lantern_pole(pen: Pen) -> None:
    """The bamboo keeps its leaves. The taller it stands, the farther the guests come from."""
    pen.cord("M-8 48 Q-14 -10 -4 -44", "#5cae62", 5)
    for x, y in ((-9.5, 32), (-10.5, 12), (-10, -8)):
        pen.cord(f"M{x - 3} {y} L{x + 3} {y}", "#c8ecb0", 1.2)
    pen.brush("M-4 -42 Q-16 -52 -28 -46 M-4 -42 Q6 -54 20 -48 M-5 -40 Q-16 -40 -22 -32", c.JADE, 6, c.INK)
    pen.cord("M-32 -22 L30 -34", "#a95c2c", 2.4)
    pen.line("M22 -32 L22 30 M-29 -22 L-29 0")
    lantern(pen.at(-29, 3, 0.33))
    for y, scale in ((-11, 0.42), (24, 0.36)):
        lantern(pen.at(22, y, scale))


def boat(pen: Pen) -> None:
    """The paper boat has a dragon's prow, and a charm for a sail."""
    pen.cord("M6 14 L6 -48", "#a95c2c", 2)
    pen.shape("M-12 -42 L24 -46 Q34 -20 28 4 L-14 4 Q-6 -20 -12 -42 Z", (c.WHITE, "#f3dcae"))
    spell(pen.at(9, -20, 0.46))
    pen.line("M36 6 Q40 -14 43 -22", c.INK, 1.6)
    lantern(pen.at(42, -16, 0.17))
    pen.shape(
        "M-40 -8 L-29 -8 Q-28 10 -14 11 L26 11 Q38 9 46 0 Q44 34 16 36 L-16 36 Q-42 32 -40 -8 Z", c.LACQUER
    )
    pen.line("M-34 8 Q-30 19 -14 19 L26 19 Q34 18 39 13", c.YELLOW, 2.2)
    pen.brush("M-30 -17 Q-24 -24 -23 -33", c.BONE, 4, c.INK)
    pen.shape("M-50 -14 L-42 -15 Q-34 -25 -26 -16 Q-22 -4 -34 -2 L-48 -3 L-42 -8 L-50 -8 Z", c.GILT)
    pen.dot(-35, -14, 2)
    waves(pen.at(0, 36))
