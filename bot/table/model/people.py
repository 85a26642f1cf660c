"""Who asks, who sits, and who has gone."""

from typing import NamedTuple, Self

from bot.table.model.frozen import Frozen
from engine.ai import Level, Rival
from engine.ai.rivals import level_of


class Person(NamedTuple):
    """Whoever asks for a change."""

    id: int
    name: str
    moderator: bool = False
    organiser: bool = False
    """Whether they have Manage Server."""
    in_league: bool = False
    """Whether they have entered the league that the table belongs to."""


class Seat(Frozen):
    user: int | None = None
    """Whose seat it is. They keep it while an AI stands in."""
    name: str = ""
    ai: Level | None = None
    """Set while an AI plays the seat."""
    rival: Rival | None = None
    """This is set if that AI is one of the named rivals. `ai` is then the highest level that it plays at."""
    arrival: int | None = None
    """Its rank by arrival, once the turn order was changed. AIs of one level are numbered by it."""
    starter: int | None = None
    """Who sat here when the game began."""
    starter_name: str = ""
    """Kept once someone else has the seat."""
    starter_erased: bool = False
    yet_to_move: bool = False
    """Whether the starter has made no move so far."""
    stood_in: tuple[int, ...] = ()
    """The turns that an AI played for the starter of a rated game, until they forfeited."""
    resigned: bool = False
    missed_turn: bool = False
    """Whether the clock ended its person's last turn."""
    away_until: float | None = None
    away_spent: float = 0
    paused_until: float | None = None
    """The agreed end of a pause that another player cut short. The seat's person has until then."""

    def with_ai(self, player: Level | Rival) -> Self:
        return self.but(ai=level_of(player), rival=player if isinstance(player, Rival) else None)

    @property
    def ai_player(self) -> Level | Rival | None:
        """The name by which the engine knows the AI that plays the seat now."""
        return self.rival or self.ai

    @property
    def began_with_person(self) -> bool:
        return self.starter is not None or self.starter_erased

    @property
    def player(self) -> int | None:
        """The person who plays the seat now."""
        return self.user if self.ai is None else None


class Exit(Frozen):
    """A starter's going from their seat."""

    seat: int
    turn: int
    final: bool
    """Whether they have forfeited. Otherwise it is struck out when they return."""
    ousted: bool = False
    """Whether others gave the seat to an AI, unasked."""
    since: float | None = None
    """When they did."""
    excused: bool = False
    """Whether the game ended before their time to return did, so that they are placed by their score."""
