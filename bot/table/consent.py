"""A seat, a stop and a pause are all requested and answered through these functions."""

from collections.abc import Set
from typing import TypeVar

from bot.table.model import Request, Table, Vote
from bot.table.refusal import Refusal

R = TypeVar("R", bound=Request)


def new_vote(table: Table) -> Vote:
    return Vote(number=table.revision, turn=table.game.turn)


def answered(request: R | None, number: int, voter: int | None, voters: Set[int], *, agree: bool) -> R | None:
    """Add an answer to the request. One "no" ends the request, and then this returns None."""
    if request is None or request.number != number:
        raise Refusal("refuse-stale")
    if voter not in voters:
        raise Refusal("refuse-no-say")
    return request.but(agreed=tuple(dict.fromkeys((*request.agreed, voter)))) if agree else None


def awaited(request: Request, voters: Set[int]) -> list[int]:
    return sorted(voters - set(request.agreed))


def unless_lapsed(vote: Vote | None, table: Table) -> Vote | None:
    """Return the vote, or None once it has been open for more than a round."""
    return vote if vote is None or table.game.turn <= vote.turn + table.game.seat_count else None
