"""Render text as masks. Words wrap and then shrink to fit their box, so nothing is ever cut off."""

import re
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.ui.picture.cache import cached_tile

FONT_FILE = Path(__file__).parent / "font" / "NotoSansCJK-Bold-subset.otf"
_NEVER_A_CHARACTER = "\uffff"
_SMALLEST = 6
# A line may break after any piece, so Chinese punctuation stays with the character that it belongs to.
_PIECE = re.compile(r"（?(?:[\u2e80-\uffff]|-?[^\u2e80-\uffff _-]+[_-]*)[，。、；：！？）]* *|.")
_IDEOGRAPH = re.compile(r"[\u2e80-\uffff]")


@lru_cache(maxsize=1)  # Each open size maps the whole file again.
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same.
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def can_draw(character: str) -> bool:
    font = _font(16)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NEVER_A_CHARACTER))


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    return _font(1000).getlength(character) / 1000


def length(text: str) -> float:
    """Return the width of the text in ems."""
    return sum(map(_advance, text.rstrip()))


def _wrap(text: str, room: float, breaks_words: bool) -> list[str]:
    lines = [""]
    for piece in _PIECE.findall(text):
        for part in piece if breaks_words and length(piece) > room else [piece]:
            if lines[-1] and length(lines[-1] + part) > room:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


def _balanced(text: str, room: float, breaks_words: bool) -> list[str]:
    """Chinese breaks anywhere, so it is shared out evenly, which leaves no character alone on a line."""
    lines = _wrap(text, room, breaks_words)
    even = _wrap(text, min(room, length(text) / len(lines) + 0.7), breaks_words)
    return even if len(even) == len(lines) else lines


def _render(lines: list[str], size: int, leading: int) -> Image.Image:
    """Draw the lines and crop them to the ink, evenly above and below, so that labels share a baseline."""
    sheet = Image.new("L", (int((max(map(length, lines)) + 2) * size * 1.2), leading * len(lines) + 2 * size))
    draw = ImageDraw.Draw(sheet)
    for row, line in enumerate(lines):
        baseline = size + leading * (row + 0.5) + size * (0.34 if len(lines) > 1 else 0.37)
        draw.text((sheet.width // 2, round(baseline)), line, 255, _font(size), "ms")
    left, top, right, bottom = sheet.getbbox() or (0, size, 1, sheet.height - size)
    margin = min(top, sheet.height - bottom)
    return sheet.crop((left, margin, right, sheet.height - margin))


def fit(text: str, width: int, height: int, size: int, *, prose: bool = False) -> tuple[Image.Image, int]:
    """Give the text's mask, no larger than the box, and its type size. Prose has more space between lines."""
    for tried in range(size, _SMALLEST - 1, -1):
        lines = _balanced(text, width / tried, breaks_words=tried < size * 0.55)
        leading = round(tried * (1.1 if _IDEOGRAPH.search(text) else 1) * (1.16 if prose else 1))
        if max(map(length, lines)) * tried <= width and leading * len(lines) - tried / 4 <= height:
            mask = _render(lines, tried, leading)
            if prose:
                # Each letter's width is rounded to a pixel, so a long line of small type runs a little over.
                mask.thumbnail((width, height))
            if mask.width <= width and mask.height <= height:
                return mask, tried
    mask = _render(_wrap(text, width / _SMALLEST, breaks_words=True), _SMALLEST, _SMALLEST)
    mask.thumbnail((width, height))
    return mask, _SMALLEST


@cached_tile
def label(text: str, width: int, height: int, size: int, *, prose: bool = False) -> Image.Image:
    return fit(text, width, height, size, prose=prose)[0]
