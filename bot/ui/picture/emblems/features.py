"""Several figures share these features and robes. A pen's origin is the middle of the feature."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen


def glaring_eyes(pen: Pen, apart: float, iris: Paint = c.YELLOW, scale: float = 1) -> None:
    eye = pen.both.at(apart, 0, scale)
    eye.shape("M-7 2 L8 -6 C10 6 -2 9 -7 2 Z", iris, width=1.4)
    eye.dot(1, 1.6, 2.4)


def round_eyes(pen: Pen, apart: float, radius: float, white: Paint = c.WHITE) -> None:
    pen.both.disc(apart, 0, radius, white)
    pen.both.dot(apart - radius * 0.12, 0, radius * 0.45)


def calm_eyes(pen: Pen) -> None:
    eye = pen.both.at(8)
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
    """The horn rises 24 units from the pen, and curves to the right."""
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


def ingot(pen: Pen) -> None:
    pen.shape("M-13 0 C-13 -20 13 -20 13 0 Z", ("#fff6b0", c.GOLD), width=2.4)
    pen.even("M0 -2 Q18 -2 31 -12 Q26 16 0 16", ("#fff08c", "#e8a020"), width=2.4)


def robe(pen: Pen, cloth: Paint, collar: str) -> None:
    pen.even("M0 16 L12 16 Q32 20 38 30 Q24 48 0 48", cloth)
    pen.shape("M-9 12 L9 12 L9 20 L0 32 L-9 20 Z", "#f2bf94", width=1)
    pen.cord("M-12 18 L2 36", collar, 3.6)
    pen.cord("M12 18 Q4 34 -10 44", collar, 3.6)


def head(pen: Pen, skin: Paint = c.SKIN, half_width: float = 18) -> None:
    pen.both.oval(half_width + 1, 0, 3.6, 6.5, skin)
    pen.even(f"M0 -26 C{half_width + 6} -26 {half_width + 3} 2 {half_width - 3} 11 Q8 21 0 21", skin)


def gentle_face(pen: Pen) -> None:
    pen.both.dot(11, 5, 4.2, "#e8626240")
    calm_eyes(pen.at(0, -3))
    pen.line("M-2.6 5.5 Q0 7.6 2.6 5.5", "#9a5a3a", 1)
    pen.even("M0 11 Q2 10 4.6 11.2 Q2.5 14.4 0 14.2", c.CINNABAR, None)


def fierce_face(pen: Pen, nose: Paint) -> None:
    round_eyes(pen.at(0, -3), 9.5, 4.8)
    pen.both.brush("M2 -6 Q10 -9 21 -16", c.INK, 5.5)
    pen.even("M0 -2 Q3 0 3.5 3 C9 5 6 10 0 9.5", nose, width=1)
    pen.even("M0 14 L7 13.5 Q5 19.5 0 19.5", "#4a0a12", width=1)
    pen.wash(box(-4.5, 14.2, 4.5, 16.2), c.WHITE)
    pen.both.brush("M0 11 Q12 8 20 20", c.INK, 5)


def gentle_head(pen: Pen, hair: Paint = c.SOOT, half_width: float = 18) -> None:
    head(pen, half_width=half_width)
    gentle_face(pen)
    pen.even("M0 -30 C18 -30 23 -16 19 -2 Q16 -17 0 -18", hair)
