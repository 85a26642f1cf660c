"""Draw a league's standings, with one plate for each player."""

from collections.abc import Sequence

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.paths import polygon
from bot.ui.picture.art.pen import Paint
from bot.ui.picture.canvas import INNER, MARGIN, Box, Canvas, altar, encode_lightly
from bot.ui.picture.names import listed_label
from bot.ui.picture.parts.header import draw_banner
from bot.ui.picture.parts.plates import DARK, LIT, draw_plate
from bot.ui.picture.terms import StandingRow
from bot.ui.text import Language, words_in

_TOP = 122
_ROW, _PLATE = 62, 58
_RANK, _NAME = Box(16, 5, 76, 48), Box(102, 5, 346, 48)
_RECORD, _POINTS, _OPPOSITION, _SCORE = (Box(458 + 116 * column, 5, 110, 48) for column in range(4))
_WITHDRAWN = DARK._replace(edge="#343c5a", text=colours.MIST)


def _medal(metal: Paint) -> Drawing:
    return lambda pen: pen.shape(polygon(32, 46), metal, colours.INK, 4)


_MEDALS = {1: _medal(colours.GILT), 2: _medal(colours.STEEL), 3: _medal(colours.BRONZE)}


def standings_picture(rows: Sequence[StandingRow], title: str, language: Language) -> bytes:
    words, canvas = words_in(language), altar(_TOP + len(rows) * _ROW + MARGIN)
    draw_banner(canvas.at(0, MARGIN), title)
    headings = canvas.at(MARGIN, _TOP - _PLATE + 2)
    headings.write(words("picture-record"), _RECORD, 30, colours.MIST)
    headings.write(words("picture-league-points"), _POINTS, 30, colours.GOLD)
    headings.write(words("picture-opposition"), _OPPOSITION, 30, colours.MIST)
    headings.draw(icons.star, 40, _SCORE.x + _SCORE.width / 2, _PLATE / 2)
    for at, row in enumerate(rows):
        name = listed_label(row.name, row.number, words, int(_NAME.width))
        _draw_row(canvas.at(MARGIN, _TOP + at * _ROW), row, name)
    return encode_lightly(canvas, quality=80)


def _draw_row(canvas: Canvas, row: StandingRow, name: str) -> None:
    finish = LIT if row.own else _WITHDRAWN if row.withdrawn else DARK
    draw_plate(canvas, Box(0, 0, INNER, _PLATE), finish)
    medal = _MEDALS.get(row.rank) if row.points and not row.withdrawn else None
    if medal is not None:
        canvas.draw(medal, 52, _RANK.x + _RANK.width / 2, _PLATE / 2)
    canvas.write("-" if row.withdrawn else str(row.rank), _RANK, 36, colours.INK if medal else finish.text)
    canvas.write(name, _NAME, 40, finish.text, "left")
    if row.withdrawn:
        canvas.rule(Box(_NAME.x - 4, _PLATE / 2, _NAME.width, 3), finish.text)
    canvas.write(str(row.points), _POINTS, 44, colours.BLOOD if row.own else colours.YELLOW)
    for figure, box in ((row.record, _RECORD), (row.opposition, _OPPOSITION), (row.score, _SCORE)):
        canvas.write(str(figure), box, 36, finish.text)
