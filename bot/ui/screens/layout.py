"""Estimate how buttons and words fall into lines on a phone, which wraps each row by itself.

The sizes are in pixels, on a screen that is 390 wide. A wrong one costs a line, and nothing else.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from bot.ui.screens.screen import BUTTONS_PER_ROW, Button, Menu, Row, in_rows
from bot.ui.text.emblems import with_emojis
from bot.ui.text.markup import SUBTEXT

_LINE, _GAP, _PADDING, _ICON = 302, 8, 24, 28
_BUTTON_HEIGHT, _MENU_HEIGHT = 40, 46
_EMBED_LINE, _EMBED_FRAME, _TEXT_HEIGHT, _SMALL_PRINT = 270, 35, 20, 0.875
_EMPHASIS = re.compile(r"\*\*|__|\\")
_UNBROKEN = re.compile(r"[!-~\N{NO-BREAK SPACE}]+ ?|.")
_EMOJI, _WIDE, _USUAL = 17.5, 14.0, 8.2
_LETTERS = {
    letter: width
    for letters, width in (
        (" iIjl.,'·", 3.8),
        ("frt-", 5.4),
        ("cszJEFLSTZ", 7.2),
        ("ADGHNOQU", 10.2),
        ("mwMW…", 12.4),
        ("①②③④→", _WIDE),
    )
    for letter in letters
}


def phone_lines(buttons: Sequence[Button]) -> list[list[Button]]:
    lines: list[list[Button]] = []
    room = 0.0
    for button in buttons:
        width = _width(button)
        if width > room or len(lines[-1]) == BUTTONS_PER_ROW:
            lines.append([])
            room = _LINE
        lines[-1].append(button)
        room -= width + _GAP
    return lines


def snug(buttons: Sequence[Button]) -> list[Button]:
    """Move a button ahead of others of its colour where it fills a gap, if that saves a line."""
    waiting, placed, room = list(buttons), [], 0.0
    while waiting:
        fitting = (each for each in waiting if each.style is waiting[0].style and _width(each) <= room)
        if (button := next(fitting, None)) is None:
            button, room = waiting[0], _LINE
        waiting.remove(button)
        placed.append(button)
        room -= _width(button) + _GAP
    return min(list(buttons), placed, key=lambda order: len(phone_lines(order)))


def flowing(buttons: Sequence[Button], most_rows: int) -> list[Row]:
    """Make rows that end where a phone's line ends anyway, so that no button is left on a line of its own."""
    rows: list[list[Button]] = []
    for line in phone_lines(buttons):
        if rows and len(rows[-1]) + len(line) <= BUTTONS_PER_ROW:
            rows[-1] += line
        else:
            rows.append(line)
    return [*rows] if len(rows) <= most_rows else in_rows(buttons)


def rows_height(rows: Sequence[Row]) -> float:
    return sum(
        _MENU_HEIGHT if isinstance(row, Menu) else _BUTTON_HEIGHT * len(phone_lines(row)) for row in rows
    )


def embed_height(text: str) -> float:
    return _EMBED_FRAME + sum(map(_line_height, text.splitlines())) if text else 0


@lru_cache(maxsize=4096)
def _line_height(line: str) -> float:
    scale = _SMALL_PRINT if line.startswith(SUBTEXT) else 1
    shown = _EMPHASIS.sub("", with_emojis(line.removeprefix(SUBTEXT), {}))
    count, room = 0, 0.0
    for word in _UNBROKEN.findall(shown):
        if _label_width(word.rstrip()) * scale > room:
            count, room = count + 1, _EMBED_LINE
        room -= _label_width(word) * scale
    return count * _TEXT_HEIGHT * scale


def _width(button: Button) -> float:
    return _PADDING + _label_width(button.label) + _ICON * bool(button.emoji)


@lru_cache(maxsize=4096)
def _label_width(label: str) -> float:
    return sum(_LETTERS.get(letter) or _width_by_kind(letter) for letter in label)


def _width_by_kind(letter: str) -> float:
    return _USUAL * cell_len(letter) if cell_len(letter) < 2 else _WIDE if letter.isalpha() else _EMOJI
