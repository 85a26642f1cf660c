"""Draw a card in full, as it would be printed, with its art, its numbers and its rule in words."""

from PIL.Image import Image

from bot.ui.picture.art import icons
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.palette import INK, WHITE
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Sketch
from bot.ui.picture.cache import cached_tile
from bot.ui.picture.canvas import Box, Canvas, cut_out
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.lettering import length
from bot.ui.picture.names import card_name, drawable_text
from bot.ui.picture.parts.cards import FOOT, Size, draw_corners
from bot.ui.picture.parts.frames import FRAMES
from bot.ui.picture.parts.numbers import WARDED, draw_value, value_width
from bot.ui.picture.parts.schools import draw_school
from bot.ui.text import Words
from bot.ui.text.cards import rules_text
from engine.cards import Card, CardSet, Kind

FACE: Size = (380, 460)
_NAME = 46
_INSET = 16
_KINDS = {
    Kind.ITEM: "picture-item",
    Kind.ARTIFACT: "picture-artifact",
    Kind.BAG: "picture-bag",
    Kind.GHOST: "picture-ghost",
    Kind.KING: "picture-king",
    Kind.HERO: "picture-hero",
}


def printed_rule(cards: CardSet, card: Card, words: Words) -> str:
    """A card with no rule of its own says what its kind is for."""
    return drawable_text(rules_text(words, cards, card.index) or words(f"about-{card.kind}"))


def draw_face(canvas: Canvas, cards: CardSet, card: Card, words: Words) -> None:
    (width, height), rule = FACE, printed_rule(cards, card, words)
    art = _art_height(rule)
    canvas.lay(_blank(card.kind, art, canvas.zoom))
    # An enlarged emblem is seldom asked for, and would push several of the table's out of the cache.
    canvas.centre(icons.render(emblem_of(card), round(art * 0.94 * canvas.zoom)), width / 2, _INSET + art / 2)
    name = Box(_INSET, _INSET + art - 4, width - 2 * _INSET, _NAME)
    canvas.write(card_name(card, words), name, 36, FRAMES[card.kind].text)
    x, y, across, down = _rule_box(art)
    canvas.write(rule, Box(x + 8, y + 5, across - 16, down - 10), 25, INK, prose=True)
    draw_corners(canvas, card, width)
    for at, tag in enumerate(card.tags):
        draw_school(canvas.at(36 + 36 * at, 102), cards.tags[tag], words, 42)
    foot = canvas.at(0, height - FOOT / 2 - 1)
    foot.write(words(_KINDS[card.kind]), Box(108, -20, width - 216, 40), 26, WHITE)
    if card.power:
        draw_value(foot.at(_INSET, 0), flame, card.power)
    if card.points and card.kind not in WARDED:
        draw_value(foot.at(width - _INSET - value_width(card.points), 0), icons.star, card.points)


def _art_height(rule: str) -> int:
    """The art gives up room to a long rule."""
    ems = length(rule)
    return 230 if ems < 30 else 200 if ems < 60 else 160 if ems < 130 else 110


def _rule_box(art: int) -> Box:
    top = _INSET + art + _NAME - 2
    return Box(_INSET, top, FACE[0] - 2 * _INSET, FACE[1] - FOOT - 9 - top)


@cached_tile
def _blank(kind: Kind, art: int, zoom: float) -> Image:
    sketch, frame, (x, y, across, down) = Sketch(*FACE, zoom), FRAMES[kind], _rule_box(art)
    frame.draw(sketch.pen, *FACE, FOOT)
    frame.halo(sketch.pen.at(FACE[0] / 2, _INSET + art / 2, art / 112))
    sketch.pen.shape(box(x, y, x + across, y + down, 14), WHITE, frame.trim, 1.2)
    return cut_out(sketch.finish())
