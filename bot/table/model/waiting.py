"""These models keep track of the time at a table."""

from enum import StrEnum

from pydantic import Field

from bot.table.model.frozen import Frozen

MINUTE, HOUR, DAY = 60, 3600, 86400


class RestKind(StrEnum):
    PAUSE = "pause"
    AWAY = "away"
    RETURN = "return"  # The AI's next move could lose the game for someone who was just replaced.
    BREAK = "break"  # Someone else ended a pause early, and the active player is not back from it yet.


class Rest(Frozen):
    """A rest is a deliberate wait. While it lasts, no AI moves and nobody's time runs."""

    kind: RestKind
    until: float


class Suspension(Frozen):
    """The bot was removed from the table's server. Moves stay legal, but nobody's time runs."""

    channel_id: int | None
    """The table goes back to this channel when the bot is invited again."""


class Wait(Frozen):
    since: float
    nudges: int


class Clock(Frozen):
    """A table's times are on the game clock, which stands still while the bot is down."""

    waiting_since: float = 0
    called_at: float | None = None
    """The board that calls the player fell due at this time. Any delay in posting it is given back."""
    nudges: int = 0
    waits: dict[int, Wait] = Field(default_factory=dict)
    """This keeps the wait as it stood at each depth of the undo stack, so that an undo gains no time."""
    kept_waiting: dict[int, float] = Field(default_factory=dict)
    """This holds the seconds that each seat's person has taken. Read it with `timeouts.time_taken`."""
    counted_until: float | None = None
    """Those seconds are counted up to this moment."""
    turn_used: float = 0
    """Up to that moment, this turn had used so many seconds of the turn clock."""
    wall_offset: float | None = None
    """This is the wall clock minus the game clock. It is kept only while a message shows a time."""
    rest: Rest | None = None
    suspension: Suspension | None = None
    pauses: int = 0
    waited_for: tuple[int, ...] = ()
    """This lists a seat for each time that the table has finished waiting for its person's return."""

    @property
    def last_counted(self) -> float:
        return self.waiting_since if self.counted_until is None else self.counted_until

    def restarts_after(self, earlier: "Clock") -> bool:
        """Say whether a wait for someone's return has ended since then, or a suspension began or ended."""
        return (self.waited_for, self.suspension) != (earlier.waited_for, earlier.suspension)
