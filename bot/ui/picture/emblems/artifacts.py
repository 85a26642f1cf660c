"""Draw the artifacts, which are the exorcist's tools."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import (
    bagua,
    cloud,
    flame,
    sparkle,
    spell,
    talisman_strip,
    tassel,
    trigram,
)
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen


def talisman(pen: Pen) -> None:
    for turn in (-24, 24):
        back = pen.at(0, 50, 1, turn).at(0, -44, 0.84)
        back.shape(box(-17, -48, 17, 44), c.LACQUER)
        spell(back.at(scale=0.9), c.YELLOW)
    talisman_strip(pen)


def peach_charm(pen: Pen) -> None:
    """Draw the pair of peachwood boards that guard a door."""
    board = pen.both.at(17, 4, 1, -7)
    board.line("M0 -30 L-12 -48", c.CINNABAR, 2)
    tassel(board.at(0, 29, 0.62))
    board.even("M0 -38 L14 -28 L14 30 L0 30", ("#e5a468", "#a95c2c"))
    spell(board.at(0, -1, 0.6), c.BLOOD)
    peach = pen.at(0, -37)
    peach.both.brush("M0 8 Q12 10 20 0", c.JADE, 7, c.INK)
    peach.even("M0 -13 C6 -8 13 -4 11 4 Q8 12 0 9", ("#f0587e", "#ffe1c4"))


def thunder(pen: Pen) -> None:
    strip = pen.at(0, 4, 1, -6)
    strip.shape(box(-21, -44, 21, 45), ("#54409e", "#221a52"))
    strip.shape(box(-17.5, -40, 17.5, 41), None, c.GOLD, 0.9)
    strip.both.line("M4 37 L4 28 L14 28 L14 37 L9 37 L9 32", c.GOLD, 1.2)
    pen.both.brush("M26 -14 L34 -2 L28 4 L38 16 L33 21 L40 34", "#54409e", 3)
    icons.bolt(pen.at(0, 3, 0.6))
    cloud(pen.both.at(15, -35, 0.45), ("#e4e0ff", "#8e84cf"), c.INK, 3.2)


def cord(pen: Pen) -> None:
    """Draw the carpenter's ink line, which is a boat-shaped pot with a reel."""
    pen.line("M-36 16 C-58 -6 -30 -14 -24 -24 C-18 -38 -4 -42 8 -36", c.INK, 2)
    pin = pen.at(8, -36, 1, -70)
    pin.even("M0 -2 Q7 0 3.5 8 L0 20", c.LACQUER)
    reel = pen.at(16, 0)
    reel.disc(0, 0, 21, c.WOOD)
    reel.disc(0, 0, 15.5, c.SOOT)
    reel.around(8).line("M0 0 L0 -15", c.GOLD, 1.6)
    pen.shape("M-41 4 Q-34 10 -26 8 L30 10 Q42 8 42 -4 C54 6 42 34 22 34 L-20 34 Q-38 30 -41 4 Z", c.LACQUER)
    pen.shape("M-29 2 L-27 12 Q-17 17 -7 12 L-5 2 Z", c.BRONZE)
    pen.oval(-17, 2, 12, 4.5, c.INK)
    cloud(pen.at(4, 24, 0.34), None, c.YELLOW, 4)
    pen.cord("M16 0 L28 -9 L35 -17", c.GOLD, 2.2)
    pen.disc(16, 0, 4, c.GILT)
    pen.both.shape(box(10, 34, 21, 39, 1), c.SOOT)


def whisk(pen: Pen) -> None:
    pen.cord("M-33 41 L-6 -22", "#8a3f1e", 5)
    pen.shape(
        "M-9 -25 C-2 -58 44 -50 39 -8 C37 10 38 22 48 32 Q38 32 33 24 Q33 36 39 44 Q26 40 22 28"
        "Q20 38 23 46 C0 28 16 -2 12 -20 Q9 -32 -2 -22 Z",
        (c.WHITE, "#cdd6e6"),
    )
    pen.brush(
        "M-2 -30 C14 -48 34 -34 31 -8 Q29 10 33 24 M2 -29 C22 -40 24 -16 21 4 Q20 18 22 28", "#7686a6", 1.6
    )
    pen.brush("M16 -14 Q12 14 16 30", "#7686a6", 1.3)
    pen.at(-7, -21, 1, 23).shape(box(-5.5, -6, 5.5, 6, 2), c.GILT)
    pen.at(-20, 11, 1, 23).shape(box(-4, -2, 4, 2), c.GILT)
    pen.disc(-33, 41, 4.5, c.JADEITE)
    pen.line("M-20 11 Q-30 0 -38 4", c.CINNABAR, 1.8)
    tassel(pen.at(-38, 2, 0.9, 12))


def bell(pen: Pen) -> None:
    pen.both.brush("M34 0 Q43 12 40 26 M41 -5 Q52 10 48 26", c.CINNABAR, 2.6)
    pen = pen.at(turn=-12)
    pen.disc(4, 40, 6, c.BRONZE)
    pen.both.shape("M0 -27 C16 -27 17 -38 12 -47 C11 -38 8 -33 0 -33 Z", c.GILT)
    pen.even("M0 -52 L4 -40 L2.6 -32 L3.4 -8 L0 -8", c.GILT)
    pen.oval(0, -24, 6, 3.2, c.LACQUER)
    pen.even("M0 -12 C24 -12 17 16 29 32 Q16 39 0 39", ("#f2c65e", "#a4621e"))
    pen.even("M0 31 Q14 31 25 26 L29 32 Q16 39 0 39", c.LACQUER)
    pen.line("M-17 1 Q0 6 17 1", c.INK, 1.1)
    trigram(pen.at(0, 18, 0.17), 0, "#5b2a10")
    pen.brush("M-9 -7 Q-17 4 -18 22", "#fff3c0", 3.4)


def mirror(pen: Pen) -> None:
    rim = pen.at(turn=22.5)
    rim.shape(polygon(8, 46), c.LACQUER)
    rim.shape(polygon(8, 42), None, c.GOLD, 1)
    bagua(pen, 31.5, 0.125, c.YELLOW)
    pen.disc(0, 0, 24, c.GILT)
    pen.disc(0, 0, 20, ("#f2fdff", "#6db4d8"))
    pen.even("M0 -8 Q9 -8 15 0 Q9 8 0 8", c.WHITE, "#27508a", 1.2)
    pen.dot(0, 0, 6.5, c.CINNABAR)
    pen.oval(0, 0, 1.8, 5, c.INK, None)
    sparkle(pen.at(14, -15, 0.26))


def banner(pen: Pen) -> None:
    pen.cord("M-30 48 L-30 -34 Q-30 -50 -12 -47 Q4 -44 8 -46", "#8a3f1e", 3)
    pen = pen.at(6, 0, 1, -5)
    pen.line("M4 -46 L4 -36", c.INK, 1.5)
    pen = pen.at(4)
    pen.both.brush("M21 -26 C32 -8 16 6 30 30", c.LACQUER, 7, c.INK)
    pen.shape(
        "M-14 -26 L14 -26 Q10 6 19 47 L8 36 L4 49 L-3 37 L-10 48 Q-17 6 -14 -26 Z", (c.WHITE, "#d9dff0")
    )
    spell(pen.at(0, 6, 0.64), "#27306a")
    pen.even("M0 -40 Q10 -30 25 -30 Q24 -22 16 -22 Q8 -18 0 -22", c.INDIGO)
    pen.disc(0, -29, 3.2, c.GILT)


def lamp(pen: Pen) -> None:
    """An oil lamp burns under the seven stars of the Dipper."""
    pen.dot(0, -4, 42, ("#1d2452", "#54409e"))
    stars = ((-33, -8), (-26, -24), (-13, -30), (2, -32), (13, -22), (29, -17), (22, -35))
    pen.line("M" + " ".join(f"{x} {y}" for x, y in (*stars, stars[3])), "#b9b2f0", 0.9)
    for x, y in stars:
        sparkle(pen.at(x, y, 0.13), "#fff6b0")
    pen.dot(0, -2, 19, "#ffc85a44")
    flame(pen.at(0, -4, 0.3), edge=c.BLOOD)
    pen.even("M0 18 L4 18 L3 36 Q8 41 20 42 L22 48 L0 48", c.BRONZE)
    pen.oval(0, 30, 8, 4, c.LACQUER)
    pen.even("M0 11 Q16 11 27 6 Q22 24 0 24", c.GILT)
    pen.both.line("M0 13 Q7 16 4 23 M10 12 Q16 14 13 21", "#8a5522", 1)


def ruler(pen: Pen) -> None:
    pen.line("M-25 32 Q-38 26 -38 12", c.CINNABAR, 2)
    tassel(pen.at(-38, 13, 0.85, 170))
    rod = pen.at(turn=36)
    rod.shape("M6 -50 L13 -46 L13 50 L6 48 Z", "#2e1814")
    rod.shape(box(-11, -50, 7, 48), ("#7a3626", "#4a2018"))
    for y in (-50, 41):
        rod.shape(box(-11, y, 7, y + 7), c.GILT)
    rod.dot(-2, -34, 4.5, "#ff7a4a")
    rod.dot(-2, 32, 4.5, c.WHITE)
    rod.dot(0, 31, 3.8, "#52241a")
    for number, y in ((0, -20), (2, -7), (6, 6), (4, 19)):
        trigram(rod.at(-2, y, 0.11), number, c.YELLOW)
    sparkle(pen.at(30, 20, 0.2), c.CINNABAR)
    sparkle(pen.at(-16, -26, 0.15), c.CINNABAR)


def seal(pen: Pen) -> None:
    mark = pen.at(21, 23, 1, 10)
    mark.shape(box(-21, -21, 21, 21, 3), c.CINNABAR, c.BLOOD)
    mark.shape(box(-17, -17, 17, 17), None, c.PAPER, 1.4)
    mark.line("M2 -12 L13 -12 M2 -6 L13 -6 M7.5 -12 L7.5 0 M2 13 L2 0 L13 0 L13 13", c.PAPER, 2)
    mark.line("M-13 -12 L-3 -12 M-8 -12 L-8 13 M-13 8 L-13 -4 L-3 -4 L-3 8 M7.5 6 L7.5 13", c.PAPER, 2)
    pen = pen.at(-12, -8, 1, -8)
    pen.shape("M16 2 L26 -6 L26 20 L16 29 Z", "#1f7550")
    pen.shape("M-26 2 L-16 -6 L26 -6 L16 2 Z", "#c5f2d4")
    pen.shape(box(-26, 2, 16, 29), c.JADEITE)
    pen.shape(box(-26, 25, 16, 30), c.CINNABAR)
    cloud(pen.at(-5, 15, 0.28), None, "#17543f", 4.5)
    pen.shape("M12 -12 C26 -14 26 -32 15 -31 Q20 -22 10 -20 Z", c.GILT)
    pen.shape("M-15 -2 L-12 -22 Q14 -28 16 -2 L2 -2 L0 -9 L-5 -9 L-6 -2 Z", c.GILT)
    lion = pen.at(-8, -26)
    lion.around(9).disc(0, -9.5, 4, c.ORANGE)
    lion.disc(0, 0, 9, c.GILT)
    lion.both.dot(3.6, -2, 1.5)
    lion.both.line("M0 1.5 Q1 6 5 3.5", c.INK, 1.1)
