"""Draw the three ritual swords."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import sparkle, spell, taiji, talisman_strip, tassel
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen

_DIPPER = ((0, -48), (-2, -39), (1.5, -30), (-1.5, -20), (3, -11), (2.5, 2), (-3, 8))


def _slanted(pen: Pen) -> Pen:
    pen.line("M-32 37 Q-44 30 -41 14", c.CINNABAR, 2)
    tassel(pen.at(-41, 15, 0.9, 190))
    return pen.at(turn=40)


def _hilt(pen: Pen, grip: Paint, guard: Paint) -> None:
    pen.shape(box(-4, 24, 4, 46), grip)
    pen.line("M-4 32 L4 30 M-4 37 L4 35 M-4 42 L4 40", c.INK, 0.9)
    pen.even("M0 45 Q9 44 7 51 L0 55", guard)
    pen.even("M0 16 Q8 21 17 14 Q21 27 0 29", guard)


def sword(pen: Pen) -> None:
    for x, y, scale in ((-17, -24, 1.1), (27, 18, 0.9), (15, 32, 0.55)):
        blossom = pen.at(x, y, scale)
        blossom.around(5).shape("M0 0 C-10 -6 -4 -13 0 -12 C4 -13 10 -6 0 0 Z", "#ffb3c1", c.BLOOD, 0.9)
        blossom.dot(0, 0, 2.6, c.CINNABAR)
    pen = _slanted(pen)
    pen.even("M0 -60 L8 -47 L8.5 20 L0 20", ("#e5a468", "#a95c2c"))
    spell(pen.at(0, -22, 0.42), c.BLOOD)
    pen.line("M0 0 L0 14", c.BLOOD, 1)
    _hilt(pen, c.LACQUER, c.WOOD)
    taiji(pen.at(0, 22, 0.1))


def coin_sword(pen: Pen) -> None:
    talisman_strip(pen.at(24, 16, 0.44, -8))
    pen = _slanted(pen)
    pen.even("M0 -62 L9 -48 L10 20 L0 20", c.LACQUER)
    _hilt(pen, c.LACQUER, c.BRONZE)
    for y in (-43, -30, -17, -4, 9, 22):
        pen.disc(0, y, 8.4, c.GILT)
        pen.shape(box(-2.4, y - 2.4, 2.4, y + 2.4), c.BLOOD, width=0.9)


def star_sword(pen: Pen) -> None:
    for x, y, scale in ((-14, -26, 0.24), (28, 10, 0.2), (14, 26, 0.13), (-28, -10, 0.13)):
        sparkle(pen.at(x, y, scale), c.AZURE)
    pen = _slanted(pen)
    pen.even("M0 -62 L8 -48 L8.5 20 L0 20", c.STEEL)
    pen.wash("M0 -60 L7.3 -48 L7.8 20 L0 20 Z", "#27508a44")
    pen.line("M" + " ".join(f"{x} {y}" for x, y in _DIPPER), "#20407e", 1)
    for across, along in _DIPPER:
        pen.disc(across, along, 2.3, c.CINNABAR)
    _hilt(pen, c.INDIGO, c.GILT)
    pen.disc(0, 23, 3.2, c.JADEITE)
