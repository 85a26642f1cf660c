"""What variants keep in a game. A view holds all of it but the horde's order."""

from typing import Final, NamedTuple

from engine.cards import Pile


class Switches(NamedTuple):
    """Rules that a variant turns on as it sets up. The printed game has none of them."""

    together: bool = False
    """The table wins or loses as one, and every hand lies open."""
    endless: bool = False
    """No round is the last (rules 22 and 26), so the variant must end the game itself."""
    passing: int = 0
    """How many unspent cards a player may give to the next one as the turn ends."""


PRINTED: Final = Switches()


class Altar(NamedTuple):
    """How a siege stands."""

    lamps: int
    most_lamps: int
    king: int
    """The stack whose king acts after this turn."""
    horde: Pile
    """The ghosts that are still to be called, the next one first."""

    def as_seen(self) -> "Altar":
        """The board shows only the next ghost."""
        return self._replace(horde=(*self.horde[:1], *sorted(self.horde[1:])))
