"""The drawing on each card, 100 units across and centred on the pen."""

from bot.picture.art.icons import KIND_MARKS, Drawing
from engine.cards import Card

_DRAWINGS: dict[str, Drawing] = {}
EMBLEMS = frozenset(_DRAWINGS)


def emblem_of(card: Card) -> Drawing:
    return _DRAWINGS.get(card.emblem, KIND_MARKS[card.kind])
