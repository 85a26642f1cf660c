"""Draw the cards of the Mask school, which come from Nuo rites and village plays."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import cloud
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth


def fangxiang_mask(pen: Pen) -> None:
    """The exorcist's mask has four golden eyes and a hood of bearskin."""
    pen.both.disc(29, -35, 11, "#5a3a2c")
    pen.both.dot(29, -35, 5.5, "#c9814a")
    pen.shape(polygon(36, 47, 41), ("#6a4632", "#2c1c1a"))
    pen.even("M0 -36 Q24 -38 31 -24 L30 16 Q26 44 0 46", c.LACQUER)
    pen.even("M0 -44 L7 -35 L0 -26", c.JADEITE, width=1.2)
    for y in (-17, 1):
        pen.both.at(15, y).shape("M-12 3 Q-8 -12 14 -9 Q14 10 -2 8 Z", c.INK)
        pen.both.disc(15, y - 1, 6.8, ("#fff6b0", c.GOLD))
        pen.both.dot(14.5, y - 1, 2.6)
    pen.both.line("M19 14 C28 11 28 22 22 20", c.YELLOW, 1.4)
    fanged_mouth(pen.at(0, 30))
    pen.even("M0 4 L3 10 C12 12 9 21 3 19 L0 21", c.GILT, width=1.2)


def nuo_gong(pen: Pen) -> None:
    gong = pen.at(-6, 7)
    gong.both.cord("M16 -32 L7 -49", c.CINNABAR, 2.2)
    gong.cord("M-14 -50 L14 -50", "#a95c2c", 5)
    gong.disc(0, 0, 39, c.BRONZE)
    gong.disc(0, 0, 33, ("#ffe58a", "#e0a030"))
    gong.ring(0, 0, 24, c.OLD_GOLD, 1.1)
    gong.around(12).dot(0, -28.5, 1.2, c.OLD_GOLD)
    gong.disc(0, 0, 13, ("#c98a34", "#fff0a8"))
    gong.brush("M-21 -2 Q-19 -18 -3 -21", c.WHITE, 3.4)
    beater = pen.at(19, 20, 1, -46)
    beater.cord("M0 0 L0 38", "#a95c2c", 4.2)
    beater.even("M0 6 L5 6 L9 17 L3 14 L0 18", c.LACQUER, width=1.2)
    beater.disc(0, 0, 10, c.LACQUER)
    beater.brush("M-6 1 Q-6 -6 1 -6", "#ffb8a0", 2)


def mountain_axe(pen: Pen) -> None:
    """The axe stands over the peak that it has split."""
    pen.at(21, 48).both.shape("M1 0 L5 -9 L1 -15 L8 -29 L16 -15 L19 -18 L28 0 Z", c.JADEITE)
    axe = pen.at(-13, -1, 1, 20)
    axe.cord("M0 -42 L0 47", c.CINNABAR, 6)
    axe.line("M-3 22 L3 25 M-3 29 L3 32 M-3 36 L3 39", c.YELLOW, 1.6)
    axe.disc(0, 48, 5, c.GILT)
    axe.even("M0 -54 L5 -42 L0 -38", c.GILT)
    axe.shape("M-4 -32 L-22 -24 L-4 -16 Z", c.STEEL)
    axe.shape("M4 -34 Q20 -32 27 -52 C54 -38 54 -8 29 6 Q22 -14 4 -13 Z", ("#b4c2d8", "#5f6f8e"))
    axe.shape("M27 -52 C54 -38 54 -8 29 6 L26 -1 C43 -14 43 -32 24 -45 Z", c.WHITE, width=1)
    cloud(axe.at(21, -22, 0.23), c.YELLOW, c.INK, 3.5)
    axe.shape(box(-6.5, -37, 6.5, -10, 2), c.GILT)
    axe.disc(0, -24, 3, c.JADEITE)


def shadow_puppet(pen: Pen) -> None:
    """A jointed leather figure dances on its rods before a lit screen."""
    pen.shape(box(-42, -46, 42, 38, 4), c.WOOD)
    pen.shape(box(-37, -41, 37, 33, 2), ("#fffbe0", "#ffd878"), width=1)
    limbs = "M-4 -10 L-17 -5 L-27 -17 M5 -10 L17 -13 L27 -2 M-4 12 L-15 17 L-13 28 M5 12 L12 20 L21 26"
    shadow = pen.at(5, 1)
    shadow.line(limbs, "#dcb068", 7)
    shadow.dot(0, -24, 11, "#dcb068")
    pen.cord(limbs, c.JADE, 5)
    pen.shape("M-10 26 L-10 31 L-22 31 L-23 26 Z M18 26 L23 22 L29 28 L23 32 Z", c.INK)
    pen.even("M0 -15 L9 -13 L6 2 L14 15 Q7 19 0 19", c.LACQUER)
    pen.cord("M-6 2 L6 2", c.YELLOW, 2.2)
    pen.both.line("M0 6 L0 15 M4 6 L7 14", c.YELLOW, 1.1)
    pen.shape("M-7 -31 L-12 -22 L-8 -21 Q-8 -13 1 -15 L7 -21 L6 -31 Z", c.WHITE, width=1.2)
    pen.shape("M-9 -30 Q-4 -41 5 -37 Q12 -30 8 -18 L2 -21 L1 -28 Z", c.SOOT, width=1.2)
    pen.brush("M3 -35 Q18 -44 27 -26", c.CINNABAR, 3.6)
    pen.disc(-3, -35, 2.8, c.GILT)
    pen.brush("M-7 -25 L0 -26.5", c.INK, 2)
    pen.cord("M-27 -17 L-31 50 M27 -2 L35 50", "#a95c2c", 0.9)
    for x, y in ((-27, -17), (-17, -5), (17, -13), (27, -2), (-15, 17), (12, 20)):
        pen.disc(x, y, 2.2, c.YELLOW)
