"""This command and its buttons replay, export and review a finished game."""

from bot.features.records import workflow
from bot.interactions.context import Context
from bot.ui.screens.controls import Control, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand


class RecordsCog(FadaoCog):
    @subcommand("replay", Tap.LAST_REPLAY, game=workflow.suggest_games)
    async def replay(self, ctx: Context, game: str = "") -> None:
        await workflow.show_named(ctx, game)

    @on_tap(Tap.REPLAY, Tap.REPLAY_AT)
    async def tap_replay(self, ctx: Context, control: Control) -> None:
        await workflow.show_turn(ctx, control)

    @on_tap(Tap.EXPORT)
    async def tap_export(self, ctx: Context, control: Control) -> None:
        await workflow.export(ctx, control)

    @on_tap(Tap.REVIEW)
    async def tap_review(self, ctx: Context, control: Control) -> None:
        await workflow.review(ctx, control)

    @on_tap(Tap.TRY_AGAIN)
    async def tap_try_again(self, ctx: Context, control: Control) -> None:
        await workflow.try_again(ctx, control)
