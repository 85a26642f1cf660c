"""This module defines what a player can do, and can be asked."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

from engine.cards import Ability, Pile


class Verb(StrEnum):
    BUY = "buy"
    EXORCISE = "exorcise"
    HERO = "hero"
    CHOOSE = "choose"
    END_TURN: Final = "end-turn"


# These are for inner loops. On Python 3.11, reaching a member through its class costs more than a function
# call.
BUY: Final = Verb.BUY
EXORCISE: Final = Verb.EXORCISE
HERO: Final = Verb.HERO
CHOOSE: Final = Verb.CHOOSE


class Action(NamedTuple):
    verb: Verb
    place: int = 0
    """This is the target's place in the market, among the stacks or among the heroes, from 0."""
    payment: Pile = ()
    picks: tuple[int, ...] = ()
    """For CHOOSE, these are places in the open question's options."""


END_TURN: Final = Action(Verb.END_TURN)


def choose(picks: Iterable[int]) -> Action:
    return tuple.__new__(Action, (CHOOSE, 0, (), tuple(sorted(picks))))  # This is twice as quick as Action().


class QuestionKind(StrEnum):
    """The screens tell these kinds apart. A new effect may ask under a word of its own."""

    SWAP = "swap"  # rule 8
    TRIM = "trim"  # rule 19
    REPLENISH = "replenish"  # rule 10
    GAIN = "gain"
    RECALL = "recall"
    BANISH = "banish"
    REDRAW = "redraw"
    DISCARD = "discard"
    PASS = "pass"  # The cards go to the next player, where a variant allows it.
    SEEK = "seek"
    UPGRADE = "upgrade"  # This asks which card to give up.
    UPGRADE_TO = "upgrade-to"
    EFFECT = "effect"  # Each option is the card that asks, once for each of its choices.


class Question(NamedTuple):
    """The active player must choose from `least` to `most` of the options before anything else."""

    kind: str
    options: Pile
    least: int
    most: int
    source: int | None = None
    """This is the card whose effect asks."""
    from_hand: int = 0
    """This tells how many of the options, counted from the first, are in the hand and so are secret."""
    amount: int = 0
    """This is the amount of the effect that asks, where the answer needs it."""

    def identity(self, place: int) -> tuple[bool, int]:
        """Options that agree in this are interchangeable, as copies of a card in one pile are."""
        return place < self.from_hand, place if self.kind == QuestionKind.EFFECT else self.options[place]


class Terms(NamedTuple):
    """This holds what traits and auras make of a payment for one target.

    The abilities count only the payment.
    """

    power: tuple[int, ...]
    """This is the power of each card of the set, before the rest of the payment is known."""
    shifting: frozenset[int]
    """These are the cards whose power depends on that rest."""
    shifts: tuple[tuple[frozenset[int], Ability], ...]
    """Each shift comes with the cards whose power it changes."""
    surcharges: tuple[Ability, ...]
    """A weakness is one below zero."""
    bars: tuple[Ability, ...]

    def adds_up(self, hand: Pile) -> bool:
        """Tell whether each card is worth its `power`, whatever joins it, and only the sum matters."""
        return not (self.surcharges or self.bars) and self.shifting.isdisjoint(hand)


class Target(NamedTuple):
    """A target is something to pay for, on the terms of this moment."""

    verb: Verb
    place: int
    card: int
    need: int
    """This is the least total power."""
    accepts: frozenset[int]
    needs_thunder: bool = False
    to_hand: bool = False
    """This tells whether a purchase joins the hand."""
    distant: bool = False
    """This tells whether it lies beyond the open stack."""
    terms: Terms | None = None
    """A plain set has no terms, since a card there is worth its printed power."""

    def paid_with(self, payment: Pile) -> Action:
        return tuple.__new__(Action, (self.verb, self.place, payment, ()))
