"""A card. Its art is cached without words, so that the three languages share one tile."""

from PIL import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.icons import Drawing, icon
from bot.ui.picture.art.ornament import cloud, flame
from bot.ui.picture.art.palette import GOLD, INK, LACQUER, PAPER, WHITE
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen, Sketch
from bot.ui.picture.cache import kept
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.names import card_name
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.text import Language, Words
from engine.cards import Card, CardSet, Kind

Size = tuple[int, int]
CARD: Size = (224, 324)
_WARDED = (Kind.GHOST, Kind.KING)
_FOOT = 58
_TEXT_HEIGHT = _FOOT + 66
_MOST_PAYERS = 3


def name_size(words: Words) -> int:
    return 30 if words.language is Language.ENGLISH else 42


def draw_face(kind: Kind, emblem: Drawing, size: Size, zoom: float = 1) -> Image.Image:
    (width, height), frame = size, FRAMES[kind]
    sketch = Sketch(width, height, zoom)
    frame.draw(sketch.pen, width, height, _FOOT)
    room = height - _TEXT_HEIGHT
    art = sketch.pen.at(width / 2, room / 2 + 8, min(width - 44, room - 30) / 100)
    if kind is Kind.KING:
        art = art.at(0, 4, 0.96)  # clear of the crown
    frame.halo(art)
    emblem(art)
    # Clouds lie where the kind has no number to show.
    foot = sketch.pen.at(width / 2, height - 27)
    if kind is Kind.HERO:
        cloud(foot.both.at(44, 0, 0.62), None, "#8fb6e8", 3)
    elif kind in _WARDED:
        cloud(foot.flipped.at(width / 2 - 56, 0, 0.62), None, "#8298a6" if kind is Kind.GHOST else GOLD, 3)
    return sketch.finish()


def _wordless(card: Card, payers: tuple[Drawing, ...], size: Size, zoom: float) -> Image.Image:
    """All of a card but its name and cost, which vary."""
    width, height = size
    canvas = Canvas(draw_face(card.kind, emblem_of(card), size, zoom), zoom=zoom)
    for row, mark in enumerate(payers):
        draw_icon(canvas, mark, 38, 30, 96 + 36 * row)
    if card.thunder:
        draw_icon(canvas, _thunder_mark, 50, width - 30, 82)
    for row, mark in enumerate(effect_marks(card)):
        draw_icon(canvas, mark, 38, width - 32, height - _TEXT_HEIGHT - 20 - 40 * row)
    footer = canvas.at(0, height - 30)
    if card.power:
        draw_icon(canvas, icons.KIND_MARKS[card.kind], 50, width - 30, 32)
        draw_value(footer.at(16, 0), flame, card.power)
    if card.points:
        draw_value(footer.at(width - (112 if card.points > 9 else 92), 0), icons.star, card.points)
    return canvas.image


@kept
def _kept_wordless(card: Card, payers: tuple[Drawing, ...], size: Size) -> Image.Image:
    return cut_out(_wordless(card, payers, size, zoom=1))


def draw_card(
    canvas: Canvas, cards: CardSet, card: Card, words: Words, need: int | None = None, size: Size = CARD
) -> None:
    """`need` is the cost after this turn's boons, where the card is a target."""
    look = card, payer_marks(cards, card), size
    # An enlarged card is seldom asked for, and would push six others out of the cache.
    canvas.lay(_kept_wordless(*look) if canvas.zoom == 1 else _wordless(*look, canvas.zoom))
    name = Box(17, size[1] - _TEXT_HEIGHT + 2, size[0] - 34, 62)
    canvas.write(card_name(card, words), name, name_size(words), FRAMES[card.kind].text)
    if card.cost:
        draw_cost(canvas.at(35, 36), card, need)


def draw_icon(canvas: Canvas, drawing: Drawing, size: int, x: float = 0, y: float = 0) -> None:
    canvas.centre(icon(drawing, round(size * canvas.zoom)), x, y)


def draw_value(canvas: Canvas, symbol: Drawing, value: int) -> None:
    """A symbol and its number, at most 96 wide, from the left and centred on the line."""
    draw_icon(canvas, symbol, 42, 21)
    canvas.write(str(value), Box(43, -24, 53 if value > 9 else 30, 48), 46, WHITE, "left")


def draw_cost(canvas: Canvas, card: Card, need: int | None = None) -> None:
    """The coin or the shield, centred on the origin, with an arrow when a boon has moved it."""
    shown, warded = card.cost if need is None else need, card.kind in _WARDED
    draw_icon(canvas, icons.shield if warded else icons.coin, 80)
    canvas.write(str(shown), Box(-26, -28 if warded else -25, 52, 50), 46, WHITE if warded else INK)
    if shown != card.cost:
        draw_icon(canvas, icons.arrow if shown > card.cost else icons.arrow_down, 40, 46, -12)


def effect_marks(card: Card) -> list[Drawing]:
    return [
        mark for mark, has in ((icons.effect_mark, card.effects), (icons.entry_mark, card.on_enter)) if has
    ]


def payer_marks(cards: CardSet, card: Card) -> tuple[Drawing, ...]:
    """What may pay, unless it is the usual: items for a purchase, artifacts for an exorcism."""
    usual = (Kind.ARTIFACT,) if card.kind in _WARDED else (Kind.ITEM,)
    is_usual = card.kind is not Kind.HERO and card.accepted_kinds == usual and not card.accepted_by_name
    if is_usual or not card.cost:
        return ()
    marks = [icons.KIND_MARKS[kind] for kind in card.accepted_kinds]
    marks += dict.fromkeys(emblem_of(cards[payer]) for payer in card.accepted_by_name)
    return tuple(marks[:_MOST_PAYERS])


def _thunder_mark(pen: Pen) -> None:
    pen.dot(0, 0, 48)
    icons.bolt(pen.at(scale=0.84))


def _count_tag(pen: Pen) -> None:
    pen.shape(box(-50, -29, 50, 29, 14), LACQUER, GOLD, 3)


def draw_count(canvas: Canvas, count: int) -> None:
    """How many copies the card at the origin stands for."""
    draw_icon(canvas, _count_tag, 90, CARD[0] / 2, 18)
    canvas.write(f"×{count}", Box(CARD[0] / 2 - 36, -4, 72, 42), 40, PAPER)
