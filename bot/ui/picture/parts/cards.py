"""A card, laid together from kept tiles: its kind's frame, its emblem, its symbols and its words."""

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.palette import GOLD, LACQUER, PAPER, WHITE
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.lettering import length
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.costs import draw_cost, draw_payers, payer_marks
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.tags import TAG_HEIGHT, draw_effects, pill, tag_width
from bot.ui.text import Language, Words
from engine.cards import Card, CardSet, Kind
from engine.rules.targets import Target

Size = tuple[int, int]
CARD: Size = (184, 272)
FOOT = 56
_VALUE = 50


def name_size(words: Words) -> int:
    return 31 if words.language is Language.ENGLISH else 40


def name_box(size: Size) -> Box:
    """Two lines high on an upright card, and one on a card that lies wide."""
    width, height = size
    lines = 62 if height > width else 42
    return Box(10, height - FOOT - lines - 1, width - 20, lines)


def portrait(size: Size) -> tuple[float, float, float]:
    """The middle of the emblem, and its breadth."""
    room = name_box(size).y
    return size[0] / 2 + 4, room / 2 + 7, min(size[0] - 36, room - 12)


@kept
def blank(kind: Kind, size: Size, zoom: float = 1) -> Image:
    sketch, (x, y, breadth) = Sketch(*size, zoom), portrait(size)
    FRAMES[kind].draw(sketch.pen, *size, FOOT)
    FRAMES[kind].halo(sketch.pen.at(x, y, breadth / 108))
    return cut_out(sketch.finish())


def draw_card(
    canvas: Canvas, cards: CardSet, card: Card, words: Words, target: Target | None = None, size: Size = CARD
) -> None:
    """`target` gives the card's terms after this turn's boons."""
    (width, height), (x, y, breadth) = size, portrait(size)
    canvas.lay(blank(card.kind, size, canvas.zoom))
    # An enlarged emblem is seldom asked for, and would push four others out of the cache.
    emblem = icons.icon if canvas.zoom == 1 else icons.render
    canvas.centre(emblem(emblem_of(card), round(breadth * canvas.zoom)), x, y)
    canvas.write(card_name(card, words), name_box(size), name_size(words), FRAMES[card.kind].text)
    payers = payer_marks(cards, card, target)
    draw_payers(canvas, payers, Box(6, 72, 42, min(126, name_box(size).y - 68)))
    if card.cost:
        draw_cost(canvas.at(35, 35), card, target)
    foot = canvas.at(0, height - FOOT / 2 - 1)
    if card.power:
        canvas.draw(icons.KIND_MARKS[card.kind], 48, width - 26, 27)
        draw_value(foot.at(6, 0), flame, card.power)
    if card.thunder:
        canvas.draw(thunder_mark, 52, width - 27, 72)
    if card.points:
        draw_value(foot.at(width - 10 - value_width(card.points), 0), icons.star, card.points)
    _draw_tags(canvas, card, size, left=50 if payers else 5)


def _draw_tags(canvas: Canvas, card: Card, size: Size, left: int) -> None:
    """Over the emblem's hem; but in the foot, if they fit, of a card that has no power to show there."""
    width, height = size
    shelf = Box(left, name_box(size).y - TAG_HEIGHT + 1, width - left - 3, TAG_HEIGHT)
    foot = Box(
        7, height - FOOT + 1, width - 14 - (value_width(card.points) if card.points else 0), TAG_HEIGHT
    )
    if not card.power and tag_width(card.effects) <= foot.width:
        draw_effects(canvas, card.effects, foot, align=0 if card.points else 0.5)
    elif card.effects:
        draw_effects(canvas, card.effects, shelf)
        shelf = Box(76, shelf.y - TAG_HEIGHT + 6, width - 79, TAG_HEIGHT)
    draw_effects(canvas, card.on_enter, shelf, on_enter=True)


def value_width(value: int) -> float:
    return 35 + min(length(str(value)) * _VALUE + 2, 49)


def draw_value(canvas: Canvas, symbol: Drawing, value: int) -> None:
    """A symbol and its number, from the left and centred on the line."""
    canvas.draw(symbol, 38, 17)
    canvas.write(str(value), Box(35, -25, value_width(value) - 35, 50), _VALUE, WHITE)


def thunder_mark(pen: Pen) -> None:
    pen.dot(0, 0, 48)
    icons.bolt(pen.at(scale=0.88))


def draw_count(canvas: Canvas, count: int) -> None:
    """How many copies the card at the origin stands for."""
    canvas.lay(pill(68, 48, LACQUER[1], GOLD), 70)
    canvas.write(f"×{count}", Box(73, 3, 62, 42), 40, PAPER)
