"""A queue stores who waits for which table, who is matched, and who has yet to say that they are there."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from bot.club.table_sizes import TABLE_SIZES
from bot.documents.activity import Activity
from bot.documents.moment import Moment
from bot.table.language import Language
from bot.table.lobby import new_table_id
from bot.table.model import DAY, HOUR, MINUTE, Frozen, Pace
from bot.table.refusal import Refusal

MOST_ENTRIES = 100
ANSWER_SECONDS = 2 * MINUTE
_SURELY_THERE_SECONDS = MINUTE
_FAREWELL_KEPT_SECONDS = 10 * MINUTE
_RATING_GAPS = (150, 300, 450, 600, float("inf"))


class WaitTimes(NamedTuple):
    """These are the seconds until the rating gap widens, the AI is offered, and a silent entry is dropped."""

    wider_gap: int
    ai_offer: int
    forgotten: int


WAIT_TIMES = {
    Pace.LIVE: WaitTimes(wider_gap=20, ai_offer=3 * MINUTE, forgotten=30 * MINUTE),
    Pace.SLOW: WaitTimes(wider_gap=HOUR, ai_offer=DAY, forgotten=7 * DAY),
}


class AiOffer(StrEnum):
    """Someone who has waited long is offered AI opponents."""

    NOT_YET = "not-yet"
    OPEN = "open"
    DECLINED = "declined"


class QueueEntry(Frozen):
    """A person has one entry for each pace at which they wait. Its times are on the wall clock."""

    ticket: int
    """Its buttons carry this, so that an old one cannot touch a later entry."""
    user: int
    name: str
    pace: Pace
    size: int | None
    """It is None if any size of table will do."""
    rating: int
    language: Language
    since: float
    seen: float
    """This is the time of their last tap."""
    channel_id: int
    """They asked in this channel, and are called there."""
    parent_id: int
    """The thread is made here if the table forms around them."""
    parent_is_public: bool = True
    sees: tuple[int, ...] = ()
    """Of the earlier entries' parent channels, they can see these."""
    playing: tuple[int, ...] = ()
    """They were already in these live games, such as ones against the AI."""
    widened: int = 0
    offer: AiOffer = AiOffer.NOT_YET
    match: int | None = None
    asked: bool = False
    """It is true while their match waits to hear that they are there."""


class QueueMatch(Frozen):
    id: int
    """The match's table gets the same id."""
    people: int
    ais: int = 0
    parent_id: int
    made: Moment


class FarewellCause(StrEnum):
    ABSENT = "absent"
    STALE = "stale"
    UNSEATABLE = "unseatable"
    BUSY = "busy"


class Farewell(Frozen):
    """A farewell tells someone that they were taken out of the queue."""

    entry: QueueEntry
    cause: FarewellCause
    at: float


class Queue(Activity):
    """A queue has its server's id. Its entries are in order of arrival."""

    kind: ClassVar[str] = "queue"
    entries: tuple[QueueEntry, ...] = ()
    matches: tuple[QueueMatch, ...] = ()
    farewells: tuple[Farewell, ...] = ()

    @property
    def named(self) -> Collection[int]:
        return {entry.user for entry in (*self.entries, *(each.entry for each in self.farewells))}

    @property
    def due(self) -> float | None:
        times = [match.made.wall + ANSWER_SECONDS for match in self.matches]
        times += [farewell.at + _FAREWELL_KEPT_SECONDS for farewell in self.farewells]
        return min([*times, *(time for entry in self.waiting for time in _deadlines(entry))], default=None)

    @property
    def waiting(self) -> list[QueueEntry]:
        return [entry for entry in self.entries if entry.match is None]

    def without(self, user: int) -> Self:
        farewells = tuple(each for each in self.farewells if each.entry.user != user)
        return self.dropping([entry for entry in self.entries if entry.user == user]).but(farewells=farewells)

    def put_off(self, seconds: float, game_seconds: float, /) -> Self:
        """Those who wait for a slow game keep their time. Those who wanted a live one may have gone."""
        slow = (entry for entry in self.entries if entry.pace is Pace.SLOW)
        queue = self.updating(*(e.but(since=e.since + seconds, seen=e.seen + seconds) for e in slow))
        return queue.but(matches=tuple(m.but(made=m.made.before_outage(game_seconds)) for m in self.matches))

    def closed(self) -> Self:
        return self.but(is_open=False, entries=(), matches=(), farewells=())

    def without_channel(self, channel_id: int, /) -> Self:
        farewells = tuple(each for each in self.farewells if each.entry.channel_id != channel_id)
        lost = [entry for entry in self.entries if entry.channel_id == channel_id]
        return self.dropping(lost).but(farewells=farewells)

    def entry_of(self, user: int, pace: Pace) -> QueueEntry | None:
        return next((entry for entry in self.entries if (entry.user, entry.pace) == (user, pace)), None)

    def people_of(self, match: QueueMatch) -> list[QueueEntry]:
        return [entry for entry in self.entries if entry.match == match.id]

    def ready(self, now: Moment) -> list[QueueMatch]:
        """List the matches whose people are all there. After an outage, live players may have gone."""
        return [
            match
            for match in self.matches
            if len(there := [entry for entry in self.people_of(match) if not entry.asked]) == match.people
            and (there[0].pace is Pace.SLOW or not now.was_down_since(match.made))
        ]

    def dropping(self, gone: Collection[QueueEntry]) -> Self:
        """Remove these entries.

        Their matches stay until `advanced`, since a table may have opened a moment before a crash.
        """
        tickets = {entry.ticket for entry in gone}
        return self.but(entries=tuple(entry for entry in self.entries if entry.ticket not in tickets))

    def updating(self, *entries: QueueEntry) -> Self:
        new = {entry.ticket: entry for entry in entries}
        return self.but(entries=tuple(new.get(entry.ticket, entry) for entry in self.entries))


def join(queue: Queue, entry: QueueEntry) -> Queue:
    """Whoever is there already keeps their place, and may change the size of table."""
    if (old := queue.entry_of(entry.user, entry.pace)) is not None:
        size = entry.size if old.match is None else old.size
        return queue.updating(old.but(size=size, seen=entry.seen, sees=entry.sees, asked=False))
    if len(queue.entries) >= MOST_ENTRIES:
        raise Refusal("refuse-queue-full", most=MOST_ENTRIES)
    return queue.but(entries=(*queue.entries, entry), is_open=True)


def leave(queue: Queue, user: int, number: int) -> Queue:
    return queue.dropping([entry_meant(queue, user, number)])


def confirm(queue: Queue, user: int, number: int, now: float) -> Queue:
    """Record that the user is there and goes on waiting for people."""
    entry = entry_meant(queue, user, number)
    offer = AiOffer.DECLINED if entry.offer is AiOffer.OPEN else entry.offer
    return queue.updating(entry.but(seen=now, asked=False, offer=offer))


def accept_ai(queue: Queue, user: int, number: int, now: Moment) -> Queue:
    """Match the user with AI opponents, unless people have turned up meanwhile."""
    entry = entry_meant(queue, user, number)
    if entry.match is not None:
        return confirm(queue, user, number, now.wall)
    return _matched(queue, [entry.but(seen=now.wall)], now, ais=(entry.size or TABLE_SIZES[0]) - 1)


def entry_meant(queue: Queue, user: int, number: int) -> QueueEntry:
    """Find the user's entry by the ticket or the match id that a button carries."""
    for entry in queue.entries:
        if entry.user == user and number in (entry.ticket, entry.match):
            return entry
    raise Refusal("refuse-not-your-place")


def seated(queue: Queue, match: QueueMatch) -> Queue:
    return _dissolved(queue.dropping(queue.people_of(match)), match)


def turn_away(queue: Queue, gone: Collection[QueueEntry], cause: FarewellCause, now: float) -> Queue:
    farewells = (Farewell(entry=entry, cause=cause, at=now) for entry in gone)
    return queue.dropping(gone).but(farewells=(*queue.farewells, *farewells))


def advanced(queue: Queue, now: Moment, blocked: Collection[int] = ()) -> Queue:
    """Apply the timeouts and make new matches. None of the queue's matches may have a table yet.

    Someone who would have to be asked in one of the `blocked` channels keeps their place, and is passed over.
    """
    kept = tuple(each for each in queue.farewells if now.wall < each.at + _FAREWELL_KEPT_SECONDS)
    queue = queue.but(farewells=kept)
    for match in queue.matches:
        queue = _reviewed(queue, match, now, blocked)
    stale = [entry for entry in queue.waiting if now.wall >= entry.seen + WAIT_TIMES[entry.pace].forgotten]
    queue = turn_away(queue, stale, FarewellCause.STALE, now.wall)
    queue = queue.updating(*(_widened(entry, now.wall) for entry in queue.waiting))
    reachable = [e for e in queue.waiting if e.channel_id not in blocked or not _must_be_asked(e, now)]
    while group := _next_group(reachable):
        queue, reachable = _matched(queue, group, now), [e for e in reachable if e not in group]
    return queue.updating(*(_offered(entry, now.wall) for entry in queue.waiting))


def _deadlines(entry: QueueEntry) -> Iterator[float]:
    waits = WAIT_TIMES[entry.pace]
    yield entry.seen + waits.forgotten
    if entry.widened < len(_RATING_GAPS) - 1:
        yield entry.since + (entry.widened + 1) * waits.wider_gap
    if entry.offer is AiOffer.NOT_YET:
        yield entry.since + waits.ai_offer


def _widened(entry: QueueEntry, now: float) -> QueueEntry:
    steps = int(max(0, now - entry.since) // WAIT_TIMES[entry.pace].wider_gap)
    return entry.but(widened=min(steps, len(_RATING_GAPS) - 1))


def _offered(entry: QueueEntry, now: float) -> QueueEntry:
    due = entry.offer is AiOffer.NOT_YET and now >= entry.since + WAIT_TIMES[entry.pace].ai_offer
    return entry.but(offer=AiOffer.OPEN) if due else entry


def _reviewed(queue: Queue, match: QueueMatch, now: Moment, blocked: Collection[int]) -> Queue:
    people = queue.people_of(match)
    if match in queue.ready(now):
        return queue
    unheard = any(entry.asked and entry.channel_id in blocked for entry in people)
    if unheard or len(people) < match.people or now.was_down_since(match.made):
        return _dissolved(queue, match)
    if now.wall < match.made.wall + ANSWER_SECONDS:
        return queue
    absent = [entry for entry in people if entry.asked]
    return _dissolved(turn_away(queue, absent, FarewellCause.ABSENT, now.wall), match)


def _dissolved(queue: Queue, match: QueueMatch) -> Queue:
    queue = queue.updating(*(entry.but(match=None, asked=False) for entry in queue.people_of(match)))
    return queue.but(matches=tuple(each for each in queue.matches if each.id != match.id))


def _next_group(waiting: list[QueueEntry]) -> list[QueueEntry]:
    """Group the nearest ratings around whoever has waited longest, at the largest table that they fill."""
    for first in waiting:
        near = [other for other in waiting if other is not first and _may_join(other, first)]
        near.sort(key=lambda other: abs(other.rating - first.rating))
        for size in [first.size] if first.size else reversed(TABLE_SIZES):
            others = [other for other in near if other.size in (size, None)][: size - 1]
            if len(others) == size - 1:
                return [first, *others]
    return []


def _may_join(other: QueueEntry, first: QueueEntry) -> bool:
    can_get_there = first.parent_is_public or first.parent_id in (other.parent_id, *other.sees)
    gap = _RATING_GAPS[max(first.widened, other.widened)]
    return other.pace is first.pace and can_get_there and abs(other.rating - first.rating) <= gap


def _must_be_asked(entry: QueueEntry, now: Moment) -> bool:
    return entry.pace is Pace.LIVE and now.wall - entry.seen > _SURELY_THERE_SECONDS


def _matched(queue: Queue, group: list[QueueEntry], now: Moment, ais: int = 0) -> Queue:
    match = QueueMatch(id=new_table_id(), people=len(group), ais=ais, parent_id=group[0].parent_id, made=now)
    for entry in group:
        queue = queue.updating(entry.but(match=match.id, asked=_must_be_asked(entry, now)))
    return queue.but(matches=(*queue.matches, match))
