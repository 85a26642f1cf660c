"""A player's moves. A button and a slash command meet in `_play`."""

from collections.abc import Callable
from contextlib import suppress

import engine
from bot.features.play import typed_moves
from bot.features.play.typed_moves import suggest_picks, suggesters
from bot.interactions.context import Context
from bot.modes import mode_of
from bot.storage.database import StorageError
from bot.table import moves
from bot.table.model import Scene, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Selection, Tap
from bot.ui.screens.happenings import skipped_effects
from bot.ui.screens.panel import (
    end_turn_confirmation,
    hint_screen,
    panel_screen,
    which_move_screen,
)
from bot.ui.screens.payment import payment_screen
from bot.ui.screens.picker import is_private, redrafted
from bot.ui.screens.screen import Screen
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine import END_TURN, Action, IllegalAction, Reason, Verb, View
from engine.advice import Advice, advise_or_refuse, still_open
from engine.ai import hint
from engine.mechanics.goals import is_won
from engine.rules.targets import Target, target_at

_HINT_FLOOD_COST = 3


class TurnCog(FadaoCog):
    @subcommand("buy", **suggesters(Verb.BUY))
    async def buy(self, ctx: Context, card: str, pay: str | None = None) -> None:
        await self._play_typed(ctx, Verb.BUY, card, pay)

    @subcommand("exorcise", **suggesters(Verb.EXORCISE))
    async def exorcise(self, ctx: Context, card: str | None = None, pay: str | None = None) -> None:
        await self._play_typed(ctx, Verb.EXORCISE, card, pay)

    @subcommand("hero", **suggesters(Verb.HERO))
    async def hero(self, ctx: Context, card: str, pay: str | None = None) -> None:
        await self._play_typed(ctx, Verb.HERO, card, pay)

    @subcommand("choose", cards=suggest_picks)
    async def choose(self, ctx: Context, cards: str) -> None:
        here = await _here(ctx)
        await self._play(
            ctx, here, lambda view: engine.choose(typed_moves.read_picks(ctx.words, view, cards))
        )

    @subcommand("end-turn")
    async def end_turn(self, ctx: Context, confirm: bool = False) -> None:
        await self._end_turn(ctx, await _here(ctx), confirmed=confirm)

    @subcommand("undo")
    async def undo(self, ctx: Context) -> None:
        await self.tap_undo(ctx, await _here(ctx))

    @subcommand("hint")
    async def hint(self, ctx: Context) -> None:
        await self.tap_hint(ctx, await _here(ctx))

    @on_tap(Tap.TARGET)
    async def tap_target(self, ctx: Context, control: Control) -> None:
        """The board cannot name a payment, so it pays only where there is one sensible way, and else asks."""
        table, scene = await _to_move(ctx, control)
        target = _target(scene.view, Selection.parse(control.argument))
        ranked, payment = await self._advise(table, scene.view, target)
        if payment is None:
            await ctx.reply.show_panel(table, payment_screen(ctx.words, scene, target, ranked))
        else:
            await self._play(ctx, control, lambda _: target.paid_with(payment))

    @on_tap(Tap.PAYMENTS)
    async def tap_payments(self, ctx: Context, control: Control) -> None:
        table, scene = await _to_move(ctx, control)
        if chosen := next(iter(ctx.values), control.argument):
            screen = await self._payments(ctx, table, scene, Selection.parse(chosen))
        else:
            screen = which_move_screen(ctx.words, await self._with_offers(table, scene))
        await ctx.reply.show_panel(table, screen)

    @on_tap(Tap.PAY)
    async def tap_pay(self, ctx: Context, control: Control) -> None:
        selection = Selection.parse(control.argument)
        await self._pay(ctx, control, selection.with_chosen({*selection.chosen, *map(int, ctx.values)}))

    @on_tap(Tap.CALL_HERO)
    async def tap_call_hero(self, ctx: Context, control: Control) -> None:
        await self._pay(ctx, control, Selection.parse("".join(ctx.values)))

    async def _pay(self, ctx: Context, control: Control, selection: Selection) -> None:
        places = selection.chosen

        def pay(view: View) -> Action:
            if any(place >= len(view.hand) for place in places):
                raise IllegalAction(Reason.NOT_IN_HAND)
            return Action(
                selection.verb, selection.place, tuple(view.hand[place] for place in sorted(places))
            )

        await self._play(ctx, control, pay)

    @on_tap(Tap.ANSWER)
    async def tap_answer(self, ctx: Context, control: Control) -> None:
        picks = Selection.parse(control.argument).chosen | {int(value) for value in ctx.values}
        await self._play(ctx, control, lambda _: engine.choose(picks))

    @on_tap(Tap.DRAFT)
    async def tap_draft(self, ctx: Context, control: Control) -> None:
        table, scene = await _to_move(ctx, control)
        draft = Selection.parse(control.argument)
        if ctx.chose_in_menu:
            draft = redrafted(draft, ctx.values)
        if draft.verb is Verb.CHOOSE:
            screen = panel_screen(ctx.words, scene, tips=False, draft=draft)
        else:
            screen = await self._payments(ctx, table, scene, draft)
        await ctx.reply.show_panel(table, screen)

    @on_tap(Tap.END_TURN)
    async def tap_end_turn(self, ctx: Context, control: Control) -> None:
        await self._end_turn(ctx, control, confirmed=bool(control.argument))

    @on_tap(Tap.UNDO)
    async def tap_undo(self, ctx: Context, control: Control) -> None:
        def undo(table: Table) -> Table:
            moves.view_to_move(table, ctx.person, control.step)
            return moves.undo(table)

        await ctx.move(control.table, undo)

    @on_tap(Tap.HINT)
    async def tap_hint(self, ctx: Context, control: Control) -> None:
        table, scene = await _to_move(ctx, control)
        if not mode_of(table).allows_hints(table):
            raise Refusal("refuse-no-hints")
        ctx.charge(_HINT_FLOOD_COST)
        await ctx.reply.acknowledge()
        advice = await self.core.ai_worker.run_for(table, hint, scene.view, table.step)
        table, scene = await _to_move(ctx, control)
        await ctx.reply.show_panel(table, hint_screen(ctx.words, scene, advice))

    async def _play_typed(self, ctx: Context, verb: Verb, card: str | None, pay: str | None) -> None:
        """With no payment typed, the one that the panel would propose is made."""
        here = await _here(ctx)
        table, scene = await _to_move(ctx, here)
        target = typed_moves.read_target(ctx.words, scene.view, verb, card)
        if pay is None:
            payment = (await self._advise(table, scene.view, target)).payments[0]
        else:
            payment = typed_moves.read_payment(ctx.words, scene.view, target, pay)
        await self._play(ctx, here, lambda _: target.paid_with(payment))

    async def _payments(self, ctx: Context, table: Table, scene: Scene, draft: Selection) -> Screen:
        target = _target(scene.view, draft)
        ranked = (await self._advise(table, scene.view, target)).payments
        return payment_screen(ctx.words, scene, target, ranked, draft)

    async def _advise(self, table: Table, view: View, target: Target) -> Advice:
        """Raises IllegalAction if the hand cannot pay."""
        return await self.core.ai_worker.search_hand(table, advise_or_refuse, view, target)

    async def _with_offers(self, table: Table, scene: Scene) -> Scene:
        return scene._replace(offers=await self.core.panels.slow_offers(table, scene.view.seat))

    async def _end_turn(self, ctx: Context, control: Control, *, confirmed: bool) -> None:
        table, scene = await _to_move(ctx, control)
        view = scene.view
        # Where cards are passed on, that question comes first, and Undo leads back from it.
        confirmed = confirmed or is_won(view)  # The panel has just asked for this.
        may_ask = not confirmed and view.question is None and not view.switches.passing
        if may_ask and (left := await self.core.ai_worker.search_hand(table, still_open, view)):
            return await ctx.reply.show_panel(table, end_turn_confirmation(ctx.words, scene, left))
        await self._play(ctx, control, lambda _: END_TURN)
        if ctx.player.wants_tips and mode_of(table).gives_tips:
            with suppress(StorageError):
                await ctx.remember(turns_played=ctx.player.turns_played + 1)
        return None

    async def _play(self, ctx: Context, control: Control, read: Callable[[View], Action]) -> None:
        def play(table: Table) -> Table:
            action = read(moves.view_to_move(table, ctx.person, control.step))
            return mode_of(table).play(table, action)

        table = await ctx.move(control.table, play)
        if ctx.reply.tapped_in_public and table.status is Status.PLAYING:
            # Some things must be said or asked in private.
            scene = table.seen_from(table.seat_played_by(ctx.person.id))
            if scene.my_turn and (is_private(scene.view.question) or skipped_effects(ctx.words, scene)):
                await ctx.reply.show_panel(table)


async def _here(ctx: Context) -> Control:
    """A slash command acts on the state that it found, as if a button had just been drawn for it."""
    table = await ctx.game_meant()
    return Control(Tap.HAND, table.id, table.step)


async def _to_move(ctx: Context, control: Control) -> tuple[Table, Scene]:
    table = await ctx.load(control.table)
    return table, table.seen_from(moves.view_to_move(table, ctx.person, control.step).seat)


def _target(view: View, selection: Selection) -> Target:
    return target_at(view, selection.verb, selection.place)
