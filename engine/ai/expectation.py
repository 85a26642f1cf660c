"""Estimate what a counted or conditional ability will give one player, over the rest of a game."""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, factorial, fsum

from engine.cards import Ability, Card, CardSet, Count
from engine.cards.abilities import MEASURES, Role, Scope, Shape
from engine.mechanics.counts import AbilityMoment, points
from engine.piles import merged
from engine.state import HAND_SIZE

_COMPANIONS = {"with": 3.5, "spent": 2.0}
"""This tells how many of the other cards in a hand can be made to count."""
_OUTSIDE_THE_DECK = 0.3  # This is the share of starter cards and heroes.
_GHOSTS_WITHIN_REACH = 2  # This is a share of a hand, which can choose the card that meets each.
_BEST_OF_SEVERAL = 1.4  # This multiplies their mean, since the player picks what suits the moment.
_WHOLE_GAME = 15  # These are turns of one player.


class Expectation:
    def __init__(self, now: AbilityMoment, turns: float) -> None:
        """Where the moment has no table, a typical one is assumed."""
        self._cards, self._now, self._turns = now.cards, now, turns
        self._size = len(self._now.owned) + 1 + turns / 3
        self._means: dict[Count, float] = {}

    def when_drawn(self, card: Card) -> Iterator[tuple[Ability, float]]:
        """Yield each ability that a card for sale brings, with its amount each time that it is drawn."""
        yield from self.by_itself(card)
        for owner, ability, count in _fond_of(self._cards, card.index):
            # This is what it does for the cards that the player has.
            if copies := self._now.owned.count(owner):
                met = copies * _COMPANIONS[count.word] / self._size / count.size
                yield ability, ability.amount * met * (1 if count.role is Role.PER else 0.5)

    def by_itself(self, card: Card) -> Iterator[tuple[Ability, float]]:
        """Yield its own abilities, and the weaknesses of ghosts that it meets."""
        yield from _weaknesses(self._cards, card.index)
        for ability in card.abilities:
            if ability.trigger == "effects" or (ability.trigger == "traits" and ability.word != "price"):
                yield from self._unfolded(card, ability, self.amount(ability))
            elif ability.trigger in ("aura", "on_turn"):
                amount = self.amount(ability) * self._uses_in_a_turn(ability) * self._size / HAND_SIZE
                yield from self._unfolded(card, ability, amount)

    def _unfolded(self, card: Card, ability: Ability, amount: float) -> list[tuple[Ability, float]]:
        """A choice counts as a share of each effect that it offers."""
        if ability.word != "choose":
            return [(ability, amount)]
        choices = self._cards.abilities["choices"].get(card.index, ())
        return [(each, each.amount * amount * _BEST_OF_SEVERAL / len(choices)) for each in choices]

    def points(self, card: int) -> float:
        """Return what one more of the card adds to the final score."""
        cards, owned, trophies = self._cards, self._now.owned, self._now.trophies
        scoring = cards.abilities["scoring"]
        if card not in scoring and scoring.keys().isdisjoint(owned + trophies):
            return cards.points[card]
        if card in cards.spendable:
            then = AbilityMoment(cards, merged(owned, (card,)), trophies)
        else:
            then = AbilityMoment(cards, owned, (*trophies, card))
        to_come = fsum([self.amount(ability) - then.amount(ability) for ability in scoring.get(card, ())])
        return points(cards, then.owned, then.trophies) - points(cards, owned, trophies) + to_come

    def amount(self, ability: Ability) -> float:
        amount = float(ability.amount)
        for count in ability.counts:
            if count not in self._means:
                self._means[count] = self._factor(count)
            amount *= self._means[count]
        return ability.bounded(amount)

    def _uses_in_a_turn(self, ability: Ability) -> float:
        if ability.word != "power":
            return 1.0 if ability.is_effect else 0.7
        return HAND_SIZE * self._held(ability.subject) / self._size

    def _held(self, among: str) -> float:
        """Count the cards held, with some that are still to be bought."""
        return sum(map(self._cards.matching[among].__contains__, self._now.owned)) + self._turns / 8

    def _factor(self, count: Count) -> float:
        mean, measure = self._mean(count), MEASURES[count.word]
        if count.role is Role.PER:
            return mean / count.size
        if measure.shape in (Shape.CARD, Shape.FACT):
            chance = mean
        elif measure.scope is Scope.HOLDINGS and self._now.counted(count) >= count.size:
            chance = 1.0
        else:
            chance = 1 - fsum([exp(-mean) * mean**fewer / factorial(fewer) for fewer in range(count.size)])
        return chance if count.role is Role.IF else 1 - chance

    def _mean(self, count: Count) -> float:
        cards, measure = self._cards, MEASURES[count.word]
        if count.among and count.word in _COMPANIONS:
            return _COMPANIONS[count.word] * self._held(count.among) / self._size
        typical = measure.typical * _share(cards, count.among)
        if measure.scope is Scope.HOLDINGS:
            return self._now.counted(count) + typical * 0.6 * min(1.0, self._turns / _WHOLE_GAME)
        if measure.scope is Scope.TABLE and self._now.position is not None:
            return (2 * typical + self._now.counted(count)) / 3
        return typical


@lru_cache(maxsize=1024)
def _fond_of(cards: CardSet, card: int) -> list[tuple[int, Ability, Count]]:
    """Return the cards with an ability that counts this one as a companion."""
    return [
        (owner.index, ability, count)
        for owner in cards
        for ability in owner.abilities
        for count in ability.counts
        if count.among and count.word in _COMPANIONS and count.role is not Role.UNLESS
        if card in cards.matching[count.among]
    ]


@lru_cache(maxsize=1024)
def _weaknesses(cards: CardSet, card: int) -> list[tuple[Ability, float]]:
    prey = [foe for foe in cards.public_deck + cards.kings if foe in cards.prey]
    return [
        (ability, ability.amount * prey.count(foe) / len(prey) * _GHOSTS_WITHIN_REACH / count.size)
        for foe, ability, count in _fond_of(cards, card)
        if foe in cards.prey
    ]


@lru_cache(maxsize=256)
def _share(cards: CardSet, among: str) -> float:
    """Return how common these cards are among the ghosts and kings, or among the cards for sale."""
    named = cards.matching[among]
    foes = not named.isdisjoint(cards.prey)
    peers = [card for card in cards.public_deck + cards.kings if (card in cards.prey) is foes]
    return sum(map(named.__contains__, peers)) / len(peers) or _OUTSIDE_THE_DECK
