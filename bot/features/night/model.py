"""A game night, once or weekly, stores its time, who comes, and how they are split among tables."""

import secrets
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar, Self

from pydantic import NaiveDatetime

from bot.club.start_times import CHECK_IN_SECONDS, LATEST_START_SECONDS, MOST_DAYS_AHEAD
from bot.club.table_sizes import table_sizes
from bot.club.unavailability import Unavailability
from bot.documents.activity import Activity
from bot.documents.moment import Moment
from bot.table.language import Language
from bot.table.lobby import new_table_id
from bot.table.model import DAY, MINUTE, Frozen, Person
from bot.table.refusal import Refusal
from bot.table.threads import GUESTS_WAIT
from bot.ui.text.local_times import timestamp_of

MOST_NIGHTS = 5
MOST_GUESTS = 80
"""One message can mention this many people."""
_SHORTEST_CHECK_IN_SECONDS = 3 * MINUTE


class Plan(Frozen):
    """The organiser chooses these terms."""

    local: NaiveDatetime
    """The time is stored as clocks in the zone show it, so that a week later they show the same."""
    zone: str
    weekly: bool = False
    size: int = 4
    """The largest table has this many seats."""
    fold: int = 0
    """It is 1 for the second run of an hour that comes twice, which a stored `local` would forget."""

    @classmethod
    def at(cls, local: datetime, zone: str, *, weekly: bool, size: int) -> Self:
        return cls(local=local, zone=zone, weekly=weekly, size=size, fold=local.fold)

    @property
    def start(self) -> float:
        """A time that the clocks skip is as far into the next hour."""
        return timestamp_of(self.local.replace(fold=self.fold), self.zone)

    def next_after(self, time: float) -> Self:
        plan = self
        while plan.start <= time:
            plan = plan.but(local=plan.local + timedelta(weeks=1), fold=0)
        return plan


class Guest(Frozen):
    user: int
    name: str
    here: bool = False


class PlannedTable(Frozen):
    """The guests of this table are drawn, but it has yet to be opened."""

    table_id: int
    guests: tuple[Guest, ...]
    draw: int = 0
    """All the tables of an evening share this number, which decides the draw from a pool of cards."""


class NightEnding(StrEnum):
    BEGUN = "begun"
    TOO_FEW = "too-few"
    MISSED = "missed"
    CALLED_OFF = "called-off"
    DISCONTINUED = "discontinued"  # A weekly night was ended for good.


class NightReport(Frozen):
    """A report says how the last evening ended."""

    edition: int
    start: float
    ending: NightEnding
    told: tuple[int, ...] = ()
    """These users expected a seat and have none."""
    tables: int = 0
    busy: tuple[int, ...] = ()
    """These users checked in, but were in another live game at the start."""
    absent: tuple[int, ...] = ()
    """These users signed up and did not check in."""
    at: float | None = None
    """The evening ended at this time, which may be later than its start."""

    @property
    def named(self) -> Collection[int]:
        return (*self.told, *self.busy, *self.absent)

    def without(self, user: int) -> Self:
        told, busy, absent = (
            tuple(each for each in users if each != user) for users in (self.told, self.busy, self.absent)
        )
        return self.but(told=told, busy=busy, absent=absent)

    def leaving_out(self, unavailable: Mapping[int, Unavailability]) -> Self:
        busy = [user for user, reason in unavailable.items() if reason is Unavailability.IN_LIVE_GAME]
        others = [user for user in unavailable if user not in (*busy, *self.told)]
        return self.but(told=(*self.told, *others), busy=(*self.busy, *busy))


class PostReason(StrEnum):
    """The sign-up is posted for one of these reasons."""

    NEW = "new"
    MOVED = "moved"
    NEXT_WEEK = "next-week"


class Night(Activity):
    kind: ClassVar[str] = "night"
    channel_id: int
    parent_id: int
    """Its tables' threads are made here, unless the server names another place."""
    language: Language
    """The organiser's language is used while the server has chosen none."""
    plan: Plan
    coming: bool = True
    """It is true while an evening lies ahead. The night itself stays open until its tables have opened."""
    edition: int = 1
    """It rises with each move and each week, and buttons carry it."""
    news: PostReason = PostReason.NEW
    guests: tuple[Guest, ...] = ()
    called: Moment | None = None
    """The check-in opened at this moment."""
    role_claimed_for: str = ""
    role: int | None = None
    """The post that `role_claimed_for` names may ping this role."""
    seatings: tuple[PlannedTable, ...] = ()
    report: NightReport | None = None

    @property
    def named(self) -> Collection[int]:
        guests = (*self.guests, *(guest for seating in self.seatings for guest in seating.guests))
        return {*(guest.user for guest in guests), *(self.report.named if self.report else ())}

    @property
    def reserved(self) -> Collection[int]:
        drawn = (guest for seating in self.seatings for guest in seating.guests)
        return {guest.user for guest in (*self.guests, *drawn) if guest.here}

    @property
    def due(self) -> float | None:
        if not self.coming:
            return None
        return self.begins if self.called else self.plan.start - CHECK_IN_SECONDS

    @property
    def begins(self) -> float:
        """The night begins later than planned if the check-in could not open in time."""
        return max(self.plan.start, self.called.wall + _SHORTEST_CHECK_IN_SECONDS if self.called else 0)

    @property
    def post_name(self) -> str:
        """The name changes when people should be notified again."""
        return f"{self.edition}:{self.called and self.called.wall}"

    @property
    def wants_role(self) -> bool:
        """Next week's sign-up, which comes as this week's games begin, calls nobody."""
        calls = self.called is not None or self.news is not PostReason.NEXT_WEEK
        return self.coming and calls and self.role_claimed_for != self.post_name

    def guest(self, user: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.user == user), None)

    def without(self, user: int) -> Self:
        def others(guests: tuple[Guest, ...]) -> tuple[Guest, ...]:
            return tuple(guest for guest in guests if guest.user != user)

        report = self.report and self.report.without(user)
        seatings = tuple(seating.but(guests=others(seating.guests)) for seating in self.seatings)
        return self.but(guests=others(self.guests), seatings=seatings, report=report)

    def put_off(self, _seconds: float, game_seconds: float, /) -> Self:
        """An evening keeps its date, but nobody could check in meanwhile."""
        return self.but(called=self.called and self.called.before_outage(game_seconds))

    def closed(self) -> Self:
        return self.without_channel(self.channel_id).but(is_open=False, seatings=())

    def without_channel(self, channel_id: int, /) -> Self:
        return self.but(coming=False, guests=(), report=None) if channel_id == self.channel_id else self


def require_ahead(plan: Plan, now: float) -> None:
    if plan.start <= now:
        raise Refusal("refuse-night-past", time=f"<t:{plan.start:.0f}:f>")
    if plan.start > now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("refuse-night-far")


def sign_up(night: Night, person: Person, edition: int, *, here: bool) -> Night:
    """`here` is for the check-in's button, which also admits those who had not signed up."""
    require_current(night, edition)
    old = night.guest(person.id)
    if old is None and len(night.guests) >= MOST_GUESTS:
        raise Refusal("refuse-night-full", most=MOST_GUESTS)
    here = (here and night.called is not None) or (old is not None and old.here)
    guests = {guest.user: guest for guest in night.guests}
    guests[person.id] = Guest(user=person.id, name=person.name, here=here)
    return night.but(guests=tuple(guests.values()))


def withdraw(night: Night, user: int, edition: int) -> Night:
    require_current(night, edition)
    return night.but(guests=tuple(guest for guest in night.guests if guest.user != user))


def replan(night: Night, plan: Plan, edition: int, now: float) -> Night:
    """At a new time, those who signed up stay on the list, and check in afresh."""
    if night.coming and plan == night.plan:
        return night
    require_current(night, edition)
    if plan.start == night.plan.start:
        return night.but(plan=plan)
    require_ahead(plan, now)
    guests = tuple(guest.but(here=False) for guest in night.guests)
    return night.but(plan=plan, edition=edition + 1, news=PostReason.MOVED, guests=guests, called=None)


def call_off(night: Night, edition: int, now: float, *, for_good: bool) -> Night:
    require_current(night, edition)
    if for_good and night.plan.weekly:
        return _ended(
            night.but(plan=night.plan.but(weekly=False)), NightEnding.DISCONTINUED, night.guests, now
        )
    return _ended(night, NightEnding.CALLED_OFF, night.guests, now)


def require_current(night: Night, edition: int) -> None:
    if not night.coming:
        raise Refusal("refuse-night-over")
    if edition != night.edition:
        raise Refusal("refuse-stale")


def advanced(night: Night, now: Moment, unavailable: Mapping[int, Unavailability]) -> Night:
    """Apply all that time brings about. `unavailable` holds those who are here and cannot be seated."""
    if night.due is None:
        return night.but(is_open=bool(night.seatings))
    if now.wall < night.due:
        return night
    if now.wall > night.plan.start + LATEST_START_SECONDS:
        return _ended(night, NightEnding.MISSED, night.guests, now.wall)
    if night.called is None or now.wall > night.begins + GUESTS_WAIT:
        return night.but(called=now, guests=tuple(guest.but(here=False) for guest in night.guests))
    absent = tuple(guest.user for guest in night.guests if not guest.here)
    if absent and now.was_down_since(night.called):
        return night.but(called=now)
    seated = [guest for guest in night.guests if guest.here and guest.user not in unavailable]
    if len(seated) < 2:
        return _leaving_out(_ended(night, NightEnding.TOO_FEW, seated, now.wall), unavailable)
    drawn = iter(secrets.SystemRandom().sample(seated, len(seated)))
    draw = secrets.randbits(48)
    seatings = tuple(
        PlannedTable(table_id=new_table_id(), draw=draw, guests=tuple(next(drawn) for _ in range(size)))
        for size in table_sizes(len(seated), night.plan.size, byes=False)
    )
    return _leaving_out(
        _ended(night.but(seatings=seatings), NightEnding.BEGUN, (), now.wall, absent), unavailable
    )


def with_table_opened(night: Night, unavailable: Mapping[int, Unavailability]) -> Night:
    """Drop the first planned table, and report the people who had to be left out of it."""
    return _leaving_out(night.but(seatings=night.seatings[1:]), unavailable)


def is_too_late_to_seat(night: Night, now: float) -> bool:
    """Say whether an outage after the draw has lasted so long that the guests will have gone."""
    return night.report is None or now > (night.report.at or night.report.start) + GUESTS_WAIT


def with_seatings_called_off(night: Night) -> Night:
    told = tuple(guest.user for seating in night.seatings for guest in seating.guests)
    report = night.report and night.report.but(ending=NightEnding.MISSED, told=told, busy=(), absent=())
    return night.but(seatings=(), report=report)


def without_old_news(night: Night, now: float) -> Night:
    """Drop the news that an evening has begun, if an outage has made it stale."""
    begun = night.report is not None and night.report.ending is NightEnding.BEGUN
    return night.but(report=None) if begun and is_too_late_to_seat(night, now) else night


def _leaving_out(night: Night, unavailable: Mapping[int, Unavailability]) -> Night:
    return night.but(report=night.report and night.report.leaving_out(unavailable))


def _ended(
    night: Night, ending: NightEnding, told: Collection[Guest], now: float, absent: tuple[int, ...] = ()
) -> Night:
    plan, users = night.plan, tuple(guest.user for guest in told)
    report = NightReport(
        edition=night.edition,
        start=plan.start,
        ending=ending,
        told=users,
        tables=len(night.seatings),
        absent=absent,
        at=now,
    )
    night = night.but(
        report=report, guests=(), called=None, edition=night.edition + 1, news=PostReason.NEXT_WEEK
    )
    return night.but(plan=plan.next_after(max(now, plan.start))) if plan.weekly else night.but(coming=False)
