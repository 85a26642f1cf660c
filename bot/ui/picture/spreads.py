"""Draw cards without the table: either one card or a whole set."""

import math

from bot.ui.picture.canvas import MARGIN, altar, encode, encode_lightly
from bot.ui.picture.decor import decor_of
from bot.ui.picture.parts.faces import FACE, draw_face
from bot.ui.text import Language, words_in
from engine.cards import CardSet

_SHOWCASE = (500, FACE[1] + 2 * MARGIN)
_SHOWCASE_ZOOM = 1.3
_SHEET_GAP = 10
_WIDEST_SHEET = 3200


def card_picture(cards: CardSet, card: int, language: Language) -> bytes:
    """The card lies on a wider cloth, since a phone stretches an upright picture over its whole screen."""
    width, height = _SHOWCASE
    canvas = altar(height, width, decor_of(cards), _SHOWCASE_ZOOM)
    draw_face(canvas.at((width - FACE[0]) / 2, MARGIN), cards, cards[card], words_in(language))
    return encode_lightly(canvas, quality=80)


def card_sheet(cards: CardSet, language: Language) -> bytes:
    """The sheet is about square. The cards of a large set shrink, which bounds the memory that it takes."""
    across, down = FACE[0] + _SHEET_GAP, FACE[1] + _SHEET_GAP
    columns = math.ceil(math.sqrt(len(cards) * down / across))
    rows = math.ceil(len(cards) / columns)
    width, height = columns * across + 2 * MARGIN - _SHEET_GAP, rows * down + 2 * MARGIN - _SHEET_GAP
    canvas = altar(height, width, decor_of(cards), min(1, _WIDEST_SHEET / width))
    for at, card in enumerate(cards):
        row, column = divmod(at, columns)
        draw_face(canvas.at(MARGIN + column * across, MARGIN + row * down), cards, card, words_in(language))
    return encode(canvas, quality=60)
