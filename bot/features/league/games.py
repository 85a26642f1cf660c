"""These functions build a match's table, end it from outside, and read its result."""

from collections.abc import Mapping, Sequence

from bot.features.league import attendance, rounds
from bot.features.league.acts import organiser_behind
from bot.features.league.history import ActKind
from bot.features.league.mode import LeagueGame
from bot.features.league.model import FORFEIT, Decided, League, LeagueMatch, MatchResult
from bot.table import endings, rulings, stakes, threads, timeouts
from bot.table.draws import Drawing, for_occasion
from bot.table.model import Options, RulingKind, Seat, Status, Table
from bot.table.outcome import result_of
from engine import Action, CardSet
from engine.cards import Pool
from engine.rules.scoring import score
from engine.state import Ending


def cards_of_round(league: League, cards: CardSet | Pool) -> CardSet | Drawing:
    """All the tables of the latest round get one draw, which nobody can know before the round opens."""
    return for_occasion(cards, league.id, len(league.rounds), league.rounds[-1].opened_at)


def new_table(league: League, at: int, parent_id: int, name: str, cards: CardSet | Drawing) -> Table:
    """Build the table for a match of the latest round, without those who have withdrawn."""
    players = league.present(league.undecided[at])
    table = threads.thread_table(
        league.table_id(at),
        guild_id=league.guild_id,
        parent_id=parent_id,
        name=name,
        seated=[Seat(user=league.entrants[each].user, name=league.entrants[each].name) for each in players],
        options=Options(
            language=league.language,
            pace=league.terms.pace,
            turn_clock=True,
            seat_bonus=league.terms.seat_bonus,
        ),
        cards=cards,
    )
    mode = LeagueGame(competition=league.id, players=players, deadline=league.rounds[-1].closes_at)
    return threads.begun(table.but(mode=mode))


def with_deadline(table: Table, deadline: float) -> Table:
    if not table.is_open or _fixture(table).deadline == deadline:
        return table
    return table.but(mode=_fixture(table).but(deadline=deadline))


def as_the_league_rules(table: Table, league: League, at: int) -> Table:
    """Apply the withdrawals and the organisers' acts that concern this match's table.

    Players who left by their own choice go first, so that no later act saves them from a rated loss.
    """
    gone = [(place, league.entrants[player]) for place, player in enumerate(_fixture(table).players)]
    gone = [(place, each) for place, each in gone if each.withdrawn and not each.may_return]
    if left := [place for place, each in gone if not each.removed]:
        table = rulings.forfeit(table, left, RulingKind.WITHDREW)
    for place, entrant in gone:
        if entrant.removed:
            by = organiser_behind(league, ActKind.REMOVE, user=entrant.user) if entrant.user else None
            table = rulings.forfeit(table, [place], RulingKind.REMOVED, by=by)
    if not table.is_open:
        return table
    if league.ending is not None:
        return endings.stopped(table, by=organiser_behind(league, ActKind.END))
    if league.rounds[-1].matches[at].stopped:
        return endings.stopped(table, by=organiser_behind(league, ActKind.STOP_GAME, match=at))
    if league.rounds[-1].cut_short and yet_to_show_up(table):
        # An AI's game would say nothing about someone who has had no time to make a move.
        return endings.stopped(table, by=organiser_behind(league, ActKind.CLOSE_ROUND))
    return table


def yet_to_show_up(table: Table) -> list[int]:
    """List the seats of a running game whose players have made no move, and still may."""
    seats = enumerate(table.seats) if table.is_open else ()
    return [place for place, seat in seats if seat.yet_to_move and not seat.resigned]


def without_no_shows(table: Table, now: float, *, at_deadline: bool = False) -> Table:
    """Give a walkover against those who let their first turn pass and have still not come."""
    unseen, taken = yet_to_show_up(table), timeouts.time_taken(table, now)
    absent = [at for at in unseen if table.seats[at].missed_turn or table.seats[at].player is None]
    if at_deadline:
        slowest = max(taken, key=taken.__getitem__, default=table.game.active)
        absent = [] if table.clock.pauses else [at for at in unseen if at in absent or at == slowest]
    else:
        others = [at for at, seat in enumerate(table.seats) if at not in absent and not seat.resigned]
        too_soon = table.players and sum(taken.values()) < attendance.TIME_TO_SHOW_UP[table.options.pace]
        # The last player left must show up too before they are given the win.
        if too_soon or table.is_paused or (len(others) == 1 and others[0] in unseen):
            return table
    return rulings.forfeit(table, absent, RulingKind.NO_SHOW) if absent else table


def no_shows(table: Table) -> list[int]:
    """List the players, by their entries' numbers, who lost this game without ever coming to it."""
    ruled = {each.seat for each in table.history.rulings if each.kind is RulingKind.NO_SHOW}
    lost = set() if table.is_open else _forfeited(table)
    return [
        player
        for at, (player, seat) in enumerate(zip(_fixture(table).players, table.seats, strict=True))
        if at in ruled or (at in lost and seat.yet_to_move and seat.user is not None and not seat.resigned)
    ]


def finished_at_deadline(
    table: Table, league: League, step: int, actions: Sequence[Action], now: float
) -> Table:
    """Finish the game with the AI's `actions`, unless a player has moved since that step."""
    if table.step != step:
        return table
    early = league.rounds[-1].cut_short
    by = organiser_behind(league, ActKind.CLOSE_ROUND) if early else None
    return rulings.finish_by_ai(table, actions, now, by=by, early=early)


def with_results(league: League, closed: Mapping[int, Table | None], now: float) -> League:
    """Record the results of the latest round's tables that have closed. None stands for one that is gone."""
    for at, table in closed.items():
        league = attendance.with_no_shows(league, at, no_shows(table) if table else (), now)
        league = rounds.decided(league, {at: match_result(league, league.rounds[-1].matches[at], table)})
    return league


def match_result(league: League, match: LeagueMatch, table: Table | None) -> MatchResult:
    """Read the result of a table that is closed or gone.

    Without a finished game, those who had not left it are level.
    """
    if table is None:
        places = (1 if player in league.present(match) else FORFEIT for player in match.players)
        return MatchResult(how=Decided.LOST, places=tuple(places))
    fixture, last = _fixture(table), _forfeited(table)
    if table.status is Status.FINISHED:
        order = [at for at in result_of(table).ranking if at not in last]
        placed = {fixture.players[at]: place for place, at in enumerate(order, 1)}
    else:
        placed = {player: 1 for at, player in enumerate(fixture.players) if at not in last}
    moved = [at for at, seat in enumerate(table.seats) if not seat.yet_to_move]
    scores = {fixture.players[at]: score(table.game, at).total for at in moved}
    how = _how(table)
    return MatchResult(
        how=how,
        places=tuple(placed.get(player, FORFEIT) for player in match.players),
        scores=tuple(scores.get(player, 0) for player in match.players),
        has_replay=how is not Decided.NO_SHOW and bool(table.outcome and table.outcome.summary),
    )


def _forfeited(table: Table) -> set[int | None]:
    if table.status is Status.STOPPED:
        return {at for at in range(len(table.seats)) if stakes.has_forfeited(table, at)}
    never_came = table.status is Status.ABANDONED and table.active_seat.yet_to_move
    return {*stakes.losers(table), table.history.late, table.game.active if never_came else None}


def _how(table: Table) -> Decided:
    if table.status is Status.STOPPED:
        return Decided.STOPPED
    if rulings.ended_at_deadline(table):
        return Decided.CUT_SHORT if table.ruling(RulingKind.ROUND_CLOSED) else Decided.DEADLINE
    if table.status is Status.FINISHED and result_of(table).ending is not Ending.FORFEIT:
        return Decided.PLAYED
    return Decided.NO_SHOW if len(no_shows(table)) >= len(table.seats) - 1 else Decided.FORFEIT


def _fixture(table: Table) -> LeagueGame:
    assert isinstance(table.mode, LeagueGame)
    return table.mode
