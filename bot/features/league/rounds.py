"""These changes take a league from its first round to its end."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from bot.documents.moment import Moment
from bot.features.league import attendance
from bot.features.league.entry import require_stage
from bot.features.league.model import (
    FORFEIT,
    Decided,
    League,
    LeagueEnding,
    LeagueMatch,
    MatchResult,
    Round,
    Stage,
)
from bot.features.league.pairing.meetings import Seating
from bot.features.league.pairing.round_robin import round_robin
from bot.features.league.pairing.swiss import swiss_round
from bot.features.league.standings import standings
from bot.features.league.terms import MOST_SWISS_ROUNDS, Format
from bot.table.model import HOUR
from bot.table.refusal import Refusal

_OUTAGE_IGNORED_SECONDS = 60
_MOST_NOTICES_BELOW_THE_POST = 3
"""Discord posts one for each new thread. A round with more is announced after them."""


def planning_job(league: League) -> Callable[[], list[Seating]]:
    """Return a job with which a worker plans all the rounds of a round robin."""
    return partial(round_robin, len(league.entrants), league.terms.size, league.seed)


def pairing_job(league: League) -> Callable[[], Seating | None]:
    """Return a job with which a worker pairs the next Swiss round."""
    number = len(league.rounds) + 1
    lots = Random(league.seed).sample(range(len(league.entrants)), len(league.entrants))
    ranked = sorted((row.rank, lots[row.player], row) for row in standings(league) if row.rank is not None)
    points = {row.player: row.points for _, _, row in ranked}
    past = [tuple(match.players for match in each.matches) for each in league.rounds]
    return partial(
        swiss_round, points, past, league.terms.size, max(0, league.length - number), league.seed + number
    )


def planned(league: League, plan: Sequence[Seating]) -> League:
    return league.but(plan=tuple(plan), length=len(plan))


def with_round(league: League, tables: Seating | None, now: Moment) -> League:
    if tables is None:
        return league.ended(LeagueEnding.NO_PAIRING)
    seconds = league.terms.hours * HOUR
    new = Round(
        matches=tuple(LeagueMatch(players=table) for table in tables),
        opened_at=now.wall,
        closes_at=now.wall + seconds,
        closes_on_game_clock=now.game + seconds,
        deadline_on_tables=now.wall + seconds,
        roll_call_at=now.wall + attendance.first_roll_call(league),
    )
    league = league.but(rounds=(*league.rounds, new))
    league = decided(
        league, {at: result for at, match in enumerate(new.matches) if (result := unplayed(league, match))}
    )
    return league if len(league.undecided) > _MOST_NOTICES_BELOW_THE_POST else announced(league)


def announced(league: League) -> League:
    return league.with_latest_round(announced=True).but(posts=league.posts + 1)


def can_be_lengthened(league: League) -> bool:
    swiss = league.terms.format is Format.SWISS
    return swiss and league.ending is LeagueEnding.PLAYED_OUT and league.length < MOST_SWISS_ROUNDS


def lengthened(league: League, number: int, now: float) -> League:
    """Reopen a league for one more round. A live one first gives its players time to gather."""
    if not can_be_lengthened(league) or number != league.length + 1:
        raise Refusal("refuse-stale")
    league = league.but(is_open=True, stage=Stage.RUNNING, ending=None, length=number, posts=league.posts + 1)
    league = attendance.set_aside(league, league.rounds[-1].absent, now)
    return league.with_latest_round(next_round_at=now + attendance.SHORT_CHECK_IN_SECONDS * league.is_live)


def unplayed(league: League, match: LeagueMatch) -> MatchResult | None:
    """Return the result of a match that needs no table, because too few players remain or it was stopped."""
    places = tuple(1 if player in league.present(match) else FORFEIT for player in match.players)
    if len(places) == 1:
        return MatchResult(how=Decided.BYE, places=places)
    if places.count(1) < 2:
        return MatchResult(how=Decided.NO_SHOW if match.absent else Decided.FORFEIT, places=places)
    stopped = league.ending is not None or match.stopped or league.rounds[-1].cut_short
    return MatchResult(how=Decided.STOPPED, places=places) if stopped else None


def decided(league: League, results: Mapping[int, MatchResult]) -> League:
    """Record results of the latest round. A match that has a result keeps it."""
    for at in league.undecided.keys() & results.keys():
        league = league.with_match(len(league.rounds), at, result=results[at])
    return league


def match_at(league: League, number: int, at: int) -> LeagueMatch:
    """A button from after a backup that was restored may name a match that does not exist."""
    if not 1 <= number <= len(league.rounds) or not 0 <= at < len(league.rounds[number - 1].matches):
        raise Refusal("refuse-stale")
    return league.rounds[number - 1].matches[at]


def corrected(league: League, number: int, at: int, places: tuple[int, ...], corrections: int) -> League:
    """`corrections` is how many the organiser knew of. Pairings that were already made stand."""
    match = match_at(league, number, at)
    if match.result is None or match.corrections != corrections:
        raise Refusal("refuse-stale")
    if places == match.result.places:
        raise Refusal("refuse-league-same-result")
    result = match.result.but(how=Decided.CORRECTED, places=places)
    league = league.with_match(number, at, result=result, corrections=corrections + 1)
    # Final standings are posted anew, since the winner may have changed.
    return league if league.is_open else league.but(posts=league.posts + 1)


def with_game_stopped(league: League, number: int, at: int) -> League:
    require_stage(league, Stage.RUNNING)
    if (match := match_at(league, number, at)).result is not None or match.stopped:
        raise Refusal("refuse-game-over")
    return league.with_match(number, at, stopped=True)


def extension(league: League) -> int:
    """Return the hours by which an organiser can extend a round at a time."""
    return 1 if league.is_live else 24


def extended(league: League, shown: int) -> League:
    """`shown` is the deadline that the button was drawn for."""
    _require_deadline(league, shown)
    return league.put_off(extension(league) * HOUR, extension(league) * HOUR)


def cut_short(league: League, shown: int, now: float) -> League:
    _require_deadline(league, shown)
    return league.with_latest_round(closes_at=now, closes_on_game_clock=0, cut_short=True)


def after_outage(league: League, now: Moment) -> League:
    """At its deadline, a round gets back the time in which nobody could move."""
    latest = league.rounds[-1]
    owed = latest.closes_on_game_clock - now.game
    if now.wall < latest.closes_at or latest.cut_short or owed <= _OUTAGE_IGNORED_SECONDS:
        return league
    return league.with_latest_round(closes_at=now.wall + owed)


def called_off(league: League) -> League:
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    return league.ended(LeagueEnding.BY_ORGANISER)


def ended_early(league: League, number: int) -> League:
    """End the league in the round of that number. If games are running, it ends once they are stopped."""
    require_stage(league, Stage.RUNNING)
    if league.ending is not None or number != len(league.rounds):
        raise Refusal("refuse-stale")
    ending = LeagueEnding.BY_ORGANISER
    return league.but(ending=ending) if league.undecided else league.ended(ending)


def _require_deadline(league: League, shown: int) -> None:
    require_stage(league, Stage.RUNNING)
    if not league.undecided or league.rounds[-1].cut_short or int(league.rounds[-1].closes_at) != shown:
        raise Refusal("refuse-stale")
