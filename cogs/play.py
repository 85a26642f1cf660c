"""These commands and buttons make moves and look at the table."""

import engine
from bot.features.play import looking, turn, typed_moves
from bot.features.play.typed_moves import suggest_picks, suggesters
from bot.interactions.context import Context
from bot.ui.screens import look
from bot.ui.screens.controls import Control, Selection, Tap
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine import Verb


class PlayCog(FadaoCog):
    @subcommand("buy", **suggesters(Verb.BUY))
    async def buy(self, ctx: Context, card: str, pay: str | None = None) -> None:
        await turn.play_typed(ctx, Verb.BUY, card, pay)

    @subcommand("exorcise", **suggesters(Verb.EXORCISE))
    async def exorcise(self, ctx: Context, card: str | None = None, pay: str | None = None) -> None:
        await turn.play_typed(ctx, Verb.EXORCISE, card, pay)

    @subcommand("hero", **suggesters(Verb.HERO))
    async def hero(self, ctx: Context, card: str, pay: str | None = None) -> None:
        await turn.play_typed(ctx, Verb.HERO, card, pay)

    @subcommand("choose", cards=suggest_picks)
    async def choose(self, ctx: Context, cards: str) -> None:
        here = await turn.current_control(ctx)
        await turn.play(ctx, here, lambda view: engine.choose(typed_moves.read_picks(ctx.words, view, cards)))

    @subcommand("end-turn")
    async def end_turn(self, ctx: Context, confirm: bool = False) -> None:
        await turn.end_turn(ctx, await turn.current_control(ctx), confirmed=confirm)

    @subcommand("undo")
    async def undo(self, ctx: Context) -> None:
        await turn.undo(ctx, await turn.current_control(ctx))

    @subcommand("hint")
    async def hint(self, ctx: Context) -> None:
        await turn.show_hint(ctx, await turn.current_control(ctx))

    @subcommand("board")
    async def board(self, ctx: Context) -> None:
        await looking.repost_board(ctx)

    @subcommand("hand")
    async def hand(self, ctx: Context) -> None:
        await looking.show_hand(ctx, await ctx.game_meant())

    @subcommand("view", what=looking.suggest_subjects)
    async def view(self, ctx: Context, what: str = look.BOARD) -> None:
        await looking.show_typed(ctx, what)

    @on_tap(Tap.TARGET)
    async def tap_target(self, ctx: Context, control: Control) -> None:
        await turn.pay_or_ask(ctx, control)

    @on_tap(Tap.PAYMENTS)
    async def tap_payments(self, ctx: Context, control: Control) -> None:
        await turn.show_payments(ctx, control)

    @on_tap(Tap.DRAFT)
    async def tap_draft(self, ctx: Context, control: Control) -> None:
        await turn.show_draft(ctx, control)

    @on_tap(Tap.PAY)
    async def tap_pay(self, ctx: Context, control: Control) -> None:
        selection = Selection.parse(control.argument)
        await turn.pay_with(ctx, control, selection.with_chosen({*selection.chosen, *map(int, ctx.values)}))

    @on_tap(Tap.CALL_HERO)
    async def tap_call_hero(self, ctx: Context, control: Control) -> None:
        await turn.pay_with(ctx, control, Selection.parse("".join(ctx.values)))

    @on_tap(Tap.ANSWER)
    async def tap_answer(self, ctx: Context, control: Control) -> None:
        picks = Selection.parse(control.argument).chosen | {int(value) for value in ctx.values}
        await turn.play(ctx, control, lambda _: engine.choose(picks))

    @on_tap(Tap.END_TURN)
    async def tap_end_turn(self, ctx: Context, control: Control) -> None:
        await turn.end_turn(ctx, control, confirmed=bool(control.argument))

    @on_tap(Tap.UNDO)
    async def tap_undo(self, ctx: Context, control: Control) -> None:
        await turn.undo(ctx, control)

    @on_tap(Tap.HINT)
    async def tap_hint(self, ctx: Context, control: Control) -> None:
        await turn.show_hint(ctx, control)

    @on_tap(Tap.HAND)
    async def tap_hand(self, ctx: Context, control: Control) -> None:
        await looking.show_hand(ctx, await ctx.load(control.table))

    @on_tap(Tap.LOOK)
    async def tap_look(self, ctx: Context, control: Control) -> None:
        await looking.show_chosen(ctx, control)
