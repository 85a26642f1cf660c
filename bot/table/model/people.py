"""These models describe who asks for a change, who has a seat, and who has left one."""

from typing import NamedTuple, Self

from bot.table.model.frozen import Frozen
from engine.ai import Level, Rival
from engine.ai.rivals import level_of


class Person(NamedTuple):
    """A person is the Discord user who asks for a change."""

    id: int
    name: str
    moderator: bool = False
    organiser: bool = False
    """An organiser has the Manage Server permission."""
    in_league: bool = False
    """This is true if they have entered the league that the table belongs to."""


class Seat(Frozen):
    user: int | None = None
    """The seat belongs to this user, who keeps it while an AI stands in."""
    name: str = ""
    ai: Level | None = None
    """This is set while an AI plays the seat."""
    rival: Rival | None = None
    """This is set if that AI is one of the named rivals. `ai` is then the highest level that it plays at."""
    arrival: int | None = None
    """Once the turn order is changed, this keeps the order of arrival, by which AIs are numbered."""
    starter: int | None = None
    """This user sat here when the game began."""
    starter_name: str = ""
    """The starter's name is kept here once someone else has the seat."""
    starter_erased: bool = False
    yet_to_move: bool = False
    """This is true until the starter makes their first move."""
    stood_in: tuple[int, ...] = ()
    """An AI played these turns for the starter of a rated game, until they forfeited."""
    resigned: bool = False
    missed_turn: bool = False
    """This is true if the turn clock ended this person's last turn."""
    away_until: float | None = None
    away_spent: float = 0
    paused_until: float | None = None
    """If another player cut a pause short, this person still has until its agreed end."""
    discoveries: tuple[int, ...] = ()
    """Once the game has closed, these are the cards that its person had never exorcised before."""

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
        """Return the user who plays the seat now, or None if an AI does."""
        return self.user if self.ai is None else None


class Exit(Frozen):
    """An exit records that the person who began the game in a seat has left it."""

    seat: int
    turn: int
    final: bool
    """A final exit is a forfeit. Any other exit is removed when the person returns."""
    ousted: bool = False
    """This is true if others gave the seat to an AI without its owner asking."""
    since: float | None = None
    """The seat was given to the AI at this time on the game clock."""
    excused: bool = False
    """If the game ended before their time to return did, they are excused, and placed by their score."""
