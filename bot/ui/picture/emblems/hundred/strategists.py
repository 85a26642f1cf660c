"""Draw the three heroes that Hundred Ghosts adds."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, taiji
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import gentle_face, gentle_head, head, robe
from bot.ui.picture.emblems.items import gourd

_SILK = ("#5c6ca8", "#262c5c")


def zhuge_liang(pen: Pen) -> None:
    """He wears the ribbed silk cap, and holds his fan of crane feathers."""
    pen.both.brush("M17 -28 Q30 -10 27 16", _SILK, 6, c.INK)
    robe(pen, ("#5cb8b0", "#1f6670"), c.WHITE)
    gentle_head(pen, half_width=17)
    pen.both.brush("M3 -8 Q9 -12 17 -11", c.INK, 2.2)
    pen.both.brush("M0.5 9 Q8 7 12 17", c.INK, 2.4)
    pen.brush("M0 16 Q0 26 0 38", c.INK, 6)
    pen.even("M0 -49 Q8 -51 11 -46 Q20 -47 21 -38 Q26 -32 20 -18 Q10 -23 0 -22", _SILK)
    pen.both.line("M4 -48 L3.5 -25 M11 -45 L10 -24 M19 -38 L16 -23", c.GOLD, 1.3)
    taiji(pen.at(0, -27, 0.1))
    fan = pen.at(27, 35, 1, 14)
    fan.cord("M0 0 L0 13", "#a95c2c", 3)
    for turn, scale in ((36, 0.8), (19, 0.95), (0, 1.05)):
        feather = fan.both.at(0, 0, scale, turn)
        feather.even("M0 -38 C11 -30 7 -12 0 0", c.WHITE, width=1.2)
        feather.even("M0 -38 Q5 -34 6 -29 L0 -31", "#3d3444", None)
    fan.disc(0, -2, 4.6, c.GILT)


def jiang_ziya(pen: Pen) -> None:
    """The old angler sits under a bamboo hat, and a fish leaps at his straight hook."""
    pen.cord("M20 42 L44 -46", "#a8c860", 2.2)
    robe(pen, ("#ffb84c", "#d07420"), c.BLOOD)
    head(pen)
    gentle_face(pen)
    pen.even("M0 16 Q12 16 18 2 C24 22 10 40 0 51", c.WHITE_HAIR, width=1.2)
    pen.both.brush("M4 23 Q5 32 2 42 M12 19 Q12 27 9 33", "#9aa3b8", 1)
    pen.both.brush("M0 9 Q10 7 15 22 M2 -8 Q14 -14 23 -2", c.WHITE, 4.2, "#6f7688")
    pen.even("M0 -46 Q18 -28 38 -19 Q20 -13 0 -16", c.STRAW)
    pen.both.line("M0 -45 L7 -17 M0 -45 L21 -17 M0 -29 Q10 -28 18 -30", c.OLD_GOLD, 1)
    pen.disc(0, -45, 3, c.CINNABAR)
    pen.line("M44 -46 L45 -4", c.MIST, 1.1)
    pen.cord("M45 -4 L45 7", c.YELLOW, 1.4)
    fish = pen.at(40, 25, 1, 14)
    fish.even("M0 8 L8 22 L0 18", c.FLAME, width=1.2)
    fish.even("M0 -14 C11 -8 8 6 0 14", c.LACQUER, width=1.2)
    fish.line("M-5 -2 Q0 2 5 -2 M-4 3 Q0 7 4 3", c.YELLOW, 0.9)
    fish.disc(-1, -7, 2, c.WHITE)


def lu_ya(pen: Pen) -> None:
    """The spirit of fire carries a gourd, from which a winged blade rises on a beam."""
    for turn in (84, 44, 0):
        flame(pen.at(-4, -6).both.at(turn=turn).at(0, -26, 0.38), ("#fff08c", "#ff8a1e"), c.WHITE)
    man = pen.at(-4)
    robe(man, c.LACQUER, c.YELLOW)
    man.disc(0, -33, 6.5, c.SOOT)
    gentle_head(man)
    man.both.brush("M2 -7 Q10 -10 19 -16", c.BLOOD, 3.4)
    man.both.brush("M0.5 9 Q9 6 17 13", c.INK, 2.8)
    man.brush("M0 16 Q3 24 -2 34", c.INK, 7)
    man.even("M0 -17 Q4 -11 0 -9", c.CINNABAR, None)
    pen.at(35).even("M0 -26 L6 -26 L2 10 L0 10", (c.WHITE, "#b8f0ff"), "#3fb9c9", 0.8)
    blade = pen.at(35, -30)
    blade.both.shape("M2 2 Q6 -8 15 -8 Q13 4 2 7 Z", c.WHITE, width=1.1)
    blade.even("M0 -20 L4.5 -8 L3.5 8 L0 10", c.STEEL, width=1.2)
    gourd(pen.at(33, 25, 0.46))
