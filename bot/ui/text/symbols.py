"""The symbols that text and pictures share."""

from engine.cards import Card, Effect, Kind

PRICE = "🪙"
POWER = "🔥"
POINTS = "⭐"
WARD = "🛡️"
THUNDER = "⚡"
OPEN_TARGET = "🎯"
ON_ENTER = "❗"
STACK_NUMBERS = "①②③④"

KINDS = {
    Kind.ITEM: "🟢",
    Kind.ARTIFACT: "🔶",
    Kind.BAG: "👝",
    Kind.GHOST: "👻",
    Kind.KING: "👑",
    Kind.HERO: "🧙",
}

EFFECTS = {
    "draw": "🃏",
    "redraw": "🔄",
    "discard": "🍂",
    "recall": "🧲",
    "banish": "🗑️",
    "reveal": "👁️",
    "gain": "🎁",
    "discount": "🏷️",
    "deliver": "✋",
    "weaken": "🔨",
    "dread": "💀",
    "reach": "🏹",
    "transmute": "☯️",
    "seal": "🔒",
}

_SIGNS = {"discount": "-", "weaken": "-", "dread": "+"}


def amount_mark(effect: Effect) -> str:
    """What stands after an effect's symbol: signed where it moves a cost, and empty where nothing counts."""
    return f"{_SIGNS.get(effect.kind, '')}{effect.amount}" if effect.has_amount else ""


def effect_marks(card: Card) -> str:
    """Such as "👁️2🎁13", and empty for a plain card. What a ghost does as it enters comes last."""
    return _marks(card.effects) + (ON_ENTER + _marks(card.on_enter) if card.on_enter else "")


def _marks(effects: tuple[Effect, ...]) -> str:
    return "".join(EFFECTS[effect.kind] + amount_mark(effect) for effect in effects)
