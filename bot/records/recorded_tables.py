"""The commit path, noting with each change what the records will need."""

from bot.records.outcome import outcome_of
from bot.storage.clock import GameClock, WallClock
from bot.storage.tables import TableStore
from bot.tables.model import Status, Table
from bot.tables.service import Change, Tables


class RecordedTables(Tables):
    def __init__(self, store: TableStore, clock: GameClock, wall_clock: WallClock) -> None:
        super().__init__(store, clock)
        self._wall_clock = wall_clock

    async def change(self, table_id: int, change: Change) -> Table:
        return await super().change(table_id, lambda before: self._noted(before, change(before)))

    async def delete(self, table_id: int) -> None:
        async with self._lock(table_id):
            self._recent.pop(table_id, None)
            await self.store.delete(table_id)

    def _noted(self, before: Table, after: Table) -> Table:
        if before.status is not Status.PLAYING or after is before:
            return after
        if turns := _foreign_turns(before, after) - set(after.foreign_turns):
            after = after.but(foreign_turns=(*after.foreign_turns, *sorted(turns)))
        if after.status is Status.FINISHED:
            after = after.but(outcome=outcome_of(after, self._wall_clock()))
        return after


def _foreign_turns(before: Table, after: Table) -> set[int]:
    """Those that this change shows not to be the work of their seat's owner."""
    game, seat, turns = before.game, before.active_seat, set()
    stood_in = seat.user is not None and seat.ai is not None and after.game is not game
    if stood_in or after.skipped_turn != before.skipped_turn:
        turns.add(game.turn)
    for place, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if new.user not in (old.user, None):
            turns.update(range(place + 1, game.turn + 1, game.seat_count))
    return turns
