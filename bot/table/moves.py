"""These functions make the moves at a table, whether for a player, an AI or a skipped turn."""

from random import Random

import engine
from bot.table import consent, stakes
from bot.table.model import Call, Checkpoint, Pace, Person, Status, Table
from bot.table.refusal import Refusal
from engine import END_TURN, Action, Event, EventKind, View, choose
from engine.ai.simple import baseline
from engine.events import can_take_back
from engine.views import secrets_untouched


def require_playing(table: Table) -> None:
    if table.status is not Status.PLAYING:
        raise Refusal("refuse-not-begun" if table.is_open else "refuse-game-over")


def require_unpaused(table: Table) -> None:
    require_playing(table)
    if table.is_paused:
        raise Refusal("refuse-paused")


def require_step(table: Table, step: int | None) -> Table:
    """A button carries the step that it was drawn for; a slash command has none."""
    if step is not None and step != table.step:
        raise Refusal("refuse-stale" if table.is_open else "refuse-game-over")
    return table


def require_seat(table: Table, person: Person) -> int:
    seat = table.seat_played_by(person.id)
    if seat is not None:
        return seat
    if (own := table.seat_of(person.id)) is None:
        raise Refusal("refuse-not-seated")
    raise Refusal("refuse-resigned" if table.seats[own].resigned else "refuse-ai-has-seat")


def view_to_move(table: Table, person: Person, step: int | None) -> View:
    """Return the person's view, and refuse unless the move is theirs to make."""
    require_unpaused(table)
    seat = require_seat(table, person)
    require_step(table, step)
    if seat != table.game.active:
        raise Refusal("refuse-not-your-turn")
    return engine.view(table.game, seat)


def play(table: Table, action: Action) -> Table:
    """Apply the active seat's action, or raise IllegalAction."""
    assert table.play is not None
    before, game = table.game, table.game.copy()
    events = engine.apply(game, action)
    undo: tuple[Checkpoint, ...] = ()
    if table.active_seat.ai is None and can_take_back(events) and secrets_untouched(before, game):
        undo = (*table.play.undo, Checkpoint(game=before, log_length=len(table.log)))
    table = stakes.count_move(table).but(
        play=table.play.but(game=game, actions=(*table.play.actions, action), undo=undo),
        log=(*table.log, *events),
        step=table.step + 1,
    )
    if game.ending is not None:
        return finish(table)
    if game.turn != before.turn:
        stop, pause = (
            consent.unless_lapsed(vote, table)
            for vote in (table.requests.stop_vote, table.requests.pause_vote)
        )
        table = table.with_requests(stop_vote=stop, pause_vote=pause)
        return announce_turn(table.but(log=_from_turn(table.log, game.turn - 2 * game.seat_count)))
    return table


def finish(table: Table) -> Table:
    return repost(table.closed(Status.FINISHED if table.mode.has_result else Status.STOPPED))


def announce_turn(table: Table) -> Table:
    """A person's turn gets a new board, since an edit notifies nobody. AI turns share the one before."""
    return table if table.active_seat.player is None else announce(table)


def announce(table: Table) -> Table:
    """Post the public message anew, calling those whom it concerns."""
    number = table.board.number + 1
    return table.with_board(number=number, ping=True, last_ping=number)


def call(table: Table, called: Call) -> Table:
    table = announce(table)
    return table.with_calls([*table.lobby.calls, called.but(board=table.board.number)])


def announce_if_slow(table: Table) -> Table:
    """Announce news only at a slow table, since the people at a live one see it anyway."""
    return announce(table) if table.options.pace is Pace.SLOW else table


def repost(table: Table) -> Table:
    """Bring the public message to the bottom of its channel, calling nobody."""
    return table.with_board(number=table.board.number + 1, ping=False)


def undo(table: Table) -> Table:
    if table.play is None or not table.play.undo:
        raise Refusal("refuse-nothing-to-undo")
    *earlier, last = table.play.undo
    return table.but(
        play=table.play.but(game=last.game, actions=table.play.actions[:-1], undo=tuple(earlier)),
        log=table.log[: last.log_length],
        step=table.step + 1,
    )


def default_action(view: View) -> Action:
    """End the turn, declining optional questions and answering the others as `baseline` does."""
    if view.question is None:
        return END_TURN
    return choose(()) if view.question.least == 0 else baseline(view, Random(0))


def pass_turn(table: Table) -> Table:
    turn, seats = table.game.turn, table.seats
    while table.status is Status.PLAYING and table.game.turn == turn:
        table = play(table, default_action(engine.view(table.game, table.game.active)))
    return table.with_history(skipped_turn=turn).but(seats=seats)  # These moves are not the player's first.


def whole_log(table: Table) -> tuple[Event, ...]:
    """Replay the game to list every event. If the replay differs, return the stored recent events."""
    assert table.play is not None
    game, events = engine.new_game(
        len(table.seats), table.game.seed, table.cards, variants=table.game.variants
    )
    try:
        for action in table.play.actions:
            events += engine.apply(game, action)
    except engine.IllegalAction:
        return table.log
    return tuple(events) if game == table.game else table.log


def _from_turn(log: tuple[Event, ...], turn: int) -> tuple[Event, ...]:
    starts = (at for at, e in enumerate(log) if e.kind is EventKind.TURN_BEGAN and e.amount >= turn)
    return log[next(starts, 0) :]
