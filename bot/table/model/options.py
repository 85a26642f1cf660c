"""The terms on which a game is played."""

from enum import StrEnum

from bot.table.language import Language
from bot.table.model.frozen import Frozen
from engine.ai import Level


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Options(Frozen):
    language: Language = Language.ENGLISH
    pace: Pace = Pace.LIVE
    level: Level = Level.NORMAL
    hints: bool = False
    seat_bonus: bool = False
    chosen_order: bool = False
    """Whether the lobby's order of seats is the turn order, in place of a random one."""
    turn_clock: bool = False
    """Whether a turn that runs out is skipped with nobody asking."""
    invited_only: bool = False
