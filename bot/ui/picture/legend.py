"""The guide's key to the pictures, in two pages: labelled cards, and every symbol with a few words."""

from bot.ui.picture.art import icons
from bot.ui.picture.art.palette import GOLD, PAPER
from bot.ui.picture.canvas import INNER, MARGIN, WIDTH, Box, Canvas, altar, encode_lightly
from bot.ui.picture.decor import RIVER
from bot.ui.picture.lettering import can_draw
from bot.ui.picture.parts.cards import CARD, draw_card
from bot.ui.picture.parts.plates import DARK, plate
from bot.ui.picture.parts.signs import DRAWINGS, Sign, draw_sign, school_sign
from bot.ui.picture.parts.stacks import GHOST
from bot.ui.text import Language, Words, words_in
from bot.ui.text.abilities import clauses
from bot.ui.text.legend import basic_symbols, combining_symbols
from engine.cards import Card, CardSet, festival_set, standard_set

_COLUMNS = 3
_KEY_TOP = CARD[1] + 32
_CARD_AT = (206, 20)
_GHOST_AT = (716, 70)


def legend_picture(language: Language) -> bytes:
    words, canvas, cards = words_in(language), altar(WIDTH), standard_set()
    card, ghost = canvas.at(*_CARD_AT), canvas.at(*_GHOST_AT)
    for message, y in (("symbol-price", 36), ("symbol-payers", 114), ("symbol-power", 243)):
        _label(card.at(0, y), words(message), side=-1)
    for message, y in (("symbol-kind", 27), ("symbol-when-spent", 128), ("symbol-points", 243)):
        _label(card.at(CARD[0], y), words(message), side=1)
    for message, y in (("symbol-ward", 12), ("symbol-reward", 192)):
        _label(ghost.at(0, y), words(message), side=-1)
    draw_card(card, cards, cards.by_id("scripture"), words)
    draw_card(ghost, cards, cards.by_id("ghost-fire"), words, size=GHOST)
    unwritten = [(icons.ghost, words("symbol-ghosts")), (icons.arrow_down, words("symbol-changed"))]
    _draw_key(canvas, [*_drawn(basic_symbols(words)), *unwritten])
    return encode_lightly(canvas, quality=66)


def combinations_picture(language: Language) -> bytes:
    """The symbols of cards that count, wait or last, with two of the Ghost Festival's read out."""
    words, canvas, cards = words_in(language), altar(WIDTH, decor=RIVER), festival_set()
    for card_id, spot, size in (
        ("peach-sword", canvas.at(MARGIN + 4, 20), CARD),
        ("drowned-ghost", canvas.at(WIDTH / 2, 44), GHOST),
    ):
        card = cards.by_id(card_id)
        draw_card(spot, cards, card, words, size=size)
        room = Box(size[0] + 12, 0, WIDTH / 2 - size[0] - 34, size[1])
        spot.write(_read_out(words, cards, card), room, 33, PAPER)
    schools = [
        (school_sign(tag, words), words("symbol-school", name=words.name(tag))) for tag in cards.tags.values()
    ]
    _draw_key(canvas, [*schools, *_drawn(combining_symbols(words))])
    return encode_lightly(canvas, quality=66)


def _read_out(words: Words, cards: CardSet, card: Card) -> str:
    """Without the emoji, which the font lacks."""
    return "".join(filter(can_draw, clauses(words, cards, card, card.abilities).replace("\ufe0f", "")))


def _drawn(meanings: dict[str, str]) -> list[tuple[Sign, str]]:
    return [(DRAWINGS.get(symbol, symbol), meaning) for symbol, meaning in meanings.items()]


def _draw_key(canvas: Canvas, entries: list[tuple[Sign, str]]) -> None:
    width, height = INNER // _COLUMNS, (WIDTH - _KEY_TOP - MARGIN) // -(-len(entries) // _COLUMNS)
    for at, (sign, meaning) in enumerate(entries):
        cell = canvas.at(MARGIN + at % _COLUMNS * width, _KEY_TOP + at // _COLUMNS * height)
        cell.lay(plate(width - 2, height - 2, DARK), 1)
        if isinstance(sign, str):
            cell.write(sign, Box(8, 2, 54, height - 6), 50, GOLD)
        else:
            draw_sign(cell.at(35, height / 2 - 1), sign, min(54, height - 16))
        cell.write(meaning, Box(66, 2, width - 72, height - 6), 29, PAPER)


def _label(edge: Canvas, text: str, side: int) -> None:
    """To the left (-1) or the right (1) of a point on a card's edge, with a line that leads there."""
    edge.rule(Box(min(24 * side, -8 * side), -2, 32, 4), GOLD)
    edge.write(text, Box(32 if side > 0 else -192, -34, 160, 68), 33, PAPER, "left" if side > 0 else "right")
