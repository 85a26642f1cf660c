"""Pictures of cards alone: a hand, one card, a whole set."""

from bot.ui.picture.art.palette import MIST
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, altar, encode, encode_lightly
from bot.ui.picture.parts.cards import CARD, draw_card
from bot.ui.picture.parts.rows import PER_ROW, STEP_ACROSS, Place, draw_rows, hand_places, rows_height
from bot.ui.text import Language, words_in
from engine.cards import CardSet, Pile

_TOP = 26
_ENLARGED = 2.5
_SHEET_COLUMNS = 8


def hand_picture(cards: CardSet, hand: Pile, language: Language) -> bytes:
    words, places = words_in(language), hand_places(hand)
    if not places:
        canvas = altar(140)
        canvas.write(words("picture-empty-hand"), Box(0, 0, WIDTH, 140), 44, MIST)
        return encode(canvas)
    canvas = altar(rows_height(places) + _TOP + 12)
    draw_rows(canvas.at(max(0, PER_ROW - len(places)) * STEP_ACROSS / 2, _TOP), cards, places, words)
    return encode(canvas) if len(places) <= PER_ROW else encode_lightly(canvas)


def card_picture(cards: CardSet, card: int, language: Language) -> bytes:
    border = 40
    canvas = altar(round(CARD[1] * _ENLARGED) + 2 * border, round(CARD[0] * _ENLARGED) + 2 * border)
    draw_card(canvas.at(border, border)._replace(zoom=_ENLARGED), cards, cards[card], words_in(language))
    return encode(canvas)


def card_sheet(cards: CardSet, language: Language) -> bytes:
    places = [Place(card.index) for card in cards]
    width = 2 * MARGIN + (_SHEET_COLUMNS - 1) * STEP_ACROSS + CARD[0]
    canvas = altar(rows_height(places, _SHEET_COLUMNS) + _TOP + 12, width)
    draw_rows(canvas.at(0, _TOP), cards, places, words_in(language), _SHEET_COLUMNS)
    return encode(canvas, quality=66)
