"""These models hold what is stored about a table. Every change makes a new `Table`."""

from bot.table.model.frozen import Frozen
from bot.table.model.options import Drawn, Options, Pace
from bot.table.model.people import Exit, Person, Seat
from bot.table.model.place import Place, PlaceKind, ThreadState
from bot.table.model.play import Checkpoint, Outcome, Play, Verdict
from bot.table.model.requests import (
    Answer,
    Call,
    Claim,
    HostCall,
    Invitation,
    Lobby,
    LobbyNews,
    Request,
    Vote,
)
from bot.table.model.rulings import Authority, Ruling, RulingKind
from bot.table.model.table import Mode, Scene, Status, Table
from bot.table.model.waiting import DAY, HOUR, MINUTE, Rest, RestKind, Suspension, Wait

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "Answer",
    "Authority",
    "Call",
    "Checkpoint",
    "Claim",
    "Drawn",
    "Exit",
    "Frozen",
    "HostCall",
    "Invitation",
    "Lobby",
    "LobbyNews",
    "Mode",
    "Options",
    "Outcome",
    "Pace",
    "Person",
    "Place",
    "PlaceKind",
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
