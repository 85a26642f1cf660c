"""Draw the medallion of a card's school or tag."""

from bot.ui.picture.art.palette import WHITE
from bot.ui.picture.art.schools import SCHOOL_SYMBOLS, medallion
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.lettering import can_draw
from bot.ui.text import Words
from engine.cards.model import Tag


def draw_school(canvas: Canvas, tag: Tag, words: Words, size: int) -> None:
    """Draw a medallion centred on the origin. A symbol with no drawing gives way to the tag's initials."""
    if drawing := SCHOOL_SYMBOLS.get(tag.symbol.rstrip("\ufe0f")):
        canvas.draw(drawing, size)
        return
    canvas.draw(medallion, size)
    room = size * 0.72
    canvas.write(_initial(tag, words), Box(-room / 2, -room / 2, room, room), round(size * 0.6), WHITE)


def _initial(tag: Tag, words: Words) -> str:
    for name in (tag.symbol, words.name(tag), *tag.names):
        if letters := "".join(each for each in name if each.isalnum() and can_draw(each)):
            return letters[0] if letters[0] > "\u2e80" else letters[:2].capitalize()
    return "?"
