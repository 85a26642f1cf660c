"""The lore of the shipped ghosts and kings lives in the catalogues, so that no set's digest depends on it."""

from functools import cache

from bot.ui.text.catalogue import Words
from bot.ui.text.sets import shipped_cards
from engine.cards import Card


@cache
def creatures() -> dict[str, Card]:
    """Return every shipped ghost and king by id. Each is taken from the first set that holds it."""
    found: dict[str, Card] = {}
    for cards in shipped_cards().values():
        for index in sorted(cards.prey):
            found.setdefault(cards[index].id, cards[index])
    return found


def is_shipped_creature(card: Card) -> bool:
    """Return whether the card has the id, names and kind of a shipped creature. Its numbers may differ."""
    ours = creatures().get(card.id)
    return ours is not None and (ours.names, ours.kind) == (card.names, card.kind)


def lore(words: Words, card: Card) -> str:
    """Return the card's lore, or an empty string if it has none."""
    return words(f"lore-{card.id}") if is_shipped_creature(card) else ""
