"""Lay cards side by side in a space of fixed size. They shrink if there are too many for it."""

from collections.abc import Callable, Sequence

from PIL import Image

from bot.ui.picture.art.ornament import bagua, taiji
from bot.ui.picture.art.palette import NIGHT
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.parts.cards import CARD, Size, draw_card
from bot.ui.text import Words
from engine.actions import Target
from engine.cards import CardSet

GAP = 4


def spread(canvas: Canvas, pieces: Sequence[Callable[[Canvas], None]], size: Size, room: Box) -> None:
    """Draw the pieces in the middle of the room, in as many rows as leave them largest."""
    across, down, count = size[0] + GAP, size[1] + GAP, len(pieces)

    def scale_with(columns: int) -> float:
        return min(
            1, (room.width + GAP) / (columns * across), (room.height + GAP) / (-(-count // columns) * down)
        )

    columns = max(range(count, 0, -1), key=scale_with)
    scale, rows = scale_with(columns), -(-count // columns)
    left = room.x + (room.width + GAP - columns * across * scale) / 2
    top = room.y + (room.height + GAP - rows * down * scale) / 2
    for at, draw in enumerate(pieces):
        spot = canvas.at(left + at % columns * across * scale, top + at // columns * down * scale)
        if scale == 1:
            draw(spot)
            continue
        # The piece is drawn at full size, for which its tiles are cached, and then reduced.
        whole = Image.new("RGB", (round(size[0] * canvas.zoom), round(size[1] * canvas.zoom)), NIGHT)
        draw(Canvas(whole, zoom=canvas.zoom))
        small = whole.resize(
            (round(whole.width * scale), round(whole.height * scale)), Image.Resampling.HAMMING
        )
        canvas.image.paste(small, (round(spot.x), round(spot.y)))


def draw_place(cards: CardSet, card: int | None, target: Target | None, words: Words, canvas: Canvas) -> None:
    """Draw one place of the public area, which may be empty."""
    if card is None:
        canvas.lay(_empty_place(canvas.zoom))
        return
    draw_card(canvas, cards, cards[card], words, target)


@cached_tile
def _empty_place(zoom: float) -> Image.Image:
    sketch = Sketch(*CARD, zoom)
    sketch.pen.shape(box(4, 4, CARD[0] - 4, CARD[1] - 4, 22), "#10141f", "#39425f", 3)
    middle = sketch.pen.at(CARD[0] / 2, CARD[1] / 2, 0.82)
    bagua(middle, 66, 0.3, "#303956")
    taiji(middle.at(scale=0.7), "#303956", "#10141f")
    return cut_out(sketch.finish())
