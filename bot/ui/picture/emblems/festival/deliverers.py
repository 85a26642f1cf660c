"""Draw the gods and saints who pardon, feed and guide the dead."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import lotus
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fierce_face, gentle_face, gentle_head, head, robe


def _scholars_beard(pen: Pen) -> None:
    pen.both.brush("M3 -8 Q9 -12 16 -10 M0.5 9 Q8 7 11 20", c.INK, 2.2)
    pen.brush("M0 16 Q-1 28 1 40", c.INK, 8)


def earth_official(pen: Pen) -> None:
    """The festival is his birthday. He wears the earth's yellow, and holds the scroll of pardons."""
    robe(pen, c.TALISMAN, c.CINNABAR)
    gentle_head(pen)
    _scholars_beard(pen)
    pen.even("M0 -42 L13 -42 L17 -21 Q8 -24 0 -23", c.GILT)
    pen.disc(0, -31, 3.6, c.JADEITE)
    pen.even("M0 -48 L26 -48 L31 -41 L0 -41", c.SOOT)
    for x in (22, 29):
        for y in (-37, -31, -25, -19):
            pen.both.disc(x, y, 2.1, c.CINNABAR)
    scroll = pen.at(-33, 16, 1, -8)
    scroll.shape(box(-9, -18, 9, 18), c.WHITE)
    scroll.line("M-3.5 -12 L-3.5 6 M3.5 -12 L3.5 12", c.CINNABAR, 1.8)
    scroll.cord("M-11 -18 L11 -18 M-11 18 L11 18", "#a95c2c", 2.6)


def taiyi(pen: Pen) -> None:
    """The god who answers every cry rises from a lotus, in a halo of nine lights."""
    pen.disc(0, -10, 36, ("#d9fff4", "#6cc8c0"), "#17543f")
    for light in range(9):
        pen.at(0, -10, 1, (light - 4) * 27).disc(0, -36, 4.2, c.FLAME)
    robe(pen, ("#4fc0b0", "#1c6a78"), c.GOLD)
    gentle_head(pen)
    _scholars_beard(pen)
    pen.dot(0, -13, 1.8, c.CINNABAR)
    pen.even("M0 -42 L5 -34 L12 -37 L9 -26 L0 -26", c.GILT, width=1.2)
    lotus(pen.both.at(24, 46, 0.42, -14))


def mulian(pen: Pen) -> None:
    """The monk who went down for his mother holds the ringed staff that broke the gate."""
    robe(pen, ("#f7a541", "#d2621c"), c.PAPER)
    pen.shape("M14 17 Q32 20 38 30 Q24 48 -8 47 Z", c.LACQUER)
    pen.line("M20 22 L32 35 M10 31 L21 43 M28 23 L6 46", c.YELLOW, 1.2)
    pen.both.oval(19, 5, 3.4, 9, c.SKIN)
    pen.even("M0 -33 C26 -33 21 2 15 11 Q8 21 0 21", c.SKIN)
    pen.even("M0 -32 C14 -32 19 -24 19 -13 Q12 -21 0 -20", "#7a8aa844", None)
    gentle_face(pen)
    pen.both.brush("M3 -9 Q9 -12 15 -8", c.INK, 2)
    for x in (-5, 0, 5):
        pen.dot(x, -25, 1.1, c.BLOOD)
    staff = pen.at(-34, -16, 1, -4)
    staff.cord("M0 -26 L0 52", "#a95c2c", 2.6)
    staff.both.cord("M0 -24 C16 -20 13 -2 0 -2", c.GOLD, 2)
    staff.both.ring(9, 0, 4.4, c.OLD_GOLD, 1.6)
    staff.disc(0, -28, 3, c.GILT)


def city_god(pen: Pen) -> None:
    """The magistrate of the dead wears the town's wall for a crown."""
    robe(pen, c.PINE, c.GOLD)
    pen.both.cord("M16 -23 L34 -25", "#2c2433", 2)
    pen.both.shape(box(29, -31, 47, -19, 4), c.GILT)
    head(pen, ("#ea7c60", "#b8402e"), 20)
    pen.even("M0 12 Q14 12 20 2 C24 26 12 40 0 49", c.SOOT)
    pen.both.brush("M4 24 L3 40 M11 21 L9 33", "#7a7088", 1.2)
    fierce_face(pen, "#cf5a40")
    pen.even("M0 -44 L4 -44 L4 -38 L9 -38 L9 -44 L20 -44 L22 -16 Q10 -20 0 -19", ("#c4ccd4", "#6f7c8e"))
    pen.line("M-20 -33 L20 -33 M-21 -26 L21 -26", "#46596b", 0.9)
    pen.even("M0 -33 Q7 -33 7 -20 L0 -20", c.LACQUER, width=1.2)


def sa_shoujian(pen: Pen) -> None:
    """The thunder master and healer holds his fan of five lights."""
    icons.bolt(pen.at(33, -18, 0.42))
    robe(pen, c.INDIGO, c.WHITE)
    pen.oval(0, -35, 8, 9, c.SOOT)
    gentle_head(pen, ("#6f7688", "#3d3444"))
    pen.shape("M-13 -42 Q0 -30 13 -42 Q11 -26 0 -26 Q-11 -26 -13 -42 Z", c.JADEITE, width=1.2)
    pen.both.brush("M2 -7 Q10 -12 19 -12 M0.5 9 Q10 6 14 18", c.INK, 3)
    pen.even("M0 17 L7 17 Q7 28 0 35", "#4a4458", width=1)
    fan = pen.at(-29, 22, 1, -8)
    fan.cord("M0 0 L0 18", "#a95c2c", 2.6)
    for light, colour in enumerate((c.CINNABAR, c.GOLD, c.WHITE, c.JADE, c.AZURE)):
        fan.at(turn=15 * light - 30).even("M0 -38 C9 -32 5 -14 0 0", colour, width=1)
    fan.disc(0, 0, 3.6, c.GILT)
