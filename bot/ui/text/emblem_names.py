"""These are the names of the cards' drawings.

They need no Pillow, so the bot's own process may import them.
"""

from engine.cards import Card, Kind

FESTIVAL_KINGS = frozenset({"burning-face", "xuhao", "gate-warden", "luofeng-king"})

EMBLEMS = FESTIVAL_KINGS | frozenset(
    """
    gourd coin ruyi incense elixir compass tablet scripture bag
    talisman thunder cord whisk bell sword mirror banner lamp seal
    wisp wraith imp corpse beast
    horned-king drought-fiend ghost-mother demon-king
    zhong-kui zhang-daoling lu-dongbin ge-hong zhao-gongming he-xiangu
    cleaver sword-tassel command-token drum jar hand-bell bowl golden-gourd
    river-lantern lotus-lantern lantern-pole boat joss-paper peach-buns paper-horse
    lonely-soul needle-throat stray-ghost drowned-ghost debt-collector wronged-soul ghost-wall
    torch-mouth headless-ghost tree-demon red-wraith paper-servant night-walker
    earth-official taiyi mulian city-god sa-shoujian
    straw-effigy coffin-nail villain-slipper seven-arrows curse
    fangxiang-mask nuo-gong mountain-axe shadow-puppet
    elixir-furnace quicksilver nine-turn-pill lingzhi
    star-chart moon-blocks water-clock
    cat-ghost golden-silkworm wangliang two-faced-ghost
    three-corpses ginseng-child heavenly-dog nine-headed-bird
    chimei-king plague-lord wuzhiqi chiyou
    zhuge-liang jiang-ziya lu-ya
    cowherd earth-god ji-gong xiaoqian yan-chixia white-snake judge-cui yama
    """.split()  # noqa: SIM905 - One line for each name would hide the groups.
)
"""A card set may give any of these as a card's `emblem`."""

# These cards share an emblem with others, but each has a drawing of its own, which is named by its id.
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
_BY_KIND = {
    Kind.ITEM: "any-item",
    Kind.ARTIFACT: "any-artifact",
    Kind.BAG: "bag",
    Kind.GHOST: "any-ghost",
    Kind.KING: "any-king",
    Kind.HERO: "any-hero",
}

DRAWING_NAMES = tuple(sorted(EMBLEMS.union(_BY_KIND.values(), *_MEMBERS.values())))
"""`drawing_name` always returns one of these."""


def drawing_name(card: Card) -> str:
    """Name the card's drawing. A card with an empty or unknown emblem gets the drawing for its kind."""
    if card.id in _MEMBERS.get(card.emblem, ()):
        return card.id
    return card.emblem if card.emblem in EMBLEMS else _BY_KIND[card.kind]
