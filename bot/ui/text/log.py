"""Divide a table's events into turns and moves, each with the points that it made."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Event, EventKind, Game, View
from engine.rules.ledger import LedgerEntry, Part, ledger

PAID = (EventKind.BOUGHT, EventKind.EXORCISED, EventKind.HERO_USED)
BETWEEN_TURNS = (
    EventKind.PASSED,
    EventKind.RAIDED,
    EventKind.BLIGHTED,
    EventKind.SUMMONED,
    EventKind.ECLIPSED,
)


class LoggedMove(NamedTuple):
    """A move is a payment or a king's action with all that followed from it, or a turn's start phase."""

    entries: list[LedgerEntry]

    @property
    def first(self) -> Event:
        return self.entries[0].event

    @property
    def parts(self) -> list[Part]:
        return [part for entry in self.entries for part in entry.parts]

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)


class LoggedTurn(NamedTuple):
    number: int
    seat: int
    moves: list[LoggedMove]

    @property
    def events(self) -> list[Event]:
        return [entry.event for move in self.moves for entry in move.entries]

    @property
    def points(self) -> int:
        return sum(move.points for move in self.moves)

    @property
    def has_payment(self) -> bool:
        return any(move.first.kind in PAID for move in self.moves)


def turns_of(position: Game | View, events: Sequence[Event], most: int | None = None) -> list[LoggedTurn]:
    """Return up to `most` of the latest turns. The events must be the last that led to the position."""
    starts = [at for at, event in enumerate(events) if event.kind is EventKind.TURN_BEGAN]
    if not starts:
        return []
    turns: list[LoggedTurn] = []
    for entry in ledger(position, events[starts[0 if most is None else -min(most, len(starts))] :]):
        if entry.event.kind is EventKind.TURN_BEGAN:
            turns.append(LoggedTurn(entry.event.amount, entry.event.seat, []))
        else:
            _add(turns[-1].moves, entry)
    return turns


def moves_of(position: Game | View, events: Sequence[Event]) -> list[LoggedMove]:
    """Return the moves among the last events that led to the position, whichever turns they are in."""
    moves: list[LoggedMove] = []
    for entry in ledger(position, events):
        _add(moves, entry)
    return moves


def _add(moves: list[LoggedMove], entry: LedgerEntry) -> None:
    if not moves or entry.event.kind in (*PAID, *BETWEEN_TURNS):
        moves.append(LoggedMove([]))
    moves[-1].entries.append(entry)
