"""Divide the creatures into pages, and find where each can be met."""

from functools import cache
from typing import NamedTuple

from bot.ui.text.lore import creature_of, creatures
from bot.ui.text.sets import shipped_cards
from engine.cards import Card, CardSet


class Haunt(NamedTuple):
    """This is a shipped set or pool that holds a creature, with the creature's card in it."""

    name: str
    cards: CardSet
    card: Card


@cache
def haunts(creature_id: str) -> list[Haunt]:
    return [
        Haunt(name, cards, cards[index])
        for name, cards in shipped_cards().items()
        for index in cards.prey
        if creature_of(cards[index]) is creatures()[creature_id]
    ]


def page_of(creature: Card) -> str:
    """A creature stands on one page only, which goes by the name of the first set that holds it."""
    return haunts(creature.id)[0].name


@cache
def pages() -> dict[str, list[Card]]:
    return {
        name: [each for each in creatures().values() if page_of(each) == name] for name in shipped_cards()
    }
