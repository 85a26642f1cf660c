"""A pen draws curves. Pillow does not smooth its edges, so a sketch is drawn large and then reduced."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from bot.ui.picture.art.palette import INK
from bot.ui.picture.art.paths import Stroke, ellipse, polar, tapered, trace

Paint = str | tuple[str, str]
"""A paint is a colour, which may be translucent (#rrggbbaa), or a gradient from top to bottom."""

_OUTLINE = 1.5
_STRIP = 64


class _Placing(NamedTuple):
    origin: complex
    unit: complex
    flipped: bool = False

    def __call__(self, point: complex) -> complex:
        return self.origin + self.unit * (-point.conjugate() if self.flipped else point)

    def moved(self, to: complex, unit: complex) -> "_Placing":
        return _Placing(self(to), self.unit * (unit.conjugate() if self.flipped else unit), self.flipped)


@dataclass(frozen=True, slots=True)
class Pen:
    """A pen draws each mark once for every placing that it holds, which makes symmetric figures easy."""

    _image: Image.Image
    _placings: tuple[_Placing, ...]

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Self:
        """Return a pen with its origin there, scaled, and turned clockwise by that many degrees."""
        unit = polar(scale, turn + 90)
        return replace(self, _placings=tuple(each.moved(complex(x, y), unit) for each in self._placings))

    @property
    def flipped(self) -> Self:
        return replace(self, _placings=tuple(p._replace(flipped=not p.flipped) for p in self._placings))

    @property
    def both(self) -> Self:
        """Return a pen that also draws the mirror image."""
        return replace(self, _placings=self._placings + self.flipped._placings)

    def around(self, times: int) -> Self:
        turned = (self.at(turn=360 * step / times) for step in range(times))
        return replace(self, _placings=tuple(placing for pen in turned for placing in pen._placings))

    def shape(self, path: str, fill: Paint | None, edge: str | None = INK, width: float = _OUTLINE) -> None:
        for stroke in trace(path):
            self._closed(stroke, fill, edge, width)

    def even(self, half: str, fill: Paint | None, edge: str | None = INK, width: float = _OUTLINE) -> None:
        """Draw a symmetric shape, given its right half from the axis back to the axis."""
        for stroke in trace(half):
            self._closed(stroke + [-point.conjugate() for point in reversed(stroke)], fill, edge, width)

    def oval(
        self, x: float, y: float, across: float, down: float, fill: Paint | None, edge: str | None = INK
    ) -> None:
        self._closed(ellipse(x, y, across, down), fill, edge, min(_OUTLINE, 0.4 * max(across, down)))

    def disc(self, x: float, y: float, radius: float, fill: Paint | None, edge: str | None = INK) -> None:
        self.oval(x, y, radius, radius, fill, edge)

    def dot(self, x: float, y: float, radius: float, fill: Paint = INK) -> None:
        self.oval(x, y, radius, radius, fill, None)

    def ring(self, x: float, y: float, radius: float, colour: str, width: float) -> None:
        self._closed(ellipse(x, y, radius, radius), None, colour, width)

    def wash(self, path: str, fill: Paint) -> None:
        self.shape(path, fill, None)

    def line(self, path: str, colour: str = INK, width: float = 1.2) -> None:
        for stroke in trace(path):
            self._stroke(stroke, colour, width)

    def cord(self, path: str, colour: str, width: float) -> None:
        """Draw a thick line with an ink edge."""
        self.line(path, INK, width + 2 * _OUTLINE * 0.85)
        self.line(path, colour, width)

    def brush(self, path: str, fill: Paint = INK, width: float = 2.5, edge: str | None = None) -> None:
        for stroke in trace(path):
            self._closed(tapered(stroke, width), fill, edge, 1.1)

    def _closed(self, stroke: Stroke, fill: Paint | None, edge: str | None, width: float) -> None:
        if fill is not None:
            for placing in self._placings:
                _fill(self._image, [placing(point) for point in stroke], fill)
        if edge is not None:
            self._stroke([*stroke, stroke[0]], edge, width)

    def _stroke(self, stroke: Stroke, colour: str, width: float) -> None:
        draw = ImageDraw.Draw(self._image)
        for placing in self._placings:
            placed = [placing(point) for point in stroke]
            points = [(point.real, point.imag) for point in placed]
            thickness = max(1, round(width * abs(placing.unit)))
            draw.line(points, colour, thickness)
            reach = thickness / 2 - 0.5
            for x, y in points if thickness > 2 else ():
                draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)


def _fill(image: Image.Image, points: Stroke, paint: Paint) -> None:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    if isinstance(paint, str) and len(paint) == len("#rrggbb"):
        ImageDraw.Draw(image).polygon(list(zip(xs, ys, strict=True)), paint)
        return
    left, top = int(min(xs)), int(min(ys))
    size = int(max(xs)) - left + 2, int(max(ys)) - top + 2
    ends = Image.new("RGBA", (1, 2), paint if isinstance(paint, str) else paint[0])
    if not isinstance(paint, str):
        ends.paste(paint[1], (0, 1, 1, 2))
    column = ends.resize((1, size[1]), Image.Resampling.BILINEAR, (0, 0.5, 1, 1.5))
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in zip(xs, ys, strict=True)], 1)
    layer = column.resize(size, Image.Resampling.NEAREST)
    if column.getchannel("A").getextrema()[0] != 255:
        layer = Image.alpha_composite(image.crop((left, top, left + size[0], top + size[1])), layer)
    image.paste(layer, (left, top), mask)


class Sketch:
    """A sketch is a transparent sheet, in units of `zoom` pixels. `pen` starts at its top left corner."""

    def __init__(self, width: float, height: float, zoom: float = 1) -> None:
        size = round(width * zoom), round(height * zoom)
        # Large sheets get less oversampling, to bound the memory that they take.
        self._oversampling = 3 if size[0] * size[1] < 100_000 else 2
        self._image = Image.new("RGBA", (size[0] * self._oversampling, size[1] * self._oversampling))
        self.pen = Pen(self._image, (_Placing(0, zoom * self._oversampling),))

    def finish(self) -> Image.Image:
        # Reducing a transparent image first makes a copy of it, so it is done in strips to save memory.
        large, factor = self._image, self._oversampling
        small = Image.new("RGBA", (large.width // factor, large.height // factor))
        for top in range(0, small.height, _STRIP):
            strip = large.crop((0, top * factor, large.width, (top + _STRIP) * factor))
            small.paste(strip.reduce(factor), (0, top))
        return small
