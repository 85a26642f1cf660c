"""Draw a page of the bestiary, on which each creature is a silhouette until the player has exorcised it."""

import math
from collections.abc import Collection, Sequence

from PIL import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.canvas import INNER, MARGIN, WIDTH, Box, Canvas, altar, encode_lightly
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.header import HEADER_HEIGHT, draw_banner
from bot.ui.picture.parts.plates import PlateFinish, draw_plate
from bot.ui.text import Language, Words, words_in
from engine.cards import Card, Kind

_COLUMNS = 5
_GAP = 6
_ACROSS, _DOWN = (INNER + _GAP) / _COLUMNS, 236
_TOP = 2 * MARGIN + HEADER_HEIGHT
_PLATE = Box(0, 0, _ACROSS - _GAP, _DOWN - _GAP)
_NAME = Box(8, 156, _PLATE.width - 16, 68)
_ART = 150
_UNMET = PlateFinish("#39436a", None, "#c4cce0")
_GHOST = PlateFinish(colours.PAPER, None, colours.INK)
_KING = PlateFinish(colours.YELLOW, colours.CINNABAR, colours.BLOOD)


def bestiary_picture(
    creatures: Sequence[Card], exorcised: Collection[str], title: str, language: Language
) -> bytes:
    words = words_in(language)
    canvas = altar(_TOP + math.ceil(len(creatures) / _COLUMNS) * _DOWN - _GAP + MARGIN)
    met = [card.id in exorcised for card in creatures]
    _draw_heading(canvas.at(0, MARGIN), title, met)
    for at, card in enumerate(creatures):
        row, column = divmod(at, _COLUMNS)
        _draw_creature(canvas.at(MARGIN + column * _ACROSS, _TOP + row * _DOWN), card, words, met=met[at])
    return encode_lightly(canvas, quality=70)


def _draw_heading(canvas: Canvas, title: str, met: Sequence[bool]) -> None:
    draw_banner(canvas, title)
    canvas.draw(icons.trophy if all(met) else icons.ghost, 48, WIDTH - MARGIN - 30, HEADER_HEIGHT / 2)
    tally = Box(WIDTH - MARGIN - 220, 3, 160, HEADER_HEIGHT - 6)
    canvas.write(f"{sum(met)}/{len(met)}", tally, 42, colours.PAPER, "right")


def _draw_creature(canvas: Canvas, card: Card, words: Words, *, met: bool) -> None:
    finish = (_KING if card.kind is Kind.KING else _GHOST) if met else _UNMET
    draw_plate(canvas, _PLATE, finish)
    # The portraits are not cached, since a page of them would push the table's tiles out of the cache.
    portrait = icons.render(emblem_of(card), _ART)
    canvas.centre(portrait if met else _silhouette(portrait), _PLATE.width / 2, 8 + _ART / 2)
    if card.kind is Kind.KING:
        canvas.draw(icons.crown, 34, 24, 24)
    canvas.write(card_name(card, words), _NAME, 36, finish.text)


def _silhouette(portrait: Image.Image) -> Image.Image:
    shadow = Image.new("RGBA", portrait.size, "#0c0f1c")
    shadow.putalpha(portrait.getchannel("A"))
    return shadow
