"""This remembers which of a person's games a typed command means. After a restart, they are asked."""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.table.model import Table


class LastPlayed:
    def __init__(self) -> None:
        self._by_user: LRUCache[int, tuple[int, float]] = LRUCache(10_000)

    def note(self, user: int, table: Table, now: float) -> None:
        """Remember that the user played at this table. `now` is on the game clock."""
        self._by_user[user] = table.id, now

    def meant(self, user: int, tables: Sequence[Table]) -> Table | None:
        """Return the game last played, unless another has called the person since, or None if in doubt."""
        table_id, then = self._by_user.get(user, (None, 0))
        waiting = [table for table in tables if table.waits_for(user)]
        if (last := next((table for table in tables if table.id == table_id), None)) is not None:
            called = [table for table in waiting if table is not last and table.clock.waiting_since > then]
            likely = [last, *called] if last.waits_for(user) or not called else called
        elif all(table.channel_id for table in tables):
            likely = waiting or list(tables)
        else:
            # A game with no board always waits, so it is certain only for someone who played no other.
            likely = list(tables) if table_id is None else []
        return likely[0] if len(likely) == 1 else None
