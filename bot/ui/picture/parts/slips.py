"""Draw a hand on one low line, for the replay. Each card is a slip with its name, art and power."""

from collections import Counter
from functools import partial

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.palette import MIST, WHITE
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import name_size
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.rows import spread
from bot.ui.text import Words
from engine.cards import Card, CardSet, Kind, Pile

SLIP = (149, 87)
SLIPS_IN_A_LINE = 5
_FOOT = 38


def draw_slips(canvas: Canvas, cards: CardSet, hand: Pile, words: Words, room: Box) -> None:
    # Copies lie together once the hand outgrows its line.
    held = Counter(hand).items() if len(hand) > SLIPS_IN_A_LINE else [(card, 1) for card in hand]
    slips = [partial(_draw_slip, cards[card], copies, words) for card, copies in held]
    if slips:
        spread(canvas, slips, SLIP, room)
    else:
        canvas.write(words("picture-empty-hand"), room, 34, MIST)


def _draw_slip(card: Card, copies: int, words: Words, canvas: Canvas) -> None:
    (width, height), name = SLIP, card_name(card, words) + (f" ×{copies}" if copies > 1 else "")
    canvas.lay(_blank(card.kind, canvas.zoom))
    canvas.write(name, Box(5, 1, width - 10, height - _FOOT), name_size(words) - 6, FRAMES[card.kind].text)
    foot = canvas.at(0, height - _FOOT)
    foot.draw(icons.KIND_MARKS[card.kind], 32, 20, _FOOT / 2)
    foot.write(str(card.power), Box(40, 1, 50, _FOOT - 2), 42, WHITE, "left")
    foot.draw(emblem_of(card), 46, width - 27, _FOOT / 2 - 3)


@cached_tile
def _blank(kind: Kind, zoom: float) -> Image:
    (width, height), sketch, frame = SLIP, Sketch(*SLIP, zoom), FRAMES[kind]
    sketch.pen.wash(box(0, 0, width, height, 12), frame.foot)
    sketch.pen.wash(box(0, 0, width, height - _FOOT, 12), frame.face)
    return cut_out(sketch.finish())
