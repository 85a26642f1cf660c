"""After a commit: play the AI's moves, then bring the table's messages up to date, until that has worked."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.delivery.boards import Boards
from bot.delivery.errands import ATTEMPTS_ONCE_CLOSED, Errand
from bot.delivery.errors import CHANNEL_GONE, REQUEST_FAILURES, ChannelBlocked, code_of, is_refusal
from bot.delivery.outbox import Due
from bot.delivery.panels import Panels
from bot.delivery.threads import Threads
from bot.documents.tables import Tables
from bot.services.ai_seats import AiSeats
from bot.storage.postings import Posting, Postings, PostingStore
from bot.table import seats
from bot.table.model import Table
from bot.table.refusal import Refusal


@dataclass(eq=False)
class Reconciler(Errand):
    noun = "Game"

    _tables: Tables
    _ai_seats: AiSeats
    _postings: PostingStore
    _threads: Threads
    _boards: Boards
    _panels: Panels
    refused_with: int | None = None
    """Discord's error code, if it would not have one of the last messages."""

    async def _attempt(self, due: Due) -> None:
        try:
            table = await self._tables.get(self.id)
            # Each of the AI's commits wakes us again, so its moves go out as one.
            await (self._ai_seats.move(table) if table.ai_to_move else self._deliver(table, due))
        except Refusal:
            self._done()  # The game is erased, or damaged and set aside.

    async def _make_thread(self, table: Table) -> None:
        """Its commit wakes us again, for the messages."""
        try:
            await self._threads.make_in_turn(table)
        except REQUEST_FAILURES as error:
            await self._recover(table, [error])

    async def _deliver(self, table: Table, due: Due) -> None:
        if table.awaits_thread:
            await self._make_thread(table)
            return
        postings = await self._postings.load(table.id)
        before = postings.model_dump()
        new_turn = not _is_mid_turn(table, postings)
        if self.failures or not self._outbox.merge_seconds or new_turn:
            due, postings.late_edits = Due.RETRY, 0
        elif due:
            postings.late_edits += 1
        owed_call = postings.owe_call(table)
        board, *panels = await self._send(table, postings, due)
        if owed_call and not postings.owe_call(table):
            await self._tables.note_call_arrived(table)
        await self._outbox.after_answers()
        postings.turn = 0 if table.play is None else table.game.turn
        if not table.is_open and postings.board is not None:
            await self._keep_next_game_below(postings.board)
        errors = [outcome for outcome in (board, *panels) if isinstance(outcome, BaseException)]
        self.refused_with = next((code_of(error) for error in errors if is_refusal(error)), None)
        given_up = not table.is_open and self.failures >= ATTEMPTS_ONCE_CLOSED
        if given_up or all(outcome is True for outcome in (board, *panels)):
            if not table.is_open:
                self._panels.let_go(table, postings)
            await self._postings.save(table.id, postings, table.revision)
            self._done()
            return
        if postings.model_dump() != before:
            await self._postings.save(table.id, postings)
        if errors:
            await self._recover(table, errors)
        else:
            self._outbox.postpone(self.wake, Due.DMS if board else Due.BOARD, postings.late_edits)

    async def _send(self, table: Table, postings: Postings, due: Due) -> Sequence[bool | BaseException]:
        """How it went with the board, and then with each panel."""
        try:
            await self._boards.settle_doubt(table, postings)
        except REQUEST_FAILURES as error:
            return [error]
        outcomes = partial(asyncio.gather, return_exceptions=True)
        panels = self._panels.deliveries(table, postings, may_wait=due < Due.DMS)
        if table.is_open:
            return await outcomes(self._boards.deliver(table, postings, may_wait=due < Due.BOARD), *panels)
        # The last board comes after the DMs, since it mentions those whom none has reached.
        sent = await outcomes(*panels)
        unaware = self._panels.unaware_of_ending(table, postings)
        return [
            *await outcomes(self._boards.deliver(table, postings, may_wait=False, unaware=unaware)),
            *sent,
        ]

    async def _keep_next_game_below(self, result: Posting) -> None:
        """A result that was held up must not bury the board of the channel's next game."""
        with suppress(Refusal):
            if (following := await self._tables.in_channel(result.channel_id)) is None:
                return
            board = (await self._postings.load(following.id)).board
            if board is not None and board.message_id < result.message_id:
                await self._tables.change(following.id, lambda t: t.with_board(number=t.board.number + 1))

    async def _recover(self, table: Table, errors: list[BaseException]) -> None:
        for error in errors:
            if not isinstance(error, (ChannelBlocked, *REQUEST_FAILURES)):
                raise error
            self._report(error)
        self._retry()
        if table.channel_id is not None and any(code_of(error) in CHANNEL_GONE for error in errors):
            await self._tables.change(table.id, seats.lose_channel)


def _is_mid_turn(table: Table, postings: Postings) -> bool:
    """Whether the messages already show this turn, and no reminder is due."""
    same_board = postings.board is None or postings.board.number == table.board.number
    return table.is_open and table.play is not None and table.game.turn == postings.turn and same_board
