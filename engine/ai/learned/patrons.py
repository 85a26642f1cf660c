"""Reading the table: what the heroes in play and the kings still standing will give for a school's cards.

Neither the appraisal nor the network prices this, so `master` adds it to their judgement.
"""

from functools import lru_cache
from math import fsum
from typing import Final

from engine.ai.appraisal import Appraisal
from engine.ai.expectation import Expectation
from engine.cards import Ability, CardSet, Pile
from engine.cards.abilities import Scope
from engine.mechanics.counts import AbilityMoment
from engine.views import View

_HERO_USE: Final = 0.5  # the share of turns in which a hero who pays well is used
_DRAWS_IN_A_REIGN: Final = 1.0  # of each card


class Patronage:
    def __init__(self, view: View, worth: Appraisal, turns: float) -> None:
        cards = view.cards
        self._cards, self._worth, self._turns = cards, worth, turns
        self._rewards = _rewards(cards, view.heroes)
        self._favours = [
            ability
            for king in cards.kings[view.open_stack :]
            for ability in cards.abilities["aura"].get(king, ())
            if ability.word == "power" and ability.subject in cards.tags and turns
        ]
        self._known: dict[Pile, float] = {}

    def of(self, owned: Pile) -> float:
        """Estimate the points that these cards will still earn their owner from heroes and kings."""
        if not (self._rewards or self._favours):
            return 0.0
        if owned not in self._known:
            self._known[owned] = self._from_heroes(owned) + self._from_kings(owned)
        return self._known[owned]

    def _from_heroes(self, owned: Pile) -> float:
        expected = Expectation(AbilityMoment(self._cards, owned), self._turns)
        each_use = [expected.amount(each) * self._worth.of_effect(each.word, 1) for each in self._rewards]
        return _HERO_USE * self._turns * fsum(each_use)

    def _from_kings(self, owned: Pile) -> float:
        matching = self._cards.matching
        power = sum(
            [each.amount for each in self._favours for card in owned if card in matching[each.subject]]
        )
        return _DRAWS_IN_A_REIGN * self._worth.of_effect("weaken", power)


@lru_cache(maxsize=16)
def _rewards(cards: CardSet, heroes: Pile) -> list[Ability]:
    """Return the heroes' effects that depend on which cards the player holds."""
    return [
        ability
        for hero in heroes
        for ability in cards.abilities["effects"].get(hero, ())
        if any(count.scope is Scope.HOLDINGS and count.among for count in ability.counts)
    ]
