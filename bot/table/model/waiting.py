"""Time at the table."""

from enum import StrEnum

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
