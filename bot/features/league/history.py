"""What a league remembers of its organisers' acts and of its players' absences."""

from enum import StrEnum
from typing import Self

from bot.features.league.terms import Terms
from bot.table.model import Frozen, Person


class Named(Frozen):
    """A person as the league stores them. Both fields are emptied when they erase their data."""

    user: int | None
    name: str

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls(user=person.id, name=person.name)

    def without(self, user: int) -> Self:
        return self.but(user=None, name="") if self.user == user else self


class ActKind(StrEnum):
    TERMS = "terms"
    SCHEDULE = "schedule"
    MOVE = "move"
    START = "start"
    CALL_OFF = "call-off"
    REMOVE = "remove"
    EXTEND = "extend"
    CLOSE_ROUND = "close-round"
    STOP_GAME = "stop-game"
    CORRECT = "correct"
    ADD_ROUND = "add-round"
    END = "end"


class Act(Frozen):
    """One use of an organiser's powers. Each kind fills only the fields that it needs."""

    kind: ActKind
    round: int = 0
    """The number of the round that it concerns, counted from 1."""
    match: int = 0
    places: tuple[int, ...] = ()
    """The places that a correction gives."""
    old_places: tuple[int, ...] = ()
    corrections: int = 0
    """How many earlier corrections of the match the organiser knew of."""
    time: int = 0
    """The new start, or the deadline that the organiser was shown."""
    terms: Terms | None = None
    subject: Named | None = None
    """The player to be removed."""
    venue: tuple[int, int] | None = None
    """The new channel, and the new parent of the tables' threads."""

    @property
    def subject_user(self) -> int | None:
        return None if self.subject is None else self.subject.user

    def without(self, user: int) -> Self:
        return self.but(subject=self.subject and self.subject.without(user))


class Proposal(Frozen):
    """An act of an organiser who plays, which waits for the agreement of others."""

    number: int
    """Its buttons carry this, so that an answer never counts for a later proposal."""
    act: Act
    by: Named
    agreed: tuple[int, ...] = ()
    """The players who have agreed so far, by their entries' numbers."""

    @property
    def users(self) -> set[int | None]:
        return {self.by.user, self.act.subject_user}


class _Entry(Frozen):
    at: float
    channel_id: int | None
    """The channel in which it is announced."""


class Decision(_Entry):
    """An organiser's act that was carried out or declined."""

    act: Act
    by: Named
    told: tuple[int, ...] = ()
    """The users whom its announcement mentions."""
    agreed: tuple[int, ...] = ()
    """The players whose agreement carried it, by their entries' numbers."""
    approved_by: Named | None = None
    """The other organiser whose agreement carried it."""
    declined_by: Named | None = None

    @property
    def users(self) -> set[int | None]:
        people = (self.by, self.act.subject, self.approved_by, self.declined_by)
        return {*self.told, *(person.user for person in people if person)}

    def without(self, user: int) -> Self:
        return self.but(
            act=self.act.without(user),
            by=self.by.without(user),
            told=tuple(each for each in self.told if each != user),
            approved_by=self.approved_by and self.approved_by.without(user),
            declined_by=self.declined_by and self.declined_by.without(user),
        )


class Cause(StrEnum):
    NOT_CHECKED_IN = "not-checked-in"
    GONE = "gone"  # They left the server, or were barred.
    TOO_FEW = "too-few"
    OUTAGE = "outage"
    BUSY = "busy"  # Their table waits, because they are in another live game.
    NO_SHOW = "no-show"
    LAST_NO_SHOW = "last-no-show"  # No round is left from which to withdraw them.


class Absence(_Entry):
    """What the bot did because someone, or the bot itself, was not there."""

    cause: Cause
    people: tuple[Named, ...]
    round: int = 0

    @property
    def told(self) -> tuple[int, ...]:
        users = (person.user for person in self.people if person.user is not None)
        return () if self.cause is Cause.GONE else tuple(users)

    @property
    def users(self) -> set[int | None]:
        return {person.user for person in self.people}

    def without(self, user: int) -> Self:
        return self.but(people=tuple(person.without(user) for person in self.people))
