"""A league from its first round to its end."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from bot.club.league.entry import require_stage
from bot.club.league.model import (
    FORFEIT,
    MOST_SWISS_ROUNDS,
    Decided,
    Ending,
    Format,
    League,
    Match,
    Result,
    Round,
    Stage,
)
from bot.club.league.pairing.meetings import Seating
from bot.club.league.pairing.round_robin import round_robin
from bot.club.league.pairing.swiss import swiss_round
from bot.club.league.standings import standings
from bot.club.moment import Moment
from bot.tables.model import HOUR
from bot.tables.refusal import Refusal
from engine.piles import replaced

_OUTAGE_IGNORED_SECONDS = 60
_MOST_NOTICES_BELOW_THE_POST = 3
"""Discord posts one for each new thread. A round with more is announced after them."""


def planning_job(league: League) -> Callable[[], list[Seating]]:
    """For a worker: all the rounds of a round robin."""
    return partial(round_robin, len(league.entrants), league.terms.size, league.seed)


def pairing_job(league: League) -> Callable[[], Seating | None]:
    """For a worker: the next Swiss round."""
    number, remaining = len(league.rounds) + 1, set(league.remaining)
    lots = Random(league.seed).sample(range(len(league.entrants)), len(league.entrants))
    ranked = sorted(standings(league), key=lambda row: (row.rank, lots[row.player]))
    points = {row.player: row.points for row in ranked if row.player in remaining}
    past = [tuple(match.players for match in each.matches) for each in league.rounds]
    return partial(
        swiss_round, points, past, league.terms.size, max(0, league.length - number), league.seed + number
    )


def planned(league: League, plan: Sequence[Seating]) -> League:
    return league.but(plan=tuple(plan), length=len(plan))


def with_round(league: League, tables: Seating | None, now: Moment) -> League:
    if tables is None:
        return ended(league, Ending.NO_PAIRING)
    seconds = league.terms.hours * HOUR
    new = Round(
        matches=tuple(Match(players=table) for table in tables),
        opened_at=now.wall,
        closes_at=now.wall + seconds,
        closes_on_game_clock=now.game + seconds,
        deadline_on_tables=now.wall + seconds,
    )
    league = league.but(rounds=(*league.rounds, new))
    league = decided(
        league, {at: result for at, match in enumerate(new.matches) if (result := unplayed(league, match))}
    )
    return league if len(league.undecided) > _MOST_NOTICES_BELOW_THE_POST else announced(league)


def announced(league: League) -> League:
    return _with_latest(league, league.rounds[-1].but(announced=True)).but(posts=league.posts + 1)


def with_deadline_on_tables(league: League, deadline: float) -> League:
    return _with_latest(league, league.rounds[-1].but(deadline_on_tables=deadline))


def can_be_lengthened(league: League) -> bool:
    swiss = league.terms.format is Format.SWISS
    return swiss and league.ending is Ending.PLAYED_OUT and league.length < MOST_SWISS_ROUNDS


def with_extra_round(league: League, number: int, tables: Seating | None, now: Moment) -> League:
    if not can_be_lengthened(league) or number != league.length + 1:
        raise Refusal("refuse-stale")
    if tables is None:
        raise Refusal("refuse-league-no-pairing")
    return with_round(league.but(is_open=True, stage=Stage.RUNNING, ending=None, length=number), tables, now)


def unplayed(league: League, match: Match) -> Result | None:
    """The result of a match that needs no table: too few of its players remain, or the league is ending."""
    places = tuple(FORFEIT if league.entrants[player].withdrawn else 1 for player in match.players)
    if len(places) == 1:
        return Result(how=Decided.BYE, places=places)
    if places.count(1) < 2:
        return Result(how=Decided.FORFEIT, places=places)
    return None if league.ending is None else Result(how=Decided.STOPPED, places=places)


def opened(league: League, matches: Sequence[int]) -> League:
    return _with_matches(
        league, len(league.rounds), {at: league.undecided[at].but(opened=True) for at in matches}
    )


def decided(league: League, results: Mapping[int, Result]) -> League:
    """In the latest round. A match that has a result keeps it."""
    changed = {at: match.but(result=results[at]) for at, match in league.undecided.items() if at in results}
    return _with_matches(league, len(league.rounds), changed)


def corrected(league: League, number: int, at: int, places: tuple[int, ...], corrections: int) -> League:
    """`corrections` is how many the organiser knew of. Pairings that were already made stand."""
    match = league.rounds[number - 1].matches[at]
    if match.result is None or match.corrections != corrections:
        raise Refusal("refuse-stale")
    result = match.result.but(how=Decided.CORRECTED, places=places)
    return _with_matches(league, number, {at: match.but(result=result, corrections=corrections + 1)})


def extension(league: League) -> int:
    """In hours: what one tap adds to a deadline."""
    return 1 if league.terms.hours < 24 else 24


def extended(league: League, shown: int) -> League:
    """`shown` is the deadline that the button was drawn for."""
    return _put_off(league, extension(league) * HOUR, _round_closing(league, shown))


def due_now(league: League, organiser: int, shown: int, now: Moment) -> League:
    latest = _round_closing(league, shown)
    if league.opponents_of(organiser):
        raise Refusal("refuse-league-own-game")
    return _with_latest(league, latest.but(closes_at=now.wall, closes_on_game_clock=0))


def after_outage(league: League, now: Moment) -> League:
    """At its deadline, a round gets back the time in which nobody could move."""
    latest = league.rounds[-1]
    owed = latest.closes_on_game_clock - now.game
    if now.wall < latest.closes_at or owed <= _OUTAGE_IGNORED_SECONDS:
        return league
    return _with_latest(league, latest.but(closes_at=now.wall + owed))


def called_off(league: League) -> League:
    """By an organiser. Games that are running must be stopped first."""
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP, Stage.RUNNING)
    if league.undecided:
        return league.but(ending=Ending.BY_ORGANISER)
    return ended(league, Ending.BY_ORGANISER)


def ended(league: League, ending: Ending) -> League:
    # A league that never began has no use for its list, and a draft was never announced.
    league = league if league.rounds else league.but(entrants=())
    channel_id = None if league.stage is Stage.DRAFT else league.channel_id
    league = league.but(stage=Stage.OVER, is_open=False, ending=ending, plan=())
    return league.but(channel_id=channel_id, posts=league.posts + 1)


def _round_closing(league: League, shown: int) -> Round:
    require_stage(league, Stage.RUNNING)
    if not league.undecided or int(league.rounds[-1].closes_at) != shown:
        raise Refusal("refuse-stale")
    return league.rounds[-1]


def _put_off(league: League, seconds: float, latest: Round) -> League:
    wall, game = latest.closes_at + seconds, latest.closes_on_game_clock + seconds
    return _with_latest(league, latest.but(closes_at=wall, closes_on_game_clock=game))


def _with_latest(league: League, latest: Round) -> League:
    return league.but(rounds=(*league.rounds[:-1], latest))


def _with_matches(league: League, number: int, changed: Mapping[int, Match]) -> League:
    old = league.rounds[number - 1]
    new = old.but(matches=tuple(changed.get(at, match) for at, match in enumerate(old.matches)))
    return league.but(rounds=replaced(league.rounds, number - 1, new))
