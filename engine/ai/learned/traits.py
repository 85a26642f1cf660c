"""Describe what a card does, as a few numbers read from the vocabulary.

Power is counted in the set's mean ward and points in its mean ghost, so they mean the same in any set.
"""

from functools import lru_cache
from statistics import fmean
from typing import Final

from engine.ai.expectation import Expectation
from engine.cards import Ability, Card, CardSet, Kind, Pile
from engine.cards.vocabulary import Benefit
from engine.mechanics.counts import AbilityMoment
from engine.piles import without

FORCE: Final = 0  # This is the power against ghosts.
COIN: Final = 1  # This is the power for buying.
THUNDER: Final = 2
WEAKEN: Final = 3
DRAW: Final = 4
SIFT: Final = 5
THIN: Final = 6
SHOP: Final = 7
MERIT: Final = 8
TRAITS: Final = 9

_TRAIT_OF: Final = {
    Benefit.POWER: FORCE,
    Benefit.FORCE: WEAKEN,
    Benefit.REACH: THUNDER,
    Benefit.NEW_CARDS: DRAW,
    Benefit.CHOSEN_CARDS: DRAW,
    Benefit.BETTER_CARDS: SIFT,
    Benefit.THINNING: THIN,
    Benefit.SHOPPING: SHOP,
    Benefit.POINTS: MERIT,
    Benefit.TROUBLE: MERIT,
}
_TURNS_AHEAD: Final = 4.0  # A combination counts on the partners that so many turns may bring.

Traits = list[float]


class Scale:
    """This measures one set's cards in those units."""

    def __init__(self, cards: CardSet) -> None:
        ghosts = [card for card in cards.public_deck if card in cards.ghosts] or list(cards.kings)
        self.cards = cards
        self.ward = fmean([cards.cost[card] for card in ghosts])
        self.point = max(1.0, fmean([cards.points[card] for card in ghosts]))
        self.cost = [cost / self.ward for cost in cards.cost]
        self.points = [points / self.point for points in cards.points]
        self.burning = frozenset([card.index for card in cards if any(map(_burns, card.abilities))])
        self.in_starter_deck = [self._traits(card, cards.starter_deck) for card in cards]
        self._combining = frozenset([card.index for card in cards if any(map(_combines, card.abilities))])

    def in_deck(self, owned: Pile) -> list[Traits]:
        """Return the traits of each card. Those that combine are as good as this deck makes them."""
        traits = self.in_starter_deck.copy()
        for card in self._combining.intersection(owned):
            traits[card] = self._traits(self.cards[card], without(owned, (card,)))
        return traits

    def _traits(self, card: Card, others: Pile) -> Traits:
        traits = [0.0] * TRAITS
        for ability, amount in Expectation(AbilityMoment(self.cards, others), _TURNS_AHEAD).by_itself(card):
            counts, benefit, strength = ability.meaning
            if benefit is Benefit.POINTS:
                traits[MERIT] += strength * amount / self.point
            elif benefit is Benefit.UPGRADE:
                traits[THIN] += min(1.0, amount)
                traits[SHOP] += min(1.0, amount)
            elif benefit is not None:
                traits[_TRAIT_OF[benefit]] += strength * amount / (self.ward if counts.is_power else 1.0)
        power = card.power / self.ward + traits[FORCE]
        traits[FORCE] = 0.0 if card.kind is Kind.ITEM else power
        traits[COIN] = power if card.index in self.cards.items else 0.0
        traits[THUNDER] += card.thunder
        return traits


scale_of: Final = lru_cache(maxsize=16)(Scale)


def _burns(ability: Ability) -> bool:
    return ability.word == "burn"


def _combines(ability: Ability) -> bool:
    return bool(ability.counts) or ability.trigger in ("aura", "on_turn")
