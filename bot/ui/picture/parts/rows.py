"""Cards side by side: the public area and hands."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.ui.picture.art.ornament import bagua, taiji
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import MARGIN, Canvas, cut_out
from bot.ui.picture.parts.cards import CARD, draw_card, draw_count
from bot.ui.text import Words
from engine.cards import CardSet, Pile

PER_ROW = 5
STEP_ACROSS = CARD[0] + 10
STEP_DOWN = CARD[1] + 14


class Place(NamedTuple):
    card: int | None
    copies: int = 1
    need: int | None = None


def hand_places(hand: Pile) -> list[Place]:
    """Card by card while the hand fits one row; beyond that, copies lie together."""
    if len(hand) <= PER_ROW:
        return [Place(card) for card in hand]
    return [Place(card, copies) for card, copies in Counter(hand).items()]


def rows_height(places: Sequence[Place], per_row: int = PER_ROW) -> int:
    return -(-len(places) // per_row) * STEP_DOWN


def draw_rows(
    canvas: Canvas, cards: CardSet, places: Sequence[Place], words: Words, per_row: int = PER_ROW
) -> None:
    for at, place in enumerate(places):
        spot = canvas.at(MARGIN + at % per_row * STEP_ACROSS, at // per_row * STEP_DOWN)
        if place.card is None:
            spot.lay(_empty_place())
            continue
        draw_card(spot, cards, cards[place.card], words, place.need)
        if place.copies > 1:
            draw_count(spot, place.copies)


@kept
def _empty_place() -> Image:
    sketch = Sketch(*CARD)
    sketch.pen.shape(box(4, 4, CARD[0] - 4, CARD[1] - 4, 22), "#10141f", "#39425f", 3)
    middle = sketch.pen.at(CARD[0] / 2, CARD[1] / 2)
    bagua(middle, 66, 0.3, "#303956")
    taiji(middle.at(scale=0.7), "#303956", "#10141f")
    return cut_out(sketch.finish())
