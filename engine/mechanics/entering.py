"""Which stack a ghost enters (rule 9)."""

from collections.abc import Callable

from engine.cards import Pile
from engine.cards.abilities import Scope, Usage, define_word
from engine.cards.vocabulary import Counts, Word
from engine.mechanics.counts import Moment
from engine.state import Game

Choice = Callable[[tuple[Pile, ...], int], int]
_CHOICES: dict[str, Choice] = {}


def entry(word: str, counts: Counts = Counts.NOTHING) -> Callable[[Choice], Choice]:
    """Defines a word of `enters`. Given the stacks and its amount, it names a place among them."""
    define_word("enters", word, Word(counts, None, 0), Usage(Scope.TABLE))
    return lambda choose: _CHOICES.setdefault(word, choose)


@entry("stack", Counts.STACK)
def numbered(_stacks: tuple[Pile, ...], amount: int) -> int:
    return amount - 1


@entry("tallest")
def tallest(stacks: tuple[Pile, ...], _amount: int) -> int:
    return stacks.index(max(stacks, key=len))


@entry("shortest")
def shortest(stacks: tuple[Pile, ...], _amount: int) -> int:
    return stacks.index(min(filter(None, stacks), key=len))


@entry("open")
def open_stack(stacks: tuple[Pile, ...], _amount: int) -> int:
    return stacks.index(next(filter(None, stacks)))


def stack_for(game: Game, ghost: int) -> int:
    for ability in game.cards.abilities["enters"].get(ghost, ()):
        if Moment.of(game).amount(ability):
            return _CHOICES[ability.word](game.stacks, ability.amount)
    return game.cards.all[ghost].stack
