"""These models hold what a table's people ask of each other, and what its lobby announces."""

from enum import StrEnum

from bot.table.model.frozen import Frozen


class Request(Frozen):
    """A request needs the agreement of the people at the table."""

    number: int = 0
    """The buttons carry this number, so that an old button cannot answer a newer request."""
    agreed: tuple[int, ...] = ()


class Claim(Request):
    """A claim asks for a seat that an AI plays. Its `agreed` holds user ids."""

    user: int
    name: str
    seat: int


class Vote(Request):
    """A vote asks to stop or to pause. Its `agreed` holds seats, and the asker's comes first."""

    turn: int


class Requests(Frozen):
    """The players of a running game have yet to answer these requests."""

    claim: Claim | None = None
    stop_vote: Vote | None = None
    pause_vote: Vote | None = None


class HostCall(Frozen):
    """Someone who is not the host has pressed Start, which asks the host to begin."""

    user: int
    since: float = 0


class Answer(StrEnum):
    AWAITED = "awaited"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class Invitation(Frozen):
    """An invitation is kept after its answer, to explain a refusal and to let a guest who left come back."""

    user: int
    name: str
    until: float = 0
    answer: Answer = Answer.AWAITED


class Call(Frozen):
    """A call lists the users whom one message of a lobby notifies, beyond its usual news."""

    users: tuple[int, ...]
    removed: bool = False
    board: int = 0


class LobbyNews(StrEnum):
    NEW_TERMS = "new-terms"
    NEW_HOST = "new-host"


class Lobby(Frozen):
    """The lobby holds the state that is needed while a table's people come together."""

    arranged: bool = False
    """This is true if the bot seated the players, so that the host was picked by chance."""
    can_call: bool = False
    """This is true if the server had a role to ping when the lobby opened."""
    host_call: HostCall | None = None
    news: LobbyNews | None = None
    invitations: tuple[Invitation, ...] = ()
    calls: tuple[Call, ...] = ()
    """The latest few are kept, since a call's message may be overtaken by the next."""
    barred: tuple[int, ...] = ()
    """These users were removed from the lobby, and cannot join it again."""
