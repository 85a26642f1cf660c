"""Text and pictures share these symbols."""

from engine.cards import Kind

PRICE = "🪙"
POWER = "🔥"
POINTS = "⭐"
WARD = "🛡️"
THUNDER = "⚡"
OPEN_TARGET = "🎯"
STACK_NUMBERS = "①②③④"

KINDS = {
    Kind.ITEM: "🟢",
    Kind.ARTIFACT: "🔶",
    Kind.BAG: "👝",
    Kind.GHOST: "👻",
    Kind.KING: "👑",
    Kind.HERO: "🧙",
}
BESTIARY = "👹"
