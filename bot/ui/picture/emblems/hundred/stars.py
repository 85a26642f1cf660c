"""Draw the cards of the Star school."""

from itertools import pairwise

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import sparkle
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen

_DIPPER = ((-28, -14), (-17, -15), (-9, -7), (1, 1), (4, 16), (22, 16), (27, -2))
_WATER = "#7fd8f8"


def star_chart(pen: Pen) -> None:
    pen = pen.at(turn=-8)
    pen.even("M0 -31 L38 -34 L38 34 L0 31", c.PARCHMENT)
    pen.even("M0 -27 L36 -30 L36 30 L0 27", ("#2c4a9c", "#141c4c"), width=1)
    pen.both.cord("M41 -42 L41 42", c.GOLD, 4)
    pen.both.shape(box(35, -36, 47, 36, 3), c.LACQUER)
    for (x, y), (next_x, next_y) in pairwise((*_DIPPER, _DIPPER[3])):
        pen.line(f"M{x} {y} L{next_x} {next_y}", c.YELLOW, 1.6)
    for x, y in _DIPPER:
        pen.dot(x, y, 4.2, c.YELLOW)
        pen.dot(x, y, 2.2, c.WHITE)
    sparkle(pen.at(19, -18, 0.15))
    for x, y in ((-26, 6), (-16, 18), (-12, 7), (3, -19), (-28, 21)):
        pen.dot(x, y, 1.1, c.MIST)


def moon_blocks(pen: Pen) -> None:
    """One block lies round side up and the other flat side up, which is the god's yes."""
    crescent = "M8 -41 C-40 -36 -40 36 8 41 Q13 39 9 33 C2 16 2 -16 9 -33 Q13 -39 8 -41 Z"
    domed, flat = pen.at(-19, -4, 1, 12), pen.at(19, 4, 1, 12).flipped
    domed.shape(crescent, c.LACQUER, width=1.8)
    domed.brush("M-4 -32 Q-24 -18 -21 8", "#ffc4b0", 4.5)
    flat.at(-2, 3).shape(crescent, c.BLOOD, width=1.8)
    flat.shape(crescent, ("#ff9a70", "#e6482f"), width=1.8)
    flat.shape("M0 -32 C-30 -20 -30 20 0 32 C-5 14 -5 -14 0 -32 Z", None, c.PAPER, 1.2)
    sparkle(pen.at(scale=0.22), c.YELLOW, c.INK)


def water_clock(pen: Pen) -> None:
    """Each pot drips into the next, and the last one floats a marked rod."""
    pen.shape("M-47 -16 L-16 -16 L-16 15 L14 15 L14 47 L-47 47 Z", c.LACQUER)
    pen.line("M-41 -9 L-23 -9 L-23 22 L7 22 L7 41 L-41 41 Z", c.GOLD, 1.2)
    pen.line("M-33 33 L-33 14 M-33 33 L-4 33", c.GOLD, 1.2)
    pen.shape(box(33, -18, 41, 22, 1), c.BONE)
    pen.line("M33 -10 L38 -10 M33 -3 L38 -3 M33 4 L38 4 M33 11 L38 11", c.CINNABAR, 1.4)
    pen.at(37, -18).even("M0 -11 L7 0 L0 0", c.LACQUER)
    for step in range(3):
        pot = pen.at(-31 + 31 * step, -30 + 31 * step)
        pot.even("M0 -13 L17 -13 Q19 4 13 15 L0 15", c.GILT)
        pot.line("M-16 -2 Q0 3 16 -2 M-15 6 Q0 11 15 6", "#8a5522", 1.2)
        pot.oval(0, -13, 17, 5, _WATER)
    for x, y in ((-14, -27), (17, 4)):
        pen.at(x, y).cord("M0 0 Q11 -1 11 14", _WATER, 3.2)
