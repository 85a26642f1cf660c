"""The symbols that text and pictures share."""

from collections.abc import Iterable

from engine.cards import Ability, Card, CardSet, Effect, Kind
from engine.cards.abilities import Role
from engine.cards.vocabulary import Counts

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
    "purge": "🧹",
    "merit": "🪷",
}

BURN = "💨"
COUNTS = {"with": "🔗", "alone": "☝️", "exact": "🟰"}
DEPENDS = "…"
"""Stands for any other count: a symbol for each would be more to learn than the card's own words."""

_STANDING = {"power": POWER, "copy": f"{POWER}={COUNTS['with']}", "price": PRICE, "ward": WARD, "burn": BURN}
_ROLES = {Role.PER: "×", Role.IF: "?", Role.UNLESS: "?🚫"}
_WHEN_PLAYED = ("traits", "effects")
_COSTS = ("price", "ward", "barred")

_SIGNS = {"discount": "-", "weaken": "-", "dread": "+"}


def amount_mark(effect: Effect) -> str:
    """What stands after an effect's symbol: signed where it moves a cost, and empty where nothing counts."""
    return f"{_SIGNS.get(effect.kind, '')}{effect.amount}" if effect.has_amount else ""


def effect_marks(card: Card, cards: CardSet | None = None) -> str:
    """Such as "👁️2🎁13", and empty for a plain card. What a ghost does as it enters comes last."""
    in_play = [each for each in card.abilities if each.trigger in _WHEN_PLAYED and each.word not in _COSTS]
    entering = [each for each in card.abilities if each.trigger == "on_enter"]
    return marks(in_play, cards) + (ON_ENTER + marks(entering, cards) if entering else "")


def tag_marks(cards: CardSet, card: Card) -> str:
    return "".join(cards.tags[tag].symbol for tag in card.tags)


def marks(abilities: Iterable[Ability], cards: CardSet | None) -> str:
    """Such as "🔥+3×⚔️" for a count and "🃏1?🟰" for a condition. Tags have symbols only within their set."""
    return "".join(_mark(ability, cards) for ability in abilities)


def _mark(ability: Ability, cards: CardSet | None) -> str:
    if ability.is_effect:
        mark = EFFECTS[ability.word] + amount_mark(Effect(ability.word, ability.amount))
    else:
        mark = _group_mark(ability.subject, cards) + (EFFECTS | _STANDING).get(ability.word, DEPENDS)
        mark += f"{ability.amount:+}" * (ability.meaning.counts is Counts.CHANGE)
    for count in ability.counts:
        among = _group_mark(count.among, cards) if count.word == "with" else ""
        mark += _ROLES[count.role] + str(count.size) * (count.size > 1 and count.word in COUNTS)
        mark += among or COUNTS.get(count.word, DEPENDS)
    return mark


def _group_mark(group: str, cards: CardSet | None) -> str:
    if cards is not None and group in cards.tags:
        return cards.tags[group].symbol
    return next((mark for kind, mark in KINDS.items() if kind == group), "")
