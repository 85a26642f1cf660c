"""Make a challenge of a card set. A twist changes cards, so the rules and every card's text follow it."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field

from engine.cards import CardSet, card_set_from_json
from engine.cards.card_set import pinned_json
from engine.cards.challenge import Challenge
from engine.cards.data import Data
from engine.cards.schema import SECTIONS, CardSetFile


class Change(Data):
    cards: tuple[str, ...]
    """Each is a section of a card set, a kind, a tag or an id."""
    but: tuple[str, ...] = ()
    """These cards are spared."""
    put: dict[str, Any] = Field(default_factory=dict)
    """These fields are replaced. With `copies = 0`, the card leaves the set."""
    add: dict[str, int | tuple[str, ...]] = Field(default_factory=dict)
    """Each value is added to a number, which stays at 1 or more, or to a list."""


def challenge_set(base: CardSet, changes: Iterable[Change], challenge: Challenge) -> CardSet:
    """Raise ValueError for a change that finds no card, or leaves a set that is not valid."""
    file = base.file.model_dump(mode="json")
    entries = {entry["id"]: entry for section in SECTIONS for entry in file[section]}
    for change in changes:
        for card in _meant(base, change.cards) - _meant(base, change.but):
            entry = entries[card]
            entry |= change.put
            for field, more in change.add.items():
                entry[field] = (
                    max(1, entry[field] + more) if isinstance(more, int) else [*entry[field], *more]
                )
    for section in SECTIONS:
        file[section] = [entry for entry in file[section] if entry.get("copies", 1)]
    changed = CardSetFile.model_validate(file | {"format": 2, "challenge": challenge})
    return card_set_from_json(pinned_json(changed))


def _meant(base: CardSet, words: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for word in words:
        cards = getattr(base.file, word) if word in SECTIONS else [base[at] for at in base.matching[word]]
        if not cards:
            raise ValueError(f"{base.name} has no card that {word!r} could mean")
        found.update(card.id for card in cards)
    return found
