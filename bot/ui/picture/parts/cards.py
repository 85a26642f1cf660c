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
from bot.ui.picture.parts.signs import draw_sign, school_sign
from bot.ui.picture.parts.tags import LEGIBLE, TAG_HEIGHT, Tag, draw_tag, pill, tags_of
from bot.ui.text import Language, Words
from engine.cards import Card, CardSet, Kind
from engine.rules.targets import Target

Size = tuple[int, int]
CARD: Size = (184, 272)
FOOT = 56
_VALUE = 50
_SCHOOL = 52
_WIDE = 110
_BADGE_SPOTS = ((27, 27), (27, 72), (72, 27), (72, 72))  # from the top right corner
_SNUG = 0.7  # how far a tag shrinks before it looks for more room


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
    canvas: Canvas,
    cards: CardSet,
    card: Card,
    words: Words,
    target: Target | None = None,
    size: Size = CARD,
    *,
    waiting: bool = False,
) -> None:
    """`target` gives the card's terms after this turn's boons; `waiting` marks a king yet to reign."""
    canvas.lay(blank(card.kind, size, canvas.zoom))
    tags = _draw_foot(canvas, cards, card, words, size, tags_of(cards, card, words, waiting=waiting))
    (x, y, breadth), name = portrait(size), name_box(size)
    if sum(tag.width for tag in tags) > _WIDE and size[1] > size[0]:
        # The emblem and the name make room, or the tag would bury the one.
        (x, y, breadth), name = (x + 8, y - 13, breadth - 24), name._replace(y=name.y + 11, height=52)
    # An enlarged emblem is seldom asked for, and would push four others out of the cache.
    emblem = icons.icon if canvas.zoom == 1 else icons.render
    canvas.centre(emblem(emblem_of(card), round(breadth * canvas.zoom)), x, y)
    canvas.write(card_name(card, words), name, name_size(words), FRAMES[card.kind].text)
    _draw_terms(canvas, size[0], name.y, payer_marks(cards, card, target), tags)
    if card.cost:
        draw_cost(canvas.at(35, 35), card, target)
    if card.power:
        canvas.draw(icons.KIND_MARKS[card.kind], 48, size[0] - 26, 27)
    others = card.tags[1:] if card.power else card.tags
    badges = [*[thunder_mark] * card.thunder, *(school_sign(cards.tags[tag], words) for tag in others)]
    for badge, (inset, down) in zip(badges, _BADGE_SPOTS[bool(card.power) :], strict=False):
        draw_sign(canvas.at(size[0] - inset, down), badge, 52)


def _draw_foot(
    canvas: Canvas, cards: CardSet, card: Card, words: Words, size: Size, tags: tuple[Tag, ...]
) -> tuple[Tag, ...]:
    """Power, school and points; with no power, a tag if it fits. Returns the tags that are left."""
    width, foot = size[0], canvas.at(0, size[1] - FOOT / 2 - 1)
    room: float = width
    if card.power and card.tags:
        draw_sign(foot.at(width / 2, 0), school_sign(cards.tags[card.tags[0]], words), _SCHOOL)
        room = (width - _SCHOOL) / 2 - 5
    for symbol, value, side in ((flame, card.power, 0), (icons.star, card.points, 1)):
        if value:
            scale = min(1, room / value_width(value))
            left = width - (10 if room == width else 6) - value_width(value) * scale if side else 6
            draw_value(foot.at(left, 0)._replace(zoom=canvas.zoom * scale), symbol, value)
    spare = width - 16 - (value_width(card.points) if card.points else 0)
    if card.power or not tags or tags[0].width * (_SNUG if len(tags) == 1 else LEGIBLE) > spare:
        return tags
    draw_tag(canvas, tags[0], Box(7, size[1] - FOOT + 1, spare, TAG_HEIGHT), align=0 if card.points else 0.5)
    return tags[1:]


def _draw_terms(canvas: Canvas, width: int, hem: float, payers: list[Drawing], tags: tuple[Tag, ...]) -> None:
    """What may pay, under the cost, and the tags over the emblem's hem."""
    left, wanted = 50 if payers else 5, sum(tag.width for tag in tags)
    if payers and wanted * _SNUG > width - left - 3 and hem > 140:
        draw_payers(canvas, payers, Box(5, 74, min(90, 35 * len(payers)) + 1, 35))
        left = 5
    else:
        draw_payers(canvas, payers, Box(6, 72, 42, min(126, hem - 68)))
    height = TAG_HEIGHT - 5 * (wanted > _WIDE)
    shelf = Box(left, hem - height + 1, width - left - 3, height)
    if len(tags) == 2 and wanted * _SNUG <= shelf.width:
        share = shelf.width * tags[0].width / wanted
        draw_tag(canvas, tags[0], shelf._replace(width=share))
        draw_tag(canvas, tags[1], shelf._replace(x=left + share, width=shelf.width - share))
        return
    for tag in tags:
        draw_tag(canvas, tag, shelf)
        shelf = Box(76, shelf.y - 36, width - 79, 38)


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
