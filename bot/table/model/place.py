"""These models describe where a game is played, and the public message that shows it there."""

from enum import StrEnum

from bot.table.model.frozen import Frozen


class ThreadState(StrEnum):
    """This tells what became of the thread that a table asked for. The last four say why it has none."""

    WANTED = "wanted"
    MADE = "made"
    NO_PERMISSION = "no-permission"
    NO_PARENT = "no-parent"
    TOO_MANY = "too-many"
    REFUSED = "refused"


class PlaceKind(StrEnum):
    CHANNEL = "channel"  # The game has a board, and others may watch it and take a seat.
    DM = "dm"  # One person plays it in one lasting DM, whatever their setting for DMs.
    PANEL = "panel"  # One person plays it in a private panel, wherever they ask for that.


class Place(Frozen):
    kind: PlaceKind = PlaceKind.CHANNEL
    guild_id: int | None = None
    channel_id: int | None = None
    """This is None if there is no board: the game is private, lost its channel or has no thread."""
    channel_name: str = ""
    parent_id: int | None = None
    """The table's thread is in this channel or forum, or is to be made there."""
    thread: ThreadState | None = None

    @property
    def is_shared(self) -> bool:
        return self.kind is PlaceKind.CHANNEL

    @property
    def is_dm(self) -> bool:
        return self.kind is PlaceKind.DM


class Board(Frozen):
    """This tells when the table's public message must be posted anew, and whether that notifies anyone."""

    number: int = 0
    """This rises whenever the board is due as a new message."""
    ping: bool = False
    """If this is set, the new message notifies those whom it concerns."""
    last_ping: int = 0
    """This is the number of the last board that was meant to notify someone."""
