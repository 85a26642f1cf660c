"""What a table's people ask of each other, and what its lobby announces."""

from enum import StrEnum

from bot.table.model.frozen import Frozen


class Request(Frozen):
    """Something that the table is asked."""

    number: int = 0
    """Its buttons carry this, so that an answer is to the request that they showed."""
    agreed: tuple[int, ...] = ()


class Claim(Request):
    """Someone's request for a seat that an AI plays. Users agree to it."""

    user: int
    name: str
    seat: int


class Vote(Request):
    """To stop or to pause. Seats agree to it, the asker's first."""

    turn: int


class Requests(Frozen):
    """The questions that a running game's players have yet to answer."""

    claim: Claim | None = None
    stop_vote: Vote | None = None
    pause_vote: Vote | None = None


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


class Lobby(Frozen):
    """How a table's people are brought together."""

    arranged: bool = False
    """Whether the bot seated them, so that the host is one by chance."""
    can_call: bool = False
    """Whether the server had a role to ping when the lobby opened."""
    host_call: HostCall | None = None
    news: LobbyNews | None = None
    invitations: tuple[Invitation, ...] = ()
    calls: tuple[Call, ...] = ()
    """The latest few are kept, since a call's message may be overtaken by the next."""
    barred: tuple[int, ...] = ()
    """The users who were removed from the lobby."""
