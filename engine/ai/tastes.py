"""A taste picks favourites among the cards for sale. It knows no card by name, so it suits any set."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from statistics import fmean

from engine.cards import Card, CardSet, Kind
from engine.cards.vocabulary import Benefit
from engine.views import View


class Taste(StrEnum):
    BARGAINS = "bargains"
    ITEMS = "items"
    TRICKS = "tricks"
    QUICK_DECK = "quick-deck"
    WEAPONS = "weapons"
    SPELLS = "spells"
    POINTS = "points"
    LUXURIES = "luxuries"


_QUICKENING = {Benefit.NEW_CARDS, Benefit.CHOSEN_CARDS, Benefit.BETTER_CARDS, Benefit.THINNING}
_STRIKING = {Benefit.FORCE, Benefit.REACH, Benefit.TROUBLE}


def _benefits(card: Card) -> set[Benefit | None]:
    return {ability.meaning.benefit for ability in card.abilities if not ability.harmful}


_APPEAL: dict[Taste, Callable[[Card], float]] = {
    Taste.BARGAINS: lambda card: -card.cost,
    Taste.ITEMS: lambda card: card.kind is Kind.ITEM,
    Taste.TRICKS: lambda card: len(_benefits(card)),
    Taste.QUICK_DECK: lambda card: bool(_benefits(card) & _QUICKENING),
    Taste.WEAPONS: lambda card: card.power * (card.kind is Kind.ARTIFACT and not _benefits(card)),
    Taste.SPELLS: lambda card: card.thunder or bool(_benefits(card) & _STRIKING),
    Taste.POINTS: lambda card: card.points + 3 * (Benefit.POINTS in _benefits(card)),
    Taste.LUXURIES: lambda card: card.cost,
}


def _for_sale(cards: CardSet) -> list[Card]:
    return [cards[card] for card in cards.public_deck if card not in cards.ghosts]


@lru_cache(maxsize=64)
def favourites(taste: Taste, cards: CardSet) -> frozenset[int]:
    """Return the cards that appeal more than the average copy for sale.

    In a set where all appeal alike, as one without effects does to a lover of tricks, power decides.
    """
    wares = _for_sale(cards)
    for appeal in (_APPEAL[taste], lambda card: card.power):
        if len(set(map(appeal, wares))) > 1:
            mean = fmean(map(appeal, wares))
            return frozenset(card.index for card in wares if appeal(card) > mean)
    return frozenset()


@lru_cache(maxsize=64)
def _share_liked(taste: Taste, cards: CardSet) -> float:
    return fmean([card.index in favourites(taste, cards) for card in _for_sale(cards)] or [0])


@dataclass(frozen=True, slots=True)
class Liking:
    """A favourite seems `lean` points better than another card, and the average card no better than it is."""

    taste: Taste
    lean: float

    def __call__(self, view: View, card: int) -> float:
        return self.lean * (
            (card in favourites(self.taste, view.cards)) - _share_liked(self.taste, view.cards)
        )
