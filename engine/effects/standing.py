"""This module defines traits and auras: the words that change a payment's terms for as long as they hold.

An ability is settled in steps: first what the table decides, then what the target does. What only a
payment can decide stays in the target's `Terms`, for `engine.rules.worth`.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from engine.actions import BUY, EXORCISE, HERO, Target, Terms
from engine.cards import CardSet, Pile
from engine.cards.abilities import Ability, Count, Scope, Usage, define_word
from engine.cards.vocabulary import Benefit, Counts, Word
from engine.effects.definition import BOONS
from engine.mechanics.counts import AbilityMoment
from engine.mechanics.firing import in_force
from engine.state import Game
from engine.views import View

_SPENDABLE = ("starter", "market", "curse")


@dataclass(slots=True)
class Draft:
    cards: CardSet
    target: Target
    power: list[int]
    shifts: list[tuple[frozenset[int], Ability]] = field(default_factory=list)
    surcharges: tuple[Ability, ...] = ()
    bars: tuple[Ability, ...] = ()


Change = Callable[[Draft, int, Ability], None]
"""A change gets the card that has the ability, and the ability with only the payment's counts left in it."""
_CHANGES: dict[tuple[str, str], Change] = {}


def standing(trigger: str, word: str, meaning: Word, usage: Usage) -> Callable[[Change], Change]:
    define_word(trigger, word, meaning, usage)
    return lambda change: _CHANGES.setdefault((trigger, word), change)


@standing("traits", "power", Word(Counts.CHANGE, Benefit.POWER, 1), Usage(Scope.PAYMENT, _SPENDABLE))
def power(draft: Draft, card: int, ability: Ability) -> None:
    _empower(draft, frozenset((card,)), ability)


def _empower(draft: Draft, cards: frozenset[int], ability: Ability) -> None:
    if ability.counts:
        draft.shifts.append((cards, ability))
    else:
        for card in cards:
            draft.power[card] += ability.amount


@standing("traits", "copy", Word(Counts.NOTHING, Benefit.POWER, 0.4), Usage(Scope.PAYMENT, _SPENDABLE))
def copy(draft: Draft, card: int, ability: Ability) -> None:
    draft.shifts.append((frozenset((card,)), ability))


@standing(
    "traits", "price", Word(Counts.CHANGE, Benefit.SHOPPING, -1), Usage(Scope.PAYMENT, ("market", "hero"))
)
@standing("traits", "ward", Word(Counts.CHANGE, Benefit.FORCE, -1), Usage(Scope.PAYMENT, ("ghost", "king")))
def cost(draft: Draft, card: int, ability: Ability) -> None:
    if card != draft.target.card:
        return
    if ability.counts:
        draft.surcharges += (ability,)
    else:
        draft.target = draft.target._replace(need=draft.target.need + ability.amount)


@standing(
    "traits",
    "barred",
    Word(Counts.NOTHING, None, -1),
    Usage(Scope.TOTAL, ("market", "ghost", "king", "hero")),
)
def barred(draft: Draft, card: int, ability: Ability) -> None:
    if card == draft.target.card:
        draft.bars += (ability,)


# It changes no terms: `engine.rules.moves` takes the card out of the game.
define_word("traits", "burn", Word(Counts.NOTHING, Benefit.THINNING, 0), Usage(Scope.TOTAL, _SPENDABLE))
# Nor does this one: `engine.rules.worth` fires the other cards' effects twice.
define_word("traits", "echo", Word(Counts.NOTHING, Benefit.POWER, 0.25), Usage(Scope.TOTAL, _SPENDABLE))


@standing("aura", "power", Word(Counts.CHANGE, Benefit.POWER, 1), Usage(Scope.PAYMENT, narrows=True))
def every_power(draft: Draft, _source: int, ability: Ability) -> None:
    _empower(draft, draft.cards.matching[ability.subject] & draft.cards.spendable, ability)


@standing("aura", "price", Word(Counts.CHANGE, Benefit.SHOPPING, -1), Usage(Scope.PAYMENT, narrows=True))
def every_price(draft: Draft, _source: int, ability: Ability) -> None:
    """Change a hero's price only where the aura names it."""
    verb, card = draft.target.verb, draft.target.card
    if (verb is BUY or (verb is HERO and ability.subject)) and card in draft.cards.matching[ability.subject]:
        cost(draft, card, ability)


@standing("aura", "ward", Word(Counts.CHANGE, Benefit.FORCE, -1), Usage(Scope.PAYMENT, narrows=True))
def every_ward(draft: Draft, _source: int, ability: Ability) -> None:
    if draft.target.verb is EXORCISE and draft.target.card in draft.cards.matching[ability.subject]:
        cost(draft, draft.target.card, ability)


@standing("aura", "reach", Word(Counts.NOTHING, Benefit.REACH, 0.5), Usage(Scope.TARGET))
@standing("aura", "transmute", Word(Counts.NOTHING, Benefit.FORCE, 1), Usage(Scope.TARGET, narrows=True))
@standing("aura", "deliver", Word(Counts.NOTHING, Benefit.SHOPPING, 1), Usage(Scope.TARGET, narrows=True))
def lasting_boon(draft: Draft, _source: int, ability: Ability) -> None:
    verb, change = BOONS[ability.word]
    if draft.target.verb is verb and draft.target.card in draft.cards.matching[ability.subject]:
        draft.target = change(draft.cards, draft.target, ability.amount)


class Circumstances(NamedTuple):
    """This holds all that traits and auras need to know of a table.

    Tables that agree in it have the same targets.
    """

    factors: tuple[int, ...]
    """These are the factors of the set's `table_counts`."""
    auras: Pile


def circumstances(position: Game | View) -> Circumstances:
    moment = AbilityMoment.of(position)
    factors = [count.factor(moment.counted(count)) for count in position.cards.table_counts]
    return Circumstances(tuple(factors), in_force(position, "aura"))


def on_terms(cards: CardSet, table: Circumstances, target: Target) -> Target:
    draft, moment = Draft(cards, target, list(cards.power)), AbilityMoment(cards, aim=target)
    for change, source, held in _holding(cards, table):
        ability = held
        if held.counts:
            ability = _settled(held, Scope.TARGET, lambda count: count.factor(moment.counted(count)))
        if ability.amount:
            change(draft, source, ability)
    shifting = frozenset[int]().union(*[shifted for shifted, _ in draft.shifts])
    powers = tuple([power if power > 0 else 1 for power in draft.power])
    terms = Terms(powers, shifting, tuple(draft.shifts), draft.surcharges, draft.bars)
    return draft.target._replace(terms=_shared(terms))


@lru_cache(maxsize=512)
def _shared(terms: Terms) -> Terms:
    """Most targets have the same terms, and thousands of targets are kept."""
    return terms


@lru_cache(maxsize=256)
def _holding(cards: CardSet, table: Circumstances) -> list[tuple[Change, int, Ability]]:
    settle = partial(
        _settled,
        known=Scope.TABLE,
        factor=dict(zip(cards.table_counts, table.factors, strict=True)).__getitem__,
    )
    sources = [
        *cards.abilities["traits"].items(),
        *(
            (card, tuple([ability.times(copies) for ability in cards.abilities["aura"][card]]))
            for card, copies in Counter(table.auras).items()
        ),
    ]
    return [
        (_CHANGES[ability.trigger, ability.word], source, ability)
        for source, abilities in sources
        for ability in map(settle, abilities)
        if ability.amount and (ability.trigger, ability.word) in _CHANGES
    ]


def _settled(ability: Ability, known: Scope, factor: Callable[[Count], int]) -> Ability:
    """Return the ability with the counts that are known multiplied into its amount."""
    amount, left = ability.amount, []
    for count in ability.counts:
        if count.scope <= known:
            amount *= factor(count)
        else:
            left.append(count)
    if len(left) == len(ability.counts):
        return ability
    return ability._replace(amount=int(ability.bounded(amount)), counts=tuple(left))
