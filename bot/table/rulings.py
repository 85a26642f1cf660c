"""A league decides a game from outside. The table records why, so that its result can say so."""

from collections.abc import Collection, Sequence

from bot.table import endings, moves, seats, stakes, timeouts
from bot.table.model import Authority, Person, RulingKind, Status, Table
from engine import Action


def forfeit(table: Table, places: Collection[int], why: RulingKind, *, by: Person | None = None) -> Table:
    """Put these seats out of the game for good. It ends if that leaves at most one player in the running.

    `by` is the organiser who removed them, if one did and is known.
    """
    if table.status is not Status.PLAYING or all(table.seats[place].resigned for place in places):
        return table
    if stakes.sure_winner(table) is not None:
        return moves.finish(table)  # Earlier forfeits have decided the game, and that result stands.
    authority = Authority.ORGANISER if why is RulingKind.REMOVED else Authority.BOT
    for place in places:
        if not stakes.has_forfeited(table, place):
            table = table.with_ruling(why, place, authority, by)
        table = stakes.step_out(table.with_seat(place, resigned=True), place, final=True)
    if sum(not stakes.has_forfeited(table, place) for place in range(len(table.seats))) < 2:
        return moves.finish(table)
    for place in places:
        table = seats.hand_to_ai(table, place, final=True)
    return endings.close_if_nobody_can_play_on(table)


def finish_by_ai(
    table: Table, actions: Sequence[Action], now: float, *, by: Person | None = None, early: bool = False
) -> Table:
    """End a league game with the AI's `actions`, because its round is over.

    Whoever took the most time forfeits. Nobody does if the players did not have the round's whole time:
    because an organiser closed it `early`, or because they had agreed to a pause.
    """
    if table.status is not Status.PLAYING:
        return table
    if stakes.sure_winner(table) is not None:
        return moves.finish(table)
    ruled, turn = table, table.game.turn
    if early:
        ruled = ruled.with_ruling(RulingKind.ROUND_CLOSED, None, Authority.ORGANISER, by)
        ruled = stakes.excuse(ruled, range(len(table.seats)))
    else:
        ruled = ruled.with_ruling(RulingKind.DEADLINE)
    if not early and not table.clock.pauses:
        taken = timeouts.time_taken(table, now)
        late = max(taken, key=lambda at: (taken[at], at == table.game.active), default=table.game.active)
        ruled = stakes.step_out(ruled, late, final=True).with_history(late=late)
    table = ruled
    for action in actions:
        table = moves.play(table, action)
    # These moves are neither anybody's first, nor a stand-in's that could forfeit their seat.
    foreign_turns = tuple(sorted({*table.history.foreign_turns, *range(turn, table.game.turn + 1)}))
    table = table.but(seats=ruled.seats).with_history(exits=ruled.history.exits, foreign_turns=foreign_turns)
    return moves.finish(table) if table.is_open else table


def ended_at_deadline(table: Table) -> bool:
    """Say whether the AI finished the game because its round was over."""
    someone_late = table.history.late is not None
    return someone_late or table.ruling(RulingKind.DEADLINE, RulingKind.ROUND_CLOSED) is not None
