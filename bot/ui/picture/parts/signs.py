"""The drawing for each symbol of bot/ui/text/symbols.py, and for any set's schools and tags."""

from typing import NamedTuple

from bot.ui.picture.art import combinations, effects, icons
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.naming import drawings_in
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.palette import WHITE
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.lettering import can_draw
from bot.ui.text import Words, symbols
from engine.cards.model import Kind, Tag


class Initial(NamedTuple):
    """How a tag's name begins, on a medallion: for a symbol that we have no drawing of."""

    letters: str


Sign = Drawing | Initial | str

DRAWINGS: dict[str, Drawing] = {
    symbols.PRICE: icons.coin,
    symbols.POWER: flame,
    symbols.POINTS: icons.star,
    symbols.WARD: icons.shield,
    symbols.THUNDER: icons.bolt,
    symbols.ON_ENTER: combinations.exclamation,
    symbols.BURN: combinations.smoke,
    symbols.BARRED: combinations.forbidden,
    symbols.DEPENDS: combinations.ellipsis,
    symbols.WAITING: combinations.hourglass,
    **{symbols.KINDS[kind]: drawing for kind, drawing in icons.KIND_MARKS.items()},
    **{symbols.EFFECTS[word]: drawing for word, drawing in drawings_in(effects).items()},
    **{symbols.COUNTS[word]: drawing for word, drawing in combinations.COUNT_SYMBOLS.items()},
    **{symbols.TRIGGERS[name]: drawing for name, drawing in combinations.TRIGGER_SYMBOLS.items()},
    symbols.KINDS[Kind.HERO]: combinations.sage,
}


def school_sign(tag: Tag, words: Words) -> Drawing | Initial:
    if drawing := combinations.SCHOOL_SYMBOLS.get(tag.symbol.rstrip("\ufe0f")):
        return drawing
    for name in (words.name(tag), *tag.names):
        if letters := "".join(each for each in name if each.isalnum() and can_draw(each)):
            return Initial(letters[0] if letters[0] > "\u2e80" else letters[:2].capitalize())
    return Initial("?")


def draw_sign(canvas: Canvas, sign: Drawing | Initial, size: int) -> None:
    """Centred on the origin."""
    if isinstance(sign, Initial):
        canvas.draw(combinations.medallion, size)
        room = size * 0.72
        canvas.write(sign.letters, Box(-room / 2, -room / 2, room, room), round(size * 0.6), WHITE)
    else:
        canvas.draw(sign, size)
