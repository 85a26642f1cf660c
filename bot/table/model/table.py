"""A `Table` is a game with its people, and a `Scene` is the part of it that a screen may see."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, model_validator

import engine
from bot.table.model.frozen import Frozen, Uncopied
from bot.table.model.options import Drawn, Options
from bot.table.model.people import Person, Seat
from bot.table.model.place import Board, Place, ThreadState
from bot.table.model.play import Outcome, Play, StoredCards, Verdict, context_of
from bot.table.model.requests import (
    Answer,
    Call,
    Invitation,
    Lobby,
    Requests,
)
from bot.table.model.rulings import Authority, History, Ruling, RulingKind
from bot.table.model.waiting import Clock, RestKind
from engine import CardSet, Event, Game, View
from engine.advice import Offer
from engine.cards import was_ever_shipped
from engine.piles import replaced
from engine.saving import BY_NAME
from engine.state import MAX_PLAYERS

_CALLS_KEPT = 9


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"


class Mode(Frozen):
    """A mode is the rules that a table is played by. This base class is the game as printed.

    A feature adds a mode by listing a subclass in `Feature.modes`. The subclass's fields are stored with the
    table, and the rest of the bot asks the mode what to do, but never which mode it is.
    """

    name: ClassVar[str] = "printed"
    """A stored table names its mode by this, so it must never change."""
    title: ClassVar[str] = "where-direct"
    """This is the id of the message that names a game which is not in a channel."""
    gives_tips: ClassVar[bool] = True
    cooperative: ClassVar[bool] = False
    """In a cooperative mode the players win or lose as one side, so points decide nothing."""
    counts_in_statistics: ClassVar[bool] = True
    has_result: ClassVar[bool] = True
    """Without one, a game that ends is only stopped, so nothing can record, replay or export it."""

    competition: int | None = None
    """This is the id of the activity, such as a league, that seated the players and awaits the result."""

    @property
    def is_official(self) -> bool:
        """In a competition's game the seats are fixed, every forfeit counts, and no player may stop it."""
        return self.competition is not None

    def variants(self, cards: CardSet, seats: int) -> tuple[str, ...]:
        """Name the engine's variants that the game is dealt with."""
        return ()

    def after_move(self, before: "Table", after: "Table") -> "Table":
        """Add whatever the mode makes of a person's move."""
        return after

    def allows_hints(self, table: "Table") -> bool:
        if table.cards.challenge is not None:
            return False  # A hint plays for points, and would lead away from a goal.
        people = {seat.starter or seat.user for seat in table.seats} - {None}
        alone = len(people) + sum(seat.starter_erased for seat in table.seats) <= 1
        return alone or self.cooperative or table.options.hints

    def has_review(self, table: "Table") -> bool:
        """The review looks for lost points, which is no help towards another aim."""
        return not self.cooperative and table.cards.challenge is None

    def sealed_until(self) -> int | None:
        """Return the time from which the cards may be shown, if others have yet to play the same deal."""
        return None

    def verdict(self, now: float) -> Verdict | None:
        """Say how a game that finishes now counts. None leaves that to the rules for ratings."""
        return None


def _read_mode(value: object, info: ValidationInfo) -> Mode:
    if isinstance(value, Mode):
        return value
    if isinstance(value, dict):
        for mode in (Mode, *context_of(info)["modes"]):
            if mode.name == value.get("name"):
                return mode.model_validate(value)
    raise ValueError("the mode is unknown")


def _write_mode(mode: Mode) -> dict[str, object]:
    return {"name": mode.name, **mode.model_dump(mode="json")}


StoredMode = Annotated[Mode, PlainValidator(_read_mode), PlainSerializer(_write_mode)]


class Table(Frozen):
    format: Literal[2] = 2
    """`bot/storage/upgrade.py` converts the documents of earlier formats."""
    id: int
    revision: int = 1
    """This rises with every change."""
    step: int = 0
    """Buttons carry this number. It rises with every move and every undo."""
    status: Status = Status.LOBBY
    mode: StoredMode = Mode()
    place: Place
    board: Board = Board()
    host: int | None
    seats: tuple[Seat, ...]
    options: Options = Options()
    cards: StoredCards
    standard: bool = Field(default_factory=lambda data: was_ever_shipped(data["cards"]))
    """This is true if the cards were a shipped set when chosen. A later release may change that set."""
    lobby: Lobby = Lobby()
    clock: Clock = Field(default_factory=Clock)
    requests: Requests = Requests()
    history: History = History()
    play: Play | None = None
    log: Annotated[tuple[Uncopied[Event], ...], BY_NAME] = ()
    """The log holds the events of the last two rounds. Earlier ones are found by replaying the actions."""
    outcome: Outcome | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        """Reject a damaged document when it is read, so that it does not fail at every tap."""
        if self.play is None:
            if self.status in (Status.PLAYING, Status.FINISHED):
                raise ValueError("the game is missing")
        elif len(self.seats) != self.game.seat_count:
            raise ValueError("the seats and the game disagree")
        return self

    @property
    def has_rematch(self) -> bool:
        """Whether a lobby for another game can open where this one was played."""
        return self.channel_id is not None or self.place.is_dm

    @property
    def guild_id(self) -> int | None:
        return self.place.guild_id

    @property
    def channel_id(self) -> int | None:
        return self.place.channel_id

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def awaits_thread(self) -> bool:
        return self.is_open and self.place.thread is ThreadState.WANTED and self.clock.suspension is None

    @property
    def draw(self) -> Drawn | None:
        return self.options.draw

    @property
    def has_chosen_schools(self) -> bool:
        return self.draw is not None and bool(self.draw.chosen)

    @property
    def is_full(self) -> bool:
        return self.free_seats <= 0

    @property
    def free_seats(self) -> int:
        return MAX_PLAYERS - len(self.seats) - len(self.invited)

    @property
    def invited(self) -> list[Invitation]:
        """Return the invitations for which a seat is still held."""
        return [each for each in self.lobby.invitations if each.answer is Answer.AWAITED]

    @property
    def called(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(user for call in self.calls_due for user in call.users))

    @property
    def calls_due(self) -> list[Call]:
        return [call for call in self.lobby.calls if call.board == self.board.number]

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats if seat.player is not None]

    @property
    def named(self) -> set[int]:
        """Return every user whose id is stored here, so that erasing their data can find this table."""
        users = {
            self.history.stopped_by,
            *self.lobby.barred,
            *(each.user for each in self.history.rulings),
            *(each.user for each in self.lobby.invitations),
            *(user for call in self.lobby.calls for user in call.users),
            *(u for seat in self.seats for u in (seat.user, seat.starter)),
        }
        if self.requests.claim is not None:
            users |= {self.requests.claim.user, *self.requests.claim.agreed}
        if self.lobby.host_call is not None:
            users.add(self.lobby.host_call.user)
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
        moving = self.status is Status.PLAYING and self.clock.rest is None
        return moving and self.active_seat.ai is not None and bool(self.players)

    @property
    def is_paused(self) -> bool:
        return self.clock.rest is not None and self.clock.rest.kind is RestKind.PAUSE

    @property
    def has_clock(self) -> bool:
        """The turn clock is off while only one person plays, unless a league is waiting for the result."""
        waiting = len(self.players) + self.mode.is_official > 1
        return (
            self.options.turn_clock
            and self.status is Status.PLAYING
            and waiting
            and not self.clock.suspension
        )

    @property
    def overdue(self) -> bool:
        """Say whether the others may skip or replace the active player. A turn clock does that for them."""
        if (
            not self.clock.nudges
            or self.clock.rest is not None
            or self.has_clock
            or self.status is not Status.PLAYING
        ):
            return False
        return len(self.players) > 1 and self.clock.suspension is None

    def with_place(self, **changes: object) -> Self:
        return self.but(place=self.place.but(**changes))

    def with_lobby(self, **changes: object) -> Self:
        return self.but(lobby=self.lobby.but(**changes))

    def with_board(self, **changes: object) -> Self:
        return self.but(board=self.board.but(**changes))

    def with_clock(self, **changes: object) -> Self:
        return self.but(clock=self.clock.but(**changes))

    def with_requests(self, **changes: object) -> Self:
        return self.but(requests=self.requests.but(**changes))

    def with_history(self, **changes: object) -> Self:
        return self.but(history=self.history.but(**changes))

    def with_calls(self, calls: Iterable[Call]) -> Self:
        return self.with_lobby(calls=tuple(calls)[-_CALLS_KEPT:])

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
        same = [
            each for each in self.history.rulings if (each.kind, each.seat, each.turn) == (kind, place, turn)
        ]
        ruling = Ruling(
            kind=kind, turn=turn, seat=place, authority=authority, at=same[0].at if same else None
        )
        ruling = ruling if by is None else ruling.but(user=by.id, name=by.name)
        return self.with_history(
            rulings=(*(each for each in self.history.rulings if each not in same), ruling)
        )

    def ruling(self, *kinds: RulingKind, seat: int | None = None) -> Ruling | None:
        """Find the latest ruling of these kinds on that seat, or by default on the whole game."""
        return next(
            (each for each in reversed(self.history.rulings) if each.kind in kinds and each.seat == seat),
            None,
        )

    def waits_for(self, user: int) -> bool:
        return self.status is Status.PLAYING and self.active_seat.player == user

    def closed(self, status: Status) -> Self:
        return (
            self.but(status=status, requests=Requests())
            .with_lobby(host_call=None, invitations=(), calls=(), barred=())
            .with_clock(rest=None)
            .with_history(erased_marks=())
        )

    def following(self, board: int) -> Self:
        """Make the message after `board` notify everyone who was called by those that were never posted."""
        if self.status is not Status.LOBBY or self.board.last_ping <= board:
            return self
        missed = (call.but(board=self.board.number) for call in self.lobby.calls if call.board > board)
        return self.with_calls(missed).with_board(ping=True)

    def seat_of(self, user: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.user == user), None)

    def seat_played_by(self, user: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.player == user), None)

    def seen_from(self, seat: int | None) -> "Scene":
        can_undo = self.play is not None and bool(self.play.undo)
        return Scene(self.but(play=None), engine.view(self.game, seat), can_undo)


class Scene(NamedTuple):
    """A screen is given only this: a table without its secrets, and one seat's view of the game."""

    table: Table
    view: View
    can_undo: bool
    offers: list[Offer] | None = None
    """These are given where they are too slow for a screen to find."""

    @property
    def my_turn(self) -> bool:
        return self.table.status is Status.PLAYING and self.view.seat == self.view.active
