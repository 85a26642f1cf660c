"""This module defines what makes a card set a challenge: a set-up, a goal and a turn limit.

Its twists are changes to the cards.

As part of the set, it is pinned wherever the set is: in saved games, records and each day's deal.
"""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from engine.cards.data import Data

Ids = Annotated[tuple[str, ...], Field(max_length=20)]
Turns = Annotated[int, Field(ge=1, le=99)]


class Aim(StrEnum):
    GHOSTS = "ghosts"
    KINGS = "kings"
    HUNT = "hunt"  # Exorcise the card `of`.
    STACKS = "stacks"  # Exorcise ghosts of so many different stacks.
    SWEEP = "sweep"  # Make so many exorcisms in one turn.
    POINTS = "points"
    MERIT = "merit"
    COLLECT = "collect"  # Own cards with the tag `of`.
    SCHOOLS = "schools"
    BANISH = "banish"
    LAMPS = "lamps"  # Keep so many lamps lit, in a siege.
    TURNS = "turns"  # Take at most so many turns. Every other aim asks for at least so many.


class Goal(Data):
    aim: Aim
    count: int = Field(default=1, ge=1, le=999)
    of: str = ""

    @property
    def can_only_be_lost(self) -> bool:
        """Tell whether it holds from the start, so that there is no progress towards it."""
        return self.aim in (Aim.TURNS, Aim.LAMPS)


class SetUp(Data):
    """Cards are named by id. Each is taken out of the public deck, while that has a copy."""

    owned: Ids = ()
    """These are shuffled into the starter deck."""
    market: Annotated[Ids, Field(max_length=5)] = ()
    ghosts: Ids = ()
    """These are laid on their stacks in this order."""
    heroes: Annotated[Ids, Field(max_length=3)] = ()


class Challenge(Data):
    goal: Goal
    turns: Turns
    set_up: SetUp = SetUp()
    stars: Annotated[tuple[Goal, ...], Field(max_length=2)] = ()
    """The goal earns the first star, and each of these another if it is met with the goal."""
    twist: str = ""
    """This only names what was done to the cards."""
    par: int = Field(default=0, ge=0, le=99)
    variants: Ids = ()
    """The challenge is played with these variants."""
