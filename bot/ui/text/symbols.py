"""The symbols that text and pictures share."""

from collections.abc import Iterable

from engine.cards import Ability, Card, CardSet, Count, Effect, Kind
from engine.cards.abilities import Role
from engine.cards.model import Tag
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
BARRED = "🚫"
WAITING = "⏳"
PER, IF = ROLES = "×", "?"
COUNTS = {
    "with": "🔗",
    "alone": "☝️",
    "exact": "🟰",
    "spent": "⏪",
    "owned": "🎒",
    "distant": "🏔️",
    "behind": "🐢",
    "schools": "🌈",
    "sets": "🔢",
    "rivals": "👥",
}
DEPENDS = "…"
"""Stands for any other count: a symbol for each would be more to learn than the card's own words."""
TRIGGERS = {
    "on_enter": ON_ENTER,
    "aura": "♾️",
    "on_turn": "🌅",
    "on_buy": "🛒",
    "on_under": "⤵️",
    "on_banish": "🪦",
}

_STANDING = {
    "power": (POWER,),
    "copy": (POWER, "=", COUNTS["with"]),
    "price": (PRICE,),
    "ward": (WARD,),
    "points": (POINTS,),
    "burn": (BURN,),
    "barred": (BARRED,),
    **{word: (symbol,) for word, symbol in EFFECTS.items()},
}
_ROLES = {Role.PER: (PER,), Role.IF: (IF,), Role.UNLESS: (IF, BARRED)}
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
    every = (sign for ability in abilities for sign in signs(ability, cards))
    return "".join(sign if isinstance(sign, str) else sign.symbol or DEPENDS for sign in every)


def signs(ability: Ability, cards: CardSet | None, *, brief: bool = False) -> list[str | Tag]:
    """One by one, for text to join and for pictures to draw. `brief` only says that there are counts."""
    if ability.is_effect:
        amount = amount_mark(Effect(ability.word, ability.amount))
    else:
        amount = f"{ability.amount:+}" * (ability.meaning.counts is Counts.CHANGE)
    told = [*_group(ability.subject, cards), *_STANDING.get(ability.word, (DEPENDS,)), amount]
    if brief:
        told.append(DEPENDS * bool(ability.counts))
    for count in () if brief else ability.counts:
        told += [*_ROLES[count.role], *_counted(count, cards)]
    return [sign for sign in told if sign]


def _counted(count: Count, cards: CardSet | None) -> list[str | Tag]:
    among, size = _group(count.among, cards), str(count.size) * (count.size > 1)
    if count.word == "exorcising" and count.among in (Kind.GHOST, Kind.KING):
        return among
    if count.word == "exorcised" and count.among in (Kind.GHOST, Kind.KING):
        return [size, COUNTS["spent"], *among]
    if count.word == "buying":
        return [PRICE, *among]
    if count.word not in COUNTS:
        return [DEPENDS]
    return [size, *among] if count.word == "with" and among else [size, COUNTS[count.word], *among]


def _group(group: str, cards: CardSet | None) -> list[str | Tag]:
    if cards is not None and group in cards.tags:
        return [cards.tags[group]]
    return [next((mark for kind, mark in KINDS.items() if kind == group), DEPENDS)] if group else []
