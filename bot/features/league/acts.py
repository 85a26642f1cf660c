"""These functions say what each act of an organiser does to a league, and whom it concerns."""

from collections.abc import Callable, Iterable

from bot.documents.moment import Moment
from bot.features.league import attendance, entry, rounds
from bot.features.league.history import Act, ActKind, ActRecord
from bot.features.league.model import League
from bot.features.league.standings import leaders
from bot.table.model import Person
from bot.table.refusal import Refusal


def applied(league: League, act: Act, by: int | None, now: Moment) -> League:
    """Apply the act without asking for agreement. An act that cannot be done now is refused."""
    changes: dict[ActKind, Callable[[], League]] = {
        ActKind.TERMS: lambda: entry.set_terms(league, act.terms or league.terms, now.wall),
        ActKind.SCHEDULE: lambda: entry.schedule(league, act.time, now.wall),
        ActKind.MOVE: lambda: entry.move(league, *act.venue) if act.venue else league,
        ActKind.START: lambda: attendance.started_early(league, now),
        ActKind.CALL_OFF: lambda: rounds.called_off(league),
        ActKind.REMOVE: lambda: _removed(league, act.subject_user, by),
        ActKind.EXTEND: lambda: rounds.extended(league, act.time),
        ActKind.CLOSE_ROUND: lambda: rounds.cut_short(league, act.time, now.wall),
        ActKind.STOP_GAME: lambda: rounds.with_game_stopped(league, act.round, act.match),
        ActKind.CORRECT: lambda: rounds.corrected(league, act.round, act.match, act.places, act.corrections),
        ActKind.ADD_ROUND: lambda: rounds.lengthened(league, act.round, now.wall),
        ActKind.END: lambda: rounds.ended_early(league, act.round),
    }
    return changes[act.kind]()


def concerned(before: League, after: League, act: Act) -> set[int]:
    """Return the players whose games or plans the act changes, by their entries' numbers before it."""
    match act.kind:
        case ActKind.MOVE | ActKind.START:
            return set()  # The check-in or the first round calls them.
        case ActKind.REMOVE:
            removed = {at for at, each in enumerate(before.entrants) if each.user == act.subject_user}
            games = (match.players for match in before.undecided.values() if removed & {*match.players})
            return removed | _playing(before, games)
        case ActKind.EXTEND | ActKind.CLOSE_ROUND:
            return _playing(before, (match.players for match in before.undecided.values()))
        case ActKind.STOP_GAME:
            return _playing(before, [rounds.match_at(before, act.round, act.match).players])
        case ActKind.CORRECT:
            displaced = {*leaders(before)} - {*leaders(after)}
            return {*rounds.match_at(before, act.round, act.match).players, *displaced}
        case _:
            return {*before.remaining}


def organiser_behind(
    league: League, kind: ActKind, *, match: int = 0, user: int | None = None
) -> Person | None:
    """Find who last did such an act, for a table's result to name. Someone who was erased is not found."""
    for each in reversed(league.history):
        if not isinstance(each, ActRecord) or each.declined_by or each.act.kind is not kind:
            continue
        if each.act.match == match and user in (None, each.act.subject_user):
            return None if each.by.user is None else Person(each.by.user, each.by.name)
    return None


def _removed(league: League, user: int | None, by: int | None) -> League:
    """Removing oneself is withdrawing, or it would be a way out of a rated loss."""
    if (after := entry.withdraw(league, [user], removed=user != by)) == league:
        raise Refusal("refuse-stale")
    return after


def _playing(league: League, games: Iterable[Iterable[int]]) -> set[int]:
    return {player for players in games for player in players} & {*league.remaining}
