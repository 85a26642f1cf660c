"""Seeing the table: the board, the hand, and everything public."""

from collections.abc import Iterable

from bot.interactions.caller import Caller
from bot.interactions.context import Visit
from bot.services.ai_worker import TooHeavy
from bot.table import moves
from bot.table.model import Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens import look, result
from bot.ui.screens.controls import Control, Tap
from bot.ui.text.markup import plain
from bot.ui.text.matching import fold
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine import Event

_REPOST_FLOOD_COST = 6


async def _suggest_subjects(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return _subjects(caller, await caller.game_to_view(), typed)


def _subjects(caller: Caller, table: Table, typed: str) -> list[tuple[str, str]]:
    _require_dealt(table)
    options = look.subjects(caller.words, table.seen_from(table.seat_played_by(caller.person.id)))
    exact = [option for option in options if fold(typed) == fold(option.value)]
    return [(o.label, o.value) for o in exact or options if fold(typed) in fold(o.value + o.label)]


def _require_dealt(table: Table) -> None:
    if table.play is None:
        moves.require_playing(table)


class TableCog(FadaoCog):
    @subcommand("board")
    async def board(self, visit: Visit) -> None:
        table = await visit.find_table()
        if table.channel_id != visit.interaction.channel_id:
            return await self._look(visit, table, look.BOARD)
        visit.charge(_REPOST_FLOOD_COST)
        table = await visit.change(table.id, moves.repost)
        if table.play is not None and self.app.reconcilers.of(table.id).failures:
            return await self._look(visit, table, look.BOARD)  # The new board may not get through either.
        return await visit.say(visit.words("board-reposted"))

    @subcommand("hand")
    async def hand(self, visit: Visit) -> None:
        await self._hand(visit, await visit.game_meant())

    @subcommand("view", what=_suggest_subjects)
    async def view(self, visit: Visit, what: str = look.BOARD) -> None:
        table = await visit.game_to_view()
        if not (found := _subjects(visit, table, what[:100])):
            raise Refusal("refuse-nothing-to-view", name=plain(what[:50]))
        await self._look(visit, table, found[0][1])

    @on_tap(Tap.HAND)
    async def tap_hand(self, visit: Visit, control: Control) -> None:
        await self._hand(visit, await visit.load(control.table))

    @on_tap(Tap.LOOK)
    async def tap_look(self, visit: Visit, control: Control) -> None:
        subject = next(iter(visit.values), control.argument)
        table = await visit.load(control.table)
        if subject == result.IN_FULL and table.status is Status.FINISHED:
            await visit.go_to(result.full_result_screen(visit.words, table))
        else:
            await self._look(visit, table, subject or look.BOARD)

    async def _hand(self, visit: Visit, table: Table) -> None:
        if table.channel_id is not None:  # A lobby with no board is shown in the panel.
            _require_dealt(table)
        if table.is_open and table.seat_of(visit.person.id) is None:
            raise Refusal("refuse-not-seated")
        await visit.show_panel(table)

    async def _look(self, visit: Visit, table: Table, subject: str) -> None:
        _require_dealt(table)
        seat = table.seat_played_by(visit.person.id)
        events = await self._whole_log(table) if subject.startswith(look.LOG) else ()
        await visit.show_panel(table, look.look_screen(visit.words, table.seen_from(seat), subject, events))

    async def _whole_log(self, table: Table) -> tuple[Event, ...]:
        try:
            return await self.app.ai_worker.call_for(table, moves.whole_log, table)
        except TooHeavy:
            return table.log
