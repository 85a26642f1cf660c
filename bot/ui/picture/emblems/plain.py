"""A card that names no known emblem gets one of these."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, spell, taiji, tassel
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, gentle_head, glaring_eyes, horn, pointed_ears, robe


def any_item(pen: Pen) -> None:
    disc = pen.at(0, -6)
    disc.disc(0, 0, 31, c.JADEITE)
    disc.around(10).line("M-3 -19 C-4 -28 6 -26 2 -21", "#17543f", 1.3)
    disc.disc(0, 0, 11, "#cfe6c4")
    pen.cord("M0 -49 L0 -17 M0 5 L0 28", c.CINNABAR, 2.2)
    tassel(pen.at(0, 26))


def any_artifact(pen: Pen) -> None:
    pen.even("M0 -48 Q22 -46 25 -26 L20 45 L0 45", c.LACQUER)
    pen.even("M0 -43 Q18 -41 20.5 -26 L16 41 L0 41", None, c.GOLD, 1)
    spell(pen.at(0, 2, 0.8), c.YELLOW)


def any_ghost(pen: Pen) -> None:
    flame(pen.both.at(37, -14, 0.24), c.GHOST_FIRE, c.WHITE, None)
    icons.ghost(pen.at(scale=0.72))


def any_king(pen: Pen) -> None:
    skin = ("#a9a2c4", "#585078")
    horn(pen.both.at(25, -14, 1.2, 28))
    pointed_ears(pen.at(0, 6), 25, skin)
    pen.oval(0, 10, 29, 34, skin)
    pen.even("M0 -46 L9 -28 L22 -38 L24 -12 Q12 -16 0 -14", c.GILT)
    pen.disc(0, -23, 4, c.CINNABAR)
    glaring_eyes(pen.at(0, 2), 13, scale=1.15)
    fanged_mouth(pen.at(0, 26))


def any_hero(pen: Pen) -> None:
    robe(pen, c.TALISMAN, c.INK)
    pen.disc(0, -35, 8, c.SOOT)
    pen.cord("M-16 -35 L16 -35", c.GOLD, 1.8)
    gentle_head(pen)
    pen.both.brush("M3 -8 Q9 -12 16 -10", c.INK, 2.4)
    taiji(pen.at(0, -24, 0.1))
