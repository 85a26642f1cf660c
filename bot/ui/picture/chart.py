"""Scores by round, in ink on a scroll."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.ornament import cloud
from bot.ui.picture.art.paths import box, polygon
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, Canvas, altar, encode
from bot.ui.picture.names import player_name
from bot.ui.picture.parts.cards import draw_icon
from bot.ui.picture.parts.header import draw_banner
from bot.ui.text import Language, words_in

_SCROLL_TOP = 96
_PLOT = Box(160, 56, 950, 470)
_LEGEND_TOP = 650
_LEGEND_ROW = 70
_LEGEND_COLUMN = 530
_MOST_MARKERS = 20
_BAND = 230
_STYLES = (
    (colours.CINNABAR, polygon(32, 14)),
    (colours.AZURE, box(-13, -13, 13, 13)),
    ("#1f8556", polygon(3, 19)),
    ("#c77a06", polygon(4, 18)),
    ("#7b3fa6", polygon(8, 22, 8)),
)


class _Axes(NamedTuple):
    rounds: int
    top_score: int

    def x(self, round_index: int) -> float:
        return _PLOT.x + _PLOT.width * (round_index / (self.rounds - 1) if self.rounds > 1 else 0.5)

    def y(self, points: int) -> float:
        return _PLOT.y + _PLOT.height * (1 - points / self.top_score)


def score_chart(scores: Sequence[Sequence[int]], names: Sequence[str], language: Language) -> bytes:
    """`scores[seat][round]` is the score after that round; the first is labelled 1."""
    words = words_in(language)
    best = max((points for line in scores for points in line), default=0)
    step = _round_step(best, most=5)
    axes = _Axes(max([1, *map(len, scores)]), max(1, -(-best // step)) * step)
    height = _LEGEND_TOP + (len(scores) + 1) // 2 * _LEGEND_ROW + 34
    canvas = altar(_SCROLL_TOP + height + MARGIN)
    draw_banner(canvas.at(0, MARGIN), words("picture-chart-title"))
    scroll = canvas.at(0, _SCROLL_TOP)
    # In bands, since the whole scroll, oversampled, would set the worker's peak of memory.
    for top in range(0, height, _BAND):
        band = Sketch(WIDTH, min(_BAND, height - top))
        _draw_scroll(band.pen.at(0, -top), scores, axes, step, height)
        scroll.lay(band.finish(), 0, top)
    _label_axes(scroll, axes, step, words("picture-chart-rounds"))
    for seat, line in enumerate(scores):
        entry = scroll.at(*_legend_place(seat))
        entry.write(player_name(names, seat, words), Box(226, -30, 270, 60), 38, colours.INK, "left")
        draw_icon(entry, icons.star, 42, 108)
        entry.write(str(line[-1] if line else 0), Box(132, -26, 82, 52), 44, colours.INK, "left")
    return encode(canvas)


def _round_step(span: int, most: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _legend_place(seat: int) -> tuple[int, int]:
    return 96 + seat % 2 * _LEGEND_COLUMN, _LEGEND_TOP + seat // 2 * _LEGEND_ROW + _LEGEND_ROW // 2


def _label_axes(scroll: Canvas, axes: _Axes, step: int, caption: str) -> None:
    for points in range(0, axes.top_score + 1, step):
        scroll.write(str(points), Box(58, axes.y(points) - 22, 76, 44), 36, colours.INK, "right")
    foot, every = _PLOT.y + _PLOT.height, _round_step(axes.rounds, most=12)
    for number in range(every, axes.rounds + 1, every):
        scroll.write(str(number), Box(axes.x(number - 1) - 36, foot + 20, 72, 44), 36, colours.INK)
    scroll.write(caption, Box(_PLOT.x, foot + 66, _PLOT.width, 46), 36, colours.BLOOD)


def _draw_scroll(pen: Pen, scores: Sequence[Sequence[int]], axes: _Axes, step: int, height: int) -> None:
    pen.wash(box(40, 14, WIDTH - 40, height - 14), colours.PAPER)
    roller = pen.at(WIDTH / 2).both.at(WIDTH / 2 - 34)
    roller.shape(box(-8, 0, 8, height - 1, 8), colours.GILT, width=2)
    roller.shape(box(-13, 12, 13, height - 12, 4), colours.LACQUER, width=2)
    for x, y, scale in ((300, 130, 1.7), (500, 90, 1), (990, 460, 1.4)):
        cloud(pen.at(x, y, scale), None, "#eadab0", 2.5)
    for points in range(0, axes.top_score + 1, step):
        across = f"M{_PLOT.x - 14} {axes.y(points)} L{_PLOT.x + _PLOT.width + 14} {axes.y(points)}"
        pen.line(across, "#d3bf90" if points else colours.INK, 2 if points else 4)
    for seat, line in enumerate(scores):
        _draw_line(pen, seat, [(axes.x(at), axes.y(points)) for at, points in enumerate(line)])


def _draw_line(pen: Pen, seat: int, points: list[tuple[float, float]]) -> None:
    colour, marker = _STYLES[seat % len(_STYLES)]
    key = pen.at(*_legend_place(seat))
    key.line("M0 0 L72 0", colour, 7)
    key.at(36).shape(marker, colour, colours.PAPER, 2.5)
    if points:
        pen.line("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points), colour, 7)
        # Counted from the end, so that the final score always has its marker.
        for x, y in points[:: -(len(points) // _MOST_MARKERS + 1)]:
            pen.at(x, y).shape(marker, colour, colours.PAPER, 2.5)
