"""A variant keeps two things in a game: the rules that it turns on, and any state of its own."""

from collections.abc import Hashable
from typing import Final, NamedTuple, Protocol

from engine.cards import Pile


class Switches(NamedTuple):
    """A variant turns these rules on as it sets up. The printed game has none of them."""

    together: bool = False
    """The table wins or loses as one."""
    open_hands: bool = False
    """Everyone sees every hand."""
    endless: bool = False
    """No round is the last (rules 22 and 26), so the variant must end the game itself."""
    passing: int = 0
    """This tells how many unspent cards a player may give to the next one as the turn ends."""


PRINTED: Final = Switches()


class VariantState(Hashable, Protocol):
    """A variant keeps its state in a named tuple, of which the rest of the engine knows only this."""

    @property
    def set_aside(self) -> Pile:
        """These cards of the public deck are in the variant's keeping."""

    def as_seen(self) -> "VariantState":
        """Return what a view may show of it."""

    def measure(self, aim: str) -> int:
        """Return how far a challenge has come towards an aim that only this variant knows."""
