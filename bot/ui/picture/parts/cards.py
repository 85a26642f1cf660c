"""Draw a card as it lies on the table, with its kind's frame, its emblem, its name and its numbers."""

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.lettering import length
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.numbers import WARDED, draw_cost, draw_reward, draw_value, value_width
from bot.ui.picture.parts.schools import draw_school
from bot.ui.text import Words
from engine.actions import Target
from engine.cards import Card, CardSet, Kind
from engine.cards.model import Tag

Size = tuple[int, int]
CARD: Size = (184, 300)
FOOT = 56
_SCHOOL = 46
_SNUG = 0.88  # A name shrinks this far before it takes a second line.


def name_size(words: Words) -> int:
    """A name in square characters is short, so it can be larger."""
    return 42 if words.language.startswith(("zh", "ja", "ko")) else 34


def _foot(kind: Kind) -> int:
    """Ghosts and kings carry their numbers in their top corners, which leaves more room for the art."""
    return 7 if kind in WARDED else FOOT


def portrait(kind: Kind, size: Size, name: str, words: Words) -> tuple[Box, Box]:
    """Give the emblem's square and the name's box. A name on one line leaves the emblem more room."""
    width, height = size
    lines = 46 if length(name) * name_size(words) * _SNUG <= width - 20 else 68
    hem = height - _foot(kind) - lines - 1
    breadth = min(width - 22, hem - 10)
    top = hem - breadth - max(0, (hem - breadth - 60) / 2)
    return Box((width - breadth) / 2, top, breadth, breadth), Box(10, hem, width - 20, lines)


@cached_tile
def _blank(kind: Kind, size: Size, zoom: float) -> Image:
    sketch = Sketch(*size, zoom)
    FRAMES[kind].draw_flat(sketch.pen, *size, _foot(kind))
    return cut_out(sketch.finish())


def draw_card(
    canvas: Canvas, cards: CardSet, card: Card, words: Words, target: Target | None = None, size: Size = CARD
) -> None:
    """`target` gives the card's cost as it is now."""
    name = card_name(card, words)
    art, caption = portrait(card.kind, size, name, words)
    canvas.lay(_blank(card.kind, size, canvas.zoom))
    canvas.draw(emblem_of(card), art.width, size[0] / 2, art.y + art.height / 2)
    canvas.write(name, caption, name_size(words), FRAMES[card.kind].text)
    draw_corners(canvas, card, size[0], target)
    school = cards.tags[card.tags[0]] if card.tags else None
    if card.kind not in WARDED:
        _draw_foot(canvas.at(6, size[1] - FOOT / 2 - 1), card, school, words, size[0] - 14)
    elif school:
        draw_school(canvas.at(size[0] - 30, 108), school, words, _SCHOOL)


def draw_corners(canvas: Canvas, card: Card, width: int, target: Target | None = None) -> None:
    """The cost goes on the left. On the right go a ghost's points, or the kind of a card that is spent."""
    if card.cost:
        draw_cost(canvas.at(37, 38), card, target)
    if card.kind in WARDED:
        draw_reward(canvas.at(width - 39, 38), card.points)
    elif card.power:
        canvas.draw(icons.KIND_MARKS[card.kind], 48, width - 25, 26)
    if card.thunder:
        canvas.draw(icons.thunder, 48, width - 25, 72)


def _draw_foot(canvas: Canvas, card: Card, school: Tag | None, words: Words, width: float) -> None:
    """The power, the school and the points share a line, and shrink together if it is too short."""
    power, points = value_width(card.power), value_width(card.points) if card.points else 0
    scale = min(1, width / (power + points + _SCHOOL * bool(school)))
    canvas, width = canvas.scaled(scale), width / scale
    draw_value(canvas, flame, card.power)
    if school:
        draw_school(canvas.at((power + width - points) / 2, 0), school, words, _SCHOOL)
    if card.points:
        draw_value(canvas.at(width - points, 0), icons.star, card.points)
