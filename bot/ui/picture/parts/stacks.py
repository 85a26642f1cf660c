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
from bot.ui.picture.parts.cards import Size, draw_card, draw_value, name_box, name_size, portrait
from bot.ui.picture.parts.costs import draw_payers, payer_marks
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.plates import DARK, LIT, plate
from bot.ui.picture.parts.tags import LEGIBLE, draw_tag, tags_of
from bot.ui.text import Language, Words
from engine.cards import Card, CardSet, Kind
from engine.mechanics.firing import in_force
from engine.rules.targets import Target
from engine.views import View

STACK_WIDTH = 228
STACK_STEP = STACK_WIDTH + 8
_LINTEL = 118
GHOST: Size = (STACK_WIDTH, 222)
_GHOST_TOP = _LINTEL + 3
_KING: Size = (STACK_WIDTH, _GHOST_TOP + GHOST[1])
_BASE = 50
_GLOW = 14
STACKS_HEIGHT = _KING[1] + _BASE


def draw_stacks(canvas: Canvas, view: View, targets: dict[int, Target], words: Words) -> None:
    for place in range(len(view.stacks)):
        _draw_stack(canvas.at(MARGIN + place * STACK_STEP, 0), view, place, targets.get(place), words)


def _draw_stack(canvas: Canvas, view: View, place: int, target: Target | None, words: Words) -> None:
    cards, stack = view.cards, view.stacks[place]
    king = cards[cards.kings[place]]
    standing = king.index in stack
    ghosts = len(stack) - standing
    waiting = standing and king.index not in in_force(view, "aura") + in_force(view, "on_turn")
    if ghosts:
        _draw_lintel(canvas, cards, king, words, standing=standing, waiting=waiting)
    if stack:
        top = cards[stack[-1]]
        spot, size = (canvas.at(0, _GHOST_TOP), GHOST) if ghosts else (canvas, _KING)
        if target is not None and not target.needs_thunder:
            spot.lay(_glow(top.kind, size), -_GLOW, -_GLOW)
        draw_card(spot, cards, top, words, target, size, waiting=waiting and not ghosts)
    else:
        _draw_cleared(canvas, king, words)
    _draw_base(canvas.at(0, _KING[1]), place, ghosts, target, words)


def _draw_lintel(
    canvas: Canvas, cards: CardSet, king: Card, words: Words, *, standing: bool, waiting: bool
) -> None:
    """The king, waiting behind its ghosts."""
    canvas.lay(_lintel(standing))
    size = 28 if words.language is Language.ENGLISH else 32
    colour = FRAMES[Kind.KING].text if standing else colours.MIST
    canvas.write(card_name(king, words), Box(6, 2, STACK_WIDTH - 12, 38), size, colour)
    if not standing:
        canvas.centre(_sealed(emblem_of(king), 76), 41, 77)
        _draw_fallen_seal(canvas.at(78, 54), STACK_WIDTH - 84, words)
        return
    canvas.draw(emblem_of(king), 76, 41, 77)
    for x, symbol, value in ((80, icons.shield, king.cost), (154, icons.star, king.points)):
        draw_value(canvas.at(x, 56)._replace(zoom=0.78), symbol, value)
    payers = payer_marks(cards, king)
    ribbon = min(72, 36 * len(payers))
    draw_payers(canvas, payers, Box(80, 77, ribbon + 1, 36))
    tags = tags_of(cards, king, words, waiting=waiting)
    rooms = [Box(82 + ribbon, 75, STACK_WIDTH - 87 - ribbon, 40), Box(3, 86, 76, 30)]
    if len(tags) == 1 and not payers and tags[0].width * LEGIBLE > rooms[0].width:
        rooms = [Box(4, 77, STACK_WIDTH - 8, 40)]
    for tag, room in zip(reversed(tags), rooms, strict=False):
        draw_tag(canvas, tag, room, align=0.5)


def _draw_cleared(canvas: Canvas, king: Card, words: Words) -> None:
    x, y, breadth = portrait(_KING)
    canvas.lay(_empty_throne())
    canvas.centre(_sealed(emblem_of(king), round(breadth)), x, y)
    canvas.write(card_name(king, words), name_box(_KING), name_size(words), colours.MIST)
    _draw_fallen_seal(canvas.at(20, _KING[1] - 52), STACK_WIDTH - 40, words)


def _draw_fallen_seal(canvas: Canvas, width: int, words: Words) -> None:
    canvas.lay(plate(width, 46, DARK))
    canvas.write(words("picture-fallen"), Box(7, 3, width - 14, 40), 32, colours.MIST)


def _draw_base(canvas: Canvas, place: int, ghosts: int, target: Target | None, words: Words) -> None:
    is_open = target is not None and not target.needs_thunder
    finish, middle = LIT if is_open else DARK, _BASE / 2
    canvas.lay(plate(STACK_WIDTH, _BASE, finish))
    canvas.draw(_number_ring, 52, 27, middle)
    canvas.write(str(place + 1), Box(10, 6, 34, _BASE - 12), 38, colours.INK)
    if is_open:
        canvas.write(words("picture-target"), Box(52, 4, 96 if ghosts else 150, _BASE - 8), 34, colours.BLOOD)
    elif target is not None:
        canvas.write(words("picture-needs"), Box(52, 4, 66, _BASE - 8), 30, colours.YELLOW, "right")
        canvas.draw(icons.bolt, 44, 133, middle)
    if ghosts:
        canvas.draw(icons.ghost, 36, 167, middle)
        canvas.write(str(ghosts), Box(184, 4, 38, _BASE - 8), 40, finish.text)


def _number_ring(pen: Pen) -> None:
    pen.dot(0, 0, 47)
    pen.dot(0, 0, 42, colours.PAPER)


@kept
def _sealed(emblem: Drawing, size: int) -> Image.Image:
    """Drained of colour, with a talisman on the brow."""
    portrait = icons.render(emblem, size)
    faded = ImageOps.colorize(portrait.convert("L"), "#10131f", "#a3adcc")
    faded.putalpha(portrait.getchannel("A"))
    return Image.alpha_composite(faded, icons.render(lambda pen: talisman_strip(pen.at(3, -6, 0.8, 9)), size))


@kept
def _empty_throne() -> Image.Image:
    sketch = Sketch(*_KING)
    outline = FRAMES[Kind.KING].outline(STACK_WIDTH / 2 - 2, 2, _KING[1] - 2)
    sketch.pen.at(STACK_WIDTH / 2).even(outline, DARK.fill, DARK.edge, 3)
    return cut_out(sketch.finish())


@kept
def _lintel(standing: bool) -> Image.Image:
    sketch = Sketch(STACK_WIDTH, _LINTEL)
    fill, edge = (FRAMES[Kind.KING].paper, colours.GOLD) if standing else (DARK.fill, DARK.edge)
    sketch.pen.shape(box(1, 1, STACK_WIDTH - 1, _LINTEL - 1, 12), fill, edge, 2)
    return cut_out(sketch.finish())


@kept
def _glow(kind: Kind, size: Size) -> Image.Image:
    sketch = Sketch(size[0] + 2 * _GLOW, size[1] + 2 * _GLOW)
    outline = FRAMES[kind].outline(size[0] / 2, 0, size[1])
    sketch.pen.at(size[0] / 2 + _GLOW, _GLOW).even(outline, colours.WHITE, colours.WHITE, 13)
    shape = sketch.finish().getchannel("A").filter(ImageFilter.GaussianBlur(3))
    glow = Image.new("RGBA", shape.size, colours.YELLOW)
    glow.putalpha(shape)
    return glow
