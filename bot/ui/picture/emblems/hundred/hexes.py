"""Draw the cards of the Hex school, and the bad luck that they send."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import sparkle, spell
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen


def straw_effigy(pen: Pen) -> None:
    """A bound straw doll wears its victim's name on a slip."""
    pen = pen.at(turn=-8)
    for limb in (pen.both.at(3, 12, 1, -22), pen.both.at(8, -8, 1, -94)):
        limb.even("M0 -4 L8 -4 L6 22 L12 34 L6 32 L4 38 L0 33", c.STRAW)
        limb.both.line("M2.5 2 L2 20 M2 26 L4 32", c.OLD_GOLD, 0.9)
        limb.cord("M-6 22 L6 22", c.CINNABAR, 3)
    pen.even("M0 -20 L10 -20 Q18 -4 12 18 L0 22", c.STRAW)
    pen.even("M0 -52 L3 -47 L9 -51 L5 -40 L0 -40", c.STRAW)
    pen.oval(0, -29, 15, 14, c.STRAW)
    pen.both.line("M3.5 -33 L9.5 -27 M9.5 -33 L3.5 -27", c.INK, 2)
    pen.line("M-5 -21 L5 -21 M-3 -23 L-3 -19 M3 -23 L3 -19", c.INK, 1)
    pen.cord("M-4 -43 L4 -43 M-9 -15 Q0 -12 9 -15 M-13 15 Q0 18 13 15", c.CINNABAR, 2.6)
    slip = pen.at(0, 5, 1, 6)
    slip.shape(box(-7, -13, 7, 17), c.WHITE, width=1.2)
    spell(slip.at(0, 2.5, 0.3))
    pen.cord("M1 -4 L28 -30", "#dfe8f4", 1.6)
    pen.disc(29, -31, 4.6, c.LACQUER)


def coffin_nail(pen: Pen) -> None:
    pen.cord("M2 12 C22 30 40 2 42 20 Q42 34 28 38", "#e6482f", 2.6)
    pen.cord("M-2 -16 C-18 -34 -40 -26 -32 -14 Q-26 -6 -42 0", "#e6482f", 2.6)
    nail = pen.at(scale=1.08, turn=32)
    nail.even("M0 -38 L10 -38 L7 24 L0 52", ("#c4cfdf", "#6f7c96"))
    nail.wash("M0 -37 L9.2 -37 L6.3 24 L0 50 Z", ("#6f7c96", "#3c445c"))
    nail.even("M0 -48 L13 -48 L21 -39 L21 -34 L0 -34", ("#d6deea", "#59647e"))
    nail.line("M-21 -39 L21 -39", c.INK, 1)
    nail.brush("M-5 -31 L-4.5 -21 M-3 20 L-1 38", c.WHITE, 2)
    for y in (-15, -7, 1, 9):
        nail.cord(f"M-9 {y} Q0 {y + 5} 9 {y + 2}", "#e6482f", 3.8)
    sparkle(pen.at(-35, 30, 0.18), c.WHITE, c.INK)


def villain_slipper(pen: Pen) -> None:
    """An embroidered shoe comes down on a paper villain."""
    pen.shape(
        "M-44 4 L-26 10 L-26 -4 L-10 8 L16 4 L40 0 L32 14 L49 20 L36 30"
        "L42 44 L12 40 L2 50 L-14 41 L-38 47 L-36 34 L-49 24 L-36 18 Z",
        c.FLAME,
    )
    figure = pen.at(0, 27, 1, -80)
    figure.even("M0 -15 L6 -14 L20 -19 L22 -11 L9 -4 L10 8 L18 28 L8 31 L0 14", (c.WHITE, c.PAPER), width=1.4)
    figure.disc(0, -23, 10.5, c.WHITE)
    figure.both.line("M2 -27 L6 -23 M6 -27 L2 -23", c.INK, 1.3)
    figure.oval(0, -18, 2, 1.6, c.INK, None)
    figure.both.line("M0 -3 L5 -10", c.CINNABAR, 1.4)
    figure.line("M-8 4 L8 4", c.CINNABAR, 2.4)
    shoe = pen.at(0, -17, 1, -18)
    shoe.shape("M-44 6 L42 6 L41 15 Q0 19 -32 16 Q-42 14 -44 6 Z", c.BONE)
    shoe.shape("M-2 -13 Q20 -24 39 -19 L36 -4 L4 0 Z", c.BLOOD)
    shoe.shape(
        "M-48 -7 Q-40 -3 -32 -8 Q-16 -17 -2 -14 C6 0 26 -4 39 -19 Q46 -6 42 8 L-38 9 Q-47 5 -48 -7 Z",
        c.INDIGO,
    )
    shoe.line("M-3 -12 C6 2 26 -2 39 -16", c.YELLOW, 2)
    shoe.line("M-32 12.5 L36 12", c.OLD_GOLD, 0.8)
    flower = shoe.at(-20, -2)
    flower.both.brush("M3 1 L15 3", "#7fd0a0", 4)
    flower.around(5).dot(0, -4, 3, "#ff8fa8")
    flower.dot(0, 0, 2, c.YELLOW)


def seven_arrows(pen: Pen) -> None:
    """Seven arrows fan out behind the book, which shows the bow that shoots them."""
    for step in range(-3, 4):
        arrow = pen.at(0, 22, 1, step * 14.5)
        arrow.cord("M0 0 L0 -58", "#e0a868", 2)
        arrow.even("M0 -72 L6 -56 L0 -59", c.STEEL, width=1.3)
    book = pen.at(0, 18)
    book.shape(box(-25, -28, 29, 31, 2), c.PARCHMENT)
    book.shape(box(-29, -31, 25, 28, 2), ("#c02c3c", "#641428"))
    book.line(
        "M-21 -30 L-21 27 M-28 -20 L-21 -20 M-28 -7 L-21 -7 M-28 6 L-21 6 M-28 19 L-21 19", c.PAPER, 1.2
    )
    bow = book.at(2, -1, 1, 45)
    bow.line("M-22 1 L0 13 L22 1", c.PAPER, 1.1)
    bow.both.cord("M0 -9 C14 -14 14 2 24 0", c.YELLOW, 3)
    bow.line("M0 14 L0 -16", c.WHITE, 2.2)
    bow.even("M0 -25 L4.5 -14 L0 -16", c.WHITE, None)


def curse(pen: Pen) -> None:
    """A sulking cloud of bad luck drizzles on whoever owns it."""
    for x, y in ((-26, 30), (-8, 38), (11, 31), (28, 37)):
        pen.at(x, y, 1, 12).even("M0 -10 C8 2 6 9 0 9", ("#d0a4f0", "#8446b4"), width=1.3)
    pen.shape(
        "M-30 18 C-54 18 -54 -12 -33 -13 C-38 -38 -8 -48 3 -32 C18 -44 38 -30 32 -13"
        "C54 -12 54 18 30 18 Q22 25 11 20 Q0 26 -11 20 Q-22 25 -30 18 Z",
        ("#75688c", "#2c2440"),
    )
    pen.line(
        "M3 -32 C6 -22 -8 -19 -10 -27 M-33 -13 C-26 -8 -34 2 -39 -3 M32 -13 C26 -8 34 2 39 -3", "#b4a4d0", 1.4
    )
    pen.both.shape("M5 -7 L22 -11 C24 5 6 6 5 -7 Z", "#e4f47c", width=1.3)
    pen.both.dot(13, -5, 2.8)
    pen.line("M-9 13 Q0 4 9 13", "#e8dcf8", 2.6)
