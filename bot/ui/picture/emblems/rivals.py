"""Draw the portraits of the named opponents, from the weakest to the strongest."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fierce_face, gentle_face, head, ingot, robe

_PALE = ("#fffaf4", "#f4dcd0")
_LADY_FACE = "M0 -24 C22 -24 19 2 14 10 Q6 20 0 20"


def _laughing_face(pen: Pen) -> None:
    pen.both.dot(13, 5, 5, c.BLUSH)
    pen.both.brush("M4 -2 Q9 -8 14 -2", c.INK, 2.4)
    pen.line("M-3 4 Q0 7 3 4", "#9a5a3a", 1.1)
    pen.even("M0 10 L7.5 9 Q6 17.5 0 17.5", c.BLOOD, width=1)
    pen.oval(0, 15.2, 3.4, 1.7, "#f07878", None)


def cowherd(pen: Pen) -> None:
    """The boy has two tufts of hair and a bamboo flute, and his buffalo looks over his shoulder."""
    boy = pen.at(-11, -2)
    boy.disc(0, -6, 35, c.STRAW)
    boy.ring(0, -6, 30, c.OLD_GOLD, 1)
    robe(boy.at(0, 4, 0.92), ("#8cd878", c.JADE), c.PAPER)
    boy.both.disc(17, -28, 8.5, c.SOOT)
    boy.both.cord("M10 -27 L19 -20", "#e6482f", 2.4)
    head(boy, half_width=21)
    boy.even("M0 -27 Q10 -27 10 -22 Q8 -13 0 -12", c.SOOT)
    _laughing_face(boy)
    boy.cord("M-34 40 L14 25", "#e8d888", 3.6)
    for step in range(3):
        boy.dot(-14 + 6 * step, 33.8 - 1.9 * step, 1.1)
    boy.disc(-23, 37, 4.6, c.SKIN)
    ox = pen.at(28, 27, 1, 8)
    ox.both.shape("M6 -15 Q19 -14 16 -29 C28 -18 22 -5 8 -6 Z", c.BONE, width=1.2)
    ox.both.oval(16, -2, 6, 3.4, "#6f7688")
    ox.even("M0 -15 C18 -15 14 4 10 14 L0 16", ("#98a0b4", "#59607a"))
    ox.oval(0, 13, 12, 8, "#f0c4b8")
    ox.both.dot(6.5, -2, 2)
    ox.both.dot(4.5, 12, 1.6)


def earth_god(pen: Pen) -> None:
    """The village's kindly grandfather has a rich man's cap, a crooked staff and an ingot."""
    pen.cord("M-33 44 Q-40 10 -37 -18 C-52 -28 -36 -46 -30 -32", "#b87038", 4)
    pen.both.shape("M16 -28 Q30 -14 28 16 L14 16 Z", c.INDIGO)
    robe(pen, c.TALISMAN, c.CINNABAR)
    head(pen, half_width=21)
    pen.even("M0 8 Q14 10 21 2 C32 22 18 42 0 44", c.WHITE_HAIR, width=1.2)
    pen.both.brush("M5 24 Q6 32 3 38 M15 20 Q15 28 11 34", "#9aa3b8", 1)
    _laughing_face(pen)
    pen.both.brush("M0 8 Q10 4 17 17 M3 -10 Q14 -16 21 -4", c.WHITE, 5, "#6f7688")
    pen.oval(0, 3, 4.4, 3.6, "#f8a888")
    pen.even("M0 -46 L17 -46 Q22 -45 22 -38 L23 -18 L0 -20", c.INDIGO)
    pen.both.line("M11 -29 C10 -42 21 -40 16 -33", c.GOLD, 1.3)
    pen.cord("M-22 -18 Q0 -25 22 -18", c.GOLD, 3.4)
    pen.disc(0, -33, 6.5, c.GILT)
    pen.shape(box(-2, -35, 2, -31), c.BLOOD, None)
    ingot(pen.at(31, 24, 0.6, -10))


def ji_gong(pen: Pen) -> None:
    """The tipsy monk wears a boat-shaped hat askew and a patched robe, and waves a torn palm fan."""
    robe(pen, ("#a8a090", "#605848"), c.SOOT[0])
    pen.at(-24, 31, 1, 20).shape(box(-6, -5, 6, 5), c.LACQUER, width=1)
    for x, y in ((14, 21), (12, 28), (7, 34), (0, 37)):
        pen.both.disc(x, y, 3.4, c.WOOD)
    face = pen.at(-3, 0, 1, -10)
    face.both.shape("M14 -20 L27 -12 L22 -10 L28 -2 L18 -3 Z", c.SOOT)
    head(face, ("#ffdcb0", "#e8a878"))
    _laughing_face(face)
    face.both.brush("M3 -12 Q10 -14 16 -7 M2 8 Q9 6 14 13", c.INK, 2.2)
    face.oval(0, 3, 4.4, 3.8, "#f0604c")
    face.even("M0 -49 Q10 -36 28 -35 L20 -16 Q10 -21 0 -20", ("#f0b848", "#b87020"))
    face.disc(0, -31, 7, c.LACQUER)
    face.ring(0, -31, 3.4, c.YELLOW, 1.3)
    face.at(16, -28, 1, 18).shape(box(-3.4, -3, 3.4, 3), c.INDIGO, width=0.9)
    fan = pen.at(30, 24, 1, 14)
    fan.shape("M0 6 C-22 2 -20 -26 -7 -32 L-3 -18 L0 -34 L8 -32 L6 -19 L14 -28 C24 -14 18 4 0 6 Z", c.STRAW)
    fan.both.line("M0 4 L13 -8 M0 4 L10 -18 M0 4 L2 -16", c.OLD_GOLD, 1)
    fan.cord("M0 0 L0 22", "#a95c2c", 2.6)


def xiaoqian(pen: Pen) -> None:
    """The gentle ghost lets her hair down under the moon, with a ghost fire beside her."""
    pen.disc(6, -12, 37, ("#d8e8ff", "#8ca4dc"))
    pen.shape(
        "M0 -30 C-30 -30 -20 4 -36 20 Q-42 28 -48 26 Q-38 42 -18 32 L26 30 C22 6 30 -30 0 -30 Z", c.SOOT
    )
    robe(pen, ("#e8dcff", "#9c88d8"), c.WHITE)
    pen.oval(-9, -33, 12, 9, c.SOOT)
    pen.even(_LADY_FACE, (c.WHITE, "#dce0f4"))
    gentle_face(pen)
    pen.shape("M0 -31 C22 -31 24 -12 18 4 Q16 -10 7 -20 Q-4 -10 -18 -7 C-24 -18 -18 -31 0 -31 Z", c.SOOT)
    pen.brush("M-17 -10 C-22 10 -12 22 -19 42", c.SOOT, 6)
    pen.both.brush("M3.5 -10 Q9 -10 14 -7", c.INK, 1.2)
    pen.at(11, 4).even("M0 -3 Q3.5 3 0 3.5", "#6cc4f0", None)
    flower = pen.at(15, -25)
    flower.around(5).disc(0, -4.4, 3.4, c.WHITE)
    flower.dot(0, 0, 2.4, "#f8889c")
    flame(pen.at(35, 24, 0.34), c.GHOST_FIRE, c.WHITE)


def yan_chixia(pen: Pen) -> None:
    """The swordsman has a red headband, a wild beard and a drawn blade."""
    pen.brush("M-18 -19 C-34 -34 -38 -18 -50 -30 M-18 -17 C-32 -16 -34 -2 -48 -6", c.LACQUER, 7, c.INK)
    robe(pen, c.INDIGO, c.PAPER)
    pen.shape("M-5 -30 L-12 -44 L-4 -42 L0 -51 L5 -42 L13 -45 L5 -30 Z", c.SOOT)
    head(pen, ("#f8cc9c", "#dc9860"), 19)
    pen.even("M0 12 Q14 12 19 -2 L26 4 L22 8 L27 16 L19 18 L20 27 L11 26 L8 35 L0 31", ("#6a4030", "#2c1c1a"))
    fierce_face(pen, "#e8a470")
    pen.even("M0 -34 C16 -34 23 -26 21 -16 L0 -20", c.SOOT)
    pen.cord("M-20 -19 Q0 -25 20 -19", "#e6482f", 5)
    pen.cord("M-4 -34 L4 -34", c.GOLD, 2.4)
    sword = pen.at(31, 24, 1, 9)
    sword.even("M0 -74 L7 -62 L6 0 L0 0", (c.WHITE, "#8ce0e8"))
    sword.line("M0 -64 L0 -2", "#3f8ca9", 1.1)
    sword.shape(box(-3, 0, 3, 21), c.LACQUER, width=1.2)
    sword.even("M0 -4 L12 -6 Q12 4 0 4", c.GILT, width=1.2)
    sword.oval(0, 11, 6.5, 5.5, c.SKIN)
    sword.disc(0, 22, 3.6, c.GILT)


def white_snake(pen: Pen) -> None:
    """The lady wears a white veil over her high hair, and her other shape rears beside her."""
    lady = pen.at(-8)
    lady.even("M0 -47 C20 -50 22 -24 27 -8 Q30 12 39 27 L0 30", (c.WHITE, "#bcdcf0"))
    lady.even("M0 -26 C24 -26 20 6 21 22 L0 22", c.SOOT)
    robe(lady, (c.WHITE, "#d0e4f0"), "#6cc4b0")
    lady.oval(0, -34, 10, 10, c.SOOT)
    lady.even(_LADY_FACE, _PALE)
    gentle_face(lady)
    lady.even("M0 -31 C20 -31 23 -14 18 2 Q15 -14 0 -19", c.SOOT)
    lady.both.brush("M3.5 -8.5 Q9 -12 15 -10", c.INK, 1.3)
    lady.both.line("M0 -25 Q9 -26 16 -20", c.WHITE, 1.6)
    lady.disc(0, -27, 3.6, c.JADEITE)
    lady.dot(0, -14, 1.5, c.CINNABAR)
    body = "M-4 44 C14 50 44 48 41 26 C39 10 24 8 34 -6 Q46 -16 40 -26"
    pen.brush("M14 46 Q-16 50 -34 36", c.WHITE, 8.5, c.INK)
    pen.cord(body, c.WHITE, 8.5)
    pen.line(body, "#a5e6d8", 2)
    snake = pen.at(37, -30, 1, -50)
    snake.line("M0 -12 L0 -18 M-2.5 -22 L0 -18 L2.5 -22", "#f0503c", 1.4)
    snake.even("M0 -13 C8 -12 13 8 0 9", c.WHITE)
    snake.both.dot(4, -3, 2, c.CINNABAR)


def judge_cui(pen: Pen) -> None:
    """The judge of the dead holds the Book of Life and Death, and the red brush that amends it."""
    pen.both.shape("M14 -29 Q36 -40 47 -20 Q46 -10 38 -14 Q30 -28 14 -24 Z", c.SOOT)
    robe(pen, ("#8c4cc0", "#40206c"), c.GOLD)
    head(pen, _PALE)
    gentle_face(pen)
    pen.both.brush("M2 -6 Q10 -9 19 -15", c.INK, 4)
    pen.even("M0 16 L8 16 Q11 34 0 49", c.SOOT)
    pen.both.brush("M0 9 Q10 6 13 28 M18 2 Q20 16 17 28", c.INK, 3.4)
    pen.even("M0 -49 L12 -48 L14 -33 Q22 -30 20 -16 Q10 -21 0 -20", c.SOOT)
    pen.line("M-13 -33 Q0 -36 13 -33", c.GOLD, 1.6)
    pen.shape(box(-5, -30, 5, -22, 2), c.JADEITE, width=1)
    book = pen.at(-32, 27, 1, -12)
    book.shape(box(-13, -18, 14, 19, 1), c.PARCHMENT)
    book.shape(box(-14, -19, 11, 17, 1), c.INDIGO)
    book.shape(box(-2, -15, 7, 7), c.WHITE, width=0.9)
    book.line("M0.5 -11 L4.5 -11 M0.5 -5 L4.5 -5 M0.5 1 L4.5 1 M2.5 -13 L2.5 4", c.INK, 1)
    brush = pen.at(33, 22, 1, 14)
    brush.cord("M0 -8 L0 24", c.GOLD, 4)
    brush.even("M0 -32 C3 -22 12 -14 4 -6 L0 -6", ("#e01c1c", "#ff9880"))
    brush.oval(0, 10, 6, 5, _PALE)


def yama(pen: Pen) -> None:
    """The king of the fifth court has an iron face with a crescent on its brow, under a beaded crown."""
    flame(pen.both.at(33, 8, 0.46, 14))
    robe(pen.at(0, -3, 1.1), c.GILT, c.CINNABAR)
    face = pen.at(0, 5, 1.08)
    head(face, ("#8c9cd0", "#465088"), 20)
    face.even("M0 12 Q14 12 20 0 C30 16 18 34 0 42", c.SOOT)
    face.both.brush("M5 24 L4 35 M13 21 L11 30", "#7a7088", 1.2)
    fierce_face(face, "#6874ac")
    face.wash("M1 -20 C-8 -19 -7 -8 2 -9 C-3 -11 -3 -17 1 -20 Z", c.WHITE)
    pen.even("M0 -42 L15 -42 L23 -15 Q10 -20 0 -19", c.LACQUER)
    pen.line("M-6 -36 L6 -36 M-5 -30 L5 -30 M-8 -24 L8 -24 M0 -36 L0 -24", c.YELLOW, 2.2)
    pen.even("M0 -50 L34 -50 L40 -42 L0 -42", c.GILT)
    for x in (21, 28, 35):
        for y in (-37, -31, -25):
            pen.both.disc(x, y, 2.6, c.JADEITE if y == -31 else c.YELLOW)
