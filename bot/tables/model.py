"""What is stored about a table. Every change makes a new `Table`; none is altered in place."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

import engine
from bot.tables.language import Language
from engine import Action, CardSet, Event, Game, SavedGame, View
from engine.ai import Level
from engine.cards import shipped_as
from engine.piles import replaced
from engine.records import Summary
from engine.saving import BY_NAME
from engine.state import MAX_PLAYERS
from engine.variants.siege import DIFFICULTIES, siege_variant

MINUTE, HOUR, DAY = 60, 3600, 86400


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"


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


class ThreadState(StrEnum):
    """Of the thread that a table asked for. The last four say why it has none."""

    WANTED = "wanted"
    MADE = "made"
    NO_PERMISSION = "no-permission"
    NO_PARENT = "no-parent"
    TOO_MANY = "too-many"
    REFUSED = "refused"


class Verdict(StrEnum):
    """Whether a finished game counts, and if not, why."""

    RATED = "rated"
    FEW_PEOPLE = "few-people"
    HINTS = "hints"
    OTHER_CARDS = "other-cards"
    CHOSEN_ORDER = "chosen-order"
    NOT_PLAYED = "not-played"  # Fewer than two of its people made a move.
    RANKED = "ranked"  # A daily deal, finished on its day.
    LATE = "late"
    TOGETHER = "together"


def _pinned_cards(info: ValidationInfo) -> CardSet:
    assert isinstance(info.context, CardSet), "a stored table is read with its card set as the context"
    return info.context


def _read_cards(value: object, info: ValidationInfo) -> CardSet:
    return value if isinstance(value, CardSet) else _pinned_cards(info)


def _read_game(value: object, info: ValidationInfo) -> Game:
    if isinstance(value, Game):
        return value
    return engine.load(SavedGame.model_validate(value), _pinned_cards(info))


StoredCards = Annotated[CardSet, PlainValidator(_read_cards), PlainSerializer(lambda cards: cards.digest)]
StoredGame = Annotated[Game, PlainValidator(_read_game), PlainSerializer(engine.save)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Person(NamedTuple):
    """Whoever asks for a change."""

    id: int
    name: str
    moderator: bool = False
    organiser: bool = False
    """Whether they have Manage Server."""


class Seat(Frozen):
    user: int | None = None
    """Whose seat it is. They keep it while an AI stands in."""
    name: str = ""
    ai: Level | None = None
    """Set while an AI plays the seat."""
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

    @property
    def began_with_person(self) -> bool:
        return self.starter is not None or self.starter_erased

    @property
    def player(self) -> int | None:
        """The person who plays the seat now."""
        return self.user if self.ai is None else None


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


class Request(Frozen):
    """Something that the table is asked."""

    number: int = 0
    """Its buttons carry this, so that an answer is to the request that they showed."""
    agreed: tuple[int, ...] = Field((), validation_alias=AliasChoices("agreed", "allowed_by"))


class Claim(Request):
    """Someone's request for a seat that an AI plays. Users agree to it."""

    user: int
    name: str
    seat: int


class Vote(Request):
    """To stop or to pause. Seats agree to it, the asker's first."""

    turn: int


class RestKind(StrEnum):
    PAUSE = "pause"
    AWAY = "away"
    RETURN = "return"  # The AI's next move would forfeit the game for someone who was just replaced.


class Rest(Frozen):
    """While it lasts, no AI moves and nobody's time runs."""

    kind: RestKind
    until: float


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


class HostCall(Frozen):
    """Someone's Start in a lobby that is not theirs."""

    user: int
    since: float = 0


class Answer(StrEnum):
    AWAITED = "awaited"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class Invitation(Frozen):
    """Kept after its answer, to say why it is dead and to let a guest who left come back."""

    user: int
    name: str
    until: float = 0
    answer: Answer = Answer.AWAITED


class Call(Frozen):
    """Those whom one message of a lobby notifies, beyond its usual news."""

    users: tuple[int, ...]
    removed: bool = False
    board: int = 0


class LobbyNews(StrEnum):
    NEW_TERMS = "new-terms"
    NEW_HOST = "new-host"


class Fixture(Frozen):
    """A game's part in a league."""

    league: int
    players: tuple[int, ...]
    """By seat, their numbers there."""
    deadline: float = 0
    """The round's, on the wall clock."""
    late: int | None = None
    """The seat that took the most time, if the AI finished the game at the deadline."""


class Wait(Frozen):
    since: float
    nudges: int


class Checkpoint(Frozen):
    game: StoredGame
    log_length: int


class Play(Frozen):
    """The table's secrets."""

    game: StoredGame
    ai_seed: int
    actions: Annotated[tuple[Action, ...], BY_NAME] = ()
    undo: tuple[Checkpoint, ...] = ()


class Outcome(Frozen):
    at: float
    """On the wall clock."""
    verdict: Verdict
    summary: Annotated[Summary | None, BY_NAME]
    """None if the seed and the actions do not lead to the final position."""


class Table(Frozen):
    format: Literal[1] = 1
    id: int
    mode: Mode = Mode.CHANNEL
    status: Status = Status.LOBBY
    guild_id: int | None
    channel_id: int | None
    """None for a private game, and for one that lost its channel or has no thread: those have no board."""
    channel_name: str = ""
    parent_id: int | None = None
    """The channel or forum that its thread is in, or is to be made in."""
    thread: ThreadState | None = None
    can_call: bool = False
    """Whether its server had a role to ping when it opened."""
    host: int | None
    arranged: bool = False
    """Whether the bot seated its people, so that its host is one by chance."""
    seats: tuple[Seat, ...]
    options: Options = Options()
    cards: StoredCards
    standard: bool = Field(default_factory=lambda data: shipped_as(data["cards"]) is not None)
    """Whether they were a shipped set when they were chosen; a later release may have other versions."""
    play: Play | None = None
    log: Annotated[tuple[Event, ...], BY_NAME] = ()
    """The last two rounds; the actions replay the rest."""

    revision: int = 1
    """Rises with every change."""
    step: int = 0
    """The state number that buttons carry. It rises with every move, undo included."""
    board_number: int = 0
    """Rises when the board is due as a new message."""
    ping: bool = False
    """Whether that message notifies those whom it concerns."""
    waiting_since: float = 0
    """On the game clock, which stands still while the bot is down."""
    nudges: int = 0
    skipped_turn: int = 0
    waits: dict[int, Wait] = Field(default_factory=dict)
    """The wait as it was with so many moves to undo."""
    kept_waiting: dict[int, float] = Field(default_factory=dict)
    """The seconds that each seat's person has taken. Read it with `timeouts.time_taken`."""
    counted_until: float | None = None
    """The moment up to which those are counted."""
    turn_used: float = 0
    """The seconds of this turn on the turn clock, up to that moment."""
    wall_offset: float | None = None
    """The wall clock less the game clock, while a message shows a time."""
    rest: Rest | None = None
    pauses: int = 0
    waited_for: tuple[int, ...] = ()
    """The seats for whose return the table has rested."""
    erased_marks: tuple[str, ...] = ()
    """While the game runs, a keyed hash for each of its people who erased their data."""
    claim: Claim | None = None
    stop_vote: Vote | None = None
    pause_vote: Vote | None = None
    stopped_by: int | None = None
    stop_agreed: bool = False
    exits: tuple[Exit, ...] = ()
    host_call: HostCall | None = None
    lobby_news: LobbyNews | None = None
    invitations: tuple[Invitation, ...] = ()
    call: Call | None = None
    barred: tuple[int, ...] = ()
    """Those who were removed from the lobby."""
    lesson: int = 0
    """How far a tutorial has come."""
    tries: int = 0
    """How often that lesson was set up again."""
    chapter: str = ""
    """Of the campaign."""
    day: date | None = None
    """Of a daily deal."""
    streak: int = 0
    """The days in a row, up to the day before, on which its player reached the goal."""
    shared_in: tuple[int, ...] = ()
    """The latest channels in which its result was shared."""
    foreign_turns: tuple[int, ...] = ()
    """Turns of people's seats that a stand-in, a skip or an earlier owner played."""
    outcome: Outcome | None = None
    fixture: Fixture | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        """So that a damaged document is set aside when it is read, and does not fail at every tap."""
        if self.play is None:
            if self.status in (Status.PLAYING, Status.FINISHED):
                raise ValueError("the game is missing")
        elif len(self.seats) != self.game.seat_count:
            raise ValueError("the seats and the game disagree")
        return self

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def awaits_thread(self) -> bool:
        return self.is_open and self.thread is ThreadState.WANTED

    @property
    def is_full(self) -> bool:
        return self.free_seats <= 0

    @property
    def free_seats(self) -> int:
        return MAX_PLAYERS - len(self.seats) - len(self.invited)

    @property
    def invited(self) -> list[Invitation]:
        """Those for whom a seat is held."""
        return [each for each in self.invitations if each.answer is Answer.AWAITED]

    @property
    def called(self) -> tuple[int, ...]:
        return self.call.users if self.call is not None and self.call.board == self.board_number else ()

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def named(self) -> set[int]:
        """Everyone whose id is stored here, which erasing must be able to find."""
        users = {
            self.stopped_by,
            *self.barred,
            *(each.user for each in self.invitations),
            *(self.call.users if self.call else ()),
            *(u for seat in self.seats for u in (seat.user, seat.starter)),
        }
        if self.claim is not None:
            users |= {self.claim.user, *self.claim.agreed}
        if self.host_call is not None:
            users.add(self.host_call.user)
        return {user for user in users if user is not None}

    @property
    def game(self) -> Game:
        assert self.play is not None, "only a table that was dealt has a game"
        return self.play.game

    @property
    def active_seat(self) -> Seat:
        return self.seats[self.game.active]

    @property
    def ai_to_move(self) -> bool:
        """With nobody left at the table, the AI waits for someone to return."""
        moving = self.status is Status.PLAYING and self.rest is None
        return moving and self.active_seat.ai is not None and bool(self.players)

    @property
    def is_paused(self) -> bool:
        return self.rest is not None and self.rest.kind is RestKind.PAUSE

    @property
    def has_clock(self) -> bool:
        """It is off while only one person plays, since nobody is kept waiting, unless a league is."""
        waiting = len(self.players) + (self.fixture is not None) > 1
        return self.options.turn_clock and self.status is Status.PLAYING and waiting

    @property
    def overdue(self) -> bool:
        """Whether the others may skip or replace the active player. A turn clock does that for them."""
        return self.nudges > 0 and self.rest is None and not self.has_clock

    @property
    def last_counted(self) -> float:
        return self.waiting_since if self.counted_until is None else self.counted_until

    def with_seat(self, place: int, **changes: object) -> Self:
        return self.but(seats=replaced(self.seats, place, self.seats[place].but(**changes)))

    def waits_for(self, user: int) -> bool:
        return self.status is Status.PLAYING and self.active_seat.player == user

    def closed(self, status: Status) -> Self:
        unasked = self.but(
            claim=None, stop_vote=None, pause_vote=None, host_call=None, invitations=(), call=None
        )
        return unasked.but(status=status, barred=(), rest=None, erased_marks=())

    def seat_of(self, user: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.user == user), None)

    def seat_played_by(self, user: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.player == user), None)

    def seen_from(self, seat: int | None) -> "Scene":
        can_undo = self.play is not None and bool(self.play.undo)
        return Scene(self.but(play=None), engine.view(self.game, seat), can_undo)


class Scene(NamedTuple):
    """All that a screen is given: a table without its secrets, and one seat's view of the game."""

    table: Table
    view: View
    can_undo: bool

    @property
    def my_turn(self) -> bool:
        return self.table.status is Status.PLAYING and self.view.seat == self.view.active
