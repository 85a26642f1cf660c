"""A hand on one low line, for the replay: each card a slip with its name, power and effects."""

from functools import partial

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.palette import MIST, WHITE
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.rows import hand_places, spread
from bot.ui.picture.parts.signs import draw_sign, school_sign
from bot.ui.picture.parts.tags import draw_tag, tags_of
from bot.ui.text import Language, Words
from engine.cards import Card, CardSet, Kind, Pile

SLIP = (149, 87)
_FOOT = 38


def draw_slips(canvas: Canvas, cards: CardSet, hand: Pile, words: Words, room: Box) -> None:
    slips = [
        partial(_draw_slip, cards, cards[card], copies, words)
        for card, copies, _ in hand_places(hand)
        if card is not None
    ]
    if slips:
        spread(canvas, slips, SLIP, room)
    else:
        canvas.write(words("picture-empty-hand"), room, 34, MIST)


def _draw_slip(cards: CardSet, card: Card, copies: int, words: Words, canvas: Canvas) -> None:
    (width, height), name = SLIP, card_name(card, words) + (f" ×{copies}" if copies > 1 else "")
    canvas.lay(_blank(card.kind))
    size = 24 if words.language is Language.ENGLISH else 32
    inset = 30 if card.tags else 5
    if card.tags:
        draw_sign(canvas.at(16, 24), school_sign(cards.tags[card.tags[0]], words), 30)
    canvas.write(name, Box(inset, 1, width - inset - 5, height - _FOOT), size, FRAMES[card.kind].text)
    foot = canvas.at(0, height - _FOOT)
    foot.draw(icons.KIND_MARKS[card.kind], 32, 19, _FOOT / 2)
    foot.write(str(card.power), Box(36, 1, 44, _FOOT - 2), 38, WHITE, "left")
    if card.thunder:
        foot.draw(icons.bolt, 34, 72 if card.power < 10 else 88, _FOOT / 2)
    left = 96 if card.thunder and card.power > 9 else 82
    for tag in tags_of(cards, card, words)[:1]:
        draw_tag(foot, tag, Box(left, 1, width - left - 2, _FOOT - 3))


@kept
def _blank(kind: Kind) -> Image:
    (width, height), sketch, frame = SLIP, Sketch(*SLIP), FRAMES[kind]
    sketch.pen.wash(box(0, 0, width, height, 12), frame.border[1])
    sketch.pen.wash(box(3, 3, width - 3, height - _FOOT, 9), frame.paper[1])
    return cut_out(sketch.finish())
