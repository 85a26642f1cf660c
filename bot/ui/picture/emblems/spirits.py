"""Draw the ghosts that have no body, which are the wisps and the wraiths."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import cloud, flame, spell, waves
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import calm_eyes, glaring_eyes

_SHROUD = (c.WHITE, "#9cc6dc")
_PALLOR = ("#f2fbf6", "#a9d2cf")


def wisp(pen: Pen) -> None:
    pen.shape(
        "M-22 -14 C-24 -48 26 -48 24 -14 C24 6 14 18 20 28 Q26 36 40 30C30 52 -10 48 -18 20 Q-22 4 -22 -14 Z",
        _SHROUD,
    )
    pen.shape("M-11 -29 L1 -45 L13 -29 Q1 -32 -11 -29 Z", c.WHITE, width=1.1)
    face = pen.at(0, -15)
    face.both.at(9, 0, 1, -14).oval(0, 0, 4, 6, c.INK, None)
    face.oval(0, 12, 3, 4.5, c.INK, None)
    pen.line("M-14 10 L-37 -2 L-37 6", "#e0b070", 1.8)
    pen.dot(-37, 16, 14, "#ffc85a44")
    pen.oval(-37, 16, 8, 10, c.FLAME)
    pen.oval(-37, 16, 3.5, 10, "#ffe27a", None)
    pen.shape("M-2 8 Q-12 2 -21 6 Q-18 18 -4 20", _SHROUD)
    pen.brush("M10 8 Q4 26 16 38", "#6d9fbd", 2)


def ghost_fire(pen: Pen) -> None:
    for x, y, scale in ((-36, -12, 0.26), (37, -20, 0.22), (0, -3, 0.88)):
        flame(pen.at(x, y, scale), ("#7dffd8", "#1f8fd0"), "#e9fff9", None)
    glaring_eyes(pen.at(0, 12), 11, c.INK, 0.9)
    pen.shape("M-11 24 L-6 27 L-3 24 L0 28 L3 24 L6 27 L11 24 Q0 42 -11 24 Z", c.INK, width=0.8)


def nightmare(pen: Pen) -> None:
    """A cloud of eyes presses on a sleeper."""
    pen.shape(box(-36, 32, -8, 44, 5), c.LACQUER)
    pen.disc(-20, 27, 10, c.SKIN)
    pen.shape("M-20 17 C-34 14 -34 38 -20 37 Q-27 27 -20 17 Z", c.SOOT)
    pen.line("M-19 23 Q-17 26 -14 23", c.INK, 1.2)
    pen.shape("M-11 44 Q-14 22 8 25 Q34 24 38 44 Z", c.INDIGO)
    for x in (2, 12, 22):
        pen.brush(f"M{x - 4} 0 Q{x + 8} 14 {x - 2} 33", "#2a1650", 7, "#c9a5f2")
    cloud(pen.at(-2, -16, 0.92), ("#7a4cb0", "#2a1650"), "#c9a5f2", 1.6)
    for x, y, scale in ((-12, -22, 1.25), (14, -15, 0.8), (-34, -11, 0.6), (-6, -4, 0.5)):
        eye = pen.at(x, y, scale)
        eye.even("M0 -7 Q8 -7 13 0 Q8 7 0 7", "#ffe9a8")
        eye.dot(0, 0, 5.6, c.CINNABAR)
        eye.oval(0, 0, 1.6, 4.6, c.INK, None)


def wraith(pen: Pen) -> None:
    """A drowned ghost with lank hair rises from the waves."""
    pen.even("M0 -44 C30 -44 27 -6 33 32 L0 32", ("#27404a", "#0c141c"), "#8fc4c8", 1)
    pen.even("M0 -34 Q8 -20 17 -14 C18 8 8 17 0 18", _PALLOR)
    pen.both.oval(8, -7, 5, 5.5, c.INK, None)
    pen.both.dot(8, -7, 1.8, "#7dffd8")
    pen.both.brush("M8 -3 L9 10", "#3a8fae", 2)
    pen.oval(0, 9, 2.6, 3.6, c.INK, None)
    pen.brush("M2 -38 Q-6 -14 -1 2", "#16242e", 5)
    pen.both.brush("M12 -36 C28 -20 16 0 25 22", "#3f9a6a", 3.4)
    waves(pen.at(0, 33))


def hanged_ghost(pen: Pen) -> None:
    """It has a tall paper hat and a long tongue, as on the opera stage."""
    pen.even("M0 14 Q20 14 26 28 L31 44 L20 39 L13 48 L6 41 L0 49", _SHROUD)
    head = pen.at(0, -2, 0.94, 12)
    head.even("M0 -20 C26 -20 22 6 28 28 L16 20 L0 12", c.SOOT, "#8fa8b8", 1)
    head.even("M0 -16 L16 -14 C19 12 8 20 0 20", _PALLOR)
    head.even("M0 -48 L19 -48 L15 -13 Q9 -16 0 -16", c.PARCHMENT)
    head.cord("M-16 -14 Q0 -18 16 -14", c.CINNABAR, 2.6)
    spell(head.at(0, -33, 0.3))
    head.both.at(8, -2, 1, 18).oval(0, 0, 5, 3.8, c.INK, None)
    head.both.dot(8, -2, 1.3, "#7dffd8")
    head.both.brush("M3 -11 L14 -6", c.INK, 2)
    head.oval(0, 10, 6, 3.6, c.INK)
    head.shape("M-4 10 L4 10 C3 24 14 30 12 42 Q7 48 4 41 C4 30 -5 26 -4 10 Z", c.LACQUER, width=1.1)


def painted_skin(pen: Pen) -> None:
    """A demon lowers the beauty's face that it wears."""
    demon = pen.at(15, -9, 1, 14)
    demon.both.shape("M6 -22 L17 -38 L18 -16 Z", c.BONE)
    demon.oval(0, 0, 23, 26, ("#6cc07a", "#25683f"))
    glaring_eyes(demon.at(0, -5), 11, "#ff5a3c")
    demon.even("M0 9 L17 6 Q12 20 0 20", c.WHITE)
    demon.both.line("M0 19 L4 9 L8 18 L12 8", c.INK, 1)
    mask = pen.at(-13, 11, 1.12, -14)
    mask.oval(0, -27, 10, 7, c.SOOT, "#8fa8b8")
    mask.oval(0, -8, 22, 18, c.SOOT, "#8fa8b8")
    mask.even("M0 -18 Q8 -10 17 -8 C18 14 7 25 0 25", (c.WHITE, "#ffe1d6"))
    calm_eyes(mask.at(0, 1))
    mask.both.brush("M3 -5 Q8 -8 13 -5", c.INK, 1.1)
    mask.both.dot(10, 10, 4.5, c.BLUSH)
    mask.even("M0 15 Q2 13 4.5 16 Q2 19.5 0 19", c.CINNABAR, None)
    mask.at(0, -10, 1, 45).wash(box(-1.5, -1.5, 1.5, 1.5), c.CINNABAR)
    pen.brush("M20 24 Q12 16 3 22 M22 31 Q12 23 1 29 M20 38 Q10 31 -2 36", "#6cc07a", 5, c.INK)
