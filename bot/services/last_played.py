"""Which of a person's games a typed command means. A restart forgets it, and then they are asked."""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.tables.model import Table


class LastPlayed:
    def __init__(self) -> None:
        self._by_user: LRUCache[int, tuple[int, float]] = LRUCache(10_000)

    def note(self, user: int, table: Table, now: float) -> None:
        """`now` is on the game clock."""
        self._by_user[user] = table.id, now

    def likely(self, user: int, tables: Sequence[Table]) -> Sequence[Table]:
        """The game last played and any that has called the person since. More than one means doubt."""
        table_id, then = self._by_user.get(user, (0, 0))
        waiting = [table for table in tables if table.waits_for(user)]
        last = next((table for table in tables if table.id == table_id), None)
        if last is None:
            # A game with no board always waits, so there its waiting tells nothing.
            return waiting if waiting and all(table.channel_id for table in tables) else tables
        called = [table for table in waiting if table is not last and table.waiting_since > then]
        return [last, *called] if last.waits_for(user) or not called else called
