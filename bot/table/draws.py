"""A table gets its cards from a set, or by a draw from a pool."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from bot.table.model import Drawn, Options
from bot.table.refusal import Refusal
from engine.cards import CardSet, Pool, was_ever_shipped


class Drawing(NamedTuple):
    """A set that was drawn from a pool, with what its table must remember of that."""

    cards: CardSet
    draw: Drawn
    standard: bool


class CardFields(TypedDict):
    cards: CardSet
    options: Options
    standard: bool


def for_occasion(cards: CardSet | Pool, *occasion: object, schools: Iterable[str] = ()) -> CardSet | Drawing:
    """Return a set as it is, and draw from a pool. The same occasion always gets the same draw.

    A draw is public, so the occasion must hold no secret. The shuffle gets a seed of its own at the deal.
    """
    if isinstance(cards, CardSet):
        return cards
    seed, chosen = int.from_bytes(hashlib.sha256(repr(occasion).encode()).digest()[:8]), sorted(schools)
    try:
        drawn = cards.draw(seed, chosen)
    except ValueError:
        raise Refusal("refuse-stale") from None  # The pool was edited after its schools were offered.
    return Drawing(drawn, Drawn(pool=cards.digest, chosen=tuple(chosen)), was_ever_shipped(cards))


def card_fields(cards: CardSet | Drawing, options: Options) -> CardFields:
    """Return the fields of a table that is played with these cards and options."""
    if isinstance(cards, Drawing):
        return CardFields(cards=cards.cards, options=options.but(draw=cards.draw), standard=cards.standard)
    return CardFields(cards=cards, options=options.but(draw=None), standard=was_ever_shipped(cards))
