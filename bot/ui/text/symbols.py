"""The symbols that text and pictures share."""

from engine.cards import Card, Effect, EffectKind, Kind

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
    EffectKind.DRAW: "🃏",
    EffectKind.REDRAW: "🔄",
    EffectKind.DISCARD: "🍂",
    EffectKind.RECALL: "🧲",
    EffectKind.BANISH: "🗑️",
    EffectKind.REVEAL: "👁️",
    EffectKind.GAIN: "🎁",
    EffectKind.DISCOUNT: "🏷️",
    EffectKind.DELIVER: "✋",
    EffectKind.WEAKEN: "🔨",
    EffectKind.DREAD: "💀",
    EffectKind.REACH: "🏹",
    EffectKind.TRANSMUTE: "☯️",
    EffectKind.SEAL: "🔒",
}

_WITHOUT_AMOUNT = {EffectKind.DELIVER, EffectKind.REACH, EffectKind.TRANSMUTE, EffectKind.SEAL}
_SIGNS = {EffectKind.DISCOUNT: "-", EffectKind.WEAKEN: "-", EffectKind.DREAD: "+"}


def amount_mark(effect: Effect) -> str:
    """What stands after an effect's symbol: signed where it moves a cost, and empty where nothing counts."""
    return "" if effect.kind in _WITHOUT_AMOUNT else f"{_SIGNS.get(effect.kind, '')}{effect.amount}"


def effect_marks(card: Card) -> str:
    """Such as "👁️2🎁13", and empty for a plain card. What a ghost does as it enters comes last."""
    return _marks(card.effects) + (ON_ENTER + _marks(card.on_enter) if card.on_enter else "")


def _marks(effects: tuple[Effect, ...]) -> str:
    return "".join(EFFECTS[effect.kind] + amount_mark(effect) for effect in effects)
