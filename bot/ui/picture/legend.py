"""The guide's key to the pictures: two labelled cards, and every symbol with a few words."""

from bot.ui.picture.art import icons
from bot.ui.picture.art.effects import COUNT_SYMBOLS, EFFECT_SYMBOLS, ellipsis, exclamation, smoke
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.palette import GOLD, PAPER
from bot.ui.picture.canvas import INNER, MARGIN, WIDTH, Box, Canvas, altar, encode_lightly
from bot.ui.picture.parts.cards import CARD, draw_card
from bot.ui.picture.parts.plates import DARK, plate
from bot.ui.picture.parts.stacks import GHOST
from bot.ui.text import Language, Words, words_in
from engine.cards import Kind, standard_set

_COLUMNS = 3
_KEY_TOP = CARD[1] + 32
_CARD_AT = (206, 20)
_GHOST_AT = (716, 70)


def legend_picture(language: Language) -> bytes:
    words = words_in(language)
    entries, canvas = _entries(words), altar(WIDTH)
    width, height = INNER // _COLUMNS, (WIDTH - _KEY_TOP - MARGIN) // -(-len(entries) // _COLUMNS)
    _draw_labelled_cards(canvas, words)
    for at, (symbol, meaning) in enumerate(entries):
        cell = canvas.at(MARGIN + at % _COLUMNS * width, _KEY_TOP + at // _COLUMNS * height)
        cell.lay(plate(width - 2, height - 2, DARK), 1)
        cell.draw(symbol, height - 16, 35, height / 2 - 1)
        cell.write(meaning, Box(66, 2, width - 72, height - 6), 29, PAPER)
    return encode_lightly(canvas, quality=66)


def _entries(words: Words) -> list[tuple[Drawing, str]]:
    return [
        (icons.KIND_MARKS[Kind.ITEM], words("symbol-item")),
        (icons.KIND_MARKS[Kind.ARTIFACT], words("symbol-artifact")),
        (icons.KIND_MARKS[Kind.BAG], words("symbol-bag")),
        (icons.bolt, words("symbol-thunder")),
        (icons.ghost, words("symbol-ghosts")),
        (exclamation, words("symbol-on-enter")),
        (icons.arrow_down, words("symbol-changed")),
        *((symbol, words(f"symbol-effect-{kind}")) for kind, symbol in EFFECT_SYMBOLS.items()),
        (smoke, words("symbol-burn")),
        (COUNT_SYMBOLS["with"], words("symbol-with")),
        (COUNT_SYMBOLS["alone"], words("symbol-alone")),
        (COUNT_SYMBOLS["exact"], words("symbol-exact")),
        (ellipsis, words("symbol-depends")),
    ]


def _draw_labelled_cards(canvas: Canvas, words: Words) -> None:
    cards, card, ghost = standard_set(), canvas.at(*_CARD_AT), canvas.at(*_GHOST_AT)
    for message, y in (("symbol-price", 36), ("symbol-payers", 114), ("symbol-power", 243)):
        _label(card.at(0, y), words(message), side=-1)
    for message, y in (("symbol-kind", 27), ("symbol-when-spent", 128), ("symbol-points", 243)):
        _label(card.at(CARD[0], y), words(message), side=1)
    for message, y in (("symbol-ward", 12), ("symbol-reward", 192)):
        _label(ghost.at(0, y), words(message), side=-1)
    draw_card(card, cards, cards.by_id("scripture"), words)
    draw_card(ghost, cards, cards.by_id("ghost-fire"), words, size=GHOST)


def _label(edge: Canvas, text: str, side: int) -> None:
    """To the left (-1) or the right (1) of a point on a card's edge, with a line that leads there."""
    edge.rule(Box(min(24 * side, -8 * side), -2, 32, 4), GOLD)
    edge.write(text, Box(32 if side > 0 else -192, -34, 160, 68), 33, PAPER, "left" if side > 0 else "right")
