"""Draw what the priests bring to the festival's altar."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import bagua, cloud, flame, sparkle, spell, taiji, talisman_strip, tassel
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import glaring_eyes, horn


def cleaver(pen: Pen) -> None:
    pen.brush("M-34 -30 Q22 -34 42 24", c.LACQUER, 9)
    pen = pen.at(turn=40)
    pen.even("M0 -63 L14 -46 L11 16 L0 16", c.STEEL)
    pen.even("M0 -50 L5.5 -43 L4.5 14 L0 14", c.SOOT, None)
    pen.line("M0 -42 L-2.5 -32 L2.5 -25 L-2.5 -15 L2.5 -7 L0 4", "#ff6a3c", 1.6)
    pen.shape(box(-4, 28, 4, 48), c.LACQUER)
    pen.cord("M0 47 C11 48 9 60 0 60 C-9 60 -11 48 0 47", c.GOLD, 2.2)
    horn(pen.both.at(12, 20, 0.7, 50), c.GILT)
    pen.even("M0 10 Q15 8 15 20 Q12 33 0 33", c.GILT)
    glaring_eyes(pen.at(0, 19), 6.5, c.CINNABAR, 0.6)
    pen.line("M-6 27 L-3 29 L0 27 L3 29 L6 27")


def sword_tassel(pen: Pen) -> None:
    hilt = pen.at(-4, -34, 0.85, -88)
    hilt.shape(box(-4, -30, 4, 2), c.INDIGO)
    hilt.even("M0 -36 L13 -38 Q12 -27 0 -27", c.GILT)
    hilt.disc(0, 4, 6, c.GILT)
    pen.cord("M0 -32 L2 6 M2 2 L-12 12 M2 2 L16 12", c.CINNABAR, 2)
    knot = pen.at(2, -13)
    knot.around(4).cord("M-3 -9 C-9 -22 9 -22 3 -9", "#e6482f", 2)
    knot.shape(polygon(4, 14), c.LACQUER)
    knot.disc(0, 0, 6, c.JADEITE)
    for x, turn in ((-11, 14), (15, -14)):
        tassel(pen.at(x, 6, 1.7, turn))


def command_token(pen: Pen) -> None:
    """The token is round above for heaven and square below for earth. Lightning has struck its wood."""
    for side in (pen, pen.flipped):
        icons.bolt(side.at(35, 4, 0.42, -10))
    pen.even("M0 -48 C16 -48 24 -38 24 -24 L24 46 L0 46", ("#54406e", "#1f1630"))
    pen.even("M0 -43 C13 -43 19 -35 19 -24 L19 41 L0 41", None, c.GOLD, 1.4)
    pen.line("M-10 -33 L10 -33 M-13 -19 L-13 -27 L13 -27 L13 -19 M0 -33 L0 -14", c.YELLOW, 2.6)
    pen.both.line("M5 -22 L8 -22 M5 -16 L8 -16", c.YELLOW, 2)
    pen.line("M-11 -8 L11 -8 L11 10 L-11 10 Z M-11 1 L11 1 M0 -8 L0 10", c.YELLOW, 2.6)
    taiji(pen.at(0, 27, 0.18), c.CINNABAR)


def drum(pen: Pen) -> None:
    pen.both.cord("M-24 46 L24 14", "#a95c2c", 4)
    pen.both.cord("M14 -24 L36 -42", "#e0b070", 2.6)
    pen.both.disc(37, -42, 5, c.LACQUER)
    face = pen.at(0, -1)
    face.disc(0, 0, 37, c.LACQUER)
    face.around(16).disc(0, -32.5, 2, c.GOLD)
    face.disc(0, 0, 28, c.PARCHMENT)
    face.around(3).wash(
        "M0 -24 C20 -24 28 -4 21 11 C22 -2 16 -9 9 -10 C4 2 -11 -2 -10 -14 Q-8 -23 0 -24 Z", c.INDIGO
    )
    icons.bolt(face.at(0, 0, 0.36))


def jar(pen: Pen) -> None:
    """The jar is tied shut, and something looks out of a crack."""
    flame(pen.both.at(38, -22, 0.22, 14), c.GHOST_FIRE, c.WHITE)
    pen.even("M0 -26 L17 -26 C48 -12 40 28 22 46 L0 46", ("#9a6238", "#3f2014"))
    pen.brush("M-22 -12 Q-33 4 -25 24", "#ffffff55", 5)
    pen.shape("M13 6 L22 1 L33 5 L29 15 L20 17 L17 26 Z", c.INK)
    for x in (20, 27):
        pen.oval(x, 9, 2, 3, "#7dffd8", None)
    pen.even("M0 -45 Q22 -45 20 -31 L30 -17 L18 -20 L11 -13 L0 -18", c.LACQUER)
    pen.cord("M-20 -30 Q0 -25 20 -30", c.GOLD, 2.2)
    talisman_strip(pen.at(-4, 4, 0.66, 5))


def hand_bell(pen: Pen) -> None:
    pen.both.brush("M30 -6 Q40 8 38 24 M39 -10 Q49 6 47 20", c.AZURE, 3)
    pen = pen.at(turn=-14)
    pen.disc(4, 41, 6, c.BRONZE)
    pen.brush("M2 -18 C22 -34 24 -14 40 -30", c.LACQUER, 6, c.INK)
    pen.both.cord("M0 -30 Q13 -30 10 -45", c.GOLD, 2.6)
    pen.cord("M0 -49 L0 -8", c.GOLD, 3.6)
    pen.oval(0, -20, 6, 4, c.JADEITE)
    pen.even("M0 -11 C22 -11 18 18 30 34 Q16 41 0 41", ("#dff3ea", "#4f9a8c"))
    pen.cord("M-27 31 Q0 39 27 31", c.GOLD, 2.6)
    bagua(pen.at(0, 13), 12, 0.07, "#17543f")
    taiji(pen.at(0, 13, 0.14))


def bowl(pen: Pen) -> None:
    """The bowl holds pure water, and the willow twig that sprinkles it."""
    pen.shape(box(-16, 36, 16, 46, 2), c.INDIGO)
    pen.even("M0 0 L43 0 C42 30 22 40 0 40", (c.WHITE, "#b9d2ee"))
    cloud(pen.at(0, 24, 0.36), c.INDIGO, c.WHITE, 3)
    pen.oval(0, 0, 43, 11, c.GILT)
    pen.oval(0, 0, 38, 8, ("#bfeeff", "#3f9ad8"))
    pen.oval(-6, 0, 15, 3.4, None, c.WHITE)
    pen.cord("M-8 0 Q-6 -44 32 -42", "#7c4022", 1.4)
    for x, y, turn in (
        (-5, -17, -150),
        (-2, -24, -30),
        (6, -34, 120),
        (14, -39, -10),
        (22, -41, 20),
        (31, -42, 0),
    ):
        pen.at(x, y, 1, turn).brush("M0 0 Q6 8 5 19", c.JADE, 6, c.INK)
    for x, y in ((-26, -22), (34, -12)):
        pen.at(x, y).even("M0 -8 C8 2 4 6 0 6", "#6cc4f2", width=1)


def golden_gourd(pen: Pen) -> None:
    """It swallows whatever answers to its name."""
    pen.brush("M14 -34 C30 -54 52 -36 40 -22 C32 -14 24 -26 33 -29", c.GHOST_FIRE, 7, c.INK)
    for x, y, scale in ((-30, -20, 0.17), (37, 12, 0.14)):
        sparkle(pen.at(x, y, scale), c.YELLOW, c.INK)
    pen = pen.at(-3, 2, 1, 18)
    pen.even("M0 -44 L8 -44 L5 -34 L0 -34", c.GILT)
    pen.even("M0 -36 C22 -36 22 -12 10 -6 C42 4 36 46 0 46", ("#b860d8", "#4a1a78"))
    pen.brush("M-14 4 Q-26 16 -20 32 M-7 -30 Q-14 -24 -11 -15", "#ffffff77", 4)
    pen.cord("M-11 -6 L11 -6", c.GOLD, 4)
    pen.disc(0, 21, 15, c.GILT)
    spell(pen.at(0, 21, 0.28), c.BLOOD)
    tassel(pen.at(12, -7, 0.9, -60))
