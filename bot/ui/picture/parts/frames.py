"""Each kind has its own frame. Outline, paper and halo all differ, so that colour is never the only sign."""

from collections.abc import Callable
from typing import NamedTuple

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import bagua, cloud, trigram
from bot.ui.picture.art.paths import polygon
from bot.ui.picture.art.pen import Pen
from engine.cards import Kind

Outline = Callable[[float, float, float], str]
"""An outline returns the right half of a frame, given its half width, its top and its bottom."""


def _rounded(x: float, top: float, foot: float) -> str:
    return (
        f"M0 {top} L{x - 36} {top} Q{x} {top} {x} {top + 36}"
        f"L{x} {foot - 28} Q{x} {foot} {x - 28} {foot} L0 {foot}"
    )


def _chamfered(x: float, top: float, foot: float) -> str:
    return f"M0 {top} L{x - 34} {top} {x} {top + 34} {x} {foot - 16} {x - 16} {foot} 0 {foot}"


def _pouch(x: float, top: float, foot: float) -> str:
    return (
        f"M0 {top + 8} Q{x * 0.2} {top - 6} {x * 0.42} {top + 8} Q{x * 0.7} {top - 6} {x - 6} {top + 4}"
        f"L{x - 24} {top + 52} Q{x} {top + 90} {x} {top + 110}"
        f"L{x} {foot - 40} Q{x} {foot} {x - 40} {foot} L0 {foot}"
    )


def _headstone(x: float, top: float, foot: float) -> str:
    return f"M0 {top} C{x * 0.7} {top} {x} {top + 22} {x} {top + 70} L{x} {foot} 0 {foot}"


def _crowned(x: float, top: float, foot: float) -> str:
    return (
        f"M0 {top} Q{x * 0.2} {top + 20} {x * 0.4} {top + 20} L{x * 0.52} {top + 8}"
        f"Q{x * 0.7} {top + 30} {x} {top + 6} L{x} {foot} 0 {foot}"
    )


def plaque(x: float, top: float, foot: float) -> str:
    """Return an outline with notched corners, like a temple's name board."""
    return (
        f"M0 {top} L{x - 11} {top} Q{x - 11} {top + 11} {x} {top + 11}"
        f"L{x} {foot - 11} Q{x - 11} {foot - 11} {x - 11} {foot} L0 {foot}"
    )


def _jade_disc(pen: Pen) -> None:
    pen.dot(0, 0, 47, ("#cfe6c4", "#a9d3b2"))
    pen.ring(0, 0, 50, "#7fb894", 0.9)
    cloud(pen.both.at(38, 36, 0.3), colours.WHITE, "#6aa884", 3.5)


def _trigram_diamond(pen: Pen) -> None:
    for corner in range(4):
        trigram(pen.at(turn=45 + 90 * corner).at(0, -48, 0.16), (0, 2, 4, 6)[corner], "#dc8a2a")
    pen.wash(polygon(4, 54), ("#fff6cf", "#ffeaa0"))
    pen.shape(polygon(4, 54), None, "#e09a35", 0.9)


def _heaven_and_earth(pen: Pen) -> None:
    pen.dot(0, 0, 44, ("#fff2e6", "#e3c4e4"))
    bagua(pen, 50, 0.11, "#a673b8")


def _moon(pen: Pen) -> None:
    pen.dot(0, 0, 53, "#8fd8d01c")
    pen.dot(0, 0, 46, ("#5f8f9c", "#2b4a5e"))
    cloud(pen.both.at(36, 38, 0.34), "#2b4258", "#6f9cab", 3)


def _blaze(pen: Pen) -> None:
    pen.around(18).wash("M-8 -40 Q-8 -47 3 -51 Q1 -45 8 -40 Z", "#a8281f")
    pen.dot(0, 0, 44, ("#e2702c", "#8a1a1a"))
    pen.ring(0, 0, 44, colours.GOLD, 0.7)


def _aureole(pen: Pen) -> None:
    pen.dot(0, 0, 48, ("#fff3c0", "#f3cd6c"))
    pen.around(24).line("M0 -38 L0 -46", "#e0a93c", 0.8)
    pen.ring(0, 0, 48, colours.OLD_GOLD, 1)


class Frame(NamedTuple):
    outline: Outline
    border: tuple[str, str]
    paper: tuple[str, str]
    trim: str
    text: str
    halo: Callable[[Pen], None]
    face: str
    foot: str

    def draw(self, pen: Pen, width: float, height: float, foot: float = 7) -> None:
        """`foot` is the depth of the border at the bottom, where a card carries its numbers."""
        middle, half = pen.at(width / 2), width / 2
        middle.even(self.outline(half - 2, 2, height - 2), self.border, width=3)
        middle.even(self.outline(half - 7, 7, height - foot), self.paper, self.trim, 1.5)

    def draw_flat(self, pen: Pen, width: float, height: float, foot: float) -> None:
        """The table's cards have no thin lines, which cost many bytes and vanish on a phone."""
        middle, half = pen.at(width / 2), width / 2
        middle.even(self.outline(half - 2, 2, height - 2), self.foot, None)
        middle.even(self.outline(half - 2, 2, height - foot), self.face, None)


FRAMES = {
    Kind.ITEM: Frame(
        _rounded,
        ("#4db985", "#124a36"),
        colours.PARCHMENT,
        "#17543f",
        colours.INK,
        _jade_disc,
        "#f3eccf",
        "#1a6647",
    ),
    Kind.ARTIFACT: Frame(
        _chamfered,
        ("#f5801e", "#7d1618"),
        ("#f9d356", "#fbe49a"),
        colours.BLOOD,
        colours.INK,
        _trigram_diamond,
        "#fad968",
        "#9a2318",
    ),
    Kind.BAG: Frame(
        _pouch,
        ("#b274d4", "#3f1d62"),
        ("#f6e4f2", "#e6cbe2"),
        "#54297c",
        colours.INK,
        _heaven_and_earth,
        "#e9cfee",
        "#5a2c86",
    ),
    Kind.GHOST: Frame(
        _headstone,
        ("#b4c8cf", "#33475a"),
        ("#24394d", "#141d2c"),
        colours.INK,
        colours.WHITE,
        _moon,
        "#2b4259",
        "#2b4259",
    ),
    Kind.KING: Frame(
        _crowned,
        ("#ffdf7a", "#6e3f12"),
        ("#6a141b", "#2a0c14"),
        colours.INK,
        "#ffe9ad",
        _blaze,
        "#68141b",
        "#68141b",
    ),
    Kind.HERO: Frame(
        plaque, colours.INDIGO, ("#f2f6f6", "#cfe0ec"), "#20407e", colours.INK, _aureole, "#dfeaf2", "#20407e"
    ),
}
