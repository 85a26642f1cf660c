"""Draw the animal spirits."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, round_eyes


def beast(pen: Pen) -> None:
    """Draw a tiger with 王 on its brow."""
    pen.both.disc(26, -28, 11, c.ORANGE)
    pen.both.dot(26, -28, 5.5)
    pen.even("M0 -20 L32 -12 L44 6 L38 8 L42 20 L33 20 L33 31 L22 30 Q12 43 0 43", c.BONE)
    pen.even("M0 -35 C28 -35 38 -10 34 10 Q24 22 0 26", ("#ffb03c", "#e06a14"))
    pen.line("M-8 -28 L8 -28 M-6 -22 L6 -22 M-9 -16 L9 -16 M0 -28 L0 -16", c.INK, 2.4)
    pen.both.brush("M35 -4 L23 2 M35 6 L22 10 M26 -24 Q18 -24 13 -19 M31 -15 L22 -14", c.INK, 4)
    glaring_eyes(pen.at(0, -5), 14, "#b8ffd8")
    fanged_mouth(pen.at(0, 27), 0.9)
    pen.both.oval(8, 16, 10, 7, c.WHITE)
    pen.even("M0 7 L7 7 Q5 14 0 15", "#b83a3a")


def fox_spirit(pen: Pen) -> None:
    for turn in (112, 78, 44):
        tail = pen.both.at(0, 12, 1, turn)
        tail.shape("M0 0 C-16 -20 -12 -40 4 -50 C4 -38 18 -24 0 0 Z", "#f08a3c")
        tail.shape("M-8.5 -34 Q-5 -44 4 -50 Q4 -42 7.5 -33 L2 -36 L-2 -31 Z", c.WHITE, width=0.9)
    pen.even("M0 -19 L8 -20 Q14 -38 25 -46 Q32 -26 25 -10 Q28 2 33 8 Q14 18 6 36 L0 39", (c.WHITE, "#f2dcc8"))
    pen.both.wash("M13 -21 Q17 -32 23.5 -38 Q26 -26 22 -16 Z", c.CINNABAR)
    pen.both.brush("M4 6 Q12 -6 25 -7 M13 14 L26 9 M11 20 L20 16", c.CINNABAR, 3.6)
    pen.both.shape("M6 8 Q12 0 21 -1 Q17 8 6 8 Z", c.YELLOW, width=1.3)
    pen.both.oval(13.5, 4, 1.1, 3, c.INK, None)
    pen.even("M0 -16 Q7 -6 0 -2", c.CINNABAR, None)
    pen.oval(0, 34, 4.4, 3.4, c.INK)


def mountain_fiend(pen: Pen) -> None:
    pen.even(
        "M0 -49 L8 -38 L19 -43 L22 -31 L35 -31 L33 -18 L44 -12 L37 -2 L45 9 L35 14L38 28 L26 28 L22 41 L0 40",
        ("#8a7458", "#43342c"),
    )
    pen.even("M0 24 L20 24 Q14 42 0 50", c.TALISMAN)
    pen.even("M0 -22 Q22 -32 25 -14 Q20 -4 22 8 Q20 30 0 34", c.SOOT)
    pen.both.shape("M4 -6 Q22 -6 21 6 Q18 18 6 20 Z", ("#8fd0ff", "#3a78d0"))
    pen.both.line("M9 -2 L8 15 M14 -1 L12 13 M18 2 L16 10", "#1d3f86", 1.1)
    round_eyes(pen.at(0, -14), 11, 5, "#ffb52e")
    pen.both.brush("M1 -15 L22 -24", "#d9ccb0", 5, c.INK)
    fanged_mouth(pen.at(0, 27), 0.75)
    pen.even("M0 -14 L3.5 -12 L4 10 C13 14 9 23 0 22", ("#f0503c", "#d02a28"))
    pen.both.dot(4, 17, 1.7)
