"""The terms that an organiser chooses for a league."""

from enum import StrEnum

from bot.table.model import Frozen, Pace

ROUND_HOURS = (1, 2, 24, 72, 168, 336)
TABLE_SIZES = (2, 3, 4, 5)
MOST_SWISS_ROUNDS = 12


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


MOST_PLAYERS = {Format.SWISS: 200, Format.ROUND_ROBIN: 25}


class Terms(Frozen):
    format: Format = Format.SWISS
    size: int = 2
    """The number of seats at the largest table."""
    hours: int = 168
    """The time from a round's opening to its deadline."""
    rounds: int = 0
    """The length of a Swiss league. With 0 it has as many rounds as single out a winner."""

    @property
    def pace(self) -> Pace:
        return Pace.LIVE if self.hours < 24 else Pace.SLOW
