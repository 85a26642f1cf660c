"""Draw the ghosts that have a body, which are the imps and the walking dead."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, talisman_strip
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, horn, pointed_ears, round_eyes, skull


def imp(pen: Pen) -> None:
    skin = ("#f57a55", "#c0302a")
    pen = pen.at(0, 4, 1, -9)
    pointed_ears(pen.at(0, -1, 1.15), 23, skin)
    horn(pen.both.at(14, -22, 0.95, 12))
    pen.even("M0 -27 C34 -27 34 12 20 24 Q10 35 0 35", skin)
    pen.shape("M-8 -24 Q-10 -36 2 -42 Q0 -34 6 -33 Q10 -28 6 -23 Q0 -18 -8 -24 Z", c.SOOT)
    pen.disc(-12, -4, 7.5, c.YELLOW)
    pen.dot(-10, -4, 3.2)
    pen.brush("M5 -2 Q12 -9 20 -2 M-21 -14 Q-13 -20 -4 -13 M4 -9 L19 -16", c.INK, 3)
    pen.both.dot(2.4, 6, 1.2)
    pen.even("M0 13 Q12 13 20 7 Q15 27 0 27", "#4a0a12")
    pen.both.shape("M7 13 L11 19 L14 11 Z", c.WHITE, width=0.8)
    pen.shape("M-6 20 Q0 17 7 20 C11 40 -5 42 -6 20 Z", "#ff9aa6", width=1.1)


def hungry_ghost(pen: Pen) -> None:
    skin = ("#cbd68e", "#7f9450")
    pen.both.cord("M3 8 L26 10 L33 26 L18 32", "#a9b872", 3)
    pen.oval(0, 27, 21, 19, skin)
    pen.cord("M0 -2 L0 10", "#bcc982", 3.5)
    pen.both.line("M3 14 Q9 13 13 17 M3 19 Q10 18 16 22", "#4d5e2c", 1.1)
    pen.even("M0 28 L19 28 Q16 43 7 43 L7 46 L0 46", (c.WHITE, "#a9c0dc"))
    pen.line("M-16 33 L16 33 M6 28 L3 35 L7 39", c.AZURE, 1.2)
    pen.both.brush("M4 -40 Q8 -48 4 -53 M10 -38 Q20 -42 20 -50", "#e0603a", 3.4)
    pointed_ears(pen.at(0, -24, 0.75), 23, skin)
    pen.even("M0 -42 C24 -42 23 -20 13 -14 Q11 4 0 4", skin)
    pen.both.dot(8.5, -26, 7, "#3a4424")
    round_eyes(pen.at(0, -26), 8.5, 4.4)
    pen.oval(0, -8, 6.5, 8.5, "#4a0a12")
    pen.both.wash("M0.5 -16 L4.5 -14.5 L2.5 -10.5 Z", c.WHITE)


def miser(pen: Pen) -> None:
    skin = ("#a9c8e6", "#5f84b4")
    pointed_ears(pen.at(0, -6), 23, skin)
    pen.oval(0, -4, 27, 26, skin)
    pen.even("M0 -42 Q24 -42 26 -19 Q12 -24 0 -24", c.SOOT, "#8fa8b8", 1)
    pen.disc(0, -44, 4, c.CINNABAR)
    pen.shape(box(-4, -33, 4, -26, 1), c.JADEITE, width=1)
    pen.both.disc(11, -9, 8, c.GILT)
    pen.both.wash(box(8.2, -11.8, 13.8, -6.2), c.INK)
    pen.even("M0 7 Q8 7 15 3 Q11 15 0 15", c.WHITE)
    pen.both.line("M0 7 L0 15 M6 7 L6 13", c.INK, 0.8)
    pen.both.brush("M2 2 Q20 -2 26 14", c.INK, 2.2)
    pen.oval(0, 28, 13, 10, c.GILT)
    pen.even("M0 31 Q18 31 32 20 Q28 46 0 46", c.GILT)
    pen.both.brush("M36 28 Q28 26 20 32 M35 35 Q27 32 19 38 M31 42 Q24 38 17 43", "#a9c8e6", 4.4, c.INK)


def yaksha(pen: Pen) -> None:
    skin = ("#5b9be0", "#26458e")
    pen.cord("M36 48 L36 -46", "#cfd9e6", 2.2)
    pen.cord("M27 -44 Q26 -26 36 -26 Q46 -26 45 -44", "#cfd9e6", 2.2)
    pen = pen.at(-6, 6)
    pen.even("M0 -54 Q4 -40 10 -36 Q16 -40 16 -49 Q26 -38 23 -26 Q30 -28 32 -35 Q38 -14 24 0 L0 0", c.FLAME)
    pointed_ears(pen, 22, skin)
    pen.both.ring(28, 13, 5, c.GOLD, 2)
    pen.even("M0 -20 Q12 -30 22 -18 C30 6 26 36 0 37", skin)
    glaring_eyes(pen.at(0, -3), 11)
    pen.both.brush("M2 -5 Q10 -12 22 -17", "#ff7a3c", 5, c.INK)
    pen.even("M0 2 Q10 10 4 11 L0 12", "#26458e", width=1)
    fanged_mouth(pen.at(0, 21), 0.95)


def corpse(pen: Pen) -> None:
    """A jiangshi wears an official's hat, with a talisman on its brow."""
    skin = ("#c9e6d2", "#7fae9e")
    pen.even("M0 14 Q28 14 36 30 L33 44 Q16 49 0 49", c.INDIGO)
    pen.shape(box(-9, 31, 9, 45), c.GILT)
    pen.oval(0, 0, 21, 24, skin)
    pen.both.dot(12, -2, 6.5, "#4d5a78")
    round_eyes(pen.at(0, -2), 12, 3.8, "#ffd9d0")
    pen.line("M-9 14 L9 14", c.INK, 1.5)
    pen.both.shape("M4 14 L6.5 21 L9 14 Z", c.WHITE, width=0.8)
    pen.even("M0 -42 Q16 -41 21 -26 L0 -22", c.LACQUER)
    pen.disc(0, -45, 4, c.GILT)
    pen.even("M0 -27 Q18 -27 31 -33 L23 -13 Q12 -16 0 -16", c.SOOT, "#8fa8b8", 1)
    talisman_strip(pen.at(0, -8, 0.38, 3))
    hand = pen.both.at(29, 27)
    hand.disc(0, 0, 10, "#20407e")
    hand.shape("M-7 0 Q0 -9 7 0 L7 13 L4 5 L2 15 L0 5 L-2 15 L-4 5 L-7 13 Z", skin, width=1)


def bone_spirit(pen: Pen) -> None:
    for side in (pen, pen.flipped):
        bone = side.at(0, 22, 1, 24)
        bone.both.disc(40, -3.5, 4.6, c.BONE)
        bone.both.disc(40, 3.5, 4.6, c.BONE)
        bone.shape(box(-39, -3, 39, 3), c.BONE)
    pen.both.brush("M6 -30 C14 -58 44 -52 44 -16", ("#ff9ab0", "#c9406a"), 5, c.INK)
    skull(pen.at(0, -3, 0.95))
    pen.both.dot(12.5, -5.5, 2.8, "#ff5a7a")
    pen.line("M8 -34 L5 -26 L10 -22 L8 -17", c.INK, 1)
    flower = pen.at(-19, -28)
    flower.around(6).disc(0, -6, 4.6, "#f0587e")
    flower.disc(0, 0, 3.4, c.YELLOW)


def plague_ghost(pen: Pen) -> None:
    for x, y, scale in ((-37, -6, 0.3), (37, -12, 0.26)):
        flame(pen.at(x, y, scale), ("#d9f060", "#5f9a2a"), "#f4ffc0", None)
    pen.even("M0 -49 C22 -38 32 -8 28 14 L38 40 L26 36 L20 47 L10 40 L0 48", ("#8a6a58", "#40302e"))
    pen.even("M0 -34 C24 -20 26 16 0 28", c.INK)
    pen.even("M0 -22 C22 -20 19 4 12 12 Q8 24 0 24", ("#d6e070", "#7c9a3a"))
    pen.both.oval(8, -4, 5.5, 6, "#2c2a1c", None)
    pen.both.dot(8, -3, 2.2, "#ff5a3c")
    pen.line("M-7 14 Q0 10 7 14 M-4 10 L-4 16 M0 9 L0 15 M4 10 L4 16", c.INK, 1.2)
    for x, y, radius in ((-6, -15, 2.4), (9, -14, 1.8), (12, 6, 2.2), (-11, 7, 1.7), (2, -12, 1.2)):
        pen.dot(x, y, radius, "#9c3a6a")
    pen.cord("M-20 27 Q0 38 20 27", "#c9a262", 2)
