"""What a queue, a game night and a league have in common. Each is one stored, frozen document.

A new kind is a subclass of `Activity`, which `Activities` stores, and a `Steward`, which acts for it.
"""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar, Self

from bot.tables.model import Frozen


class Activity(Frozen):
    kind: ClassVar[str]
    """Stored beside the document, so it never changes."""

    id: int
    guild_id: int
    revision: int = 0
    """Rises with every commit."""
    is_open: bool = True
    """A closed activity can be read, and is never due."""

    @property
    @abstractmethod
    def named(self) -> Collection[int]:
        """Everyone whose id is stored here, which erasing must be able to find."""

    @abstractmethod
    def without(self, user: int) -> Self:
        """With that person erased, so that `named` no longer holds them."""

    @property
    def due(self) -> float | None:
        """When its steward next has work, on the wall clock. After an outage, that work comes late."""
        return None

    @property
    def awaited(self) -> Collection[int]:
        """Tables that have been opened. For as long as one of them is closed or gone, the activity is due."""
        return ()

    def closed(self) -> Self:
        """Once the bot has left the server."""
        return self.but(is_open=False)

    def without_channel(self, _channel_id: int, /) -> Self:
        """Once a channel of its server is gone."""
        return self
