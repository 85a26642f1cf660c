"""The drawing on each card, 100 units across and centred on the pen."""

from bot.ui.picture.art.icons import Drawing
from bot.ui.picture.emblems import artifacts, beasts, fiends, heroes, items, kings, plain, spirits, swords
from bot.ui.picture.emblems.festival import FESTIVAL
from engine.cards import Card, Kind

_FAMILIES: dict[str, Drawing] = {
    "gourd": items.gourd,
    "coin": items.coin,
    "ruyi": items.ruyi,
    "incense": items.incense,
    "elixir": items.elixir,
    "compass": items.compass,
    "tablet": items.tablet,
    "scripture": items.scripture,
    "bag": items.bag,
    "talisman": artifacts.talisman,
    "thunder": artifacts.thunder,
    "cord": artifacts.cord,
    "whisk": artifacts.whisk,
    "bell": artifacts.bell,
    "mirror": artifacts.mirror,
    "banner": artifacts.banner,
    "lamp": artifacts.lamp,
    "seal": artifacts.seal,
    "sword": swords.peach_sword,
    "wisp": spirits.wisp,
    "wraith": spirits.wraith,
    "imp": fiends.imp,
    "corpse": fiends.corpse,
    "beast": beasts.beast,
    "horned-king": kings.horned_king,
    "drought-fiend": kings.drought_fiend,
    "ghost-mother": kings.ghost_mother,
    "demon-king": kings.demon_king,
    "zhong-kui": heroes.zhong_kui,
    "zhang-daoling": heroes.zhang_daoling,
    "lu-dongbin": heroes.lu_dongbin,
    "ge-hong": heroes.ge_hong,
    "zhao-gongming": heroes.zhao_gongming,
    "he-xiangu": heroes.he_xiangu,
    **FESTIVAL,
}

# Members of a family that have a likeness of their own, by emblem and card id.
_MEMBERS: dict[tuple[str, str], Drawing] = {
    ("elixir", "cinnabar"): items.cinnabar,
    ("talisman", "peach-charm"): artifacts.peach_charm,
    ("tablet", "ruler"): artifacts.ruler,
    ("sword", "coin-sword"): swords.coin_sword,
    ("sword", "star-sword"): swords.star_sword,
    ("wisp", "ghost-fire"): spirits.ghost_fire,
    ("wisp", "nightmare"): spirits.nightmare,
    ("wraith", "hanged-ghost"): spirits.hanged_ghost,
    ("wraith", "painted-skin"): spirits.painted_skin,
    ("imp", "hungry-ghost"): fiends.hungry_ghost,
    ("imp", "miser"): fiends.miser,
    ("imp", "yaksha"): fiends.yaksha,
    ("corpse", "bone-spirit"): fiends.bone_spirit,
    ("corpse", "plague-ghost"): fiends.plague_ghost,
    ("beast", "fox-spirit"): beasts.fox,
    ("beast", "mountain-fiend"): beasts.mountain_fiend,
}

_BY_KIND: dict[Kind, Drawing] = {
    Kind.ITEM: plain.pendant,
    Kind.ARTIFACT: plain.command_token,
    Kind.BAG: items.bag,
    Kind.GHOST: plain.shade,
    Kind.KING: kings.any_king,
    Kind.HERO: heroes.any_hero,
}

EMBLEMS = frozenset(_FAMILIES)


def emblem_of(card: Card) -> Drawing:
    return _MEMBERS.get((card.emblem, card.id)) or _FAMILIES.get(card.emblem) or _BY_KIND[card.kind]
