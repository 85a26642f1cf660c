"""These changes track who has come: the check-in before the start, and the no-shows of each round."""

from collections.abc import Collection, Iterable

from bot.club.start_times import LATEST_START_SECONDS
from bot.documents.moment import Moment
from bot.features.league import entry
from bot.features.league.history import Absence, AbsenceCause, NamedUser
from bot.features.league.model import League, Stage
from bot.table.model import DAY, HOUR, MINUTE, Pace
from bot.table.refusal import Refusal

SHORT_CHECK_IN_SECONDS = 5 * MINUTE
"""People have at least this long to answer a call that they could not expect."""
TIME_TO_SHOW_UP = {Pace.LIVE: 5 * MINUTE, Pace.SLOW: 3 * DAY}
"""Nobody is a no-show before their game is this old, unless the round's deadline comes first."""
_TIME_TO_COME_BACK = 2 * MINUTE
"""The next round waits at least this long after a no-show was told."""
_ROLL_CALL_EVERY = {Pace.LIVE: 20, Pace.SLOW: HOUR}


def started_early(league: League, now: Moment) -> League:
    """Start for an organiser: a slow league at once, and a live one after a short check-in."""
    entry.require_stage(league, Stage.SIGN_UP)
    entry.require_field(league)
    if league.starts_when_ready:
        return league
    if not league.is_live:
        return league.but(starts_at=now.wall, starts_when_ready=True)
    soon = now.wall + SHORT_CHECK_IN_SECONDS
    league = league.but(starts_at=min(soon, league.starts_at or soon), starts_when_ready=True)
    return league if league.check_in else _with_check_in(league, now)


def is_time_to_start(league: League, now: Moment) -> bool:
    if league.stage is not Stage.SIGN_UP or league.starts_at is None:
        return False
    if league.is_live and league.check_in is None:
        return False
    return now.wall >= league.starts_at or (league.starts_when_ready and _all_are_here(league))


def advanced(league: League, now: Moment, gone: Collection[int] = ()) -> League:
    """Open the check-in or start the league, if it is time. Those who are `gone` get no seat."""
    if league.stage is not Stage.SIGN_UP or league.starts_at is None or league.due is None:
        return league
    if now.wall < league.due and not is_time_to_start(league, now):
        return league
    if league.is_live:
        if now.wall > league.starts_at + LATEST_START_SECONDS:
            return _postponed(league, AbsenceCause.OUTAGE, now.wall)
        if league.check_in is None or (now.was_down_since(league.check_in) and not _all_are_here(league)):
            return _with_check_in(league, now)
    league = dropped(league, gone, now.wall)
    missing = [each for each in league.entrants if league.is_live and not each.here]
    if len(league.entrants) - len(missing) < 2:
        return _postponed(league, AbsenceCause.TOO_FEW, now.wall)
    league = entry.withdraw(league, [each.user for each in missing])
    return entry.start(_noted(league, AbsenceCause.NOT_CHECKED_IN, missing, now.wall))


def dropped(league: League, users: Collection[int], now: float) -> League:
    """Take out those who have left the server or are barred from its games."""
    gone = [league.entrants[each] for each in league.contenders if league.entrants[each].user in users]
    return _noted(entry.withdraw(league, users, removed=True), AbsenceCause.GONE, gone, now)


def first_roll_call(league: League) -> float:
    """Return the seconds from a round's opening to its first roll call."""
    return _ROLL_CALL_EVERY[Pace.LIVE] if league.is_live else TIME_TO_SHOW_UP[Pace.SLOW]


def after_roll_call(league: League, now: float, *, everyone_came: bool) -> League:
    again = None if everyone_came else now + _ROLL_CALL_EVERY[league.terms.pace]
    return league.with_latest_round(roll_call_at=again)


def kept_waiting(league: League, at: int, players: Collection[int], now: float) -> League:
    """Tell these players, once, that their table waits for their other live game. Later they are no-shows."""
    calls = (
        each
        for each in league.history
        if isinstance(each, Absence) and (each.cause, each.round) == (AbsenceCause.BUSY, len(league.rounds))
    )
    called_at = {user: call.at for call in calls for user in call.told}
    uncalled = [league.entrants[each] for each in players if league.entrants[each].user not in called_at]
    overdue = {user for user, since in called_at.items() if now >= since + TIME_TO_SHOW_UP[Pace.LIVE]}
    late = [each for each in players if league.entrants[each].user in overdue]
    return with_no_shows(_noted(league, AbsenceCause.BUSY, uncalled, now), at, late, now)


def with_no_shows(league: League, at: int, players: Iterable[int], now: float) -> League:
    """Record who did not show up for a match of the latest round. Repeating this changes nothing."""
    match = league.rounds[-1].matches[at]
    if not (new := [player for player in players if player in league.present(match)]):
        return league
    league = league.with_match(len(league.rounds), at, absent=(*match.absent, *new))
    if len(league.rounds) == league.length or league.ending is not None:
        return _noted(league, AbsenceCause.LAST_NO_SHOW, [league.entrants[each] for each in new], now)
    return set_aside(league, new, now).with_latest_round(next_round_at=now + _TIME_TO_COME_BACK)


def set_aside(league: League, players: Collection[int], now: float) -> League:
    """Withdraw no-shows until they say that they are back."""
    players = [player for player in players if player in league.remaining]
    for player in players:
        league = league.with_entrant(player, withdrawn=True, may_return=True)
    return _noted(league, AbsenceCause.NO_SHOW, [league.entrants[each] for each in players], now)


def come_back(league: League, user: int) -> League:
    entry.require_stage(league, Stage.RUNNING)
    if (player := league.player(user)) is None or player not in league.contenders:
        raise Refusal("refuse-league-not-in")
    return league.with_entrant(player, withdrawn=False, may_return=False)


def _all_are_here(league: League) -> bool:
    return all(each.here for each in league.entrants)


def _with_check_in(league: League, now: Moment) -> League:
    start = max(league.starts_at or 0, now.wall + SHORT_CHECK_IN_SECONDS)
    return league.but(check_in=now, starts_at=start, posts=league.posts + 1)


def _postponed(league: League, cause: AbsenceCause, now: float) -> League:
    """The sign-up stays open until an organiser sets another time."""
    return _noted(entry.unscheduled(league), cause, league.entrants, now).but(posts=league.posts + 1)


def _noted(league: League, cause: AbsenceCause, people: Collection[NamedUser], now: float) -> League:
    if not people:
        return league
    named = tuple(NamedUser(user=each.user, name=each.name) for each in people)
    absence = Absence(
        at=now, channel_id=league.channel_id, cause=cause, people=named, round=len(league.rounds)
    )
    # No-shows of several tables who are found at one moment share one announcement.
    last = league.history[-1] if league.history else None
    if isinstance(last, Absence) and last == absence.but(people=last.people):
        return league.but(history=(*league.history[:-1], last.but(people=(*last.people, *named))))
    return league.but(history=(*league.history, absence))
