"""What kind of game it is, and its terms."""

from enum import StrEnum

from pydantic import (
    Field,
)

from bot.table.language import Language
from bot.table.model.frozen import Frozen
from engine import CardSet
from engine.ai import Level
from engine.variants.siege import DIFFICULTIES, siege_variant


class Mode(StrEnum):
    CHANNEL = "channel"
    TUTORIAL = "tutorial"
    DAILY = "daily"
    CAMPAIGN = "campaign"
    DIRECT = "direct"
    LEAGUE = "league"
    SIEGE = "siege"
    DIRECT_SIEGE = "direct-siege"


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
    difficulty: int | None = Field(default=None, ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])
    """Makes the game a siege. Set it with `lobby.with_options`, which keeps the table's mode in step."""

    @property
    def together(self) -> bool:
        """Whether the players are on one side."""
        return self.difficulty is not None

    def variants(self, cards: CardSet, seats: int) -> tuple[str, ...]:
        return () if self.difficulty is None else (siege_variant(cards, seats, self.difficulty),)


class Fixture(Frozen):
    """A game's part in a league."""

    league: int
    players: tuple[int, ...]
    """By seat, their numbers there."""
    deadline: float = 0
    """The round's, on the wall clock."""
    late: int | None = None
    """The seat that took the most time, if the AI finished the game at the deadline."""
