"""Draw what is set out, or burnt, for the dead."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, peach
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen


def joss_paper(pen: Pen) -> None:
    flame(pen.at(0, -6, 0.86))
    for turn in (-30, 30, 0):
        sheet = pen.at(0, 34, 1, turn)
        sheet.shape(box(-15, -50, 15, -6), c.PARCHMENT)
        sheet.shape(box(-10, -44, 10, -24), c.GILT, c.CINNABAR)
        sheet.ring(0, -34, 6, c.CINNABAR, 1.3)
        sheet.wash(box(-2, -36, 2, -32), c.CINNABAR)
    pen.both.cord("M18 38 L23 47", "#8a5522", 3.4)
    pen.even("M0 20 L37 20 Q33 42 0 42", c.BRONZE)
    pen.cord("M-38 20 L38 20", c.GOLD, 3)
    pen.line(
        "M-22 33 L-22 27 L-12 27 L-12 33 L-5 33 L-5 27 L5 27 L5 33 L12 33 L12 27 L22 27 L22 33", "#5b2410"
    )


def peach_buns(pen: Pen) -> None:
    pen.even("M0 30 L12 30 L20 47 L0 47", c.INDIGO)
    for x, y in ((0, -23), (-20, 5), (20, 5)):
        peach(pen.at(x, y, 0.5))
    pen.even("M0 23 L46 23 Q36 38 0 38", (c.WHITE, "#b9d2ee"))
    pen.line("M-36 28 Q0 35 36 28", c.AZURE, 2)


def paper_horse(pen: Pen) -> None:
    """The horse is white paper on a bamboo frame, and is already alight."""
    paper = (c.WHITE, "#e6dcc8")
    flame(pen.at(36, -12, 0.32, 20))
    pen.cord("M-12 14 L-8 42 M18 14 L16 42", "#d8ccb4", 5)
    pen.cord("M-20 10 L-34 18 L-31 31 M26 12 L32 27 L30 42", c.WHITE, 5.5)
    pen.shape("M-24 -42 L-12 -44 L-13 -37 L-3 -35 L-7 -29 L3 -24 L-3 -20 L5 -12 L-10 -8 Z", c.LACQUER)
    pen.shape(
        "M-26 -38 L-23 -49 L-18 -38 Q-8 -28 -5 -10 L22 -9 C40 -8 38 22 22 21 L-14 21 Q-30 16 -27 -16"
        "L-40 -11 Q-50 -16 -45 -23 Z",
        paper,
    )
    pen.line("M-26 -6 L-8 -14 M-25 8 L-8 0 M27 -7 Q22 6 28 18", "#b9a884", 1)
    pen.line("M-39 -27 L-34 -14 M-35 -17 Q-20 -2 -4 -6", c.CINNABAR, 1.8)
    pen.dot(-29, -28, 2.2)
    pen.shape("M-7 -14 Q6 -6 19 -14 L19 12 Q6 19 -7 12 Z", c.INDIGO)
    pen.disc(6, 3, 6, c.GILT)
    pen.wash(box(4, 1, 8, 5), c.BLOOD)
    for x, y in ((-8, 43), (16, 43), (30, 43), (-31, 32)):
        pen.shape(box(x - 4.5, y - 2, x + 4.5, y + 3), c.SOOT, width=1)


def paper_servant(pen: Pen) -> None:
    """Someone has dotted its eyes, which is never done."""
    pen.even("M0 12 L16 14 L40 30 L33 42 L24 36 L26 48 L0 48", ("#5fd0a0", "#1f8a68"))
    pen.even("M0 22 L12 13 L19 16 L20 48 L0 48", ("#ff8fb0", "#d8386a"))
    for y in (29, 37, 44):
        pen.line(f"M-5 {y} L5 {y}", c.YELLOW, 2)
    pen.both.disc(22, -33, 11, c.SOOT, "#8fa8b8")
    pen.both.cord("M13 -34 L24 -23", c.CINNABAR, 2.6)
    pen.oval(0, -10, 26, 28, (c.WHITE, "#e8e6dc"))
    pen.even("M0 -39 C18 -39 28 -26 26 -12 Q20 -24 8 -25 L6 -18 L0 -18", c.SOOT, "#8fa8b8", 1)
    pen.both.dot(15, 2, 6.5, "#f0405a")
    pen.both.line("M5 -9 Q11 -15 18 -10 Q11 -6 5 -9")
    pen.both.dot(11, -10, 1.7)
    pen.even("M0 7 Q2 5 5 7 Q2 12 0 11", c.CINNABAR, None)
    pen.shape("M26 -8 L17 -5 L23 -2 L20 3 L24 2 Z", c.INK, width=0.6)
