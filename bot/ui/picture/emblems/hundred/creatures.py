"""Draw the ghosts that come with the four schools of Hundred Ghosts."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, sparkle
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen
from bot.ui.picture.emblems.features import glaring_eyes, horn, ingot


def cat_ghost(pen: Pen) -> None:
    """The cat trails off into smoke, with a stolen coin in its mouth."""
    fur = ("#e4dcff", "#8f7cd0")
    pen.shape("M-22 10 C-26 36 -4 50 20 47 Q40 44 48 24 Q34 36 25 30 Q18 24 22 12 Z", ("#a898e0", "#6fd8d8"))
    pen.even("M0 -29 L12 -28 Q22 -42 33 -47 Q39 -30 33 -15 L39 -2 L35 0 L38 7 Q22 24 0 24", fur)
    pen.both.wash("M18 -26 L30 -39 Q33 -28 29 -19 Z", "#e0608c")
    pen.both.brush("M0 -28 L0 -14 M8 -27 L5 -17", "#54297c", 3.4)
    pen.both.shape("M6 -1 Q10 -15 27 -12 Q26 4 6 -1 Z", "#c8ff6c", width=1.8)
    pen.both.oval(17, -6, 1.8, 5.6, c.INK, None)
    pen.both.line("M20 7 L46 3 M20 11 L44 15", c.INK, 1.1)
    pen.disc(0, 23, 10.5, c.GILT)
    pen.shape(box(-3, 21, 3, 27), c.INK)
    pen.both.shape("M0 6 L0 10 Q6 19 13 10 Q9 4 0 6 Z", c.WHITE, width=1.2)
    pen.even("M0 3 L4.5 3 L0 9", "#e0608c", width=1)


def golden_silkworm(pen: Pen) -> None:
    for x, y in ((26, 30), (0, 38)):
        ingot(pen.both.at(x, y, 0.72))
    for x, y, radius in ((38, -6, 7), (32, 4, 10), (20, 11, 12), (4, 12, 13), (-11, 6, 14), (-19, -8, 15)):
        pen.disc(x, y, radius, ("#ffe96c", "#e08a14"))
        pen.dot(x, y + radius * 0.45, 2, c.BLOOD)
        pen.at(x, y, radius / 10).brush("M-5 -5 Q0 -9 5 -5", c.WHITE, 1.8)
    face = pen.at(-13, -25, 1, 10)
    face.both.cord("M7 -12 Q9 -22 17 -21", c.GOLD, 1.8)
    face.both.disc(18, -21, 3, c.LACQUER)
    face.oval(0, 0, 20, 16, ("#fff6b0", "#f0b030"))
    glaring_eyes(face.at(0, -2), 9.5, "#ff5230", 0.85)
    face.both.shape("M2 8 L4 14 L6.5 7 Z", c.WHITE, width=0.8)
    face.line("M-8 6.5 Q0 10 8 6.5", c.INK, 1.4)
    sparkle(pen.at(27, -27, 0.22), c.WHITE, c.INK)


def wangliang(pen: Pen) -> None:
    """The old books give it a small child's shape, dark red skin, red eyes, long ears and fine hair."""
    skin = ("#e08470", "#9c3c44")
    pen.even("M0 -38 C30 -38 26 0 32 18 Q36 32 44 36 Q30 42 22 32 L0 30", ("#3c8890", "#14303c"))
    pen.both.oval(10, 45, 8, 4.5, skin)
    pen.oval(0, 30, 15, 16, skin)
    pen.even("M0 22 L7 22 L12 34 L0 44", c.JADEITE, width=1.2)
    pen.both.shape("M18 -10 Q26 -36 47 -46 Q52 -10 22 6 Z", skin)
    pen.both.brush("M25 -3 Q38 -16 43 -35", "#f4b0a0", 6)
    pen.oval(0, -2, 25, 23, skin)
    pen.even("M0 -38 C20 -38 28 -20 25 -4 Q18 -10 15 -19 Q12 -12 6 -11 L4 -20 L0 -11", ("#4ca4a8", "#1c4450"))
    pen.both.brush("M3 -33 Q14 -33 19 -22", "#b8f4ec", 2)
    pen.both.disc(11, 1, 7, "#ffe0d0")
    pen.both.dot(10.5, 1, 5, "#f01c1c")
    pen.both.dot(10.5, 1, 2)
    pen.both.shape("M2.5 14 L4.5 19 L6.5 13 Z", c.WHITE, width=0.7)
    pen.line("M-8 12 Q0 16.5 8 12", c.INK, 1.4)


def two_faced_ghost(pen: Pen) -> None:
    kind, cruel = pen.flipped, pen
    half = "M0 -36 C30 -36 40 -14 37 8 C35 32 16 45 0 45 Z"
    horn(cruel.at(22, -26, 1.05, 24))
    cruel.shape("M34 -8 L50 -18 Q50 6 35 12 Z", "#2c7c8c")
    kind.disc(25, -33, 12, c.SOOT)
    kind.oval(38, 4, 5, 9, c.SKIN)
    cruel.shape(half, ("#4cb8b8", "#1c5470"))
    kind.shape(half, (c.WHITE, "#fbd3b6"))
    kind.shape("M0 -36 C28 -37 38 -18 37 -4 Q26 -24 0 -24 Z", c.SOOT)
    kind.dot(23, 10, 7, "#f8889c")
    kind.brush("M7 -2 Q16 -13 26 -2", c.INK, 3.6)
    kind.brush("M8 -15 Q16 -20 24 -14", c.INK, 1.8)
    kind.shape("M0 21 Q10 21 18 16 Q14 32 0 32 Z", c.CINNABAR, width=1.2)
    cruel.shape("M6 0 L29 -11 C32 8 12 10 6 0 Z", c.YELLOW, width=1.6)
    cruel.dot(18, -0.5, 3.4)
    cruel.brush("M3 -5 Q16 -12 31 -22", "#e6482f", 7, c.INK)
    cruel.shape("M0 19 Q14 14 25 19 Q24 34 0 34 Z", "#4a0a12")
    cruel.shape("M0 19 L4 26 L7 17.5 L11 25 L14 17 Z M14 31 L23 9 Q26 22 20 28 Z", c.WHITE, width=0.9)
    pen.line("M-5 10 Q0 15 7 9", c.INK, 1.4)


def three_corpses(pen: Pen) -> None:
    """The one who lives in the head wears a clerk's cap, and the other two hold up their report."""
    _body_spirit(pen.at(0, -19), ("#b8f0ff", "#4a94d4"))
    pen.both.oval(19, -39, 9, 3.4, c.SOOT)
    pen.even("M0 -50 Q9 -50 9 -42 L14 -34 L0 -36", c.SOOT)
    _body_spirit(pen.at(-26, 11, 1, -14), (c.WHITE, "#c4bcd8"))
    _body_spirit(pen.at(26, 11, 1, 14), ("#ffb098", "#d83c34"))
    pen.shape(box(-17, 26, 17, 46), c.PARCHMENT)
    pen.both.line("M3.5 31 L3.5 41 M10.5 31 L10.5 38", c.CINNABAR, 2.2)
    pen.both.cord("M18 24 L18 48", "#a95c2c", 2.6)


def _body_spirit(pen: Pen, skin: Paint) -> None:
    pen.even("M0 -20 C22 -20 22 2 15 12 Q12 28 0 34", skin)
    glaring_eyes(pen.at(0, -5), 8.5, c.YELLOW, 0.72)
    pen.even("M0 5 L8 3 Q6 12 0 12", "#4a0a12", width=1)
    pen.both.wash("M2 4.5 L4 9 L6 3.6 Z", c.WHITE)


def ginseng_child(pen: Pen) -> None:
    """It runs off, with the red thread by which it will be found."""
    root = ("#fff6dc", "#ecc488")
    pen.cord("M-4 16 C-24 22 -30 -2 -40 6 Q-48 14 -44 24", "#e6482f", 1.6)
    pen = pen.at(3, 2, 1, 10)
    pen.cord("M0 -22 L0 -40", c.JADE, 2)
    for turn in (92, 52):
        pen.both.at(0, -29, 1, turn).even("M0 -28 Q12 -14 0 0", ("#7fd890", c.JADE), width=1.2)
    for x, y in ((4.5, -42), (0, -47)):
        pen.both.disc(x, y, 4.4, c.LACQUER)
    pen.brush("M-2 20 C-8 42 -20 28 -32 46 M0 20 C26 22 14 38 30 44", root, 13, c.INK)
    pen.brush("M4 8 Q24 14 36 -6 M-4 8 Q-22 2 -28 22", root, 9, c.INK)
    pen.oval(0, 16, 13, 15, root)
    pen.even("M0 6 L7 7 L13 17 L0 29", c.LACQUER, width=1.2)
    pen.dot(0, 16, 3, c.YELLOW)
    pen.even("M0 -27 C12 -26 22 -16 20 -4 Q17 8 0 8", root)
    pen.line("M-6 -21 Q0 -23 6 -21 M-9 -17 L-3 -18", "#b98a4c", 1)
    pen.both.dot(13, -2, 4, c.BLUSH)
    pen.both.dot(7.5, -9, 2.6)
    pen.even("M0 -3 L4.5 -3 Q4 4 0 4", c.BLOOD, width=0.9)


def heavenly_dog(pen: Pen) -> None:
    fur = ("#8c88ac", "#38324e")
    pen.disc(19, -3, 30, ("#fffbd8", "#ffd84c"))
    for x, y, radius in ((34, -10, 5), (27, 5, 3), (38, 7, 2.4)):
        pen.dot(x, y, radius, "#ecc04c")
    pen.shape("M-20 -24 L-16 -48 L-3 -26 Z", c.SOOT)
    pen.shape("M-18 -6 L10 -10 Q0 4 9 20 L-16 16 Z", c.BLOOD)
    pen.shape(
        "M-4 -7 L1 2 L4 -10 Z M7 -11 L13 0 L15 -14 Z M-3 16 L2 8 L5 19 Z M7 20 L13 11 L15 23 Z",
        c.WHITE,
        width=0.9,
    )
    pen.shape(
        "M-36 -20 L-37 -47 L-20 -28 Q-8 -32 0 -25 L20 -28 Q26 -18 18 -13 L-15 -2 Q-20 4 -14 11"
        "L17 21 Q16 30 4 29 L-10 28 Q-10 38 -2 47 L-16 42 L-22 49 L-30 39 L-43 43 L-41 29 L-50 24"
        "L-43 13 L-50 3 L-42 -5 L-47 -14 Z",
        fur,
    )
    pen.wash("M-33 -24 L-34 -39 L-25 -28 Z", "#e0608c")
    pen.oval(19, -25, 5, 4, c.INK)
    pen.shape("M-22 -21 L-6 -17 C-10 -8 -22 -11 -22 -21 Z", c.YELLOW, width=1.2)
    pen.dot(-13, -15.5, 2.4)
    pen.cord("M-42 18 Q-30 32 -11 31", "#e6482f", 4)
    pen.disc(-25, 35, 4.6, c.GILT)


def nine_headed_bird(pen: Pen) -> None:
    feathers = ("#c84c7c", "#54204c")
    for step in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        neck = (pen.flipped if step < 0 else pen).at(0, 4, 1, abs(step) * 25)
        neck.cord("M0 0 Q-6 -20 0 -38", "#a83c6c", 4.4)
        face = neck.at(0, -39, 1, -abs(step) * 25)
        face.shape("M-6 -3 L-7 -11 L-2 -8 L1 -12 L3 -5 Z", c.FLAME, width=0.9)
        face.disc(0, 0, 7, ("#e8709c", "#a83c6c"))
        face.shape("M4 -3 Q12 -3 13 4 L4 4 Z", c.YELLOW, width=1)
        face.shape("M-4.5 -3.5 L4 -0.5 Q-3 6 -4.5 -3.5 Z", c.WHITE, width=0.9)
        face.dot(-0.5, -0.3, 1.4)
    pen.both.shape("M8 6 Q22 24 46 26 L38 32 L42 37 L31 38 L32 44 L20 41 L8 34 Z", feathers)
    pen.both.line("M18 26 L36 32 M16 31 L29 38", "#f4a8c4", 1)
    pen.both.cord("M7 36 L8 45 M3 49 L8 45 L13 49", c.YELLOW, 1.6)
    pen.oval(0, 17, 17, 21, feathers)
    flame(pen.at(0, 18, 0.25), edge=None)
