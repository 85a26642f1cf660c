"""The table itself, and what a screen may see of it."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    Field,
    model_validator,
)

import engine
from bot.table.model.frozen import Frozen
from bot.table.model.options import Fixture, Mode, Options
from bot.table.model.people import Exit, Person, Seat
from bot.table.model.play import Outcome, Play, StoredCards
from bot.table.model.requests import Answer, Call, Claim, HostCall, Invitation, LobbyNews, Vote
from bot.table.model.rulings import Authority, Ruling, RulingKind
from bot.table.model.waiting import Rest, RestKind, Suspension, Wait
from engine import Event, Game, View
from engine.advice import Offer
from engine.cards import was_ever_shipped
from engine.piles import replaced
from engine.saving import BY_NAME
from engine.state import MAX_PLAYERS

_EARLIER_CALLS_KEPT = 8


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"


class ThreadState(StrEnum):
    """Of the thread that a table asked for. The last four say why it has none."""

    WANTED = "wanted"
    MADE = "made"
    NO_PERMISSION = "no-permission"
    NO_PARENT = "no-parent"
    TOO_MANY = "too-many"
    REFUSED = "refused"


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
    standard: bool = Field(default_factory=lambda data: was_ever_shipped(data["cards"]))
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
    last_ping: int = 0
    """The number of the last board that was to."""
    called_at: float | None = None
    """When that board fell due. The time that it takes to arrive is given back to the player."""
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
    suspension: Suspension | None = None
    pauses: int = 0
    waited_for: tuple[int, ...] = ()
    """The seat, for each time that the table has finished waiting for someone's return."""
    erased_marks: tuple[str, ...] = ()
    """While the game runs, a keyed hash for each of its people who erased their data."""
    claim: Claim | None = None
    stop_vote: Vote | None = None
    pause_vote: Vote | None = None
    stopped_by: int | None = None
    stop_agreed: bool = False
    exits: tuple[Exit, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    host_call: HostCall | None = None
    lobby_news: LobbyNews | None = None
    invitations: tuple[Invitation, ...] = ()
    call: Call | None = None
    earlier_calls: tuple[Call, ...] = ()
    """The latest few, since a call's message may be overtaken by the next."""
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
        return self.is_open and self.thread is ThreadState.WANTED and self.suspension is None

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
        return tuple(dict.fromkeys(user for call in self.calls_due for user in call.users))

    @property
    def calls(self) -> tuple[Call, ...]:
        return self.earlier_calls if self.call is None else (*self.earlier_calls, self.call)

    def with_calls(self, calls: Iterable[Call]) -> Self:
        *earlier, last = tuple(calls) or (None,)
        return self.but(call=last, earlier_calls=tuple(earlier[-_EARLIER_CALLS_KEPT:]))

    @property
    def calls_due(self) -> list[Call]:
        return [call for call in self.calls if call.board == self.board_number]

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def named(self) -> set[int]:
        """Everyone whose id is stored here, which erasing must be able to find."""
        users = {
            self.stopped_by,
            *self.barred,
            *(each.user for each in self.rulings),
            *(each.user for each in self.invitations),
            *(user for call in self.calls for user in call.users),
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
        return self.options.turn_clock and self.status is Status.PLAYING and waiting and not self.suspension

    @property
    def overdue(self) -> bool:
        """Whether the others may skip or replace the active player. A turn clock does that for them."""
        if not self.nudges or self.rest is not None or self.has_clock or self.status is not Status.PLAYING:
            return False
        return len(self.players) > 1 and self.suspension is None

    @property
    def last_counted(self) -> float:
        return self.waiting_since if self.counted_until is None else self.counted_until

    def with_seat(self, place: int, **changes: object) -> Self:
        return self.but(seats=replaced(self.seats, place, self.seats[place].but(**changes)))

    def with_ruling(
        self,
        kind: RulingKind,
        place: int | None = None,
        authority: Authority = Authority.BOT,
        by: Person | None = None,
    ) -> Self:
        """Record a ruling. One that is repeated within a turn keeps the time at which it was first made."""
        turn = 0 if self.play is None else self.game.turn
        same = [each for each in self.rulings if (each.kind, each.seat, each.turn) == (kind, place, turn)]
        ruling = Ruling(
            kind=kind, turn=turn, seat=place, authority=authority, at=same[0].at if same else None
        )
        ruling = ruling if by is None else ruling.but(user=by.id, name=by.name)
        return self.but(rulings=(*(each for each in self.rulings if each not in same), ruling))

    def ruling(self, *kinds: RulingKind, seat: int | None = None) -> Ruling | None:
        """Find the latest ruling of these kinds on that seat, or by default on the whole game."""
        return next(
            (each for each in reversed(self.rulings) if each.kind in kinds and each.seat == seat), None
        )

    def waits_for(self, user: int) -> bool:
        return self.status is Status.PLAYING and self.active_seat.player == user

    def closed(self, status: Status) -> Self:
        unasked = self.but(
            claim=None, stop_vote=None, pause_vote=None, host_call=None, invitations=()
        ).with_calls(())
        return unasked.but(status=status, barred=(), rest=None, erased_marks=())

    def following(self, board: int) -> Self:
        """For the lobby's next message after that one: it notifies for any in between, which nobody saw."""
        if self.status is not Status.LOBBY or self.last_ping <= board:
            return self
        missed = (call.but(board=self.board_number) for call in self.calls if call.board > board)
        return self.with_calls(missed).but(ping=True)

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
    offers: list[Offer] | None = None
    """These are given where they are too slow for a screen to find."""

    @property
    def my_turn(self) -> bool:
        return self.table.status is Status.PLAYING and self.view.seat == self.view.active
