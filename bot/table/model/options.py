"""The options are the terms on which a game is played."""

from enum import StrEnum

from bot.table.language import Language
from bot.table.model.frozen import Frozen
from engine.ai import Level


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Drawn(Frozen):
    """This says how a table's cards were drawn from a pool."""

    pool: str
    """This is the pool's digest."""
    chosen: tuple[str, ...] = ()
    """The host chose these schools, and chance added the rest."""


class Options(Frozen):
    language: Language = Language.ENGLISH
    pace: Pace = Pace.LIVE
    level: Level = Level.NORMAL
    hints: bool = False
    seat_bonus: bool = False
    chosen_order: bool = False
    """If this is set, the lobby's order of seats is the turn order. Otherwise the order is random."""
    turn_clock: bool = False
    """If this is set, a turn that runs out of time is skipped without anyone having to ask."""
    invited_only: bool = False
    draw: Drawn | None = None
    """This is None unless the cards were drawn from a pool."""
