"""What a player can do."""

from collections.abc import Iterable
from enum import StrEnum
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


def choose(picks: Iterable[int]) -> Action:
    return Action(CHOOSE, 0, (), tuple(sorted(picks)))
