"""The lore of the shipped ghosts and kings lives in the catalogues, so that no set's digest depends on it."""

from functools import cache

from bot.ui.text.catalogue import Words
from bot.ui.text.sets import shipped_cards
from engine.cards import Card, Kind


@cache
def creatures() -> dict[str, Card]:
    """Return every shipped ghost and king by id. Each is taken from the first set that holds it."""
    found: dict[str, Card] = {}
    for cards in shipped_cards().values():
        for index in sorted(cards.prey):
            found.setdefault(cards[index].id, cards[index])
    return found


def creature_of(card: Card) -> Card | None:
    """Find the shipped creature that a card shows. It goes by the name, since a set may reuse an id."""
    if card.kind not in (Kind.GHOST, Kind.KING):
        return None
    return next((each for each in creatures().values() if each.names.english == card.names.english), None)


def lore(words: Words, card: Card) -> str:
    """Return the card's lore, or an empty string if it has none."""
    return words(f"lore-{creature.id}") if (creature := creature_of(card)) else ""
