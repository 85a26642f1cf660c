"""Who finished where, and what that does to their ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

import engine
from bot.tables.model import Table, Verdict

_MODEL = PlackettLuce()
FIRST_RATING = 1000
_POINTS_PER_UNIT = 40


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the skill is almost surely above, so that one lucky game does not top the table."""
        return round(FIRST_RATING + _POINTS_PER_UNIT * (self.mu - 3 * self.sigma))


class Placing(NamedTuple):
    user: int
    name: str
    """Empty if someone else has taken over the seat."""
    place: int
    score: int
    left: bool = False


class Finish(NamedTuple):
    """A finished game of a server, as the statistics count it."""

    table_id: int
    guild_id: int
    at: float
    seats: int
    rated: bool
    placings: tuple[Placing, ...]


def finish_of(table: Table) -> Finish:
    """Only those who began the game are placed. Whoever left shares the last place."""
    result = engine.result(table.game)
    assert result is not None
    assert table.outcome is not None
    assert table.guild_id is not None
    seats, placings, ahead = table.seats, [], 0
    for at in result.ranking:
        seat = seats[at]
        left = seat.starter is not None and seat.player != seat.starter
        ahead += not left
        if seat.starter is not None:
            name = seat.name if seat.user == seat.starter else ""
            place = len(seats) if left else ahead
            placings.append(Placing(seat.starter, name, place, result.scores[at].total, left))
    rated = table.outcome.verdict is Verdict.RATED
    return Finish(table.id, table.guild_id, table.outcome.at, len(seats), rated, tuple(placings))


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(rated.mu, rated.sigma) for (rated,) in _MODEL.rate(teams, ranks=list(places))]
