"""What a player can do."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Pile


class Verb(StrEnum):
    BUY = "buy"
    EXORCISE = "exorcise"
    HERO = "hero"
    CHOOSE = "choose"
    END_TURN = "end-turn"


# For inner loops: on Python 3.11, reaching a member through its class costs more than a function call.
BUY, EXORCISE, HERO, CHOOSE = Verb.BUY, Verb.EXORCISE, Verb.HERO, Verb.CHOOSE


class Action(NamedTuple):
    verb: Verb
    place: int = 0
    """The target's place in the market, among the stacks or among the heroes, from 0."""
    payment: Pile = ()
    picks: tuple[int, ...] = ()
    """For CHOOSE: places in the open question's options."""


END_TURN = Action(Verb.END_TURN)


# Finding a named tuple takes a third of the time of building it.
_action = lru_cache(maxsize=4096)(Action)


def choose(picks: Iterable[int]) -> Action:
    return _action(CHOOSE, 0, (), tuple(sorted(picks)))


class Target(NamedTuple):
    """Something to pay for, on the terms of this moment."""

    verb: Verb
    place: int
    card: int
    need: int
    """The least total power."""
    accepts: frozenset[int]
    needs_thunder: bool = False
    to_hand: bool = False
    """Whether a purchase joins the hand."""

    def paid_with(self, payment: Pile) -> Action:
        return _action(self.verb, self.place, payment)
