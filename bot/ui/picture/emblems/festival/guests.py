"""Draw the ghosts who come out when the gate opens."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame, lantern, waves
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, pointed_ears, round_eyes

_SHROUD = (c.WHITE, "#9cc6dc")
_PALLOR = ("#f2fbf6", "#a9d2cf")
_RIM = "#8fa8b8"  # This rim makes dark hair stand out from the night.


def lonely_soul(pen: Pen) -> None:
    """It holds an empty bowl, since nobody is left to fill it."""
    pen.even("M0 -44 C34 -44 26 0 34 44 L23 36 L12 47 L0 38", _SHROUD)
    pen.both.at(10, -18, 1, 16).oval(0, 0, 4.6, 6, c.INK, None)
    pen.both.dot(9, -20, 1.5, c.WHITE)
    pen.both.brush("M4 -31 Q10 -26 18 -26", c.INK, 2)
    pen.line("M-5 -3 Q0 -8 5 -3", c.INK, 1.8)
    pen.at(15, -6).even("M0 -6 C6 2 3 5 0 5", "#4fb0ee", None)
    pen.even("M0 12 L19 12 Q17 29 0 29", c.INDIGO)
    pen.oval(0, 12, 19, 4.4, "#1b2036", c.WHITE)
    pen.line("M6 17 L3 22 L7 26", c.WHITE, 1)
    pen.both.oval(20, 20, 6, 5, _SHROUD)


def needle_throat(pen: Pen) -> None:
    skin = ("#d9c8ee", "#8a72b4")
    pen.both.cord("M10 8 L36 0 L12 -8", "#b9a4d8", 3)
    pen.cord("M0 -16 L0 8", "#d9c8ee", 1.6)
    pen.oval(0, 27, 29, 22, skin)
    pen.both.line("M4 11 Q11 10 17 13 M4 16 Q14 15 22 19", "#54297c", 1.2)
    pen.line("M0 32 C6 30 4 39 -1 37", "#54297c", 1.4)
    pen.brush("M-4 -44 L-10 -53 M0 -44 L1 -54 M4 -44 L12 -52", c.WHITE, 2)
    pointed_ears(pen.at(0, -30, 0.7), 25, skin)
    pen.even("M0 -47 C26 -47 22 -20 0 -13", skin)
    round_eyes(pen.at(0, -32), 8.5, 6, "#ffe9a8")
    pen.dot(0, -19, 1.6)


def stray_ghost(pen: Pen) -> None:
    """It wanders the road under a torn straw hat."""
    pen.cord("M-26 22 L40 -14", "#a95c2c", 2.2)
    pen.oval(37, 1, 10, 12, c.LACQUER)
    pen.shape("M-22 -20 L20 -20 C26 14 12 40 -14 44 Q-34 47 -46 34 Q-18 36 -22 -20 Z", ("#d9ffe0", "#5cb894"))
    glaring_eyes(pen.at(0, -5), 10, c.YELLOW, 0.85)
    pen.shape("M-10 7 Q2 13 12 5 Q4 24 -10 7 Z", c.INK)
    pen.wash(box(1, 9, 5, 13), c.WHITE)
    hat = pen.at(-2, -18, 1, -10)
    hat.shape("M0 -28 L40 0 L28 2 L22 -5 L20 3 Q-14 7 -40 0 Z", ("#f3d488", "#b9822e"))
    hat.both.line("M0 -27 L8 3 M0 -27 L19 -6", "#7c4022", 1)


def drowned_ghost(pen: Pen) -> None:
    """It waits under a lily pad, and reaches for someone to take its place."""
    skin = ("#bfe8ee", "#4f94b4")
    pen.oval(-12, 8, 27, 30, ("#27404a", "#0c141c"), _RIM)
    pen.oval(-12, 10, 20, 23, skin)
    round_eyes(pen.at(-12, 7), 9, 6.4, "#e9ffd8")
    pen.brush("M-14 -14 Q-9 0 -13 14 M-27 -10 Q-33 6 -28 22", "#16242e", 4)
    pen.shape("M-44 -12 C-36 -34 14 -34 20 -14 Q6 -16 -2 -10 L-8 -18 L-12 -9 Q-30 -16 -44 -12 Z", c.JADE)
    pen.cord("M-12 -28 Q-12 -38 -5 -41", c.JADE, 2)
    pen.cord("M28 32 L32 -8 M31 -10 L21 -24 M31 -12 L28 -33 M33 -12 L37 -33 M35 -9 L44 -24", "#a4d8e4", 4.2)
    pen.dot(32, -9, 6, "#a4d8e4")
    waves(pen.at(0, 33))


def debt_collector(pen: Pen) -> None:
    skin = ("#e4e0b0", "#a49c5c")
    pointed_ears(pen.at(0, -10, 0.9), 24, skin)
    pen.oval(0, -10, 24, 27, skin)
    pen.even("M0 -44 Q22 -44 24 -24 L0 -26", c.SOOT, _RIM, 1)
    pen.disc(0, -46, 4, c.CINNABAR)
    glaring_eyes(pen.at(0, -14), 10, c.WHITE, 0.8)
    pen.both.ring(10, -13, 8.4, c.BLOOD, 1.5)
    pen.even("M0 2 L13 -1 Q9 10 0 10", c.WHITE)
    pen.shape(box(0, 2, 5, 9), c.GOLD, width=0.8)
    pen.both.brush("M1 -3 Q18 -4 22 14", c.INK, 2.4)
    pen.shape(box(-37, 17, 37, 47, 3), c.WOOD)
    pen.wash(box(-33, 21, 33, 43), "#2a140c")
    for at, x in enumerate(range(-26, 27, 13)):
        pen.line(f"M{x} 21 L{x} 43", c.PAPER, 0.8)
        for y in (24, 33 + at % 2 * 2.4, 40):
            pen.oval(x, y, 5, 2.3, "#ff6a4a", None)
    pen.line("M-33 28.5 L33 28.5", "#c9814a", 2)
    pen.both.oval(38, 28, 5, 7, skin)


def wronged_soul(pen: Pen) -> None:
    """Dou E of the opera stands in her cangue, under the summer snow that proved her innocent."""
    for x, y in ((-37, -22), (36, -30), (40, -4)):
        pen.at(x, y).around(3).line("M0 -6 L0 6", c.WHITE, 1.4)
    pen.even("M0 16 L22 18 L29 46 L14 41 L0 49", _SHROUD)
    pen.even("M0 -44 C30 -44 22 -8 27 14 L0 14", c.SOOT, _RIM, 1)
    pen.even("M0 6 L30 6 L42 28 L0 28", c.WOOD)
    pen.line("M0 14 L0 28")
    pen.both.shape("M10 8 L17 8 L28 27 L20 27 Z", c.PAPER, width=0.8)
    pen.even("M0 -33 Q8 -22 17 -18 C18 4 8 14 0 15", (c.WHITE, "#e4dcee"))
    pen.both.dot(10, -4, 6, "#e8626244")
    pen.both.brush("M3 -9 Q8 -4 14 -7 M3 -18 Q8 -13 15 -13", c.INK, 1.9)
    pen.both.brush("M9 -5 L10 9", c.CINNABAR, 2.6)
    pen.oval(0, 6, 3, 2.2, c.CINNABAR, None)
    pen.cord("M-19 -28 Q0 -40 19 -28", "#7fb8f0", 2.6)


def ghost_wall(pen: Pen) -> None:
    pen.shape(box(-40, -26, 40, 42), ("#b4bcc4", "#667486"))
    for row, y in enumerate(range(-26, 40, 14)):
        joints = " ".join(f"M{x} {y} L{x} {min(42, y + 14)}" for x in range(-30 + row % 2 * 10, 40, 20))
        pen.line(f"M-40 {y} L40 {y} {joints}", "#3a4658", 1)
    pen.even("M0 -41 L34 -41 Q40 -32 50 -34 L44 -23 L0 -23", c.PINE)
    for x in (0, 10, 20, 30):
        pen.both.line(f"M{x} -40 L{x * 1.2} -24", "#a5e6bd", 1)
    for x in (-18, 18):
        pen.disc(x, -3, 12, "#e9fff9")
        pen.at(x, -3).line("M0 0 C4 -3 6 4 0 5 C-8 5 -7 -7 1 -7 Q8 -6 9 0", c.INK, 2)
    pen.even("M0 20 L8 20 L8 16 L26 14 Q22 36 0 36", c.INK)
    pen.both.wash("M1 20 L7 20 L7 27 L1 27 Z M11 16 L18 15 L17 23 L11 24 Z", c.WHITE)


def torch_mouth(pen: Pen) -> None:
    """Whatever it eats turns to fire."""
    skin = ("#c4b4a4", "#6e5a58")
    head = pen.at(-8, -12, 1, -16)
    head.brush("M-12 -22 L-20 -38 M0 -24 L0 -42 M12 -22 L20 -38", c.LACQUER, 8, c.INK)
    pointed_ears(head, 23, skin)
    head.even("M0 -27 C32 -27 28 4 19 12 Q18 36 0 37", skin)
    round_eyes(head.at(0, -8), 11, 6.4, c.YELLOW)
    head.both.brush("M3 -20 L20 -14", c.INK, 2.6)
    head.both.dot(2.6, 2, 1.3)
    head.oval(0, 19, 13, 12, "#38100e")
    flame(pen.at(16, 24, 0.58, 128))
    head.both.shape("M1 7 L4 14 L8 9 Z", c.WHITE, width=0.7)


def headless_ghost(pen: Pen) -> None:
    flame(pen.at(-8, -33, 0.32), c.GHOST_FIRE, c.WHITE, None)
    body = pen.at(-8)
    body.even("M0 -17 L14 -17 Q34 -12 38 22 L26 24 L29 46 L14 41 L0 48", c.INDIGO)
    body.oval(0, -17, 13, 4.6, c.INK, c.WHITE)
    body.cord("M12 -14 Q4 2 -12 10", c.WHITE, 2.6)
    body.cord("M-24 20 L24 20", c.CINNABAR, 3.6)
    head = pen.at(25, 19, 1, 16)
    head.disc(0, -22, 6, c.SOOT, _RIM)
    head.oval(0, 0, 18, 20, _PALLOR)
    head.even("M0 -21 Q18 -20 18 -4 Q10 -13 0 -12", c.SOOT, _RIM, 1)
    round_eyes(head.at(0, -1), 7.5, 4.6)
    head.oval(0, 11, 4, 3, c.BLOOD)
    pen.cord("M4 35 Q18 45 34 40", "#d4ebe6", 4.6)


def tree_demon(pen: Pen) -> None:
    bark = ("#b08454", "#5b3820")
    for x, y, radius in ((33, -22, 15), (19, -34, 15), (0, -36, 14)):
        pen.both.disc(x, y, radius, c.PINE)
    pen.both.cord("M16 4 L35 -2 L42 -16 M35 -2 L47 2 M10 -18 L24 -32", "#9a6c40", 4)
    pen.even("M0 -22 L8 -32 L12 -22 L22 -22 Q17 14 26 32 L43 45 L22 41 L17 49 L7 42 L0 48", bark)
    pen.both.line("M16 10 Q15 26 22 36 M5 -20 L4 -12", "#3f2014", 1.2)
    pen.both.shape("M3 0 L18 -11 Q19 6 3 0 Z", "#e4ff7a")
    pen.both.dot(12, -3, 2)
    pen.even("M0 16 L4 10 L7 16 L12 10 L11 30 L7 25 L4 33 L0 27", c.INK)
    pen.both.brush("M36 -10 Q33 8 37 24", c.CINNABAR, 3)


def red_wraith(pen: Pen) -> None:
    """A bride shows one eye under her veil."""
    pen.even("M0 4 L18 8 Q40 18 43 44 L28 38 L20 49 L9 42 L0 49", c.LACQUER)
    pen.even("M0 -20 L24 -20 L25 30 L15 14 L0 14", c.SOOT, _RIM, 1)
    pen.oval(0, -6, 17, 23, (c.WHITE, "#dcd6f0"))
    pen.shape("M3 -3 Q8 -9 15 -8 Q13 1 3 -3 Z", c.INK)
    pen.dot(9.5, -4.6, 1.9, "#ff5230")
    pen.shape("M-7 7 Q0 10 8 5 Q2 16 -7 7 Z", c.CINNABAR, width=0.8)
    pen.shape("M0 -46 C24 -46 28 -30 31 -14 Q4 -20 -8 -2 Q-18 8 -32 6 C-28 -20 -28 -46 0 -46 Z", c.LACQUER)
    pen.line("M29 -18 Q2 -24 -11 -5 Q-19 4 -30 2", c.YELLOW, 2)
    pen.at(-2, -32).around(4).ring(0, -4, 3, c.YELLOW, 1.2)
    for x in (14, 20, 26):
        pen.both.brush(f"M{x + 4} 24 Q{x} 32 {x - 3} 44", c.WHITE, 4, c.INK)


def night_walker(pen: Pen) -> None:
    """The watchman of the dead makes his round."""
    skin = ("#9aa4e8", "#4a4ca0")
    pen.shape("M-26 -42 C-52 -34 -46 -4 -24 -8 C-40 -14 -38 -32 -26 -42 Z", "#fff3c0", None)
    pen.even("M0 12 Q24 14 30 46 L16 41 L8 49 L0 43", c.SOOT, _RIM, 1)
    pen.cord("M6 32 L39 -12", "#c9814a", 2)
    pen.line("M38 -11 L38 4", c.PAPER)
    pen.dot(37, 14, 16, "#7dffd844")
    lantern(pen.at(37, 14, 0.3), c.GHOST_FIRE)
    pen.oval(9, 28, 5, 5, skin)
    pointed_ears(pen.at(0, 0, 0.75), 24, skin)
    pen.oval(0, 0, 20, 21, skin)
    pen.even("M0 -50 L11 -49 L17 -15 L0 -15", c.SOOT, _RIM, 1)
    pen.cord("M-21 -14 Q0 -18 21 -14", c.CINNABAR, 3)
    pen.at(0, -33).shape(box(-4, -10, 4, 10), c.PAPER, None)
    glaring_eyes(pen.at(0, -4), 9, scale=0.85)
    fanged_mouth(pen.at(0, 11, 0.6))
