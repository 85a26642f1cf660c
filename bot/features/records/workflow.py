"""A player looks back at a finished game through a replay, an export or a review, or tries a turn again."""

import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.live_message import LiveMessage
from bot.features.records.feature import RecordsFeature
from bot.features.records.practice import PracticeMode, practice_table, start_of
from bot.features.records.replay_screen import replay_screen
from bot.features.records.replays import record_file, require_replayable
from bot.features.records.review_screen import PROGRESS_STEPS, progress_screen, review_screen
from bot.interactions.caller import Caller
from bot.interactions.context import Context
from bot.table.endings import give_up
from bot.table.model import Table
from bot.table.outcome import script_of
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import notice_screen
from bot.ui.screens.result import game_label
from bot.ui.screens.screen import Attachment, Screen
from bot.ui.text.matching import fold
from engine.records.playback import turns_in_brief

_EXPORT_FLOOD_COST = 4
_REVIEW_FLOOD_COST = 10
_PRACTICE_FLOOD_COST = 4
_MOVE_NUMBER = re.compile(r"[0-9]{1,6}")
_GAME_ID = re.compile(r"g-([0-9a-f]{1,15})")


async def suggest_games(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return [(game_label(caller.words, t), f"g-{t.id:x}") for t in await _games_matching(caller, typed)]


async def show_named(ctx: Context, game: str) -> None:
    if not (found := await _games_matching(ctx, game[:100])):
        raise Refusal("refuse-no-such-replay" if game else "refuse-no-replays")
    await ctx.reply.send_ephemeral(await _frame(ctx, found[0], "1"))


async def show_turn(ctx: Context, control: Control) -> None:
    table = await _replayable(ctx, control.table)
    frame = await _frame(ctx, table, next(iter(ctx.values), control.argument))
    # From a result or a review it opens in a new message, so that they stay.
    await (ctx.reply.privately if control.tap is Tap.REPLAY else ctx.reply.send_ephemeral)(frame)


async def export(ctx: Context, control: Control) -> None:
    table = await _replayable(ctx, control.table)
    ctx.charge(_EXPORT_FLOOD_COST)
    record = await ctx.core.ai_worker.call_for(table, record_file, table)
    file = Attachment(f"fadao-g-{table.id:x}.json", record)
    screen = notice_screen(ctx.words, ctx.words("export-done", file=file.name))
    if await ctx.reply.send_ephemeral(replace(screen, file=file)) is None:
        raise Refusal("refuse-export-failed")


async def review(ctx: Context, control: Control) -> None:
    table, seat = await _reviewable(ctx, control.table)
    reviewer, page = ctx.core.feature(RecordsFeature).reviewer, control.argument
    # From a result or a practice game it opens in a new message, so that they stay.
    open_with = ctx.reply.privately if page else ctx.reply.send_ephemeral
    if (known := reviewer.known(table, seat)) is not None:
        await open_with(await ctx.reply.as_preferred(review_screen(ctx.words, table, known, page)))
        return
    with reviewer.place_for(ctx.person.id, table):
        ctx.charge(_REVIEW_FLOOD_COST)
        if (message := await open_with(progress_screen(ctx.words, 0))) is not None:
            await _review(ctx, table, seat, page, message)


async def _review(ctx: Context, table: Table, seat: int, page: str, message: LiveMessage) -> None:
    steps_shown = 0

    async def show(screen: Screen) -> None:
        # The player may have dismissed the message. The review is kept for their next tap.
        with suppress(*REQUEST_FAILURES):
            await message.show(screen)

    async def progress(done: int, total: int) -> None:
        nonlocal steps_shown
        if ctx.core.closing:
            raise Refusal("refuse-restarting")
        if (steps := PROGRESS_STEPS * done // total) > steps_shown:
            steps_shown = steps
            await show(progress_screen(ctx.words, steps))

    found = await ctx.core.feature(RecordsFeature).reviewer.review(table, seat, progress)
    await show(await ctx.reply.as_preferred(review_screen(ctx.words, table, found, page)))


async def try_again(ctx: Context, control: Control) -> None:
    """A person has one practice game open. A new one takes its place, unless it is this one, untouched."""
    source, seat = await _reviewable(ctx, control.table)
    if not _MOVE_NUMBER.fullmatch(control.argument):
        raise Refusal("refuse-unknown-button")
    ctx.charge(_PRACTICE_FLOOD_COST)
    start = await ctx.core.ai_worker.run_for(source, start_of, source, seat, int(control.argument))
    if start is None:
        raise Refusal("refuse-unknown-button")
    async with ctx.beginning_lock():
        own = await ctx.core.tables.of_user(ctx.person.id)
        table = next((each for each in own if isinstance(each.mode, PracticeMode)), None)
        if table is not None and (table.mode != start.mode or (table.play and table.play.actions)):
            await ctx.core.tables.change(table.id, give_up)
            table = None
        seed = secrets.randbits(128)
        table = table or await ctx.open(
            practice_table(source, start, ctx.person, ctx.interaction.guild_id, seed)
        )
    await ctx.reply.show_panel(table)


async def _reviewable(ctx: Context, table_id: int) -> tuple[Table, int]:
    """Return the game and the person's seat in it."""
    table = await _replayable(ctx, table_id)
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refusal("refuse-review-not-yours")
    if not table.mode.has_review(table):
        raise Refusal("refuse-review-challenge")
    return table, seat


async def _frame(ctx: Context, table: Table, turn: str) -> Screen:
    if not turn.isdecimal():
        raise Refusal("refuse-unknown-button")
    turns = await ctx.core.ai_worker.call_for(table, turns_in_brief, script_of(table), int(turn))
    return await ctx.reply.as_preferred(replay_screen(ctx.words, table, turns, int(turn), ctx.person.id))


async def _replayable(caller: Caller, table_id: int) -> Table:
    # This avoids `caller.load`, after which a refusal would bring a view of the game with it.
    table = await caller.core.tables.get(table_id)
    require_replayable(table, caller.person.id, caller.interaction.guild_id, caller.core.wall_clock())
    return table


async def _games_matching(caller: Caller, typed: str) -> list[Table]:
    """Find games by the id that a suggestion or a file name carries, or by part of a name or date."""
    if named := _GAME_ID.fullmatch(typed.strip().lower()):
        return [await _replayable(caller, int(named[1], 16))]
    found = []
    for feature in caller.core.features.values():
        for table_id in await feature.latest_games(caller.interaction.guild_id, caller.person.id):
            with suppress(Refusal):
                found.append(await _replayable(caller, table_id))
    found.sort(key=lambda table: table.outcome.at if table.outcome else 0, reverse=True)
    return [table for table in found if fold(typed) in fold(game_label(caller.words, table))]
