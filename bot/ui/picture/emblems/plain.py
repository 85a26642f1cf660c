"""Emblems for cards that name none we know."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, spell, tassel
from bot.ui.picture.art.pen import Pen


def pendant(pen: Pen) -> None:
    disc = pen.at(0, -6)
    disc.disc(0, 0, 31, c.JADEITE)
    disc.around(10).line("M-3 -19 C-4 -28 6 -26 2 -21", "#17543f", 1.3)
    disc.disc(0, 0, 11, "#cfe6c4")
    pen.cord("M0 -49 L0 -17 M0 5 L0 28", c.CINNABAR, 2.2)
    tassel(pen.at(0, 26))


def command_token(pen: Pen) -> None:
    pen.even("M0 -48 Q22 -46 25 -26 L20 45 L0 45", c.LACQUER)
    pen.even("M0 -43 Q18 -41 20.5 -26 L16 41 L0 41", None, c.GOLD, 1)
    spell(pen.at(0, 2, 0.8), c.YELLOW)


def shade(pen: Pen) -> None:
    flame(pen.both.at(37, -14, 0.24), c.GHOST_FIRE, c.WHITE, None)
    icons.ghost(pen.at(scale=0.72))
