"""The altar is the state that a siege keeps in its game."""

from typing import NamedTuple

from engine.cards import Pile
from engine.cards.challenge import Aim
from engine.state import Game
from engine.views import View


class Altar(NamedTuple):
    lamps: int
    most_lamps: int
    king: int
    """This is the stack whose king acts after this turn."""
    horde: Pile
    """These ghosts are still to be called, the next one first."""

    @property
    def set_aside(self) -> Pile:
        return self.horde

    def as_seen(self) -> "Altar":
        """The board shows only the next ghost."""
        return self._replace(horde=(*self.horde[:1], *sorted(self.horde[1:])))

    def measure(self, aim: str) -> int:
        return self.lamps if aim == Aim.LAMPS else 0


def altar_in(position: Game | View) -> Altar | None:
    """Return None if the game is no siege."""
    return position.variant_state if isinstance(position.variant_state, Altar) else None


def altar_of(position: Game | View) -> Altar:
    if (altar := altar_in(position)) is None:
        raise ValueError("the game is no siege")
    return altar
