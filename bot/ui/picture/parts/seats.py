"""Draw each player's name and score or open hand, and mark whose turn it is or who won."""

from collections.abc import Sequence

from bot.ui.picture.art import icons
from bot.ui.picture.art.palette import CINNABAR
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.canvas import INNER, WIDTH, Box, Canvas
from bot.ui.picture.emblems import DRAWINGS
from bot.ui.picture.names import seat_labels
from bot.ui.picture.parts.plates import FLAT_DARK, FLAT_LIT, draw_plate
from bot.ui.picture.parts.siege import HAND_LINE, draw_open_hand
from bot.ui.text import Words
from engine.ai import Rival
from engine.rules.scoring import result, score
from engine.views import View

SEATS_HEIGHT = 87
NAME_MARGINS = 20
_GAP = 6
_WIDEST = 308
_PORTRAIT = 88
_MOST_SEATS_WITH_PORTRAITS = 3
_NAME_HEIGHT = 42
_WITH_HAND = _NAME_HEIGHT + 2 * HAND_LINE + 6


def seats_height(view: View) -> int:
    return _WITH_HAND if view.hands else SEATS_HEIGHT


def draw_seats(
    canvas: Canvas, view: View, names: Sequence[str], words: Words, rivals: Sequence[Rival | None] = ()
) -> None:
    """A rival's portrait stands before its plate, unless the table is too crowded for that."""
    count = view.seat_count
    faces = {
        seat: rival for seat, rival in enumerate(rivals) if rival and count <= _MOST_SEATS_WITH_PORTRAITS
    }
    width = min(_WIDEST, (INNER + _GAP - len(faces) * _PORTRAIT) // count - _GAP)
    left = (WIDTH - count * (width + _GAP) + _GAP - len(faces) * _PORTRAIT) / 2
    for seat, name in enumerate(seat_labels(names, count, words, width - NAME_MARGINS)):
        if seat in faces:
            left += _PORTRAIT
            x = left + seat * (width + _GAP) - _PORTRAIT / 2
            canvas.draw(DRAWINGS[faces[seat]], _PORTRAIT, x, SEATS_HEIGHT / 2)
        draw = _draw_partner if view.hands else draw_seat
        draw(canvas.at(left + seat * (width + _GAP), 0), view, seat, name, width)


def _is_lit(view: View, seat: int) -> bool:
    outcome = result(view)
    return seat == view.active if outcome is None else seat in outcome.winners


def _draw_partner(canvas: Canvas, view: View, seat: int, name: str, width: int) -> None:
    finish = FLAT_LIT if _is_lit(view, seat) else FLAT_DARK
    draw_plate(canvas, Box(0, 0, width, _WITH_HAND), finish)
    canvas.write(name, Box(NAME_MARGINS / 2, 2, width - NAME_MARGINS, _NAME_HEIGHT), 32, finish.text)
    draw_open_hand(canvas.at(0, _NAME_HEIGHT), view.cards, view.hands[seat], width, finish.text)


def draw_seat(canvas: Canvas, view: View, seat: int, name: str, width: int) -> None:
    lit, mark = _is_lit(view, seat), _pointer if view.ending is None else icons.trophy
    finish = FLAT_LIT if lit else FLAT_DARK
    draw_plate(canvas, Box(0, 0, width, SEATS_HEIGHT), finish)
    canvas.write(name, Box(NAME_MARGINS / 2, 2, width - NAME_MARGINS, _NAME_HEIGHT), 32, finish.text)
    canvas.draw(_star_on_ink if lit else icons.star, 38, width / 2 - 18, 62)
    canvas.write(str(score(view, seat).total), Box(width / 2 + 3, 40, 76, 44), 46, finish.text, "left")
    if lit:
        canvas.draw(mark, 40, width / 2 - 58, 62)


def _star_on_ink(pen: Pen) -> None:
    pen.dot(0, 0, 52)
    icons.star(pen.at(0, -1, 0.86))


def _pointer(pen: Pen) -> None:
    pen.shape("M-34 -42 L44 0 L-34 42 L-18 0 Z", CINNABAR, width=5)
