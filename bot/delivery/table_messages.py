"""This brings all the messages of a table up to date: its board, and each player's panels."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.delivery.boards import Boards
from bot.delivery.errors import CHANNEL_GONE, REQUEST_FAILURES, code_of
from bot.delivery.outbox import Due, Outbox
from bot.delivery.panels import Panels, unaware_of_ending
from bot.delivery.report import DeliveryReport
from bot.storage.postings import Postings
from bot.table.model import Table


@dataclass
class TableMessages:
    _outbox: Outbox
    _boards: Boards
    _panels: Panels

    async def deliver(
        self, table: Table, postings: Postings, due: Due, closed_by: int | None
    ) -> DeliveryReport:
        """Send what is due, and update `postings`. Whoever closed the table needs no notice of that."""
        if due is Due.RETRY or not self._outbox.merge_seconds or not _is_mid_turn(table, postings):
            due, postings.late_edits = Due.RETRY, 0
        elif due:
            postings.late_edits += 1
        owed_call = postings.owe_call(table)
        board, *panels = outcomes = await self._send(table, postings, due, closed_by)
        postings.turn = 0 if table.play is None else table.game.turn
        report = DeliveryReport(
            errors=[outcome for outcome in outcomes if isinstance(outcome, BaseException)],
            times_postponed=postings.late_edits,
            call_arrived=owed_call and not postings.owe_call(table),
        )
        if board is False or False in panels:
            report.postponed = Due.DMS if board else Due.BOARD
        if table.channel_id is not None and any(code_of(error) in CHANNEL_GONE for error in report.errors):
            report.lost_channels.add(table.channel_id)
        return report

    def let_go(self, table: Table, postings: Postings) -> None:
        """Forget the messages of a closed table, which have been drawn for the last time."""
        self._panels.let_go(table, postings)

    async def _send(
        self, table: Table, postings: Postings, due: Due, closed_by: int | None
    ) -> Sequence[bool | BaseException]:
        """Return how it went with the board, and then with each panel."""
        try:
            await self._boards.settle_doubt(table, postings)
        except REQUEST_FAILURES as error:
            return [error]
        outcomes = partial(asyncio.gather, return_exceptions=True)
        panels = self._panels.deliveries(table, postings, closed_by, may_wait=due < Due.DMS)
        if table.is_open:
            return await outcomes(self._boards.deliver(table, postings, may_wait=due < Due.BOARD), *panels)
        # The last board comes after the DMs, since it mentions those whom none has reached.
        sent = await outcomes(*panels)
        unaware = unaware_of_ending(table, postings, closed_by)
        return [
            *await outcomes(self._boards.deliver(table, postings, may_wait=False, unaware=unaware)),
            *sent,
        ]


def _is_mid_turn(table: Table, postings: Postings) -> bool:
    """Say whether the messages already show this turn, and no reminder is due."""
    same_board = postings.board is None or postings.board.number == table.board.number
    return table.is_open and table.play is not None and table.game.turn == postings.turn and same_board
