"""The ladder of rivals is two flights of portraits, which climb from left to right."""

from collections.abc import Sequence

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.canvas import INNER, MARGIN, WIDTH, Box, Canvas, altar, encode_lightly
from bot.ui.picture.emblems import DRAWINGS
from bot.ui.picture.parts.header import HEADER_HEIGHT, draw_banner
from bot.ui.picture.parts.plates import DARK, LIT, RED, PlateFinish, draw_plate
from bot.ui.picture.terms import Rung
from bot.ui.text import Language, Words, words_in
from bot.ui.text.rivals import rival_name

_COLUMNS = 4
_GAP = 8
_ACROSS, _DOWN = (INNER + _GAP) / _COLUMNS, 322
_STEP = 14
_TOP = 2 * MARGIN + HEADER_HEIGHT + (_COLUMNS - 1) * _STEP
_PLATE = Box(0, 0, _ACROSS - _GAP, _DOWN - _GAP)
_ART = 184
_BEATEN = PlateFinish(colours.PAPER, None, colours.INK)


def ladder_picture(rungs: Sequence[Rung], language: Language) -> bytes:
    words = words_in(language)
    canvas = altar(_TOP + 2 * _DOWN - _GAP + MARGIN)
    heading = canvas.at(0, MARGIN)
    draw_banner(heading, words("picture-rivals"))
    heading.draw(icons.trophy, 48, MARGIN + 32, HEADER_HEIGHT / 2)
    tally = f"{sum(rung.wins > 0 for rung in rungs)}/{len(rungs)}"
    heading.write(tally, Box(MARGIN + 64, 3, WIDTH / 6, HEADER_HEIGHT - 6), 42, colours.PAPER, "left")
    for at, rung in enumerate(rungs):
        row, column = divmod(at, _COLUMNS)
        _draw_rung(canvas.at(MARGIN + column * _ACROSS, _TOP + row * _DOWN - column * _STEP), rung, words)
    return encode_lightly(canvas, quality=70)


def _draw_rung(canvas: Canvas, rung: Rung, words: Words) -> None:
    is_next = rung.suggested and not rung.wins
    finish = LIT if is_next else _BEATEN if rung.wins else DARK
    draw_plate(canvas, _PLATE, finish)
    # The portraits are not cached, since they would push the table's tiles out of the cache.
    canvas.centre(icons.render(DRAWINGS[rung.rival], _ART), _PLATE.width / 2, 10 + _ART / 2)
    canvas.write(str(rung.rival.rung), Box(12, 8, 32, 44), 40, finish.text)
    if rung.wins:
        canvas.draw(icons.trophy, 48, _PLATE.width - 32, 34)
    canvas.write(rival_name(words, rung.rival), Box(8, 192, _PLATE.width - 16, 68), 36, finish.text)
    foot = Box(24, 260, _PLATE.width - 48, 44)
    if is_next:
        draw_plate(canvas, foot, RED)
        canvas.write(words("picture-next-rival"), foot, 32, RED.text)
    elif rung.wins or rung.losses:
        canvas.write(f"{rung.wins}–{rung.losses}", foot, 40, colours.BLOOD if rung.wins else finish.text)
