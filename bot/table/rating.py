"""These functions place the players of a finished game, and update their ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.table import stakes
from bot.table.model import Table, Verdict
from bot.table.outcome import result_of

_MODEL = PlackettLuce()
FIRST_RATING = 1000
NO_SERVER = 0
"""Games in DMs are counted under this server id. None of them is rated."""
_POINTS_PER_UNIT = 40


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """Return a cautious estimate of the skill, so that one lucky game does not top the leaderboard."""
        return round(FIRST_RATING + _POINTS_PER_UNIT * (self.mu - 3 * self.sigma))


class Placing(NamedTuple):
    user: int | None
    """This is None for someone who erased their data. The others are rated as if against a newcomer."""
    name: str
    """This is empty if the name is not known."""
    place: int
    score: int
    left: bool = False


class Finish(NamedTuple):
    """The statistics count a finished game in this form."""

    table_id: int
    guild_id: int
    at: float
    seats: int
    rated: bool
    placings: tuple[Placing, ...]


def places(table: Table) -> dict[int, int]:
    """Map each seat to its place, best first. Those who forfeited share the last place."""
    losers = stakes.losers(table)
    stayed = [at for at in result_of(table).ranking if at not in losers]
    everyone = {at: place for place, at in enumerate(stayed, 1)} | dict.fromkeys(losers, len(table.seats))
    return {at: place for at, place in everyone.items() if at in stakes.entrants(table)}


def finish_of(table: Table) -> Finish:
    assert table.outcome is not None
    scores, losers, placings = result_of(table).scores, stakes.losers(table), []
    for at, place in places(table).items():
        seat = table.seats[at]
        name = seat.name if seat.user == seat.starter else seat.starter_name
        placings.append(Placing(seat.starter, name, place, scores[at].total, at in losers))
    rated = table.outcome.verdict is Verdict.RATED
    return Finish(
        table.id, table.guild_id or NO_SERVER, table.outcome.at, len(table.seats), rated, tuple(placings)
    )


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    after = [Skill(rated.mu, rated.sigma) for (rated,) in _MODEL.rate(teams, ranks=list(places))]
    return [_held(old, new, place, places) for old, new, place in zip(skills, after, places, strict=True)]


def _held(old: Skill, new: Skill, place: int, places: Sequence[int]) -> Skill:
    """First place never lowers the rating shown, and last place never raises it."""
    if place == min(places) and new.rating < old.rating:
        return new._replace(sigma=old.sigma)  # An expected win adds less skill than each game adds doubt.
    if place == max(places) and new.rating > old.rating:
        return old  # To the model, sharing it with someone stronger is a draw.
    return new
