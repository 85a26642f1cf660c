"""Draw the six heroes, each with the attributes that folk prints give them."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import taiji, tassel
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fierce_face, gentle_face, gentle_head, head, ingot, robe
from bot.ui.picture.emblems.items import gourd


def zhong_kui(pen: Pen) -> None:
    """The demon queller has a judge's winged cap, a bristling beard, and a bat for luck."""
    robe(pen, c.LACQUER, c.BLOOD)
    pen.both.shape("M14 -26 C28 -36 48 -34 47 -23 C44 -14 28 -18 14 -22 Z", c.SOOT)
    head(pen, ("#f0a478", "#cf6c48"), 20)
    pen.even(
        "M0 12 Q14 12 20 -3 L31 -2 L26 4 L35 10 L27 13 L33 23 L23 23 L25 34 L15 31 L13 42 L6 37 L0 47", c.SOOT
    )
    pen.both.brush("M6 24 L9 34 M14 20 L20 28 M20 13 L27 18", "#7a7088", 1.2)
    fierce_face(pen, "#d9744e")
    pen.even("M0 -47 Q15 -47 15 -32 Q23 -28 22 -15 Q10 -20 0 -19", c.SOOT)
    pen.line("M-21 -19 Q0 -26 21 -19", c.GOLD, 2)
    pen.at(0, -34, 0.8).even("M0 -2 L2 -5 L3 -1 Q8 -8 15 -3 Q11 -2 11 2 Q7 0 6 4 Q3 2 0 7", "#f0503c", None)


def zhang_daoling(pen: Pen) -> None:
    """The first Celestial Master wears a lotus crown and purple robes, and holds his sword upright."""
    robe(pen, c.PLUM, c.GOLD)
    taiji(pen.at(-24, 31, 0.13))
    gentle_head(pen)
    pen.both.brush("M2 -7 Q10 -10 19 -16", c.INK, 3.8)
    pen.even("M0 16 Q12 16 18 2 Q23 18 13 27 Q8 40 0 47", c.SOOT)
    pen.both.brush("M0 9 Q9 7 14 19", c.INK, 3.2)
    pen.oval(0, -13, 1.3, 2.8, c.CINNABAR, None)
    pen.cord("M-20 -33 L20 -33", "#7fd0a0", 1.6)
    for turn in (42, 0):
        pen.both.at(0, -26, 1, turn).even("M0 -23 C10 -15 9 -4 0 0", c.GILT, width=1.2)
    pen.disc(0, -35, 2.8, c.CINNABAR)
    sword = pen.at(33, 18, 1, 6)
    sword.even("M0 -56 L4 -48 L4 0 L0 0", c.STEEL, width=1.2)
    sword.shape(box(-2.4, 0, 2.4, 18), c.LACQUER, width=1.2)
    sword.even("M0 -3 L9 -5 Q9 3 0 3", c.GILT, width=1.2)
    sword.oval(0, 10, 5.5, 5, c.SKIN)


def lu_dongbin(pen: Pen) -> None:
    """The scholar swordsman has a pleated cap with ribbons, three wisps of beard and a sword on his back."""
    sword = pen.at(22, 6, 1, 26)
    sword.shape(box(-4, -18, 4, 24), c.PINE)
    sword.shape(box(-2.6, -38, 2.6, -18), c.WOOD)
    sword.even("M0 -21 L10 -23 Q9 -14 0 -15", c.GILT, width=1.2)
    sword.disc(0, -39, 4, c.GILT)
    tassel(pen.at(43, -27, 0.85, -6))
    pen.brush("M-16 -26 C-40 -28 -26 -4 -46 2 M-16 -22 C-30 -14 -22 6 -36 16", c.INDIGO, 6, c.INK)
    robe(pen, (c.WHITE, "#c9dcec"), c.AZURE)
    gentle_head(pen, half_width=17)
    pen.both.brush("M3 -8 Q9 -12 16 -10", c.INK, 2)
    pen.both.brush("M0.5 9 Q8 7 10 21 M16 4 Q18 18 14 32", c.INK, 2.2)
    pen.brush("M0 16 Q-1 30 1 44", c.INK, 7)
    pen.even("M0 -47 L15 -44 Q22 -40 18 -33 L20 -17 Q10 -22 0 -21", c.INDIGO)
    pen.both.line("M4 -45 L4 -30 M10 -44 L11 -29", "#a9cbf5", 1)
    pen.shape(box(-4.5, -29, 4.5, -22, 1.5), c.JADEITE, width=1)


def ge_hong(pen: Pen) -> None:
    """The old alchemist has his gourd of elixir and a sprig of sweet wormwood."""
    pen.line("M-30 30 Q-38 6 -34 -18", "#17543f", 1.6)
    for y in (-14, -3, 8):
        pen.at(-35, y).both.brush("M0 4 Q6 0 9 -8", c.JADE, 5, "#17543f")
    robe(pen, c.PINE, c.PAPER)
    pen.oval(0, -34, 8, 10, c.WHITE_HAIR)
    pen.cord("M-14 -36 L14 -33", "#a95c2c", 1.8)
    head(pen)
    pen.both.shape("M9 -25 C22 -22 23 -8 19 0 Q17 -14 9 -25 Z", c.WHITE_HAIR, width=1.1)
    pen.shape(box(-7, -30, 7, -25, 2), c.CINNABAR, width=1)
    pen.line("M-7 -19 Q0 -21 7 -19 M-6 -15.5 Q0 -17.5 6 -15.5", "#b97c56", 0.9)
    pen.both.dot(11, 4, 4.5, c.BLUSH)
    pen.both.brush("M4 -2 Q8 -6 13 -2", c.INK, 1.9)
    pen.both.brush("M2 -9 C12 -16 20 -8 23 5", c.WHITE, 4.2, "#6f7688")
    pen.even("M0 9 Q12 10 17 6 C20 26 8 38 0 50", c.WHITE_HAIR, width=1.2)
    pen.both.brush("M4 21 Q5 30 2 40 M11 18 Q11 26 8 32", "#9aa3b8", 1)
    pen.oval(0, 14, 3.6, 2.2, c.CINNABAR, None)
    pen.both.brush("M0 9 Q9 8 13 21", c.WHITE, 4.5, "#6f7688")
    pen.line("M-3 4.5 Q0 7.5 3 4.5", "#9a5a3a", 1.1)
    gourd(pen.at(32, 20, 0.44))


def zhao_gongming(pen: Pen) -> None:
    """The marshal of wealth has a gold helmet, an iron rod and an ingot."""
    pen.cord("M-31 32 L-41 -26", "#6f7688", 3.6)
    for step in range(6):
        pen.oval(-41 + step * 1.4, -25 + step * 8, 3.8, 1.7, c.GILT)
    robe(pen, ("#3a4668", "#1b2036"), c.CINNABAR)
    pen.both.shape("M17 20 Q34 16 41 28 Q32 38 20 34 Z", c.GILT)
    pen.both.shape("M16 -22 L31 -29 Q27 -20 32 -16 Q26 -12 28 4 L19 6 Z", c.LACQUER)
    head(pen, ("#e2b070", "#b57a40"), 20)
    pen.even("M0 12 Q14 12 20 2 C26 22 12 36 0 39", c.SOOT)
    fierce_face(pen, "#c48a4c")
    pen.even("M0 -40 C16 -40 25 -28 23 -13 Q12 -21 0 -15", c.GILT)
    pen.both.line("M7 -24 C10 -34 20 -26 15 -23", "#8a5522", 1.2)
    pen.disc(0, -26, 4.4, c.JADEITE)
    for x, y in ((17, -38), (0, -45)):
        pen.both.disc(x, y, 4.8, c.LACQUER)
    ingot(pen.at(27, 34, 0.55, -10))


def he_xiangu(pen: Pen) -> None:
    """The lady among the Eight Immortals has looped hair and a lotus."""
    pen.brush("M-22 30 C-54 20 -26 -4 -44 -20", c.JADEITE, 6, c.INK)
    pen.even("M0 -26 C26 -26 22 6 25 26 L0 26", c.SOOT)
    robe(pen, ("#ffc4d0", "#e87894"), c.WHITE)
    pen.both.cord("M2 -28 C-2 -52 26 -50 9 -28", "#2c2433", 4.6)
    pen.even("M0 -24 C22 -24 19 2 14 10 Q6 20 0 20", ("#fff2e2", "#fbd3b6"))
    gentle_face(pen)
    pen.even("M0 -31 C20 -31 24 -14 18 2 Q15 -14 0 -20", c.SOOT)
    pen.both.brush("M3.5 -8.5 Q9 -11.5 14 -8.5", c.INK, 1.2)
    pen.even("M0 -16 Q3 -12 0 -10", c.CINNABAR, None)
    pen.even("M0 -36 L4 -31 L11 -31 Q7 -25 0 -26", c.GILT, width=1)
    pen.both.disc(18, 10, 2, c.JADEITE)
    flower = pen.at(-17, -22)
    flower.around(5).dot(0, -3.4, 2.8, "#ff8fa8")
    flower.dot(0, 0, 1.7, c.YELLOW)
    pen.cord("M22 42 Q34 30 34 8", c.JADE, 1.6)
    for turn in (68, 34, 0):
        pen.at(34, 9).both.at(turn=turn).even(f"M0 {turn / 14 - 20} C8 -13 7 -3 0 0", "#ffa9bd", c.BLOOD, 1)
