"""Pictures of cards alone: a hand, one card, a whole set."""

import math

from bot.ui.picture.art.palette import MIST
from bot.ui.picture.canvas import INNER, MARGIN, Box, altar, encode, encode_lightly
from bot.ui.picture.decor import decor_of
from bot.ui.picture.parts.cards import CARD, draw_card
from bot.ui.picture.parts.rows import GAP, Place, draw_places, hand_places
from bot.ui.text import Language, words_in
from engine.cards import CardSet, Pile

_ENLARGED = (236, 340)
_ZOOM = 1.6
_SHOWCASE = (680, 580)
_SHEET_COLUMNS = 9


def hand_picture(cards: CardSet, hand: Pile, language: Language) -> bytes:
    """The same size for any hand."""
    words, room = words_in(language), Box(MARGIN, MARGIN, INNER, CARD[1])
    canvas = altar(CARD[1] + 2 * MARGIN, decor=decor_of(cards))
    if hand:
        draw_places(canvas, cards, hand_places(hand), words, room)
    else:
        canvas.write(words("picture-empty-hand"), room, 44, MIST)
    return encode_lightly(canvas, quality=84)


def card_picture(cards: CardSet, card: int, language: Language) -> bytes:
    """On a wide cloth, since a phone stretches an upright picture over its whole screen."""
    width, height = _SHOWCASE
    canvas = altar(height, width, decor_of(cards)).at(
        (width - _ENLARGED[0] * _ZOOM) / 2, (height - _ENLARGED[1] * _ZOOM) / 2
    )
    draw_card(canvas._replace(zoom=_ZOOM), cards, cards[card], words_in(language), size=_ENLARGED)
    return encode_lightly(canvas, quality=84)


def card_sheet(cards: CardSet, language: Language) -> bytes:
    """About square for a large set, which would otherwise outgrow a phone's screen."""
    columns = max(_SHEET_COLUMNS, math.ceil(math.sqrt(len(cards) * CARD[1] / CARD[0])))
    rows = -(-len(cards) // columns)
    width, height = columns * (CARD[0] + GAP) - GAP, rows * (CARD[1] + GAP) - GAP
    canvas = altar(height + 2 * MARGIN, width + 2 * MARGIN, decor_of(cards))
    places = [Place(card.index) for card in cards]
    draw_places(canvas, cards, places, words_in(language), Box(MARGIN, MARGIN, width, height))
    return encode(canvas, quality=50)
