"""The decor is the table's background, such as the standard set's altar or the Ghost Festival's river."""

from collections.abc import Callable
from typing import NamedTuple

from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import cloud, lantern, trigram
from bot.ui.picture.art.pen import Pen
from bot.ui.text.emblem_names import FESTIVAL_KINGS
from engine.cards import CardSet, shipped_pools
from engine.cards.files import HUNDRED_GHOSTS


class Decor(NamedTuple):
    ground: str
    weave: Callable[[Pen], None]
    """This draws one repeat of the cloth, which is 300 units square."""
    hem: str
    flourish: Callable[[Pen], None]
    """This draws the ornament beside the heading, which is about 80 units by 50."""
    title: str
    """This is the id of the title's message."""


def _clouds_and_trigrams(pen: Pen) -> None:
    for spot in (pen.at(75, 75), pen.at(225, 225).flipped):
        cloud(spot.at(scale=1.15), "#1a2136", "#283150")
    trigram(pen.at(225, 75, 0.4), 2, "#222a45")
    trigram(pen.at(75, 225, 0.4), 6, "#222a45")


def _cloud(pen: Pen) -> None:
    cloud(pen.at(0, 3, 0.78), colours.SLATE, colours.GOLD)


def _ripples(pen: Pen) -> None:
    for x, y in ((75, 50), (225, 125), (75, 200), (225, 275)):
        pen.at(x, y).both.line("M0 -6 Q14 8 28 -4 Q42 8 56 -2 M0 12 Q14 22 28 12", "#14444d", 3)


def _lanterns(pen: Pen) -> None:
    pen.line("M-36 -24 Q4 -14 44 -25", colours.GOLD, 2)
    lantern(pen.at(-11, 0, 0.5))
    lantern(pen.at(27, -4, 0.38), colours.TALISMAN)


ALTAR = Decor(colours.NIGHT, _clouds_and_trigrams, colours.OLD_GOLD, _cloud, "picture-title")
RIVER = Decor("#08282f", _ripples, "#f0603c", _lanterns, "set-ghost-festival")
PARADE = ALTAR._replace(title="set-hundred-ghosts")


def decor_of(cards: CardSet) -> Decor:
    """The Ghost Festival is known by its kings, so that a set made from it looks like it."""
    if cards.name == shipped_pools()[HUNDRED_GHOSTS].name:  # A draw may hold the same four kings.
        return PARADE
    return RIVER if all(cards[king].emblem in FESTIVAL_KINGS for king in cards.kings) else ALTAR
