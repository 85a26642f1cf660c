"""What was decided about a game or a seat by someone other than the player concerned."""

from enum import StrEnum

from bot.table.model.frozen import Frozen
from bot.table.model.people import Exit


class RulingKind(StrEnum):
    SKIPPED = "skipped"
    REPLACED = "replaced"
    NO_SHOW = "no-show"
    WITHDREW = "withdrew"  # The player left the league.
    REMOVED = "removed"  # An organiser took the player out of the league.
    DEADLINE = "deadline"
    ROUND_CLOSED = "round-closed"  # An organiser ended the round before its deadline.
    STOPPED = "stopped"


class Authority(StrEnum):
    """The capacity in which a ruling was made."""

    BOT = "bot"
    PLAYER = "player"
    MODERATOR = "moderator"
    ORGANISER = "organiser"


class Ruling(Frozen):
    kind: RulingKind
    turn: int
    seat: int | None = None
    """This is None for a ruling on the whole game."""
    authority: Authority = Authority.BOT
    user: int | None = None
    """The person who made it, until they erase their data."""
    name: str = ""
    at: float | None = None
    """The time on the game clock, which the commit fills in."""


class History(Frozen):
    """What has happened to a game's people, apart from their moves."""

    exits: tuple[Exit, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    skipped_turn: int = 0
    """The number of the last turn that was skipped."""
    foreign_turns: tuple[int, ...] = ()
    """The turns of people's seats that a stand-in, a skip or an earlier owner played."""
    late: int | None = None
    """The seat that took the most time, if the AI finished the game at a deadline."""
    stopped_by: int | None = None
    stop_agreed: bool = False
    erased_marks: tuple[str, ...] = ()
    """While the game runs, this holds a keyed hash for each of its people who erased their data."""
