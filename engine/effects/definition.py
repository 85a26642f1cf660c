"""An effect is defined either as one that happens at once, or as one that waits for a later payment."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.actions import Target, Verb
from engine.cards import CardSet
from engine.cards.vocabulary import VOCABULARY, Benefit, Boons, Counts, Word
from engine.events import Event
from engine.state import Game

Resolver = Callable[[Game, int, int, list[Event]], None]
"""A resolver is given the game, the card that fired the effect and the amount.

It acts on the player whose turn it is.
"""
Change = Callable[[CardSet, Target, int], Target]
"""A change is given the amount that is waiting."""


class Boon(NamedTuple):
    verb: Verb
    change: Change


RESOLVERS: dict[str, Resolver] = {}
BOONS: dict[str, Boon] = {}


def effect(
    word: str, counts: Counts, benefit: Benefit | None = None, strength: float = 1.0
) -> Callable[[Resolver], Resolver]:
    """Define an effect that happens as soon as those before it are done."""
    VOCABULARY[word] = Word(counts, benefit, strength)
    return lambda resolve: RESOLVERS.setdefault(word, resolve)


def boon(
    word: str, verb: Verb, counts: Counts, benefit: Benefit | None = None, strength: float = 1.0
) -> Callable[[Change], Change]:
    """Define an effect that changes the terms of this turn's next payment for `verb`. Amounts add up."""

    @effect(word, counts, benefit, strength)
    def promise(game: Game, _source: int, amount: int, _events: list[Event]) -> None:
        game.boons = promised(game.boons, word, amount)

    return lambda change: BOONS.setdefault(word, Boon(verb, change)).change


@lru_cache(maxsize=1024)
def promised(boons: Boons, word: str, amount: int) -> Boons:
    total = 1 if VOCABULARY[word].counts is Counts.NOTHING else getattr(boons, word) + amount
    return Boons(boons, **{word: total})


@lru_cache(maxsize=1024)
def spent(boons: Boons, verb: Verb) -> Boons:
    """Return what still waits after a payment for `verb`."""
    return Boons((word, amount) for word, amount in boons if BOONS[word].verb is not verb)
