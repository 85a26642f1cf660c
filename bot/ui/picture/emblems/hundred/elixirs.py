"""Draw the cards of the Elixir school."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import cloud, flame, sparkle, trigram
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen

_PATINA = ("#6cc4b0", "#1f6660")
_MERCURY = (c.WHITE, "#8494b4")


def elixir_furnace(pen: Pen) -> None:
    cloud(pen.both.at(30, -35, 0.3, -20), "#e8dcf8", c.INK, 4)
    pen.both.shape("M14 28 L27 24 Q33 36 28 44 L34 49 L21 49 Q23 38 14 34 Z", c.BRONZE)
    pen.even("M0 32 L6 32 L4 45 L7 50 L0 50", c.BRONZE)
    pen.both.cord("M30 12 C46 12 36 -8 45 -14", c.GOLD, 3.6)
    pen.even("M0 -14 L22 -14 C44 4 36 37 0 37", _PATINA)
    pen.even("M0 -39 Q10 -38 11 -30 Q22 -26 23 -14 L0 -14", _PATINA)
    pen.shape(box(-27, -17, 27, -10, 3), c.GILT)
    pen.cord("M-12 -30 L12 -30", c.GOLD, 1.8)
    pen.disc(0, -44, 6, c.GILT)
    for x in (-10, 0, 10):
        pen.dot(x, -23, 1.9)
    trigram(pen.both.at(25, 9, 0.1), 5, c.YELLOW)
    pen.disc(0, 12, 18, c.GILT)
    pen.disc(0, 12, 14.5, "#4a0a12")
    flame(pen.at(0, 11.5, 0.28), edge=None)


def quicksilver(pen: Pen) -> None:
    """A flask of cinnabar red pours out the metal that is roasted from cinnabar."""
    pen.shape(
        "M11 -12 C30 -10 26 12 29 24 C52 24 52 44 26 44 Q10 50 -4 44 C-24 42 -18 26 4 26 C22 26 18 4 8 -2 Z",
        _MERCURY,
    )
    pen.brush("M20 -2 Q24 10 23 22 M-6 34 Q4 29 16 32", c.WHITE, 3)
    pen.brush("M10 41 Q28 42 40 35", "#59647e", 2.6)
    flask = pen.at(-17, -20, 1, 112)
    flask.even("M0 -28 L7 -28 Q5 -20 10 -17 C32 -6 24 20 12 26 L0 26", c.LACQUER)
    flask.shape(box(-11, -33, 11, -27, 3), c.GILT)
    flask.shape(box(-13, 24, 13, 29, 2), c.GILT)
    flask.brush("M-10 -11 Q-21 0 -13 17", "#ffb8a0", 3)
    cloud(flask.at(2, 3, 0.24, -112), None, c.YELLOW, 6)
    for x, y, radius in ((-32, 35, 9), (-17, 19, 5), (40, 8, 6), (-43, 20, 3.6)):
        pen.disc(x, y, radius, _MERCURY)
        pen.dot(x - radius / 3, y - radius / 3, radius / 3.4, c.WHITE)
    sparkle(pen.at(35, -22, 0.22), c.WHITE, c.INK)


def nine_turn_pill(pen: Pen) -> None:
    """Nine rings circle the pill, one for each firing."""
    pen.dot(0, 0, 45, ("#3cb890", "#17664c"))
    rings = pen.around(9)
    rings.ring(0, -37, 10.5, c.INK, 6)
    rings.ring(0, -37, 10.5, c.YELLOW, 3.4)
    pen.disc(0, 0, 25, ("#ff7a48", "#b01c1c"))
    pen.line("M1 3 C-4 -2 -8 8 0 10 C12 12 14 -6 2 -8", c.YELLOW, 2)
    pen.brush("M-17 2 Q-17 -15 0 -17", c.WHITE, 4)
    sparkle(pen.at(15, -16, 0.22), c.WHITE, c.INK)


def lingzhi(pen: Pen) -> None:
    pen.both.brush("M2 47 Q18 30 34 34 M0 48 Q20 42 30 48", c.JADEITE, 6, c.INK)
    pen.cord("M2 38 Q20 34 27 18", "#8a3c22", 5)
    pen.cord("M0 45 C-14 26 6 16 -5 -6", "#8a3c22", 8)
    pen.brush("M-3 36 Q-7 28 -3 18", "#e09868", 2)
    _cap(pen.at(-6, -16, 1, -8))
    _cap(pen.at(29, 15, 0.46, 22))
    sparkle(pen.at(-31, 22, 0.18), c.YELLOW, c.INK)


def _cap(pen: Pen) -> None:
    outline = "M0 -30 Q14 -32 21 -23 C46 -26 50 12 26 15 Q10 20 0 10"
    pen.even(outline, (c.PAPER, c.YELLOW), width=1.8)
    for scale, fill in ((0.86, "#f08a2c"), (0.68, "#c9381f"), (0.42, c.BLOOD)):
        pen.at(0, 3 * (1 - scale), scale).even(outline, fill, c.BLOOD, 0.9)
    pen.brush("M-26 -2 Q-26 -14 -14 -13", "#ffe0c0", 2.6)
