"""Time at the table."""

from enum import StrEnum

from bot.tables.model.frozen import Frozen

MINUTE, HOUR, DAY = 60, 3600, 86400


class RestKind(StrEnum):
    PAUSE = "pause"
    AWAY = "away"
    RETURN = "return"  # The AI's next move would forfeit the game for someone who was just replaced.


class Rest(Frozen):
    """While it lasts, no AI moves and nobody's time runs."""

    kind: RestKind
    until: float


class Wait(Frozen):
    since: float
    nudges: int
