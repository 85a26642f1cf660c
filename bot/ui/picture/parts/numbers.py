"""Draw a card's numbers, each with its symbol: the price or the ward, the power and the points."""

from bot.ui.picture.art import icons
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.palette import INK, WHITE
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.lettering import length
from engine.actions import Target
from engine.cards import Card, Kind

WARDED = (Kind.GHOST, Kind.KING)
_VALUE = 54


def draw_cost(canvas: Canvas, card: Card, target: Target | None = None) -> None:
    """The coin or the shield is centred on the origin. An arrow shows that an effect has moved the cost."""
    shown, warded = card.cost if target is None else target.need, card.kind in WARDED
    canvas.draw(icons.shield if warded else icons.coin, 84)
    canvas.write(str(shown), Box(-31, -32 if warded else -29, 62, 58), 56, WHITE if warded else INK)
    if shown != card.cost:
        canvas.draw(icons.arrow if shown > card.cost else icons.arrow_down, 44, -8, 56)


def draw_reward(canvas: Canvas, points: int) -> None:
    """A ghost's or a king's points are written on a star that is centred on the origin."""
    canvas.draw(icons.broad_star, 90)
    canvas.write(str(points), Box(-25, -23, 50, 50), 50, INK)


def value_width(value: int) -> float:
    return 33 + min(length(str(value)) * _VALUE + 3, 56)


def draw_value(canvas: Canvas, symbol: Drawing, value: int) -> None:
    """The symbol and its number begin at the origin, and are centred on its line."""
    canvas.draw(symbol, 36, 16)
    canvas.write(str(value), Box(33, -26, value_width(value) - 33, 52), _VALUE, WHITE)
