"""The symbols for what an ability counts and when it acts, and the schools' medallions."""

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import cloud, lantern, peach
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen

_SCARLET = "#ff5a44"
_HAND = "#ffcf4a"


def smoke(pen: Pen) -> None:
    for x in (-28, 0, 28):
        pen.at(x).line("M0 46 C-24 20 24 -14 0 -46", colours.STEEL[0], 11)


def ellipsis(pen: Pen) -> None:
    for x in (-32, 0, 32):
        pen.dot(x, 0, 11, colours.WHITE)


def forbidden(pen: Pen) -> None:
    pen.ring(0, 0, 39, _SCARLET, 15)
    pen.line("M-26 -26 L26 26", _SCARLET, 15)


def exclamation(pen: Pen) -> None:
    """Before what a ghost does as it enters."""
    pen.even("M0 -48 L14 -46 L8 16 L0 18", "#ff6a52", colours.WHITE, 5)
    pen.dot(0, 38, 13, colours.WHITE)
    pen.dot(0, 38, 8, "#ff6a52")


def hourglass(pen: Pen) -> None:
    pen.even("M0 -42 L28 -42 Q28 -12 6 0 Q28 12 28 42 L0 42", colours.STEEL, None)
    pen.line("M-34 -44 L34 -44 M-34 44 L34 44", "#e89a4a", 11)


def sage(pen: Pen) -> None:
    """A hero. The mark of its kind would pass for an effect's yin-yang here."""
    pen.dot(0, -2, 28, colours.SKIN)
    pen.even("M0 14 L28 2 Q26 36 0 53", colours.WHITE, None)
    pen.even("M0 -52 L22 -50 L28 -30 L48 -30 L48 -16 L0 -16", "#63b0f5", None)
    pen.both.dot(12, -4, 5)


def _links(pen: Pen) -> None:
    for offset in (-17, 17):
        pen.ring(offset, -offset, 26, colours.STEEL[0], 11)


def _raised_finger(pen: Pen) -> None:
    pen.wash(box(-28, 0, 30, 50, 18), _HAND)
    pen.line("M-16 10 L-16 -44", _HAND, 19)
    pen.line("M-2 4 L-2 18 M14 4 L14 18", "#b9791c", 5)


def _equals(pen: Pen) -> None:
    pen.line("M-36 -17 L36 -17 M-36 17 L36 17", colours.WHITE, 15)


def _rewind(pen: Pen) -> None:
    for x in (-46, -2):
        pen.at(x).wash("M0 0 L46 -36 L46 36 Z", "#8fcbff")


def _pack(pen: Pen) -> None:
    pen.line("M-15 -32 C-15 -52 15 -52 15 -32", colours.PAPER, 8)
    pen.wash(box(-40, -34, 40, 49, 26), ("#ff7a5c", "#dc2f22"))
    pen.shape(box(-24, 8, 24, 38, 6), colours.PAPER, None)
    pen.line("M-24 -12 L24 -12", colours.BLOOD, 7)


def _mountains(pen: Pen) -> None:
    pen.wash("M-52 42 L-12 -44 L14 2 L26 -14 L52 42 Z", ("#b9d2ee", "#5a86c4"))
    pen.wash("M-12 -44 L6 -12 L-6 -17 L-14 -6 L-27 -12 Z", colours.WHITE)


def _tortoise(pen: Pen) -> None:
    pen.line("M-14 18 L-18 34 M28 18 L32 34 M-22 12 L-38 0", "#c8ec90", 16)
    pen.dot(-39, -6, 13, "#c8ec90")
    pen.shape("M-27 20 C-30 -50 54 -50 50 20 Z", ("#6fd08c", "#2c9064"), width=3)
    pen.line("M0 18 L-2 -4 L12 -16 L26 -4 L24 18", "#17543f", 5)


def _rainbow(pen: Pen) -> None:
    for radius, colour in ((44, _SCARLET), (30, colours.YELLOW), (16, "#63b0f5")):
        pen.at(0, 32).line(
            f"M{-radius} 0 C{-radius} {-2 * radius} {radius} {-2 * radius} {radius} 0", colour, 13
        )


def _four_ghosts(pen: Pen) -> None:
    for y in (-25, 25):
        icons.ghost(pen.both.at(25, y, 0.56))


def _two_people(pen: Pen) -> None:
    for x, y, colour in ((18, -6, "#5a86c4"), (-16, 4, "#b9dcff")):
        pen.dot(x, y - 20, 19, colour)
        pen.at(x, y).even("M0 2 Q32 2 33 42 L0 42", colour, None)


def _endless(pen: Pen) -> None:
    pen.both.line("M0 0 C22 -44 46 -24 46 0 C46 24 22 44 0 0", colours.WHITE, 14)


def _sunrise(pen: Pen) -> None:
    for turn in (0, 36, 72):
        pen.both.at(0, 24, 1, turn).line("M0 -40 L0 -52", colours.YELLOW, 9)
    pen.wash("M-30 26 C-30 -16 30 -16 30 26 Z", colours.TALISMAN)
    pen.line("M-46 34 L46 34", "#8fcbff", 11)


def _cart(pen: Pen) -> None:
    pen.line("M-46 -38 L-32 -38 L-20 20 L34 20", colours.STEEL[0], 9)
    pen.wash("M-28 -26 L48 -26 L37 8 L-21 8 Z", colours.STEEL)
    for x in (-14, 28):
        pen.dot(x, 39, 10, colours.STEEL[0])


def _turning_down(pen: Pen) -> None:
    pen.line("M-38 -32 Q16 -44 16 10", "#8fcbff", 19)
    pen.wash("M-16 6 L48 6 L16 48 Z", "#8fcbff")


def _grave(pen: Pen) -> None:
    pen.even("M0 -46 Q32 -46 32 -12 L32 36 L44 36 L44 48 L0 48", colours.STEEL, None)
    pen.line("M-14 -12 L14 -12 M-14 8 L14 8", "#46596b", 8)


COUNT_SYMBOLS: dict[str, Drawing] = {
    "with": _links,
    "alone": _raised_finger,
    "exact": _equals,
    "spent": _rewind,
    "owned": _pack,
    "distant": _mountains,
    "behind": _tortoise,
    "schools": _rainbow,
    "sets": _four_ghosts,
    "rivals": _two_people,
}

TRIGGER_SYMBOLS: dict[str, Drawing] = {
    "aura": _endless,
    "on_turn": _sunrise,
    "on_buy": _cart,
    "on_under": _turning_down,
    "on_banish": _grave,
}


def medallion(pen: Pen, ground: Paint = colours.SOOT) -> None:
    pen.dot(0, 0, 53)
    pen.dot(0, 0, 50, colours.WHITE)
    pen.dot(0, 0, 45, ground)


def _swords(pen: Pen) -> None:
    medallion(pen, ("#3f86e0", "#1b3f8c"))
    sword = pen.both.at(turn=45)
    sword.even("M0 -45 L8 -33 L7 16 L0 16", colours.WHITE, None)
    sword.line("M-13 19 L13 19 M0 19 L0 36", colours.YELLOW, 9)


def _storm(pen: Pen) -> None:
    medallion(pen, ("#8a44c8", "#43207c"))
    cloud(pen.at(-2, -13, 0.72), colours.WHITE, colours.WHITE, 2)
    pen.wash("M12 -12 L-18 18 L-3 18 L-10 44 L22 8 L6 8 Z", "#ffd83c")


def _lantern(pen: Pen) -> None:
    medallion(pen, ("#fff2a8", "#ffc83c"))
    lantern(pen.at(0, -2, 0.82))


def _peach(pen: Pen) -> None:
    medallion(pen, ("#2fa470", "#14603f"))
    peach(pen.at(0, 0, 0.8))


def _scroll(pen: Pen) -> None:
    medallion(pen, ("#4a4458", "#17121c"))
    pen.shape(box(-21, -27, 21, 27), colours.WHITE, width=3)
    pen.line("M-10 -10 L10 -10 M-10 2 L10 2 M-10 14 L4 14", colours.CINNABAR, 6)
    pen.line("M-26 -27 L26 -27 M-26 27 L26 27", "#e89a4a", 10)


SCHOOL_SYMBOLS: dict[str, Drawing] = {"⚔": _swords, "🌩": _storm, "🏮": _lantern, "🍑": _peach, "📜": _scroll}
"""By a tag's symbol, without the selector that asks for its emoji form."""
