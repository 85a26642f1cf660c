"""After a commit: play the AI's moves, then bring the table's messages up to date, until that has worked."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from bot.delivery.boards import Boards, ChannelBlocked
from bot.delivery.errors import CHANNEL_GONE, REQUEST_FAILURES, code_of, describe, is_refusal
from bot.delivery.outbox import Due, Outbox
from bot.delivery.panels import Panels
from bot.delivery.threads import Threads
from bot.runtime.background import Background
from bot.services.ai_seats import AiSeats
from bot.services.tables import Tables
from bot.storage.database import StorageError
from bot.storage.postings import Posting, Postings, PostingStore
from bot.tables import seats
from bot.tables.model import Table
from bot.tables.refusal import Refusal

log = logging.getLogger(__name__)

_ATTEMPTS_FOR_A_CLOSED_TABLE = 12


@dataclass(eq=False)
class Reconciler:
    """One table's. It lives for as long as it runs or waits in the outbox."""

    _tables: Tables
    _ai_seats: AiSeats
    _postings: PostingStore
    _threads: Threads
    _boards: Boards
    _panels: Panels
    _outbox: Outbox
    _background: Background
    table_id: int
    failures: int = 0
    refused_with: int | None = None
    """Discord's error code, if it would not have one of the last messages."""
    _due: Due | None = None
    _running: asyncio.Task[None] | None = None

    def wake(self, due: Due = Due.NOTHING) -> None:
        self._due = max(due, self._due or Due.NOTHING)
        if self._running is None or self._running.done():
            self._running = self._background.spawn(self._run())

    async def at_rest(self) -> None:
        """Until everything is delivered, postponed or refused."""
        if self._running is not None and not self._running.done():
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        while self._due is not None:
            await self._outbox.after_answers()
            due, self._due = self._due, None
            try:
                table = await self._tables.get(self.table_id)
                # Each of the AI's commits wakes us again, so its moves go out as one.
                await (self._ai_seats.move(table) if table.ai_to_move else self._deliver(table, due))
            except Refusal:
                self._outbox.cancel(self.wake)  # The game is erased, or damaged and set aside.
            except StorageError as error:
                log.warning("Game %x: the database failed, so it waits: %s", self.table_id, error)
                self._retry()
            except Exception:
                log.exception("Game %x: its messages could not be drawn", self.table_id)
                self._retry()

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
        if self.failures or not self._outbox.merge_seconds or not _is_mid_turn(table, postings):
            due, postings.late_edits = Due.RETRY, 0
        elif due:
            postings.late_edits += 1
        board, *panels = await self._send(table, postings, due)
        await self._outbox.after_answers()
        postings.turn = 0 if table.play is None else table.game.turn
        if not table.is_open and postings.board is not None:
            await self._keep_next_game_below(postings.board)
        errors = [outcome for outcome in (board, *panels) if isinstance(outcome, BaseException)]
        self.refused_with = next((code_of(error) for error in errors if is_refusal(error)), None)
        given_up = not table.is_open and self.failures >= _ATTEMPTS_FOR_A_CLOSED_TABLE
        if given_up or all(outcome is True for outcome in (board, *panels)):
            if not table.is_open:
                self._panels.let_go(table, postings)
            await self._postings.save(table.id, postings, table.revision)
            self.failures = 0
            self._outbox.cancel(self.wake)
            return
        if postings.model_dump() != before:
            await self._postings.save(table.id, postings)
        if errors:
            await self._recover(table, errors)
        else:
            self._outbox.postpone(self.wake, Due.DMS if board else Due.BOARD, postings.late_edits)

    async def _send(self, table: Table, postings: Postings, due: Due) -> Sequence[bool | BaseException]:
        """How it went with the board, and then with each panel."""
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
                await self._tables.change(following.id, lambda t: t.but(board_number=t.board_number + 1))

    async def _recover(self, table: Table, errors: list[BaseException]) -> None:
        for error in errors:
            if not isinstance(error, (ChannelBlocked, *REQUEST_FAILURES)):
                raise error
            level = logging.WARNING if is_refusal(error) else logging.INFO
            log.log(level, "Game %x: a message was not delivered: %s", table.id, describe(error))
        self._retry()
        if table.channel_id is not None and any(code_of(error) in CHANNEL_GONE for error in errors):
            await self._tables.change(table.id, seats.lose_channel)

    def _retry(self) -> None:
        self._outbox.postpone(self.wake, Due.RETRY, self.failures)
        self.failures += 1


class Reconcilers:
    def __init__(self, new: Callable[[int], Reconciler]) -> None:
        self._new = new
        self._alive: WeakValueDictionary[int, Reconciler] = WeakValueDictionary()
        self._answering: dict[object, set[int]] = {}

    def of(self, table_id: int) -> Reconciler:
        return self._alive.get(table_id) or self._alive.setdefault(table_id, self._new(table_id))

    def wake(self, table_id: int) -> None:
        if (held := self._answering.get(asyncio.current_task())) is not None:
            held.add(table_id)
        else:
            self.of(table_id).wake()

    @contextmanager
    def answer_first(self) -> Iterator[None]:
        """What this task commits meanwhile wakes its table at the end, so that nothing outruns the answer."""
        self._answering[task := asyncio.current_task()] = set()
        try:
            yield
        finally:
            for table_id in self._answering.pop(task):
                self.wake(table_id)


def _is_mid_turn(table: Table, postings: Postings) -> bool:
    """Whether the messages already show this turn, and no reminder is due."""
    same_board = postings.board is None or postings.board.number == table.board_number
    return table.is_open and table.play is not None and table.game.turn == postings.turn and same_board
