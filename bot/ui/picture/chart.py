"""Draw the scores by round, in ink on a scroll."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import cloud
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, Canvas, altar, encode_lightly
from bot.ui.picture.names import seat_labels
from bot.ui.picture.parts.header import draw_banner
from bot.ui.text import Language, words_in

_SCROLL_TOP = 72
_PLOT = Box(130, 46, 760, 340)
_LEGEND_TOP = 486
_LEGEND_ROW = 56
_LEGEND_COLUMN = 426
_NAME = Box(188, -22, 220, 44)
_MOST_MARKERS = 20
_LINE = 6
_OVERSAMPLING = 2


class _Style(NamedTuple):
    colour: str
    outline: str

    def marker(self, pen: Pen) -> None:
        pen.at(scale=2.2).shape(self.outline, self.colour, colours.PAPER, 2.5)


_STYLES = (
    _Style(colours.CINNABAR, polygon(32, 14)),
    _Style(colours.AZURE, box(-13, -13, 13, 13)),
    _Style("#1f8556", polygon(3, 19)),
    _Style("#c77a06", polygon(4, 18)),
    _Style("#7b3fa6", polygon(8, 22, 8)),
)


class _Axes(NamedTuple):
    rounds: int
    low_score: int
    top_score: int

    def x(self, round_index: int) -> float:
        return _PLOT.x + _PLOT.width * (round_index / (self.rounds - 1) if self.rounds > 1 else 0.5)

    def y(self, points: int) -> float:
        return _PLOT.y + _PLOT.height * (self.top_score - points) / (self.top_score - self.low_score)


def score_chart(scores: Sequence[Sequence[int]], names: Sequence[str], language: Language) -> bytes:
    """`scores[seat][round]` is the score after that round; the first is labelled 1."""
    words = words_in(language)
    every = [0, *(points for line in scores for points in line)]
    step = _round_step(max(every) - min(every), most=5)
    low, top = min(every) // step * step, -(-max(every) // step) * step
    axes = _Axes(max([1, *map(len, scores)]), low, max(top, low + step))
    height = _LEGEND_TOP + (len(scores) + 1) // 2 * _LEGEND_ROW + 24
    canvas = altar(_SCROLL_TOP + height + MARGIN)
    draw_banner(canvas.at(0, MARGIN), words("picture-chart-title"))
    scroll = canvas.at(0, _SCROLL_TOP)
    _draw_scroll(scroll, height)
    _draw_axes(scroll, axes, step, words("picture-chart-rounds"))
    labels = seat_labels(names, len(scores), words, int(_NAME.width))
    for seat, (line, style) in enumerate(zip(scores, _STYLES, strict=False)):
        _draw_line(scroll, style, [(axes.x(at), axes.y(points)) for at, points in enumerate(line)])
        entry = scroll.at(66 + seat % 2 * _LEGEND_COLUMN, _LEGEND_TOP + (seat // 2 + 0.5) * _LEGEND_ROW)
        entry.rule(Box(0, -_LINE / 2, 60, _LINE), style.colour)
        entry.draw(style.marker, 42, 30)
        entry.draw(icons.star, 38, 86)
        entry.write(str(line[-1] if line else 0), Box(108, -24, 72, 48), 42, colours.INK, "left")
        entry.write(labels[seat], _NAME, 36, colours.INK, "left")
    return encode_lightly(canvas, quality=84)


def _round_step(span: int, most: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _draw_scroll(scroll: Canvas, height: int) -> None:
    scroll.rule(Box(30, 12, WIDTH - 60, height - 24), colours.PAPER)
    for x in (28, WIDTH - 28):
        scroll.centre(_roller(height), x, height / 2)
    for x, y, size in ((250, 104, 170), (410, 74, 100), (790, 336, 140)):
        scroll.draw(_faint_cloud, size, x, y)


@cached_tile
def _roller(height: int) -> Image.Image:
    sketch = Sketch(28, height)
    sketch.pen.shape(box(7, 0, 21, height - 1, 7), colours.GILT, width=2)
    sketch.pen.shape(box(3, 10, 25, height - 10, 4), colours.LACQUER, width=2)
    return sketch.finish()


def _faint_cloud(pen: Pen) -> None:
    cloud(pen.at(scale=0.88), None, "#eadab0", 2.5)


def _draw_axes(scroll: Canvas, axes: _Axes, step: int, caption: str) -> None:
    for points in range(axes.low_score, axes.top_score + 1, step):
        across = Box(_PLOT.x - 12, axes.y(points) - 1, _PLOT.width + 24, 2 if points else 4)
        scroll.rule(across, "#d3bf90" if points else colours.INK)
        scroll.write(str(points), Box(44, axes.y(points) - 22, 66, 44), 36, colours.INK, "right")
    foot, every = _PLOT.y + _PLOT.height, _round_step(axes.rounds, most=12)
    for number in range(every, axes.rounds + 1, every):
        scroll.write(str(number), Box(axes.x(number - 1) - 32, foot + 14, 64, 44), 36, colours.INK)
    scroll.write(caption, Box(_PLOT.x, foot + 54, _PLOT.width, 46), 36, colours.BLOOD)


def _draw_line(scroll: Canvas, style: _Style, points: list[tuple[float, float]]) -> None:
    for start, end in pairwise(points):
        # Each stretch has its own mask, since one for the whole plot is mostly empty and slow to paste.
        left, top = int(start[0]) - _LINE, int(min(start[1], end[1])) - _LINE
        size = int(end[0]) + _LINE - left, int(max(start[1], end[1])) + _LINE - top
        mask = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
        ends = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in (start, end)]
        ImageDraw.Draw(mask).line(ends, 255, _LINE * _OVERSAMPLING)
        scroll.tint(mask.reduce(_OVERSAMPLING), style.colour, left, top)
    # The markers are counted from the end, so that the final score always has one.
    for x, y in points[:: -(len(points) // _MOST_MARKERS + 1)]:
        scroll.draw(style.marker, 42, x, y)
