"""Measure what a player owns, in ways that a person could check by counting the cards."""

from typing import NamedTuple

from engine.cards import CardSet, Kind, Pile
from engine.cards.abilities import Ability, Role
from engine.mechanics.counts import AbilityMoment
from engine.state import HAND_SIZE


class Threshold(NamedTuple):
    """A card pays its points once its owner holds enough of something, and they do not yet."""

    card: int
    rule: Ability
    held: int
    points: int

    @property
    def lacking(self) -> int:
        return self.rule.counts[0].size - self.held


def force(cards: CardSet, pile: Pile) -> int:
    """Return the printed power of the cards that can exorcise."""
    return sum([cards.power[card] for card in pile if cards[card].kind is not Kind.ITEM])


def purse(cards: CardSet, pile: Pile) -> int:
    """Return the printed power of the cards that can buy."""
    return sum([cards.power[card] for card in pile if card in cards.items])


def per_hand(power: int, deck: Pile) -> float:
    """Return how much of a deck's power an average hand holds."""
    return power * HAND_SIZE / max(HAND_SIZE, len(deck))


def unmet_thresholds(cards: CardSet, owned: Pile, trophies: Pile) -> list[Threshold]:
    """List the scoring rules of these cards that lack only a number of something, the nearest first."""
    held, found = owned + trophies, []
    moment = AbilityMoment(cards, owned, trophies)
    for card in dict.fromkeys(held):
        for ability in cards.abilities["scoring"].get(card, ()):
            match ability.counts:
                case [count] if count.role is Role.IF and ability.amount > 0 and not moment.amount(ability):
                    points = ability.amount * held.count(card)
                    found.append(Threshold(card, ability, moment.counted(count), points))
    return sorted(found, key=lambda each: (each.lacking, -each.points))
