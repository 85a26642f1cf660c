"""Draw the four ghost stacks. Each has a king, the top ghost, and a base with its number and depth."""

from PIL import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import talisman_strip
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import MARGIN, Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import Size, draw_card, name_size, portrait
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.numbers import draw_value
from bot.ui.picture.parts.plates import FLAT_DARK, FLAT_LIT, PlateFinish, draw_plate
from bot.ui.text import Words
from engine.actions import Target
from engine.cards import Card, Kind
from engine.views import View

STACK_WIDTH = 228
STACK_STEP = STACK_WIDTH + 8
_WAITING_KING = 96
GHOST: Size = (STACK_WIDTH, 224)
_GHOST_TOP = _WAITING_KING + 3
_KING: Size = (STACK_WIDTH, _GHOST_TOP + GHOST[1])
_BASE = 50
_GLOW = 6
_REIGNING = PlateFinish(FRAMES[Kind.KING].face, None, FRAMES[Kind.KING].text)
STACKS_HEIGHT = _KING[1] + _BASE


def draw_stacks(canvas: Canvas, view: View, targets: dict[int, Target], words: Words) -> None:
    for place in range(len(view.stacks)):
        _draw_stack(canvas.at(MARGIN + place * STACK_STEP, 0), view, place, targets.get(place), words)


def _draw_stack(canvas: Canvas, view: View, place: int, target: Target | None, words: Words) -> None:
    cards, stack = view.cards, view.stacks[place]
    king = cards[cards.kings[place]]
    standing = king.index in stack
    ghosts = len(stack) - standing
    if ghosts:
        _draw_waiting_king(canvas, king, words, standing=standing)
    if stack:
        top = cards[stack[-1]]
        spot, size = (canvas.at(0, _GHOST_TOP), GHOST) if ghosts else (canvas, _KING)
        if target is not None and not target.needs_thunder:
            spot.lay(_glow(top.kind, size, canvas.zoom), -_GLOW, -_GLOW)
        draw_card(spot, cards, top, words, target, size)
    else:
        _draw_cleared(canvas, king, words)
    base = canvas.at(0, _KING[1])
    _draw_base(base, place, ghosts, target, words)
    if not stack:
        base.write(words("picture-fallen"), Box(56, 4, STACK_WIDTH - 68, _BASE - 8), 32, colours.MIST)


def _draw_waiting_king(canvas: Canvas, king: Card, words: Words, *, standing: bool) -> None:
    """The king waits behind its ghosts."""
    finish = _REIGNING if standing else FLAT_DARK._replace(text=colours.MIST)
    draw_plate(canvas, Box(0, 0, STACK_WIDTH, _WAITING_KING), finish)
    canvas.write(card_name(king, words), Box(2, 3, STACK_WIDTH - 4, 40), name_size(words) - 6, finish.text)
    if standing:
        canvas.draw(emblem_of(king), 60, 35, 66)
        for x, symbol, value in ((68, icons.shield, king.cost), (148, icons.star, king.points)):
            draw_value(canvas.at(x, 66).scaled(0.82), symbol, value)
    else:
        canvas.centre(icons.faded(emblem_of(king), round(60 * canvas.zoom)), 35, 66)
        canvas.write(words("picture-fallen"), Box(68, 46, STACK_WIDTH - 76, 40), 32, colours.MIST)


def _draw_cleared(canvas: Canvas, king: Card, words: Words) -> None:
    name = card_name(king, words)
    art, caption = portrait(Kind.KING, _KING, name, words)
    canvas.lay(_empty_throne(canvas.zoom))
    canvas.lay(_sealed(emblem_of(king), round(art.width * canvas.zoom)), art.x, art.y)
    canvas.write(name, caption, name_size(words), colours.MIST)


def _draw_base(canvas: Canvas, place: int, ghosts: int, target: Target | None, words: Words) -> None:
    is_open = target is not None and not target.needs_thunder
    finish, middle = FLAT_LIT if is_open else FLAT_DARK, _BASE / 2
    draw_plate(canvas, Box(0, 0, STACK_WIDTH, _BASE), finish)
    canvas.draw(_number_disc, 48, 27, middle)
    canvas.write(str(place + 1), Box(10, 5, 34, _BASE - 10), 40, colours.INK)
    if is_open:
        canvas.write(words("picture-target"), Box(52, 4, 96 if ghosts else 150, _BASE - 8), 34, colours.BLOOD)
    if ghosts:
        canvas.draw(icons.ghost, 34, 169, middle)
        canvas.write(str(ghosts), Box(184, 4, 38, _BASE - 8), 40, finish.text)


def _number_disc(pen: Pen) -> None:
    pen.dot(0, 0, 46, colours.WHITE)


@cached_tile
def _sealed(emblem: Drawing, size: int) -> Image.Image:
    """Draw a fallen king in grey, with a talisman on its brow."""
    talisman = icons.render(lambda pen: talisman_strip(pen.at(3, -14, 0.56, 9)), size)
    return Image.alpha_composite(icons.faded(emblem, size).convert("RGBA"), talisman)


@cached_tile
def _empty_throne(zoom: float) -> Image.Image:
    sketch = Sketch(*_KING, zoom)
    outline = FRAMES[Kind.KING].outline(STACK_WIDTH / 2 - 2, 2, _KING[1] - 2)
    sketch.pen.at(STACK_WIDTH / 2).even(outline, FLAT_DARK.fill, None)
    return cut_out(sketch.finish())


@cached_tile
def _glow(kind: Kind, size: Size, zoom: float) -> Image.Image:
    sketch = Sketch(size[0] + 2 * _GLOW, size[1] + 2 * _GLOW, zoom)
    outline = FRAMES[kind].outline(size[0] / 2, 0, size[1])
    sketch.pen.at(size[0] / 2 + _GLOW, _GLOW).even(outline, colours.YELLOW, colours.YELLOW, 2 * _GLOW - 1)
    return cut_out(sketch.finish())
