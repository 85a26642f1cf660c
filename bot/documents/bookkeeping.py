"""Each commit adds to a table its times, the turns that others played for a person, and any outcome."""

from bot.table import rests, stakes, timeouts
from bot.table.model import Outcome, Status, Table
from bot.table.outcome import summary_of


def committed(before: Table, after: Table, *, wall_time: float, game_time: float) -> Table:
    """Return the table to store, now that a change has turned `before` into `after`."""
    if before.status is Status.PLAYING and after.status is Status.FINISHED:
        after = rests.with_absences_excused(after, game_time)
    after = _with_records(before, after, wall_time).but(revision=before.revision + 1)
    return timeouts.with_wall_offset(timeouts.timed(before, after, game_time), wall_time - game_time)


def _with_records(before: Table, after: Table, now: float) -> Table:
    if before.status is not Status.PLAYING:
        return after
    if turns := _foreign_turns(before, after) - set(after.history.foreign_turns):
        after = after.with_history(foreign_turns=(*after.history.foreign_turns, *sorted(turns)))
    if after.status is Status.FINISHED:
        verdict = after.mode.verdict(now) or stakes.verdict(after)
        after = after.but(outcome=Outcome(at=now, verdict=verdict, summary=summary_of(after)))
    return after


def _foreign_turns(before: Table, after: Table) -> set[int]:
    """Find the turns that this change shows were not played by their seat's owner."""
    game, seat, turns = before.game, before.active_seat, set()
    stood_in = seat.user is not None and seat.ai is not None and after.game is not game
    if stood_in or after.history.skipped_turn != before.history.skipped_turn:
        turns.add(game.turn)
    for place, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if new.user not in (old.user, None):
            turns.update(range(place + 1, game.turn + 1, game.seat_count))
    return turns
