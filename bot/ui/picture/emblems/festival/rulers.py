"""Draw the festival's four kings as the opera paints them."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, lotus
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, horn, pointed_ears, round_eyes


def burning_face(pen: Pen) -> None:
    """The paper giant who keeps order at the feast is blue and aflame, with Guanyin on his crown."""
    skin = ("#58b4f0", "#1c4ea0")
    for x, y, scale, turn in ((33, 26, 0.34, 60), (36, 0, 0.38, 36), (26, -25, 0.44, 20)):
        flame(pen.both.at(x, y, scale, turn), ("#fff08c", "#ff7a1e"), c.WHITE)
    pen.even("M0 -22 C24 -24 30 -8 28 8 C32 28 16 42 0 42", skin)
    pen.both.brush("M3 -2 Q10 -16 27 -14 M16 14 Q28 10 24 24", c.FLAME, 7, c.INK)
    round_eyes(pen.at(0, 2), 13, 6.6)
    fanged_mouth(pen.at(0, 25))
    pen.shape("M-5 29 L5 29 Q8 44 0 53 Q-8 44 -5 29 Z", c.LACQUER, width=1.1)
    pen.even("M0 4 L3 9 C11 12 8 18 3 16 L0 18", c.GILT, width=1.1)
    pen.even("M0 -54 Q16 -44 14 -29 L26 -30 L24 -18 Q10 -22 0 -16", c.GILT)
    pen.even("M0 -44 C7 -44 4 -36 8 -24 L0 -24", c.WHITE, width=0.9)
    pen.dot(0, -38.5, 2.6, "#f2bf94")
    lotus(pen.at(0, -18, 0.22))


def xuhao(pen: Pen) -> None:
    """The thief of joy has an ox's nose and an iron fan."""
    skin = ("#c49ae0", "#63348e")
    for turn in (78, 52, 26, 0):
        pen.both.at(0, 8, 1, turn).even("M0 -55 L11 -47 L0 0", c.STEEL, width=1.2)
    horn(pen.both.at(19, -18, 1.1, 34), c.GILT)
    pointed_ears(pen.at(0, 6), 25, skin)
    pen.even("M0 -27 C24 -28 30 -8 26 8 C30 30 16 44 0 44", skin)
    pen.even("M0 -31 L16 -27 L10 -22 L9 -15 L4 -20 L0 -11", c.LACQUER)
    pen.both.wash("M2 2 Q8 -14 25 -12 Q24 8 2 6 Z", c.WHITE)
    glaring_eyes(pen.at(0, -2), 13)
    pen.even("M0 29 L20 23 Q15 39 0 39", c.WHITE)
    pen.both.line("M0 29 L0 39 M7 27 L7 38 M13 25 L13 34", c.INK, 0.9)
    pen.oval(0, 16, 15, 9.5, ("#ffd0d0", "#e08a9a"))
    pen.both.oval(6.5, 15, 2.8, 3.8, c.INK, None)
    pen.cord("M-6 18 C-14 36 14 36 6 18", c.GOLD, 2)


def gate_warden(pen: Pen) -> None:
    """He is the gate: its open doors are his jaws."""
    pen.shape(box(-33, -24, 33, 47), ("#6f8a84", "#2c403f"))
    pen.even("M0 10 Q20 10 21 24 L21 47 L0 47", ("#0c2a2c", "#7dffd8"))
    flame(pen.at(0, 36, 0.2), c.WHITE, "#3fb9c9", None)
    pen.both.shape("M0 10 L3.5 19 L7 11 L13 28 L18 15 Q12 9 0 10 Z", c.WHITE, width=1)
    pen.both.shape("M21 16 L44 8 L44 52 L21 47 Z", c.LACQUER)
    for x, y in ((28, 21), (37, 18), (28, 31), (37, 31), (28, 41), (37, 43)):
        pen.both.dot(x, y, 2, c.YELLOW)
    glaring_eyes(pen.at(0, -8), 16, "#7dffd8", 1.35)
    pen.both.brush("M3 -10 Q14 -18 31 -21", c.INK, 4.6)
    pen.even("M0 -6 L3 -1 C10 2 7 8 0 7", c.GILT, width=1.1)
    horn(pen.both.at(20, -38, 0.7, 10))
    pen.even("M0 -42 L26 -42 Q34 -29 51 -35 Q46 -21 34 -22 L0 -22", c.GILT)
    for x in (0, 9, 18):
        pen.both.line(f"M{x} -41 L{x * 1.4} -23", "#8a5522", 1.2)


def luofeng_king(pen: Pen) -> None:
    """The emperor under the northern mountain has a black and white face, and a general's flags."""
    for x, y, turn in ((12, 22, 24), (14, 38, 38)):
        flag = pen.both.at(x, y, 1, turn)
        flag.shape(f"M0 {turn - 84} Q10 {turn - 68} 20 {turn - 62} L0 {turn - 52} Z", c.JADEITE)
        flag.cord(f"M0 0 L0 {turn - 86}", c.GOLD, 1.4)
    pen.even("M0 -22 L25 -22 C30 6 24 26 0 32", (c.WHITE, "#d8d4e4"))
    pen.even("M0 -22 L7 -22 L4 10 L0 12", c.CINNABAR, None)
    pen.both.wash("M4 6 Q6 -14 26 -16 Q28 4 22 15 Q14 6 4 10 Z", c.INK)
    glaring_eyes(pen.at(0, -1), 14, scale=0.9)
    pen.even("M0 14 Q14 12 25 14 Q34 34 22 44 L18 39 L12 51 L6 46 L0 55", c.SOOT, c.GOLD, 1)
    fanged_mouth(pen.at(0, 25, 0.8))
    pen.even("M0 6 C10 8 9 16 0 16", c.INK)
    pen.even("M0 -42 L17 -42 L26 -17 Q12 -21 0 -19", c.GILT)
    pen.even("M0 -50 L30 -50 L35 -42 L0 -42", c.SOOT, c.GOLD, 1.2)
    for x in (6, 18, 31):
        for y in (-37, -31, -25):
            pen.both.disc(x, y, 2.3, c.CINNABAR if y == -31 else c.WHITE)
