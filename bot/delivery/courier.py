"""Bringing a table's messages up to date, again and again until it works."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from bot.delivery.boards import Boards, ChannelBlocked
from bot.delivery.errors import CHANNEL_GONE, REQUEST_FAILURES, SHUT_OUT, code_of, describe
from bot.delivery.merging import Merger, Reach
from bot.delivery.panels import Panels
from bot.delivery.surfaces import Surface, Surfaces
from bot.runtime.background import Background
from bot.runtime.throttles import Throttles
from bot.services.tables import Tables
from bot.storage.clock import WallClock
from bot.storage.database import StorageError
from bot.storage.postings import Posting, Postings, PostingStore
from bot.tables import seats
from bot.tables.model import Table
from bot.tables.refusal import Refusal

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 4
_LONGEST_RETRY_SECONDS = 300
_ATTEMPTS_FOR_A_CLOSED_TABLE = 12


class _Retry(NamedTuple):
    at: float
    failures: int
    shut_out: bool = False


class Courier:
    def __init__(
        self,
        tables: Tables,
        postings: PostingStore,
        surfaces: Surfaces,
        boards: Boards,
        panels: Panels,
        background: Background,
        throttles: Throttles,
        wall_clock: WallClock,
    ) -> None:
        self._tables = tables
        self._postings = postings
        self._right_of_way = surfaces.right_of_way
        self._boards = boards
        self._panels = panels
        self._background = background
        self._merger = Merger(throttles, surfaces.pacer, self.refresh)
        self._wall_clock = wall_clock
        self._running: set[int] = set()
        self._asked: dict[int, Reach] = {}
        self._retries: dict[int, _Retry] = {}

    def refresh(self, table_id: int, reach: Reach = Reach.NONE) -> None:
        """A mid-turn edit that costs a request, and is beyond `reach`, first waits for more moves."""
        self._asked[table_id] = max(reach, self._asked.get(table_id, Reach.NONE))
        if table_id not in self._running:
            self._running.add(table_id)
            self._background.spawn(self._run(table_id))

    async def expect_lobby(self, table: Table, token: str) -> None:
        """Before a lobby is sent as an answer, so that it can be found if we never hear of its message."""
        await self._postings.save(table.id, Postings(lobby_token=token))

    async def adopt_lobby(self, table: Table, surface: Surface) -> None:
        """Keep up to date a lobby that was posted as the answer to a command."""
        board = Posting(channel_id=surface.channel_id, message_id=surface.message_id, number=0, turn=0)
        await self._postings.save(table.id, Postings(board=board))

    def retry_later(self, table_id: int, *, shut_out: bool = False) -> None:
        failures = self._retries.get(table_id, _Retry(0, 0)).failures
        wait = min(_FIRST_RETRY_SECONDS * 2 ** min(failures, 10), _LONGEST_RETRY_SECONDS)
        self._retries[table_id] = _Retry(self._wall_clock() + wait, failures + 1, shut_out)

    def due_retries(self) -> list[int]:
        now = self._wall_clock()
        return [table_id for table_id, retry in self._retries.items() if retry.at <= now]

    def is_behind(self, table_id: int) -> bool:
        return table_id in self._retries

    def is_shut_out(self, table_id: int) -> bool:
        """Whether Discord refused the last board, for a cause that only the server's people can mend."""
        return table_id in self._retries and self._retries[table_id].shut_out

    def hurry(self) -> None:
        """Send the edits that were waiting to merge."""
        self._merger.hurry()

    async def _run(self, table_id: int) -> None:
        try:
            while table_id in self._asked:
                await self._right_of_way.give_way()
                await self._deliver_or_retry(table_id, self._asked.pop(table_id))
        finally:
            self._running.discard(table_id)

    async def _deliver_or_retry(self, table_id: int, reach: Reach) -> None:
        try:
            table = await self._tables.get(table_id)
            # The AI asks for a refresh when it is done, and its moves then go out as one.
            if not table.ai_to_move:
                await self._deliver(table, reach)
        except Refusal:
            self._retries.pop(table_id, None)
        except StorageError as error:
            log.warning("Game %x: its messages were not recorded: %s", table_id, error)
            self.retry_later(table_id)
        except Exception:
            log.exception("Game %x: its messages could not be drawn", table_id)
            self.retry_later(table_id)

    async def _deliver(self, table: Table, reach: Reach) -> None:
        postings = await self._postings.load(table.id)
        before = postings.model_dump()
        turn = 0 if table.play is None else table.game.turn
        if not _is_mid_turn(table, postings) or not self._merger.enabled:
            self._merger.new_turn(table.id)
            reach = Reach.ALL
        outcomes = await asyncio.gather(
            self._boards.deliver(table, postings, may_wait=reach < Reach.BOARD),
            *self._panels.deliveries(
                table, postings, may_wait=reach < Reach.ALL and not self.is_behind(table.id)
            ),
            return_exceptions=True,
        )
        await self._right_of_way.give_way()
        postings.turn = turn
        if not table.is_open and postings.board is not None:
            await self._keep_next_game_below(postings.board)
        failures = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
        attempts = self._retries.get(table.id, _Retry(0, 0)).failures
        given_up = not table.is_open and attempts >= _ATTEMPTS_FOR_A_CLOSED_TABLE
        if given_up or all(outcome is True for outcome in outcomes):
            if not table.is_open:
                self._panels.let_go(table, postings)
            await self._postings.save(table.id, postings, table.revision)
            self._retries.pop(table.id, None)
            self._merger.cancel(table.id)
            return
        if postings.model_dump() != before:
            await self._postings.save(table.id, postings)
        if failures:
            await self._recover(table, failures, board_failed=failures[0] is outcomes[0])
        elif outcomes[0] is False:
            self._merger.hold_board(table.id)
        else:
            self._merger.hold_dms(table.id)

    async def _keep_next_game_below(self, result: Posting) -> None:
        """A result that was held up must not bury the board of the channel's next game."""
        with suppress(Refusal):
            if (following := await self._tables.in_channel(result.channel_id)) is None:
                return
            board = (await self._postings.load(following.id)).board
            if board is not None and board.message_id < result.message_id:
                await self._tables.change(following.id, lambda t: t.but(board_number=t.board_number + 1))
                self.refresh(following.id)

    async def _recover(self, table: Table, failures: list[BaseException], *, board_failed: bool) -> None:
        for failure in failures:
            if not isinstance(failure, (ChannelBlocked, *REQUEST_FAILURES)):
                raise failure
            log.info("Game %x: a message was not delivered: %s", table.id, describe(failure))
        if table.channel_id is not None and any(code_of(failure) in CHANNEL_GONE for failure in failures):
            await self._tables.change(table.id, seats.lose_channel)
            self.refresh(table.id, Reach.ALL)
        else:
            self.retry_later(table.id, shut_out=board_failed and code_of(failures[0]) in SHUT_OUT)


def _is_mid_turn(table: Table, postings: Postings) -> bool:
    """Whether the messages already show this turn, and no reminder is due."""
    same_board = postings.board is None or postings.board.number == table.board_number
    return table.is_open and table.play is not None and table.game.turn == postings.turn and same_board
