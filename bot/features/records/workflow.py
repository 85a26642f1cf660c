"""A player looks back at a finished game through a replay, an export or a review."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.delivery.errors import REQUEST_FAILURES
from bot.features.records.feature import RecordsFeature
from bot.features.records.replay_screen import replay_screen
from bot.features.records.replays import record_file, require_replayable
from bot.features.records.review_screen import PROGRESS_STEPS, progress_screen, review_screen
from bot.interactions.caller import Caller
from bot.interactions.context import Context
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
_GAME_ID = re.compile(r"g-([0-9a-f]{1,15})")


async def suggest_games(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    return [(game_label(caller.words, t), f"g-{t.id:x}") for t in await _games_matching(caller, typed)]


async def show_named(ctx: Context, game: str) -> None:
    if not (found := await _games_matching(ctx, game[:100])):
        raise Refusal("refuse-no-such-replay" if game else "refuse-no-replays")
    await ctx.reply.whisper(await _frame(ctx, found[0], "1"))


async def show_turn(ctx: Context, control: Control) -> None:
    table = await _replayable(ctx, control.table)
    frame = await _frame(ctx, table, next(iter(ctx.values), control.argument))
    # From a result or a review it opens in a new message, so that they stay.
    await (ctx.reply.privately if control.tap is Tap.REPLAY else ctx.reply.whisper)(frame)


async def export(ctx: Context, control: Control) -> None:
    table = await _replayable(ctx, control.table)
    ctx.charge(_EXPORT_FLOOD_COST)
    record = await ctx.core.ai_worker.call_for(table, record_file, table)
    file = Attachment(f"fadao-g-{table.id:x}.json", record)
    screen = notice_screen(ctx.words, ctx.words("export-done", file=file.name))
    if await ctx.reply.whisper(replace(screen, file=file)) is None:
        raise Refusal("refuse-export-failed")


async def review(ctx: Context, control: Control) -> None:
    table = await _replayable(ctx, control.table)
    if (seat := table.seat_of(ctx.person.id)) is None:
        raise Refusal("refuse-review-not-yours")
    if not table.mode.has_review(table):
        raise Refusal("refuse-review-challenge")
    reviewer = ctx.core.feature(RecordsFeature).reviewer
    if (known := reviewer.known(table, seat)) is not None:
        await ctx.reply.whisper(review_screen(ctx.words, table, known))
        return
    with reviewer.place_for(ctx.person.id, table):
        ctx.charge(_REVIEW_FLOOD_COST)
        await _review(ctx, table, seat)


async def _review(ctx: Context, table: Table, seat: int) -> None:
    message, steps_shown = await ctx.reply.whisper(progress_screen(ctx.words, 0)), 0
    if message is None:
        return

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
    await show(review_screen(ctx.words, table, found))


async def _frame(ctx: Context, table: Table, turn: str) -> Screen:
    if not turn.isdecimal():
        raise Refusal("refuse-unknown-button")
    turns = await ctx.core.ai_worker.call_for(table, turns_in_brief, script_of(table), int(turn))
    return await ctx.reply.as_preferred(replay_screen(ctx.words, table, turns, int(turn), ctx.person.id))


async def _replayable(caller: Caller, table_id: int) -> Table:
    # Not `caller.load`, after which a refusal would bring a view of the game with it.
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
