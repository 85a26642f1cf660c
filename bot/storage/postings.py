"""Which Discord messages show a table or an activity."""

from pydantic import BaseModel

from bot.table import timeouts
from bot.table.model import Table

ENDED = -1
"""In place of a board number: the message has told of the game's end."""


class Posting(BaseModel):
    channel_id: int
    message_id: int
    number: int
    """The table's `board_number` when it was posted."""
    turn: int
    """The turn in which it was posted; 0 in the lobby."""


class Postings(BaseModel):
    board: Posting | None = None
    lobby_token: str | None = None
    """Of the interaction that the lobby answers, until its message is known. An answer has no nonce."""
    thread_asked_for: bool = False
    """Stored before the request, so that after a crash the thread is looked for before it is made again."""
    old_boards: list[tuple[Posting, int]] = []
    """Boards still to shrink, each with the turn at which the next took over."""
    dms: dict[int, Posting] = {}
    turn: int = 0
    """The turn that the messages last showed."""
    late_edits: int = 0
    """How often in that turn an edit was sent after waiting for further moves."""
    restore_mark: str = ""
    """Set by a restore, so that no post is taken for one that followed the backup."""

    def owe_call(self, table: Table) -> bool:
        """Say whether the table waits for someone whom neither a board nor a new DM has told so."""
        if not timeouts.awaits_call(table):
            return False
        messages = filter(None, (self.board, self.dms.get(table.active_seat.user or 0)))
        # Someone who was told of their turn needs no later call, unless they have lost their seat since.
        return not any(
            each.number >= table.board.last_ping
            or (each.turn == table.game.turn and table.clock.rest is None)
            for each in messages
        )


class Posted(BaseModel):
    """The message that shows one post of an activity."""

    channel_id: int
    message_id: int = 0
    """This is 0 while the message is being posted."""
    replaces: int = 0
    """The message that was lost, if this is not the first."""
    digest: str
    """A hash of what the message shows."""
    passing: bool = False
