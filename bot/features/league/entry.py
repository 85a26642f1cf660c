"""These changes take a league from a draft to its start, and let people join and withdraw."""

import secrets
from collections.abc import Collection

from bot.club.start_times import MOST_DAYS_AHEAD
from bot.features.league.model import Entrant, League, Stage
from bot.features.league.terms import MOST_PLAYERS, MOST_SWISS_ROUNDS, Format, LeagueTerms
from bot.table.model import DAY, HOUR, Pace, Person
from bot.table.refusal import Refusal


def require_stage(league: League, *stages: Stage) -> None:
    if not league.is_open or league.stage is Stage.OVER:
        raise Refusal("refuse-league-over")
    if league.stage not in stages:
        raise Refusal("refuse-league-begun" if league.stage is Stage.RUNNING else "refuse-stale")


def next_full_hour(now: float) -> float:
    """Return the first full hour that is at least an hour away."""
    return (now // HOUR + 2) * HOUR


def usual_start(terms: LeagueTerms, now: float) -> float | None:
    """A live league always has a start time. A slow one waits for its organiser unless they set one."""
    return next_full_hour(now) if terms.pace is Pace.LIVE else None


def set_terms(league: League, terms: LeagueTerms, now: float) -> League:
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    if terms.pace is not league.terms.pace:
        if league.entrants:
            raise Refusal("refuse-league-pace")
        league = _starting_at(league, usual_start(terms, now))
    return _within_limit(league.but(terms=terms))


def schedule(league: League, start: float, now: float) -> League:
    """Set the start time. Those who had checked in for another time must check in again."""
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    if start == league.starts_at:
        return league
    if start <= now:
        raise Refusal("refuse-league-past", time=f"<t:{start:.0f}:f>")
    if start > now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("refuse-league-far")
    return _starting_at(league, start)


def unscheduled(league: League) -> League:
    return _starting_at(league, None)


def move(league: League, channel_id: int, parent_id: int) -> League:
    """Move the league to another channel after its own was deleted."""
    if league.channel_id is not None:
        return league
    return league.but(channel_id=channel_id, parent_id=parent_id, posts=league.posts + 1)


def open_sign_up(league: League, now: float) -> League:
    require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    if league.stage is Stage.SIGN_UP:
        return league
    start = league.starts_at or usual_start(league.terms, now)
    return (league if start is None else schedule(unscheduled(league), start, now)).but(stage=Stage.SIGN_UP)


def sign_up(league: League, person: Person) -> League:
    """During the check-in, signing up also checks a person in."""
    require_stage(league, Stage.SIGN_UP)
    here = league.check_in is not None
    if (player := league.player(person.id)) is not None:
        return league.with_entrant(player, here=here)
    entrant = Entrant(user=person.id, name=person.name, here=here)
    return _within_limit(league.but(entrants=(*league.entrants, entrant)))


def withdraw(league: League, users: Collection[int | None], *, removed: bool = False) -> League:
    """Strike these users off before the start. After it, their results stay and they cannot return."""
    require_stage(league, Stage.SIGN_UP, Stage.RUNNING)
    if league.stage is Stage.SIGN_UP:
        return league.but(entrants=tuple(each for each in league.entrants if each.user not in users))
    for player in league.contenders:
        if league.entrants[player].user in users:
            league = league.with_entrant(player, withdrawn=True, may_return=False, removed=removed)
    return league


def require_field(league: League) -> None:
    """Refuse to start with too few players for the league's terms."""
    if (players := len(league.entrants)) < 2:
        raise Refusal("refuse-league-too-few")
    if league.terms.format is Format.SWISS and league.terms.rounds > (most := _most_rounds(league)):
        raise Refusal("refuse-league-too-long", players=players, most=most)


def start(league: League) -> League:
    """A Swiss league is shortened if too few have come for the rounds that were planned."""
    length = min(swiss_length(league.terms, len(league.entrants)), _most_rounds(league))
    swiss = league.terms.format is Format.SWISS
    return league.but(stage=Stage.RUNNING, length=length if swiss else 0, seed=secrets.randbits(48))


def swiss_length(terms: LeagueTerms, players: int) -> int:
    """Unless the organiser has chosen, each round may halve those who are unbeaten."""
    return terms.rounds or min(MOST_SWISS_ROUNDS, (players - 1).bit_length())


def _most_rounds(league: League) -> int:
    """At tables of two, nobody meets the same opponent twice."""
    players = len(league.entrants)
    return players - 1 + players % 2 if league.terms.size == 2 else MOST_SWISS_ROUNDS


def _starting_at(league: League, start: float | None) -> League:
    entrants = tuple(each.but(here=False) for each in league.entrants)
    return league.but(starts_at=start, check_in=None, starts_when_ready=False, entrants=entrants)


def _within_limit(league: League) -> League:
    if len(league.entrants) > (most := MOST_PLAYERS[league.terms.format]):
        raise Refusal("refuse-league-full", most=most)
    return league
