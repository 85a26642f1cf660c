"""The players: name, score, and whose turn it is or who won."""

from collections.abc import Sequence

from bot.ui.picture.art import icons
from bot.ui.picture.art.palette import CINNABAR, WHITE
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.canvas import INNER, WIDTH, Box, Canvas
from bot.ui.picture.names import seat_labels
from bot.ui.picture.parts.plates import DARK, LIT, plate
from bot.ui.text import Words
from engine.rules.scoring import result, score
from engine.views import View

SEATS_HEIGHT = 87
NAME_MARGINS = 20
_GAP = 6
_WIDEST = 308


def draw_seats(canvas: Canvas, view: View, names: Sequence[str], words: Words) -> None:
    count = view.seat_count
    width = min(_WIDEST, (INNER + _GAP) // count - _GAP)
    left = (WIDTH - count * (width + _GAP) + _GAP) / 2
    for seat, name in enumerate(seat_labels(names, count, words, width - NAME_MARGINS)):
        draw_seat(canvas.at(left + seat * (width + _GAP), 0), view, seat, name, width)


def draw_seat(canvas: Canvas, view: View, seat: int, name: str, width: int) -> None:
    outcome = result(view)
    lit, mark = (view.active, _pointer) if outcome is None else (outcome.winner, _trophy)
    finish = LIT if seat == lit else DARK
    canvas.lay(plate(width, SEATS_HEIGHT, finish))
    canvas.write(name, Box(NAME_MARGINS / 2, 2, width - NAME_MARGINS, 42), 32, finish.text)
    canvas.draw(_star_on_ink if seat == lit else icons.star, 38, width / 2 - 18, 62)
    canvas.write(str(score(view, seat).total), Box(width / 2 + 3, 40, 76, 44), 46, finish.text, "left")
    if seat == lit:
        canvas.draw(mark, 40, width / 2 - 58, 62)


def _star_on_ink(pen: Pen) -> None:
    pen.dot(0, 0, 52)
    icons.star(pen.at(0, -1, 0.86))


def _pointer(pen: Pen) -> None:
    pen.shape("M-34 -42 L44 0 L-34 42 L-18 0 Z", CINNABAR, width=5)


def _trophy(pen: Pen) -> None:
    """Not a crown, which already means a ghost king."""
    pen.both.line("M26 -32 C56 -38 50 0 20 4", CINNABAR, 8)
    pen.even("M0 -44 L31 -44 Q33 8 7 16 L7 30 L26 36 L26 46 L0 46", CINNABAR, width=5)
    pen.brush("M-17 -36 Q-18 -10 -8 2", WHITE, 8)
