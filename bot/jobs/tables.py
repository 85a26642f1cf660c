"""A table's job plays the AI's moves and makes its thread, and then updates its messages."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.delivery.messages import Messages
from bot.delivery.outbox import Due
from bot.delivery.report import DeliveryReport
from bot.delivery.table_messages import TableMessages
from bot.documents.ai_seats import AiSeats
from bot.documents.ai_worker import AiWorker
from bot.documents.table_store import TableStore
from bot.documents.tables import Tables
from bot.jobs.retrying import Jobs
from bot.jobs.threads import ThreadQueue
from bot.jobs.workflow import Workflow
from bot.storage.clock import GameClock
from bot.storage.database import StorageError
from bot.storage.postings import Posting, Postings
from bot.storage.preferences import PreferenceStore, ServerPreferences
from bot.table import seats
from bot.table.model import Table
from bot.table.refusal import Refusal


class TableJobs(Jobs[Table, Postings]):
    noun = "Game"

    def __init__(
        self,
        store: TableStore,
        clock: GameClock,
        servers: PreferenceStore[ServerPreferences],
        ai_worker: AiWorker,
        messages: Messages,
        table_messages: TableMessages,
        workflows: Sequence[Workflow[Any]],
    ) -> None:
        super().__init__(store, messages)
        self.tables = Tables(store, clock, messages.wall_clock, servers, listener=self)
        self.ai_seats = AiSeats(self.tables, ai_worker)
        self.threads = ThreadQueue(self.tables, messages)
        self._table_messages = table_messages
        self._workflows = workflows

    def committed(self, before: Table | None, after: Table) -> None:
        if before is None or before.is_open:  # A closed table's messages are left alone.
            super().committed(before, after)
        if after.play is not None and (before is None or before.play is None):
            for workflow in self._workflows:
                workflow.table_begun(after)

    async def find(self, table_id: int) -> Table | None:
        return await self.tables.find(table_id)

    async def work(self, table: Table) -> None:
        if table.ai_to_move:
            await self.ai_seats.move(table)
        elif table.awaits_thread:
            await self.threads.make_in_turn(table)

    async def deliver(
        self, table: Table, postings: Postings, due: Due, closed_by: int | None
    ) -> DeliveryReport | None:
        if table.ai_to_move or table.awaits_thread:
            return None
        report = await self._table_messages.deliver(table, postings, due, closed_by)
        # These commits come before the postings are saved, or a deadline could pass on a call that came late.
        with suppress(Refusal, StorageError):  # The messages that were posted must still be noted.
            if report.call_arrived:
                await self.tables.note_call_arrived(table)
            if report.lost_channels:
                await self.tables.change(table.id, seats.lose_channel)
        await self.outbox.after_answers()
        if not table.is_open and postings.board is not None:
            await self._keep_next_game_below(postings.board)
        return report

    def let_go(self, table: Table, postings: Postings) -> None:
        self._table_messages.let_go(table, postings)

    async def _keep_next_game_below(self, result: Posting) -> None:
        """A result that was held up must not bury the board of the channel's next game."""
        with suppress(Refusal):
            if (following := await self.tables.in_channel(result.channel_id)) is None:
                return
            board = (await self.store.postings(following.id)).board
            if board is not None and board.message_id < result.message_id:
                await self.tables.change(following.id, lambda t: t.with_board(number=t.board.number + 1))
