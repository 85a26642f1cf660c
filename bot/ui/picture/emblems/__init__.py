"""The drawing on each card, 100 units across and centred on the pen."""

from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.art.naming import drawings_in
from bot.ui.picture.emblems import artifacts, beasts, fiends, heroes, items, kings, plain, spirits, swords
from bot.ui.picture.emblems.festival import FESTIVAL
from engine.cards import Card, Kind

_DRAWINGS = FESTIVAL | drawings_in(items, artifacts, swords, spirits, fiends, beasts, kings, heroes)
# Members of a family that have a likeness of their own, which is named by the card's id.
_MEMBERS = {
    "elixir": ("cinnabar",),
    "talisman": ("peach-charm",),
    "tablet": ("ruler",),
    "sword": ("coin-sword", "star-sword"),
    "wisp": ("ghost-fire", "nightmare"),
    "wraith": ("hanged-ghost", "painted-skin"),
    "imp": ("hungry-ghost", "miser", "yaksha"),
    "corpse": ("bone-spirit", "plague-ghost"),
    "beast": ("fox-spirit", "mountain-fiend"),
}
_BY_KIND: dict[Kind, Drawing] = {
    Kind.ITEM: plain.pendant,
    Kind.ARTIFACT: plain.command_token,
    Kind.BAG: items.bag,
    Kind.GHOST: plain.shade,
    Kind.KING: plain.any_king,
    Kind.HERO: plain.any_hero,
}

EMBLEMS = frozenset(_DRAWINGS).difference(*_MEMBERS.values())


def emblem_of(card: Card) -> Drawing:
    if card.id in _MEMBERS.get(card.emblem, ()):
        return _DRAWINGS[card.id]
    return _DRAWINGS[card.emblem] if card.emblem in EMBLEMS else _BY_KIND[card.kind]
