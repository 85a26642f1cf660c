"""This module decides which stack a ghost enters (rule 9)."""

from collections.abc import Callable

from engine.cards import Pile
from engine.cards.abilities import Scope, Usage, define_word
from engine.cards.vocabulary import Counts, Word
from engine.mechanics.counts import AbilityMoment
from engine.state import Game

Choice = Callable[[tuple[Pile, ...], int], int]
"""Given the stacks and the ability's amount, a choice names a place among the stacks."""

_CHOICES: dict[str, Choice] = {
    "stack": lambda _, amount: amount - 1,
    "tallest": lambda stacks, _: stacks.index(max(stacks, key=len)),
    "shortest": lambda stacks, _: stacks.index(min(filter(None, stacks), key=len)),
    "open": lambda stacks, _: stacks.index(next(filter(None, stacks))),
}
for _word in _CHOICES:
    _counts = Counts.STACK if _word == "stack" else Counts.NOTHING
    define_word("enters", _word, Word(_counts, None, 0), Usage(Scope.TABLE))


def stack_for(game: Game, ghost: int) -> int:
    for ability in game.cards.abilities["enters"].get(ghost, ()):
        if AbilityMoment.of(game).amount(ability):
            return _CHOICES[ability.word](game.stacks, ability.amount)
    return game.cards.all[ghost].stack
