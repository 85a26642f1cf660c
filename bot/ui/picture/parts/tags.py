"""What a card does, as a dark tag of symbols with their amounts."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.ui.picture.art.effects import EFFECT_SYMBOLS, exclamation
from bot.ui.picture.art.palette import GOLD, WHITE
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.lettering import length
from bot.ui.text.symbols import amount_mark
from engine.cards import Effect

TAG_HEIGHT = 50
_SYMBOL = 42
_DIGITS = 40
_PADDING = 5
_WARNING = 20
_OVERSAMPLING = 3


def draw_effects(
    canvas: Canvas, effects: Sequence[Effect], room: Box, *, on_enter: bool = False, align: float = 1
) -> None:
    """As large as fits the room, in which `align` places it: from 0, the left, to 1, the right."""
    if effects:
        width = tag_width(effects, on_enter)
        scale = min(room.height / TAG_HEIGHT, room.width / width)
        x, y = (room.width - width * scale) * align, (room.height - TAG_HEIGHT * scale) / 2
        canvas.lay(_tag(tuple(effects), on_enter, scale * canvas.zoom), room.x + x, room.y + y)


def _step(effect: Effect) -> float:
    return _SYMBOL + length(amount_mark(effect)) * _DIGITS + 4


def tag_width(effects: Sequence[Effect], on_enter: bool = False) -> float:
    return 2 * _PADDING + _WARNING * on_enter + sum(map(_step, effects)) - 3


@kept
def _tag(effects: tuple[Effect, ...], on_enter: bool, zoom: float) -> Image.Image:
    size = round(tag_width(effects, on_enter) * zoom), round(TAG_HEIGHT * zoom)
    backing = pill(*size, "#4a1230" if on_enter else "#171322", "#ff8a78" if on_enter else GOLD)
    canvas = Canvas(backing.copy(), zoom=zoom).at(_PADDING, TAG_HEIGHT / 2)
    if on_enter:
        canvas.draw(exclamation, _SYMBOL - 2, _WARNING / 2)
        canvas = canvas.at(_WARNING, 0)
    for effect in effects:
        canvas.draw(EFFECT_SYMBOLS[effect.kind], _SYMBOL, _SYMBOL / 2)
        if amount := amount_mark(effect):
            canvas.write(amount, Box(_SYMBOL, -24, _step(effect) - _SYMBOL, 48), _DIGITS, WHITE)
        canvas = canvas.at(_step(effect), 0)
    return canvas.image


@kept
def pill(width: int, height: int, fill: str, edge: str) -> Image.Image:
    large = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    side = min(large.size)
    corners = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(corners, side * 0.28, fill, edge, round(side / 27))
    return large.reduce(_OVERSAMPLING)
