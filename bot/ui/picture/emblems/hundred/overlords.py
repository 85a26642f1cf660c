"""Draw the four kings that Hundred Ghosts adds, as masks."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import cloud, waves
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, pointed_ears, round_eyes, skull


def chimei_king(pen: Pen) -> None:
    """A man's face looks out of a mane of leaves, above a beast's paws."""
    skin = ("#f4c890", "#c07840")
    for turn, fill in (
        (150, c.PINE),
        (120, c.JADEITE),
        (90, c.PINE),
        (60, c.JADEITE),
        (30, c.PINE),
        (0, c.FLAME),
    ):
        leaf = pen.both.at(0, 2, 1, turn)
        leaf.even("M0 -50 C16 -38 14 -24 0 -14", fill)
        leaf.line("M0 -44 L0 -20 M-5 -36 L0 -31 L5 -36", "#17543f", 1)
    pen.both.cord("M13 -20 Q28 -30 31 -48 M25 -32 Q36 -32 43 -41 M21 -28 L16 -42", "#d8a868", 3.4)
    pointed_ears(pen.at(0, 4, 0.9), 25, skin)
    pen.even("M0 -24 C30 -24 28 10 21 24 Q12 40 0 40", skin)
    pen.even("M0 -27 Q20 -28 25 -12 L15 -17 L12 -12 L6 -18 L0 -10", c.WOOD)
    glaring_eyes(pen.at(0, 1), 12, "#c8ff6c")
    pen.both.brush("M2 -2 Q12 -8 25 -9", "#4a2818", 4)
    pen.both.brush("M25 10 L14 13 M23 17 L16 18", c.JADE, 3)
    fanged_mouth(pen.at(0, 25), 0.78)
    pen.line("M-3 5 L-5 14 Q0 18 5 14 L3 5", c.INK, 1.2)
    paw = pen.both.at(28, 39, 1, -16)
    paw.oval(0, 0, 12, 9, c.WOOD)
    for x in (-7, 0, 7):
        paw.at(x, 2).even("M0 0 L2.6 1 L0 11", c.WHITE, width=0.9)


def plague_lord(pen: Pen) -> None:
    """The envoy fans the fumes from his jar."""
    skin = ("#d4ec7c", "#6c9c3c")
    pen.even("M0 20 L20 20 Q38 28 40 44 Q20 51 0 51", c.PLUM)
    pen.both.brush("M18 -16 Q40 -20 42 -44 M20 -8 Q40 -8 49 -26", c.FLAME, 11, c.INK)
    pen.even("M0 -22 L22 -20 Q28 0 22 14 Q14 38 0 40", skin)
    pen.even("M0 -50 L12 -48 L16 -30 Q25 -26 25 -15 Q12 -20 0 -18", c.PLUM)
    pen.line("M-23 -19 Q0 -26 23 -19", c.GOLD, 2.2)
    skull(pen.at(0, -35, 0.25))
    pen.both.oval(12, -1, 10, 9, "#54297c", None)
    glaring_eyes(pen.at(0, -2), 12, "#ff5230")
    for x, y in ((-17, 11), (-12, 14), (18, 10), (3, -13), (-4, 34)):
        pen.dot(x, y, 1.8, "#b83a5a")
    pen.line("M-4 10 Q0 14 4 10", c.INK, 1.4)
    fanged_mouth(pen.at(0, 23), 0.75)
    fan = pen.at(-28, 45, 1, -12)
    fan.even("M0 -32 Q14 -32 22 -22 L0 0", c.LACQUER)
    fan.both.line("M0 0 L4 -31 M0 0 L13 -28", c.YELLOW, 1)
    pen.brush("M35 24 C24 12 48 8 40 -8", "#b8f078", 9, c.INK)
    jar = pen.at(34, 36)
    jar.even("M0 -12 L7 -12 C19 -4 14 10 8 13 L0 13", c.BRONZE)
    jar.shape(box(-9, -15, 9, -11, 2), c.GILT, width=1.2)
    jar.even("M0 -6 L7 1 L0 8", c.CINNABAR, width=1)


def wuzhiqi(pen: Pen) -> None:
    """The white-headed ape has a chain on its neck and a golden bell through its nose."""
    skin = ("#6cb0e0", "#2c5498")
    pen.even(
        "M0 -51 L8 -42 18 -46 21 -37 33 -36 32 -26 42 -20 37 -11 44 6 37 9 40 22 28 24 20 38 0 40",
        (c.WHITE, "#c4d4e8"),
    )
    pen.both.disc(36, -4, 9.5, skin)
    pen.both.dot(36, -4, 4.5, "#1c3468")
    pen.even("M0 -20 C14 -36 36 -20 24 2 C34 18 20 36 0 36", skin)
    round_eyes(pen.at(0, -9), 12, 7, c.YELLOW)
    pen.both.brush("M1 -9 Q12 -20 29 -21", c.WHITE, 6, c.INK)
    fanged_mouth(pen.at(0, 22), 1.05)
    pen.oval(0, 3, 7, 4.4, "#1c3468")
    pen.ring(0, 8, 3.6, c.YELLOW, 1.6)
    pen.at(0, 14).even("M0 -4 Q4 -4 5 4 L0 4", c.GILT, width=1)
    waves(pen.at(0, 41))
    for x, y in ((32, 25), (23, 33), (12, 38), (0, 40)):
        pen.both.ring(x, y, 5.5, c.INK, 5)
        pen.both.ring(x, y, 5.5, "#e0a848", 2.6)


def chiyou(pen: Pen) -> None:
    """A bronze head with an iron brow and an ox's horns rises from the fog, between two of his blades."""
    blade = pen.both.at(20, 22, 1, 50)
    blade.even("M0 -40 L7 -28 L5 0 L0 0", c.STEEL)
    blade.line("M0 -32 L0 0", "#6f7c96", 1)
    pen.both.shape("M20 -28 C36 -26 40 -36 32 -52 C58 -40 54 -8 24 -10 Z", ("#f0503c", "#5c1018"))
    pen.both.line("M31 -28 L35 -13 M37 -34 L47 -26", c.GOLD, 1.8)
    pen.even("M0 -32 L24 -30 L30 -6 L26 10 L29 24 L16 42 L0 45", ("#f0b858", "#9c5820"))
    pen.even("M0 -50 L6 -36 L14 -41 L17 -33 L26 -32 L29 -15 L10 -12 L0 -5", ("#8c98b0", "#3c445c"))
    for x, y in ((21, -22), (11, -21)):
        pen.both.disc(x, y, 2, c.STEEL)
    pen.even("M0 -32 L5 -23 L0 -14", c.LACQUER, width=1.1)
    pen.both.shape("M4 -3 L11 -9 L27 -11 L24 5 L10 6 Z", c.INK)
    glaring_eyes(pen.at(0, -2.5), 15, "#ff5230", 0.95)
    pen.both.line("M25 10 L17 10 L17 16 L22 16 L22 13", "#17664c", 1.5)
    fanged_mouth(pen.at(0, 29))
    pen.even("M0 1 L4 3 L5 10 L11 13 L9 19 L0 20", c.BRONZE, width=1.2)
    pen.both.dot(5, 15.5, 1.9)
    cloud(pen.both.at(31, 41, 0.36), (c.WHITE, c.MIST), c.INK, 3.5)
