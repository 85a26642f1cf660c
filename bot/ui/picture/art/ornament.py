"""Draw the motifs of Taoist ritual. Each is about 100 units across and centred on the pen."""

from bot.ui.picture.art.palette import CINNABAR, FLAME, GILT, INK, JADE, LACQUER, TALISMAN, WHITE
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen

_TRIGRAMS = (0b111, 0b110, 0b010, 0b100, 0b000, 0b001, 0b101, 0b011)  # This is the Earlier Heaven order.


def cloud(pen: Pen, fill: Paint | None, edge: str, width: float = 2.5) -> None:
    pen.shape(
        "M-34 16 C-54 16 -54 -10 -35 -9 C-36 -30 -6 -34 0 -16 C12 -26 30 -16 25 -2"
        "C36 -4 40 8 58 4 C46 20 30 12 18 17 C6 24 -4 20 -10 16 C-16 22 -28 22 -34 16 Z",
        fill,
        edge,
        width,
    )
    pen.line("M0 -16 C4 0 -16 6 -21 -5 C-24 -14 -12 -17 -10 -9 M25 -2 C22 8 8 9 8 1", edge, width)
    pen.line("M-35 -9 C-25 -6 -26 8 -36 6", edge, width)


def trigram(pen: Pen, number: int, colour: Paint) -> None:
    for row in range(3):
        top = -40 + row * 30
        if _TRIGRAMS[number % 8] >> row & 1:
            pen.wash(box(-50, top, 50, top + 19), colour)
        else:
            pen.both.wash(box(10, top, 50, top + 19), colour)


def bagua(pen: Pen, radius: float, scale: float, colour: Paint) -> None:
    for number in range(8):
        trigram(pen.at(turn=45 * number).at(0, -radius, scale, 180), number, colour)


def taiji(pen: Pen, dark: str = INK, light: str = WHITE) -> None:
    pen.dot(0, 0, 50, light)
    pen.wash("M0 -50 C28 -50 50 -28 50 0 C50 28 28 50 0 50 Z", dark)
    pen.dot(0, -25, 25, light)
    pen.dot(0, 25, 25, dark)
    pen.dot(0, -25, 8, dark)
    pen.dot(0, 25, 8, light)
    pen.ring(0, 0, 50, dark, 5)


def flame(pen: Pen, outer: Paint = FLAME, inner: Paint = "#ffe98a", edge: str | None = INK) -> None:
    pen.shape(
        "M0 48 C-36 48 -46 14 -29 -14 Q-26 -2 -18 0 C-22 -22 -8 -40 10 -50 C4 -30 18 -24 22 -8"
        "Q29 -12 30 -22 C48 10 38 48 0 48 Z",
        outer,
        edge,
        4,
    )
    pen.wash("M0 42 C-20 42 -22 24 -13 13 Q-10 20 -6 19 Q-8 4 4 -8 C4 8 19 14 18 27 Q16 42 0 42 Z", inner)


def spell(pen: Pen, colour: str = CINNABAR) -> None:
    """Draw the writing on a talisman: three ticks for the Three Pure Ones, a canopy, a coil and a knot."""
    for x, y in ((-8, -38), (0, -42), (8, -38)):
        pen.at(x, y).line("M-2.5 -2 L0 2 L3 -3", colour, 1.8)
    pen.both.brush("M0 -34 Q6 -27 15 -25 M9 -26 C13 -4 8 20 14 40", colour, 3.4)
    pen.line("M-5 -21 L5 -22 M-6 -16 L6 -17 M0 -27 L0 -11", colour, 2)
    pen.line("M-5 -10 C10 -13 8 -5 -1 -4 C-9 -2 -6 3 3 1 C10 1 6 8 -1 8 C-8 9 -6 14 4 13", colour, 2)
    pen.line("M0 13 L0 22 C-10 20 -8 32 0 28 C8 24 9 36 1 34", colour, 2)
    pen.brush("M0 26 Q-1 36 1 45", colour, 3)


def talisman_strip(pen: Pen) -> None:
    pen.shape("M-19 -48 L19 -48 Q17 0 21 47 L11 45 L2 48 L-8 45 L-17 48 Q-21 0 -19 -48 Z", TALISMAN)
    spell(pen)


def tassel(pen: Pen, fill: Paint = LACQUER) -> None:
    """Draw a tassel that hangs 24 units down from the pen."""
    pen.shape("M-2 4 L2 4 Q6 14 6 23 Q0 26 -6 23 Q-6 14 -2 4 Z", fill, width=1.2)
    pen.both.line("M1 11 L2 23", INK, 0.6)
    pen.disc(0, 3, 3.2, GILT)


def sparkle(pen: Pen, fill: Paint = WHITE, edge: str | None = None) -> None:
    pen.shape("M0 -50 Q7 -7 50 0 Q7 7 0 50 Q-7 7 -50 0 Q-7 -7 0 -50 Z", fill, edge, 6)


def lantern(pen: Pen, paper: Paint = ("#ff7a48", "#d0241c")) -> None:
    pen.line("M0 34 L0 52", CINNABAR, 9)
    pen.shape(box(-17, -42, 17, 40, 3), GILT, width=4)
    pen.shape("M0 -33 C56 -33 56 31 0 31 C-56 31 -56 -33 0 -33 Z", paper, width=4)
    pen.oval(0, -1, 15, 27, "#ffe98acc", None)
    pen.both.line("M10 -31 Q42 -1 10 29", "#7d1618", 2.5)


def lotus(pen: Pen) -> None:
    """Draw a lotus that rises 45 units from the pen."""
    for turn, length in ((38, 52), (72, 48), (20, 40), (0, 34)):
        petal = f"M0 {-length} C15 {-length * 0.7} 16 -8 0 0"
        pen.both.at(turn=turn).even(petal, ("#f2608e", "#ffe9ee"), "#7d1618", 1.4)


def waves(pen: Pen) -> None:
    for x, y in ((32, -2), (11, 3)):
        wave = pen.both.at(x, y)
        wave.shape("M-16 9 C-16 -10 12 -16 16 -3 C8 -7 2 2 14 9 Q0 13 -16 9 Z", ("#7fd0ee", "#24599e"), WHITE)
        wave.line("M-9 7 Q-8 -4 4 -6", WHITE, 1)


def peach(pen: Pen) -> None:
    pen.shape(
        "M5 -48 C20 -30 44 -20 44 10 C44 48 -44 48 -44 10 C-44 -24 -12 -28 5 -48 Z",
        ("#f2486e", "#fff6e0"),
        width=3.4,
    )
    pen.line("M4 -40 Q-20 -8 -6 30", "#c2305a", 3)
    pen.both.shape("M0 38 Q18 14 44 30 Q24 52 0 38 Z", JADE, width=3)
