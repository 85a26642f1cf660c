"""A ruling is a decision about a game or a seat by someone other than the player concerned."""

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
    """The authority is the capacity in which a ruling was made."""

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
    """This person made the ruling. It becomes None if they erase their data."""
    name: str = ""
    at: float | None = None
    """The commit fills in this time, which is on the game clock."""


class History(Frozen):
    """The history holds what has happened to a game's people, apart from their moves."""

    exits: tuple[Exit, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    skipped_turn: int = 0
    """This is the number of the last turn that was skipped."""
    foreign_turns: tuple[int, ...] = ()
    """A stand-in, a skip or an earlier owner played these turns of people's seats."""
    late: int | None = None
    """If the AI finished the game at a deadline, this seat had taken the most time."""
    stopped_by: int | None = None
    stop_agreed: bool = False
    erased_marks: tuple[str, ...] = ()
    """While the game runs, this holds a keyed hash for each of its people who erased their data."""
