"""Each effect's symbol, named by its word and drawn after its emoji. Bold and pale, for dark tags."""

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import taiji
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen

_SKY = ("#63b0f5", "#2f78d0")
_SCARLET = ("#ff6a52", "#dc2f22")
_HAND = "#ffcf4a"


def draw(pen: Pen) -> None:
    pen.shape(box(-37, -50, 37, 50, 10), colours.WHITE, width=3)
    pen.both.wash("M0 22 L21 22 Q18 2 29 -3 Q14 -20 0 4 Z", colours.AZURE)
    pen.even("M0 -32 Q14 -10 11 22 L0 22", colours.CINNABAR, None)
    pen.wash(box(-23, 21, 23, 34, 4), colours.ORANGE)
    for x, y in ((-27, 3), (0, -33), (27, 3)):
        pen.dot(x, y, 6, colours.ORANGE)


def redraw(pen: Pen) -> None:
    pen.shape(box(-48, -48, 48, 48, 18), _SKY, None)
    pen.around(2).line("M27 -11 C18 -35 -14 -35 -24 -14", colours.WHITE, 12)
    pen.around(2).wash("M-41 -25 L-7 -12 L-32 10 Z", colours.WHITE)


def discard(pen: Pen) -> None:
    leaf = pen.at(turn=-140)
    leaf.even("M0 -60 Q20 -42 22 -28 L31 -26 Q28 -12 35 -2 Q34 34 0 38", ("#f7a541", "#d2621c"), width=3)
    leaf.line("M0 -36 L0 34", "#7c3410", 5)
    leaf.both.line("M0 22 L19 2 M0 -2 L13 -18", "#7c3410", 4)
    leaf.line("M0 38 L0 58", "#f7a541", 8)


def recall(pen: Pen) -> None:
    pen.even("M0 -47 Q46 -47 46 0 L46 20 L17 20 L17 0 Q17 -18 0 -18", _SCARLET, None)
    pen.both.wash(box(17, 20, 46, 47), colours.STEEL[0])


def banish(pen: Pen) -> None:
    pen.even("M0 -24 L36 -24 L28 49 L0 49", colours.STEEL, None)
    pen.both.line("M0 -10 L0 36 M18 -10 L15 36", "#46596b", 6)
    pen.line("M-40 -34 L40 -34 M-10 -44 L10 -44", colours.STEEL[0], 11)


def reveal(pen: Pen) -> None:
    pen.even("M0 -34 Q32 -34 53 0 Q32 34 0 34", colours.WHITE, None)
    pen.dot(0, 0, 27, ("#b9742e", "#7c4022"))
    pen.dot(0, 0, 14)
    pen.dot(9, -10, 6, colours.WHITE)


def gain(pen: Pen) -> None:
    pen.wash(box(-39, -6, 39, 48, 4), colours.TALISMAN)
    pen.shape(box(-47, -24, 47, -1, 4), colours.YELLOW, width=3)
    pen.wash(box(-10, -24, 10, 48), _SCARLET)
    pen.both.line("M0 -27 C10 -54 44 -46 22 -29 Z", _SCARLET[0], 10)


def discount(pen: Pen) -> None:
    tag = pen.at(turn=-45)
    tag.even("M0 -58 L12 -56 L29 -28 L29 43 L0 43", ("#ffe9b4", "#f3c26b"), None)
    tag.dot(0, -31, 9)


def deliver(pen: Pen) -> None:
    pen.wash("M-34 -2 L27 -2 L27 22 Q20 50 -6 50 Q-34 50 -34 20 Z", _HAND)
    pen.line("M-28 4 L-31 -26 M-12 0 L-14 -40 M4 0 L4 -44 M20 4 L22 -36 M18 32 L43 2", _HAND, 13)


def weaken(pen: Pen) -> None:
    hammer = pen.at(2, 2, turn=-40)
    hammer.wash(box(-9, -20, 9, 58, 6), ("#f0b06a", "#c9814a"))
    hammer.wash("M-40 -46 L14 -46 Q40 -42 46 -14 Q28 -24 14 -14 L-40 -14 Z", colours.STEEL)


def dread(pen: Pen) -> None:
    pen.even("M0 -48 C52 -48 54 14 27 24 L25 48 L0 48", colours.WHITE, None)
    pen.both.dot(19, -5, 13)
    pen.even("M0 9 L7 23 L0 23", colours.INK, None)
    pen.both.line("M8 35 L8 48", colours.INK, 4)


def reach(pen: Pen) -> None:
    bow = pen.at(turn=45)
    bow.line("M-50 12 L50 12", colours.PAPER, 4)
    bow.line("M-50 12 C-32 -36 32 -36 50 12", "#e89a4a", 13)
    bow.line("M0 -40 L0 46 M-11 55 L0 42 L11 55", colours.WHITE, 8)
    bow.even("M0 -68 L17 -36 L0 -36", colours.WHITE, None)


def transmute(pen: Pen) -> None:
    pen.wash(box(-48, -48, 48, 48, 18), "#a465dc")
    taiji(pen.at(scale=0.76), "#6f36ab")
    pen.ring(0, 0, 38, colours.WHITE, 6)


def seal(pen: Pen) -> None:
    pen.line("M-22 0 L-22 -18 C-22 -50 22 -50 22 -18 L22 0", colours.STEEL[0], 12)
    pen.wash(box(-40, -8, 40, 49, 10), colours.GILT)
    pen.dot(0, 14, 9)
    pen.line("M0 16 L0 33", colours.INK, 8)


def purge(pen: Pen) -> None:
    broom = pen.at(turn=35)
    broom.line("M0 -58 L0 0", "#e89a4a", 11)
    broom.even("M0 -4 L14 -4 L30 50 L0 54", colours.TALISMAN, None)
    broom.wash(box(-17, -6, 17, 7, 3), _SCARLET)
    broom.both.line("M7 22 L11 50", "#7c4022", 4)


def merit(pen: Pen) -> None:
    petal = "M0 -62 Q26 -30 0 0"
    for turn, colour in ((68, "#e8739f"), (34, "#f59cbd"), (0, "#ffd3e2")):
        pen.both.at(0, 30, turn=turn).even(petal, colour, None)
    pen.line("M-30 40 Q0 50 30 40", "#6fd08c", 10)
