"""This draws a sheet of small horizontal bar charts."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.ui.picture.art.palette import AZURE, CINNABAR, INK, WHITE
from bot.ui.picture.lettering import FONT_FILE

_WIDTH, _MARGIN, _ROW, _HEADING, _TITLE = 1200, 30, 28, 56, 84
_TARGET_ZONE = "#d5ebdc"
_TRACK = "#f0ead9"


class Bar(NamedTuple):
    label: str
    value: float
    figure: str
    """This text is written beside the bar."""
    whiskers: tuple[float, float] | None = None


class Panel(NamedTuple):
    heading: str
    bars: Sequence[Bar]
    scale: float
    """A full bar stands for this value."""
    target: tuple[float, float]
    """A bar should end within this zone."""


def sheet(title: str, note: str, panels: Sequence[Panel], label_width: int) -> Image.Image:
    """Draw the panels, two to a row."""
    rows = [panels[at : at + 2] for at in range(0, len(panels), 2)]
    heights = [_HEADING + _ROW * max(len(panel.bars) for panel in row) for row in rows]
    image = Image.new("RGB", (_WIDTH, _TITLE + sum(heights) + _MARGIN), WHITE)
    draw = ImageDraw.Draw(image)
    draw.text((_MARGIN, 34), title, INK, _font(28), "lm")
    draw.text((_MARGIN, 68), note, INK, _font(17), "lm")
    for index, row in enumerate(rows):
        for column, panel in enumerate(row):
            _draw_panel(
                draw, panel, _MARGIN + column * _WIDTH // 2, _TITLE + sum(heights[:index]), label_width
            )
    return image


def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def _draw_panel(draw: ImageDraw.ImageDraw, panel: Panel, left: int, top: int, label_width: int) -> None:
    start, end = left + label_width, left + _WIDTH // 2 - 2 * _MARGIN - 64
    font = _font(17)

    def x(value: float) -> float:
        return start + (end - start) * min(1.0, max(0.0, value / panel.scale))

    draw.text((left, top + _HEADING - 20), panel.heading, INK, _font(20), "lm")
    top += _HEADING
    low, high = panel.target
    draw.rectangle((start, top, end, top + _ROW * len(panel.bars)), _TRACK)
    draw.rectangle((x(low), top, x(high), top + _ROW * len(panel.bars)), _TARGET_ZONE)
    for row, bar in enumerate(panel.bars):
        y = top + _ROW * row + _ROW // 2
        draw.text((start - 10, y), bar.label, INK, font, "rm")
        draw.rectangle((start, y - 8, x(bar.value), y + 8), AZURE if low <= bar.value <= high else CINNABAR)
        if bar.whiskers:
            first, last = map(x, bar.whiskers)
            draw.line(
                [(first, y - 4), (first, y + 4), (first, y), (last, y), (last, y - 4), (last, y + 4)], INK, 2
            )
        draw.text((end + 10, y), bar.figure, INK, font, "lm")
