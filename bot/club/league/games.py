"""A match's table: opening it, ending it from outside, and reading its result."""

from collections.abc import Sequence

import engine
from bot.club.league.model import FORFEIT, Decided, League, Match, Result
from bot.tables import endings, moves, stakes, threads, timeouts
from bot.tables.model import Fixture, Mode, Options, Person, Seat, Status, Table
from bot.tables.outcome import result_of
from engine import Action, CardSet, Game
from engine.ai import Level, decide
from engine.rules.scoring import score
from engine.state import Ending

_MOST_ACTIONS = 5000


def new_table(league: League, at: int, parent_id: int, name: str, cards: CardSet) -> Table:
    """For a match of the latest round, without those who have withdrawn."""
    players = tuple(each for each in league.undecided[at].players if not league.entrants[each].withdrawn)
    table = threads.thread_table(
        league.table_id(at),
        guild_id=league.guild_id,
        parent_id=parent_id,
        name=name,
        seated=[Seat(user=league.entrants[each].user, name=league.entrants[each].name) for each in players],
        options=Options(language=league.language, pace=league.terms.pace, turn_clock=True),
        cards=cards,
        mode=Mode.LEAGUE,
    )
    fixture = Fixture(league=league.id, players=players, deadline=league.rounds[-1].closes_at)
    return threads.begun(table.but(fixture=fixture))


def with_deadline(table: Table, deadline: float) -> Table:
    if not table.is_open or _fixture(table).deadline == deadline:
        return table
    return table.but(fixture=_fixture(table).but(deadline=deadline))


def without_withdrawn(table: Table, league: League) -> Table:
    """They resign."""
    for place, player in enumerate(_fixture(table).players):
        seat = table.seats[place]
        if (
            table.is_open
            and league.entrants[player].withdrawn
            and seat.user is not None
            and not seat.resigned
        ):
            table = endings.resign(table, Person(seat.user, seat.name))
    return table


def stopped(table: Table) -> Table:
    return endings.stopped(table, by=None) if table.is_open else table


def remaining_actions(game: Game, seed: int) -> list[Action]:
    """A job for a worker: the same AI plays every seat to the end."""
    game, actions = game.copy(), list[Action]()
    while game.ending is None and len(actions) < _MOST_ACTIONS:
        actions.append(decide(Level.NORMAL, engine.view(game, game.active), seed + len(actions)))
        engine.apply(game, actions[-1])
    return actions


def finished_at_deadline(table: Table, step: int, actions: Sequence[Action], now: float) -> Table:
    """With the AI's `actions` from that step on. Whoever took the most time has forfeited."""
    if not table.is_open or table.step != step:
        return table
    if stakes.sure_winner(table) is not None:
        return moves.finish(table)
    taken, seats, turn = timeouts.time_taken(table, now), table.seats, table.game.turn
    late = max(taken, key=lambda at: (taken[at], at == table.game.active), default=table.game.active)
    exits = stakes.step_out(stakes.with_exits_listed(table), late, final=True).exits
    for action in actions:
        table = moves.play(table, action)
    # These moves are neither anybody's first, nor a stand-in's that could forfeit their seat.
    table = table.but(seats=seats, exits=exits, fixture=_fixture(table).but(late=late))
    table = table.but(foreign_turns=tuple(sorted({*table.foreign_turns, *range(turn, table.game.turn + 1)})))
    return moves.finish(table) if table.is_open else table


def match_result(league: League, match: Match, table: Table | None) -> Result:
    """Of a table that is closed, or gone. Without a finished game, those who had not left it are level."""
    if table is None:
        places = (FORFEIT if league.entrants[player].withdrawn else 1 for player in match.players)
        return Result(how=Decided.LOST, places=tuple(places))
    fixture, last = _fixture(table), _forfeited(table)
    if table.status is Status.FINISHED:
        order = [at for at in result_of(table).ranking if at not in last]
        placed = {fixture.players[at]: place for place, at in enumerate(order, 1)}
    else:
        placed = {player: 1 for at, player in enumerate(fixture.players) if at not in last}
    scores = {player: score(table.game, at).total for at, player in enumerate(fixture.players)}
    return Result(
        how=_how(table),
        places=tuple(placed.get(player, FORFEIT) for player in match.players),
        scores=tuple(scores.get(player, 0) for player in match.players),
    )


def _forfeited(table: Table) -> set[int | None]:
    if table.status is Status.STOPPED:
        return {at for at in range(len(table.seats)) if stakes.has_forfeited(table, at)}
    never_came = table.status is Status.ABANDONED and table.active_seat.yet_to_move
    return {*stakes.losers(table), _fixture(table).late, table.game.active if never_came else None}


def _how(table: Table) -> Decided:
    if table.status is Status.STOPPED:
        return Decided.STOPPED
    if _fixture(table).late is not None:
        return Decided.DEADLINE
    played = table.status is Status.FINISHED and result_of(table).ending is not Ending.FORFEIT
    return Decided.PLAYED if played else Decided.FORFEIT


def _fixture(table: Table) -> Fixture:
    assert table.fixture is not None
    return table.fixture
