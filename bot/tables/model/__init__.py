"""What is stored about a table. Every change makes a new `Table`; none is altered in place."""

from bot.tables.model.frozen import Frozen
from bot.tables.model.options import Fixture, Mode, Options, Pace
from bot.tables.model.people import Exit, Person, Seat
from bot.tables.model.play import Checkpoint, Outcome, Play, Verdict
from bot.tables.model.requests import Answer, Call, Claim, HostCall, Invitation, LobbyNews, Request, Vote
from bot.tables.model.rulings import Authority, Ruling, RulingKind
from bot.tables.model.table import Scene, Status, Table, ThreadState
from bot.tables.model.waiting import DAY, HOUR, MINUTE, Rest, RestKind, Suspension, Wait

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "Answer",
    "Authority",
    "Call",
    "Checkpoint",
    "Claim",
    "Exit",
    "Fixture",
    "Frozen",
    "HostCall",
    "Invitation",
    "LobbyNews",
    "Mode",
    "Options",
    "Outcome",
    "Pace",
    "Person",
    "Play",
    "Request",
    "Rest",
    "RestKind",
    "Ruling",
    "RulingKind",
    "Scene",
    "Seat",
    "Status",
    "Suspension",
    "Table",
    "ThreadState",
    "Verdict",
    "Vote",
    "Wait",
]
