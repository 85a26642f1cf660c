"""Eyes, mouths and horns that several faces share. A pen's origin is the middle of the feature."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.pen import Paint, Pen


def glaring_eyes(pen: Pen, apart: float, iris: Paint = c.YELLOW, scale: float = 1) -> None:
    eye = pen.both.at(apart, 0, scale)
    eye.shape("M-7 2 L8 -6 C10 6 -2 9 -7 2 Z", iris, width=1.4)
    eye.dot(1, 1.6, 2.4)


def round_eyes(pen: Pen, apart: float, radius: float, white: Paint = c.WHITE) -> None:
    pen.both.disc(apart, 0, radius, white)
    pen.both.dot(apart - radius * 0.12, 0, radius * 0.45)


def calm_eyes(pen: Pen, apart: float = 8) -> None:
    eye = pen.both.at(apart)
    eye.wash("M-4 0.6 Q0 -3 4.6 -0.8 Q1 2.8 -4 0.6 Z", c.WHITE)
    eye.dot(0, -0.1, 1.7)
    eye.brush("M-4.6 0.9 Q0 -3.4 6.4 -1.4", c.INK, 1.5)


def fanged_mouth(pen: Pen, scale: float = 1) -> None:
    pen = pen.at(scale=scale)
    pen.even("M0 -4 Q9 -3 17 -8 C20 6 10 11 0 11", "#4a0a12")
    pen.oval(0, 7.5, 7, 2.8, "#e2484a", None)
    pen.even("M0 -4 Q6 -3.5 11 -5 L10 0 L0 1", c.WHITE, width=0.8)
    pen.line("M-5 -3.5 L-5 0.5 M5 -3.5 L5 0.5 M0 -4 L0 1", c.INK, 0.7)
    pen.both.shape("M9 8.5 Q13 0 15 -12 Q20 -1 14.5 6 Z", c.WHITE, width=1)


def horn(pen: Pen, fill: Paint = c.BONE) -> None:
    """Rises 24 units from the pen, curving right."""
    pen.shape("M-5 2 Q3 -8 2 -24 Q15 -8 6 5 Z", fill)
    pen.line("M-1 -4 L8 -1 M1.5 -10 L8 -8", c.INK, 0.8)


def pointed_ears(pen: Pen, apart: float, fill: Paint) -> None:
    ear = pen.both.at(apart)
    ear.shape("M-2 -5 Q8 -6 16 -15 Q16 6 -2 9 Z", fill)
    ear.brush("M1 3 Q8 0 12 -7", "#21151a88", 3)


def skull(pen: Pen) -> None:
    pen.even("M0 14 L15 14 L13 32 Q7 37 0 37", c.BONE, width=2)
    pen.even("M0 -34 C30 -34 32 -8 25 4 Q28 15 16 17 L14 25 L0 26", c.BONE, width=2)
    pen.both.shape("M4 -3 Q8 -12 20 -10 Q24 4 13 5 Q6 5 4 -3 Z", c.INK)
    pen.even("M0 5 L4.5 14 L0 13", c.INK)
    pen.both.line("M0 20 L0 31 M5 20 L5 31 M10 19 L10 29", c.INK, 1.2)
