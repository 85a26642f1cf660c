"""What a card asks: its price or ward, and what may pay it."""

from bot.ui.picture.art import icons
from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.palette import INK, OLD_GOLD, PAPER, WHITE
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.canvas import Box, Canvas
from bot.ui.picture.emblems import emblem_of
from bot.ui.picture.parts.tags import pill
from engine.cards import Card, CardSet, Kind
from engine.rules.targets import Target

WARDED = (Kind.GHOST, Kind.KING)
_MOST_PAYERS = 3


def draw_cost(canvas: Canvas, card: Card, target: Target | None = None) -> None:
    """The coin or the shield, centred on the origin, with an arrow when a boon has moved it."""
    shown, warded = card.cost if target is None else target.need, card.kind in WARDED
    canvas.draw(icons.shield if warded else icons.coin, 78)
    canvas.write(str(shown), Box(-29, -29 if warded else -26, 58, 52), 51, WHITE if warded else INK)
    if shown != card.cost:
        canvas.draw(icons.arrow if shown > card.cost else icons.arrow_down, 40, 43, -14)


def payer_marks(cards: CardSet, card: Card, target: Target | None = None) -> list[Drawing]:
    """What may pay now, unless it is the usual: items for a purchase, artifacts for an exorcism."""
    by_boon = {cards[payer].kind for payer in target.accepts - card.accepts} if target else set()
    kinds = [kind for kind in (Kind.ITEM, Kind.ARTIFACT) if kind in card.accepted_kinds or kind in by_boon]
    usual = [Kind.ARTIFACT if card.kind in WARDED else Kind.ITEM]
    if not card.cost or (card.kind is not Kind.HERO and kinds == usual and not card.accepted_by_name):
        return []
    marks = [icons.KIND_MARKS[kind] for kind in kinds]
    marks += dict.fromkeys(emblem_of(cards[payer]) for payer in card.accepted_by_name)
    return marks if len(marks) <= _MOST_PAYERS else [*marks[: _MOST_PAYERS - 1], _and_more]


def draw_payers(canvas: Canvas, marks: list[Drawing], room: Box) -> None:
    """A ribbon that runs along the room's longer side, from its start."""
    if not marks:
        return
    step = min(room.width, room.height, max(room.width, room.height) / len(marks))
    columns, rows = (len(marks), 1) if room.width > room.height else (1, len(marks))
    canvas.lay(
        pill(round(step * columns * canvas.zoom), round(step * rows * canvas.zoom), PAPER, OLD_GOLD),
        *room[:2],
    )
    for at, mark in enumerate(marks):
        canvas.draw(mark, step - 2, room.x + (at % columns + 0.5) * step, room.y + (at % rows + 0.5) * step)


def _and_more(pen: Pen) -> None:
    for x in (-30, 0, 30):
        pen.dot(x, 0, 11)
