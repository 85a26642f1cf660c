"""Time at the table."""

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
    """While it lasts, no AI moves and nobody's time runs."""

    kind: RestKind
    until: float


class Suspension(Frozen):
    """The bot was removed from the table's server. Moves stay legal, but nobody's time runs."""

    channel_id: int | None
    """The channel to go back to when the bot is invited again."""


class Wait(Frozen):
    since: float
    nudges: int


class Clock(Frozen):
    """A table's times. They are on the game clock, which stands still while the bot is down."""

    waiting_since: float = 0
    called_at: float | None = None
    """When the board that calls the player fell due. The time that it takes to arrive is given back."""
    nudges: int = 0
    waits: dict[int, Wait] = Field(default_factory=dict)
    """The wait as it stood when there were so many moves to undo."""
    kept_waiting: dict[int, float] = Field(default_factory=dict)
    """The seconds that each seat's person has taken. Read it with `timeouts.time_taken`."""
    counted_until: float | None = None
    """The moment up to which those seconds are counted."""
    turn_used: float = 0
    """The seconds of this turn on the turn clock, up to that moment."""
    wall_offset: float | None = None
    """The wall clock less the game clock. It is kept only while a message shows a time."""
    rest: Rest | None = None
    suspension: Suspension | None = None
    pauses: int = 0
    waited_for: tuple[int, ...] = ()
    """This lists a seat for each time that the table has finished waiting for its person's return."""

    @property
    def last_counted(self) -> float:
        return self.waiting_since if self.counted_until is None else self.counted_until

    def restarts_after(self, earlier: "Clock") -> bool:
        """Whether a wait for someone's return ended since then, or a suspension began or ended."""
        return (self.waited_for, self.suspension) != (earlier.waited_for, earlier.suspension)
