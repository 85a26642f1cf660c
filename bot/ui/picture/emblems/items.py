"""Draw the items, which are the treasures of the altar."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import bagua, cloud, sparkle, taiji, tassel
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen


def gourd(pen: Pen) -> None:
    pen = pen.at(turn=12)
    pen.shape(box(-5, -48, 5, -37, 2), c.LACQUER)
    pen.even(
        "M0 -40 L6 -40 C6 -33 18 -32 18 -20 C18 -12 10 -10 10 -6 C38 0 38 45 0 45", ("#ffd966", "#d9761c")
    )
    pen.wash("M19 3 C36 20 26 44 0 44 C20 36 26 20 19 3 Z", "#8a3c1044")
    pen.brush("M-12 2 Q-25 10 -22 26 M-6 -30 Q-14 -26 -12 -17", "#fff6cf", 4)
    taiji(pen.at(0, 21, 0.23), c.BLOOD, "#ffeeb8")
    pen.brush("M4 -7 C22 -22 28 -2 44 -18 M4 -7 C22 -8 28 10 43 6", c.LACQUER, 7, c.INK)
    pen.cord("M-10 -8 Q0 -4 10 -8", c.CINNABAR, 3.5)
    pen.disc(7, -7, 3.6, c.CINNABAR)


def coin(pen: Pen) -> None:
    pen.cord("M0 -36 C-14 -54 14 -54 0 -36", c.CINNABAR, 2.5)
    pen.disc(0, 0, 39, c.BRONZE)
    pen.disc(0, 0, 33.5, ("#93602a", "#6a3e18"))
    bagua(pen, 24, 0.135, "#ffdf8a")
    pen.shape(box(-12, -12, 12, 12), c.BRONZE)
    pen.shape(box(-7.5, -7.5, 7.5, 7.5), "#c3e0c0")
    pen.brush("M-35 -8 Q-30 -30 -8 -35.5", "#fff0b8", 2.6)
    tassel(pen.at(0, 36, 0.68))


def ruyi(pen: Pen) -> None:
    pen.line("M-31 34 Q-38 22 -37 12", c.CINNABAR, 2)
    tassel(pen.at(-37, 12, 0.9, 160))
    pen.shape("M10 -20 C-18 -8 6 16 -34 29 Q-40 38 -28 40 C16 24 -4 2 20 -8 Z", c.JADEITE)
    pen.brush("M6 -10 C-8 0 0 20 -26 33", "#e9fff0", 2.4)
    pen.at(-4, 13, 1, 30).oval(0, 0, 7.5, 10, c.GILT)
    pen.disc(-4, 13, 4, c.CINNABAR)
    head = pen.at(17, -21, 1, 38)
    outline = "M0 -23 C6 -17 17 -20 18 -9 C34 -8 31 17 13 15 Q5 15 0 9"
    head.even(outline, c.GILT)
    head.at(0, -1, 0.78).even(outline, c.JADEITE)
    head.both.line("M4 5 C16 12 21 -2 13 -2 Q9 -1 12 2", "#17543f", 1.4)
    head.disc(0, -5, 5, c.LACQUER)
    head.dot(-1.5, -6.5, 1.4, c.WHITE)


def incense(pen: Pen) -> None:
    pen.brush("M0 -24 C-14 -34 12 -38 0 -52 M-12 -19 C-30 -24 -10 -36 -28 -44", "#6f7f94", 4)
    pen.brush("M12 -19 C30 -24 10 -36 28 -44", "#6f7f94", 4)
    for foot, x, y in ((-5, -11, -18), (0, 0, -23), (5, 11, -18)):
        pen.line(f"M{foot} 4 L{x} {y}", c.BLOOD, 2.4)
        pen.dot(x, y, 2.2, "#ff6a1e")
    pen.both.cord("M27 16 C42 12 34 -4 41 -9", "#c08a3e", 4.5)
    pen.both.shape("M12 32 L25 27 Q24 38 29 45 L19 45 Q18 38 12 32 Z", c.BRONZE)
    pen.even("M0 6 L24 6 C40 22 24 37 0 37", c.BRONZE)
    pen.even("M0 34 L6 34 L4 47 L0 47", c.BRONZE)
    pen.shape(box(-29, 1, 29, 8, 3), c.GILT)
    pen.both.line("M11 24 L11 15 L22 15 L22 23 L16 23 L16 19", "#5b3312", 1.5)
    taiji(pen.at(0, 21, 0.14), "#4a2a10", "#ffe58a")


def elixir(pen: Pen) -> None:
    pill = pen.at(0, -12)
    pill.around(12).wash("M-3.5 -22 L0 -38 L3.5 -22 Z", "#f0a428")
    pill.disc(0, 0, 21, ("#fff6b0", "#ee9a18"))
    pill.line("M-12 8 C-2 18 16 8 11 -3 C7 -10 -3 -5 1 1", "#c9701a", 1.8)
    pill.brush("M-15 0 Q-14 -13 -2 -16", c.WHITE, 4.5)
    pen.even("M0 30 L8 30 L16 44 L0 44", c.GILT)
    for turn in (72, 38, 0):
        petal = pen.both.at(0, 33, 1, turn)
        petal.even(f"M0 {-26 - turn / 6} C14 -20 13 -4 0 0", ("#ffd9dc", "#e2566e"))
    sparkle(pen.at(33, -30, 0.16), c.WHITE, c.OLD_GOLD)


def cinnabar(pen: Pen) -> None:
    pen.shape("M-30 10 Q-20 -2 -12 -12 Q-5 -20 2 -12 Q14 2 28 10 Z", c.LACQUER)
    pen.shape("M-29 8 L-31 -10 L-24 -17 L-17 -9 L-16 8 Z", ("#f0705a", "#8d1418"))
    pen.line("M-24 -17 L-23 6", "#ffb7a0", 1)
    pen.shape(box(-14, 35, 14, 43, 2), c.STEEL)
    pen.even("M0 8 L38 8 C34 30 18 38 0 38", (c.WHITE, "#c9d8ea"))
    pen.line("M-35 13 L35 13", c.AZURE, 1.6)
    cloud(pen.at(0, 26, 0.28), "#9fc0ea", c.AZURE, 5)
    brush = pen.at(21, -21, 1, 36)
    brush.shape(box(-2.6, -33, 2.6, 8, 1), c.WOOD)
    brush.shape(box(-3.6, 4, 3.6, 10), c.GILT)
    brush.even("M0 10 L3.5 10 C9 18 3 24 0 31", (c.WHITE, "#e01c10"))
    for x, y in ((-14, -26), (-4, -32), (-22, -30)):
        pen.dot(x, y, 1.8, c.CINNABAR)


def compass(pen: Pen) -> None:
    pen.shape(box(-39, -39, 39, 39, 7), c.LACQUER)
    pen.disc(0, 0, 36, c.GILT)
    pen.around(24).line("M0 -36 L0 -30", c.INK, 1)
    pen.disc(0, 0, 30, c.SOOT)
    bagua(pen, 23, 0.105, c.YELLOW)
    pen.disc(0, 0, 16, c.GILT)
    pen.disc(0, 0, 12.5, c.WHITE)
    needle = pen.at(turn=32)
    needle.shape("M-4.5 0 L0 -22 L4.5 0 Z", c.CINNABAR, width=1)
    needle.shape("M-4.5 0 L0 22 L4.5 0 Z", c.AZURE, width=1)
    pen.disc(0, 0, 2.6, c.GOLD)
    pen.around(4).disc(31, 31, 3, c.GILT)


def tablet(pen: Pen) -> None:
    pen.both.brush("M10 20 C30 4 30 34 46 14", c.LACQUER, 8, c.INK)
    pen.even("M0 -49 L16 -32 L18 38 L0 38", c.JADEITE)
    pen.even("M0 -42 L11 -30 L12.5 33 L0 33", None, "#1f7550", 0.9)
    pen.line("M-5 -23 L0 -31 L5 -23", "#17543f", 1.2)
    for x, y in ((-5, -23), (0, -31), (5, -23)):
        pen.disc(x, y, 2.4, c.WHITE)
    for y in (-12, -4, 4):
        for x in (-6, 0, 6):
            pen.dot(x, y, 1.7, "#1f7550")
    pen.cord("M-17 18 Q0 22 17 18", c.CINNABAR, 4)
    pen.disc(0, 20, 4, c.GILT)
    pen.even("M0 36 L23 36 Q24 42 29 46 L0 46", c.WOOD)


def scripture(pen: Pen) -> None:
    pen = pen.at(turn=-8)
    pen.shape(box(-26, -35, 33, 43, 2), c.BONE)
    pen.line("M31 -32 L31 41 L-22 41", "#a2946e", 0.8)
    pen.shape(box(-31, -41, 28, 38, 2), c.INDIGO)
    pen.line("M-22 -40 L-22 37", c.PAPER, 1.2)
    for y in (-30, -11, 8, 27):
        pen.line(f"M-30 {y} L-22 {y}", c.PAPER, 1.4)
    pen.shape(box(1, -35, 22, 8), c.PAPER)
    way = pen.at(11.5, -23)  # These strokes write 道.
    way.line("M-1 -8 L0 -6 M5 -8 L4 -6 M-3 -5 L7 -5 M2 -5 L1 -3 M-7 -6 L-5 -4", c.INK, 1.2)
    way.line(
        "M-1 -3 L5 -3 L5 4 L-1 4 Z M-1 -0.6 L5 -0.6 M-1 1.7 L5 1.7 M-7 -1 L-5 -1 L-5 4 L-7 7", c.INK, 1.1
    )
    way.brush("M-6 4 Q0 8 8 7", c.INK, 2)
    pen.wash(box(7, -8, 16, 2, 1), c.CINNABAR)
    cloud(pen.at(2, 24, 0.34), None, c.GOLD, 4)


def bag(pen: Pen) -> None:
    for x, y, scale in ((-40, 30, 0.13), (42, 24, 0.15), (0, -43, 0.1)):
        sparkle(pen.at(x, y, scale), c.YELLOW, c.OLD_GOLD)
    pen.even("M0 -33 Q6 -41 12 -33 Q20 -40 25 -31 L12 -16 C48 0 48 43 0 43", ("#c23f5a", "#6c1a4a"))
    pen.both.line("M5 -20 L9 -30 M9 -12 Q20 -4 24 4", "#4c0f30", 1.2)
    pen.brush("M-22 -2 Q-34 10 -31 24", "#f08fa0", 3.5)
    pen.at(0, 17, 1, 22.5).shape(polygon(8, 21), c.GILT)
    taiji(pen.at(0, 17, 0.28))
    pen.both.cord("M0 -16 C14 -26 34 -24 38 -10", c.GOLD, 1.8)
    tassel(pen.both.at(38, -12, 0.85, -14), c.GILT)
    pen.cord("M-13 -17 Q0 -12 13 -17", c.GOLD, 3.5)
    pen.disc(0, -14, 4, c.JADEITE)
