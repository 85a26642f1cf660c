"""This acts on a table when its deadline passes, or when a player has left its server."""

from contextlib import suppress

from cachetools import LRUCache

from bot.delivery.members import Members
from bot.documents.tables import Tables
from bot.storage.clock import GameClock
from bot.storage.database import StorageError
from bot.table import seats, timeouts
from bot.table.model import Status, Table
from bot.table.refusal import Refusal


class Absences:
    """What cannot be saved now is noticed again at the next deadline."""

    def __init__(self, tables: Tables, members: Members, clock: GameClock) -> None:
        self._tables = tables
        self._members = members
        self._clock = clock
        self._turn_checked: LRUCache[tuple[int, int], int] = LRUCache(2000)

    async def expire(self, table_id: int) -> None:
        """This runs beside the table's job, so that a slow message or thread cannot hold up a deadline."""
        with suppress(Refusal, StorageError):
            table = await self._tables.get(table_id)
            if (timeouts.deadline(table) or 0) > self._clock.now():
                await self._tables.store.reschedule(table)
                return
            overdue = table.active_seat.player if table.status is Status.PLAYING else None
            gone = overdue is not None and await self._members.has_left(table, overdue)
            postings = await self._tables.store.postings(table_id)

            def expire(current: Table) -> Table:
                if current.step == table.step and not gone and postings.owe_call(current):
                    return timeouts.expire_untold(current, self._clock.now())
                expired = timeouts.expire(current, self._clock.now())
                if gone and expired.status is Status.PLAYING and current.step == table.step:
                    return seats.hand_to_ai(current, current.game.active)
                return expired

            await self._tables.change(table_id, expire)

    async def unseat_if_gone(self, table: Table, user: int) -> None:
        """Check someone who plays by DM, as they could after being removed. Discord is asked once a turn."""
        if table.status is not Status.PLAYING or self._turn_checked.get((table.id, user)) == table.game.turn:
            return
        self._turn_checked[table.id, user] = table.game.turn

        def unseat(current: Table) -> Table:
            place = current.seat_played_by(user) if current.is_open else None
            return current if place is None else seats.hand_to_ai(current, place)

        if await self._members.has_left(table, user):
            with suppress(Refusal, StorageError):
                await self._tables.change(table.id, unseat)
