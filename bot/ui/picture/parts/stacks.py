"""The four ghost stacks: each a king, the top ghost before it, and a base with its number and depth."""

from PIL import Image, ImageFilter, ImageOps

from bot.ui.picture.art import icons
from bot.ui.picture.art import palette as colours
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import talisman_strip
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import MARGIN, Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.cards import CARD, Size, draw_card, draw_face, draw_icon, draw_value
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.plates import DARK, LIT, RED, plate
from bot.ui.text import Language, Words
from engine.actions import Verb
from engine.cards import Card, Kind
from engine.rules.targets import Target, targets
from engine.views import View

_WIDTH = 281
_LINTEL = 140
_GHOST_AT = ((_WIDTH - CARD[0]) // 2, _LINTEL + 4)
_KING: Size = (_WIDTH, _GHOST_AT[1] + CARD[1])
_BASE = 58
_GLOW = 24
_MOST_EDGES = 4
STACKS_HEIGHT = _KING[1] + 2 + _BASE


def draw_stacks(canvas: Canvas, view: View, words: Words) -> None:
    running = targets(view) if view.ending is None else []
    within_reach = {target.place: target for target in running if target.verb is Verb.EXORCISE}
    for place in range(len(view.stacks)):
        _draw_stack(canvas.at(MARGIN + place * (_WIDTH + 12), 0), view, place, within_reach.get(place), words)


def _draw_stack(canvas: Canvas, view: View, place: int, target: Target | None, words: Words) -> None:
    cards, stack = view.cards, view.stacks[place]
    king = cards[cards.kings[place]]
    standing = king.index in stack
    ghosts = len(stack) - standing
    is_open = target is not None and not target.needs_thunder
    need = None if target is None else target.need
    if ghosts:
        _draw_lintel(canvas, king, words, standing=standing)
        spot = canvas.at(*_GHOST_AT)
        for behind in range(min(ghosts - 1, _MOST_EDGES), 0, -1):
            spot.lay(_ghost_edge(), 12 * ((behind + 1) // 2) * (1 if behind % 2 else -1))
        if is_open:
            spot.tint(_glow(Kind.GHOST, CARD), colours.YELLOW, -_GLOW, -_GLOW)
        draw_card(spot, cards, cards[stack[-1]], words, need)
    elif standing:
        if is_open:
            canvas.tint(_glow(Kind.KING, _KING), colours.YELLOW, -_GLOW, -_GLOW)
        draw_card(canvas, cards, king, words, need, _KING)
    else:
        canvas.lay(_fallen_king(emblem_of(king)))
        canvas.write(card_name(king, words), Box(16, _KING[1] - 122, _WIDTH - 32, 56), 36, colours.MIST)
        _draw_fallen_seal(canvas.at(16, _KING[1] - 55), _WIDTH - 32, words)
    _draw_base(canvas.at(0, _KING[1] + 2), place, ghosts, target, words)


def _draw_lintel(canvas: Canvas, king: Card, words: Words, *, standing: bool) -> None:
    """The king, waiting behind its ghosts."""
    canvas.lay(_lintel(emblem_of(king), standing))
    size = 28 if words.language is Language.ENGLISH else 36
    colour = FRAMES[Kind.KING].text if standing else colours.MIST
    canvas.write(card_name(king, words), Box(105, 11, _WIDTH - 111, 64), size, colour)
    if not standing:
        _draw_fallen_seal(canvas.at(110, 78), _WIDTH - 118, words)
        return
    for x, symbol, value in ((112, icons.shield, king.cost), (194, icons.star, king.points)):
        draw_value(canvas.at(x, 102)._replace(zoom=0.82), symbol, value)


def _draw_fallen_seal(canvas: Canvas, width: int, words: Words) -> None:
    canvas.lay(plate(width, 50, RED))
    canvas.write(words("picture-fallen"), Box(13, 4, width - 26, 42), 36, RED.text)


def _draw_base(canvas: Canvas, place: int, ghosts: int, target: Target | None, words: Words) -> None:
    is_open = target is not None and not target.needs_thunder
    finish = LIT if is_open else DARK
    canvas.lay(plate(_WIDTH, _BASE, finish))
    draw_icon(canvas, _number_ring, 54, 38, _BASE / 2)
    canvas.write(str(place + 1), Box(20, 8, 36, _BASE - 16), 38, colours.INK)
    if is_open:
        canvas.write(
            words("picture-target"), Box(68, 7, 100 if ghosts else 170, _BASE - 14), 36, colours.BLOOD
        )
    elif target is not None:
        draw_icon(canvas, icons.bolt, 44, 120, _BASE / 2)
    if ghosts:
        draw_icon(canvas, icons.ghost, 40, 198, _BASE / 2)
        canvas.write(str(ghosts), Box(220, 7, 46, _BASE - 14), 44, finish.text)


def _number_ring(pen: Pen) -> None:
    pen.dot(0, 0, 47)
    pen.dot(0, 0, 42, colours.PAPER)


def _faded(tile: Image.Image) -> Image.Image:
    faded = ImageOps.colorize(tile.convert("L"), "#10131f", "#a3adcc")
    faded.putalpha(tile.getchannel("A"))
    return faded


def _sealed(tile: Image.Image, x: float, y: float, scale: float) -> Image.Image:
    """Drained of colour, with a talisman on the brow."""
    sketch = Sketch(*tile.size)
    talisman_strip(sketch.pen.at(x, y, scale, 9))
    return Image.alpha_composite(_faded(tile), sketch.finish())


@kept
def _fallen_king(emblem: Drawing) -> Image.Image:
    return cut_out(_sealed(draw_face(Kind.KING, emblem, _KING), _WIDTH / 2, 160, 1.45))


@kept
def _lintel(emblem: Drawing, standing: bool) -> Image.Image:
    sketch, frame = Sketch(_WIDTH, _LINTEL), FRAMES[Kind.KING]
    sketch.pen.shape(box(2, 4, _WIDTH - 2, _LINTEL - 4, 12), frame.paper, colours.GOLD, 3)
    portrait = sketch.pen.at(56, _LINTEL / 2, 1)
    frame.halo(portrait.at(scale=0.88))
    emblem(portrait)
    return cut_out(sketch.finish() if standing else _sealed(sketch.finish(), 60, 66, 0.85))


@kept
def _ghost_edge() -> Image.Image:
    sketch = Sketch(*CARD)
    outline = FRAMES[Kind.GHOST].outline(CARD[0] / 2 - 2, 8, CARD[1] - 2)
    sketch.pen.at(CARD[0] / 2).even(outline, ("#8298a6", "#46596b"), width=3)
    return cut_out(sketch.finish())


@kept
def _glow(kind: Kind, size: Size) -> Image.Image:
    sketch = Sketch(size[0] + 2 * _GLOW, size[1] + 2 * _GLOW)
    outline = FRAMES[kind].outline(size[0] / 2, 0, size[1])
    sketch.pen.at(size[0] / 2 + _GLOW, _GLOW).even(outline, colours.WHITE, colours.WHITE, 20)
    return sketch.finish().getchannel("A").filter(ImageFilter.GaussianBlur(5))
