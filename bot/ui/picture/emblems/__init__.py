"""Each card has a drawing, which is 100 units across and centred on the pen."""

from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.naming import drawings_in
from bot.ui.picture.emblems import (
    artifacts,
    beasts,
    fiends,
    heroes,
    items,
    kings,
    plain,
    rivals,
    spirits,
    swords,
)
from bot.ui.picture.emblems.festival import FESTIVAL
from bot.ui.picture.emblems.hundred import HUNDRED_GHOSTS
from bot.ui.text.emblem_names import drawing_name
from engine.cards import Card

DRAWINGS = (
    FESTIVAL
    | HUNDRED_GHOSTS
    | drawings_in(items, artifacts, swords, spirits, fiends, beasts, kings, heroes, rivals, plain)
)


def emblem_of(card: Card) -> Drawing:
    return DRAWINGS[drawing_name(card)]
