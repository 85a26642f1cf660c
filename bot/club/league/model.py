"""What is stored about a league. A player is known by their entry's number, which outlasts an erasure."""

from collections.abc import Collection
from enum import StrEnum
from typing import ClassVar, Self

from bot.club.activity import Activity
from bot.club.league.pairing.meetings import Group, Seating
from bot.tables.language import Language
from bot.tables.model import Frozen, Pace
from bot.tables.threads import table_id_for
from engine.piles import replaced

FORFEIT = 0
"""In place of a place: last, with no points."""

ROUND_HOURS = (1, 2, 24, 72, 168, 336)
TABLE_SIZES = (2, 3, 4, 5)
MOST_SWISS_ROUNDS = 12


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


MOST_PLAYERS = {Format.SWISS: 200, Format.ROUND_ROBIN: 25}


class Stage(StrEnum):
    DRAFT = "draft"
    SIGN_UP = "sign-up"
    RUNNING = "running"
    OVER = "over"


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    NO_PAIRING = "no-pairing"
    BY_ORGANISER = "by-organiser"


class Decided(StrEnum):
    """How a match came by its result."""

    PLAYED = "played"
    BYE = "bye"
    FORFEIT = "forfeit"
    DEADLINE = "deadline"
    STOPPED = "stopped"
    LOST = "lost"  # The game's data is gone or damaged.
    CORRECTED = "corrected"


class Terms(Frozen):
    format: Format = Format.SWISS
    size: int = 2
    """Of the largest table."""
    hours: int = 168
    """From a round's opening to its deadline."""
    rounds: int = 0
    """Of a Swiss league. With none, as many as single out a winner."""

    @property
    def pace(self) -> Pace:
        return Pace.LIVE if self.hours < 24 else Pace.SLOW


class Entrant(Frozen):
    user: int | None
    name: str
    withdrawn: bool = False


class Result(Frozen):
    how: Decided
    places: tuple[int, ...]
    """In the order of the match's players. Several may share one."""
    scores: tuple[int, ...] = ()
    """Empty if no game was played."""


class Match(Frozen):
    players: Group
    opened: bool = False
    """Whether its table exists."""
    result: Result | None = None
    corrections: int = 0


class Round(Frozen):
    matches: tuple[Match, ...]
    opened_at: float = 0
    """Part of its tables' ids, so that a round paired again after a restore has no old buttons."""
    announced: bool = False
    """Whether the league's message was posted anew for it."""
    closes_at: float
    """The deadline, on the wall clock."""
    closes_on_game_clock: float
    """By which the deadline is put off after an outage."""
    deadline_on_tables: float = 0

    @property
    def undecided(self) -> dict[int, Match]:
        return {at: match for at, match in enumerate(self.matches) if match.result is None}

    @property
    def forfeiters(self) -> list[int]:
        placed = (zip(m.players, m.result.places, strict=True) for m in self.matches if m.result)
        return [player for places in placed for player, place in places if place == FORFEIT]

    def match_of(self, player: int) -> int | None:
        return next((at for at, match in enumerate(self.matches) if player in match.players), None)


class League(Activity):
    kind: ClassVar[str] = "league"

    name: str
    created_at: float
    channel_id: int | None
    """Where its news is posted; None once that is gone."""
    parent_id: int
    """Where its tables' threads are made, unless the server names another place."""
    posts: int = 0
    """Rises when its message is due anew."""
    language: Language
    cards: str
    """The digest of its pinned set."""
    cards_name: str = ""
    """Empty for the standard set."""
    terms: Terms = Terms()
    stage: Stage = Stage.DRAFT
    entrants: tuple[Entrant, ...] = ()
    seed: int = 0
    """Drawn at the start. It decides the first pairing, and all else that is left to chance."""
    length: int = 0
    """In rounds. Not known until a round robin is planned."""
    plan: tuple[Seating, ...] = ()
    """Of a round robin."""
    rounds: tuple[Round, ...] = ()
    ending: Ending | None = None
    """Set while the league still runs, if an organiser has ended it and its games are being stopped."""

    @property
    def named(self) -> Collection[int]:
        return [entrant.user for entrant in self.entrants if entrant.user is not None]

    def without(self, user: int) -> Self:
        if (player := self.player(user)) is None:
            return self
        if self.stage is Stage.SIGN_UP:
            return self.but(entrants=self.entrants[:player] + self.entrants[player + 1 :])
        return self.but(entrants=replaced(self.entrants, player, Entrant(user=None, name="", withdrawn=True)))

    def without_channel(self, channel_id: int, /) -> Self:
        return self.but(channel_id=None) if channel_id == self.channel_id else self

    @property
    def due(self) -> float | None:
        """A round that is yet to be announced waits for its threads, of which no commit here tells."""
        if not self.undecided:
            return None
        return self.rounds[-1].closes_at if self.rounds[-1].announced else self.rounds[-1].opened_at

    @property
    def awaited(self) -> Collection[int]:
        return [self.table_id(at) for at, match in self.undecided.items() if match.opened]

    @property
    def undecided(self) -> dict[int, Match]:
        """The latest round's matches that have no result, by their place in it."""
        return self.rounds[-1].undecided if self.rounds else {}

    @property
    def remaining(self) -> list[int]:
        return [player for player, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    def player(self, user: int) -> int | None:
        return next((player for player, entrant in enumerate(self.entrants) if entrant.user == user), None)

    def opponents_of(self, user: int) -> list[int]:
        """In a game that has no result yet."""
        own = self.player(user)
        playing = [match.players for match in self.undecided.values() if own in match.players]
        return [other for players in playing for other in players if other != own and own in self.remaining]

    def table_id(self, match: int, round_number: int | None = None) -> int:
        """By default in the latest round."""
        number = round_number or len(self.rounds)
        return table_id_for(self.kind, self.id, number, self.rounds[number - 1].opened_at, match)
