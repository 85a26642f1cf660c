"""Draw the medallions of the shipped sets' schools. Each is about 100 units across and centred on the pen."""

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import cloud, lantern, peach, sparkle
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Paint, Pen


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


def _needle(pen: Pen) -> None:
    medallion(pen, ("#d8342c", "#7d1618"))
    pen.line("M19 -19 C-8 -44 -38 -14 -12 -2 C10 6 34 4 20 28", colours.YELLOW, 6)
    needle = pen.at(turn=45)
    needle.even("M0 -42 C14 -42 9 -14 6 0 L0 45", colours.WHITE, width=2)
    needle.oval(0, -27, 3, 8, colours.BLOOD, None)


def _mask(pen: Pen) -> None:
    medallion(pen, ("#ff9a2e", "#d85a10"))
    pen.even("M0 -28 Q16 -28 27 -34 C36 6 20 38 0 38", colours.WHITE, width=3)
    pen.both.wash("M4 -3 Q10 -18 24 -15 Q22 2 4 -3 Z", colours.INK)
    pen.even("M0 15 L16 10 Q12 28 0 28", colours.CINNABAR, None)


def _gourd(pen: Pen) -> None:
    medallion(pen, ("#22b4c0", "#0c6470"))
    pen.even("M0 -38 L6 -38 L5 -29 C20 -24 18 -10 9 -6 C36 4 30 37 0 37", colours.WHITE, width=2.5)
    pen.dot(0, 16, 11, colours.CINNABAR)


def _moon(pen: Pen) -> None:
    medallion(pen, ("#2c3488", "#10143c"))
    pen.wash("M2 -35 C-46 -30 -44 36 4 35 Q22 34 32 18 C-4 30 -24 -12 2 -35 Z", "#ffe272")
    sparkle(pen.at(16, -9, 0.36))


SCHOOL_SYMBOLS: dict[str, Drawing] = {
    "⚔": _swords,
    "🌩": _storm,
    "🏮": _lantern,
    "🍑": _peach,
    "📜": _scroll,
    "🪡": _needle,
    "🎭": _mask,
    "⚗": _gourd,
    "🌙": _moon,
}
"""The key is a tag's symbol, without the selector that asks for its emoji form."""
