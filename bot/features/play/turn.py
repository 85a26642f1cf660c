"""A player makes a move. A button and a slash command meet in `play`."""

from collections.abc import Callable
from contextlib import suppress

from bot.features.play import typed_moves
from bot.interactions.context import Context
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
from engine import END_TURN, Action, IllegalAction, Reason, Verb, View
from engine.actions import Target
from engine.advice import Advice, advise_or_refuse, still_open
from engine.ai.explaining import explained_hint
from engine.mechanics.goals import is_won
from engine.rules.targets import target_at

_HINT_FLOOD_COST = 3


async def current_control(ctx: Context) -> Control:
    """A slash command acts on the state that it found, as if a button had just been drawn for it."""
    table = await ctx.game_meant()
    return Control(Tap.HAND, table.id, table.step)


async def _to_move(ctx: Context, control: Control) -> tuple[Table, Scene]:
    table = await ctx.load(control.table)
    return table, table.seen_from(moves.view_to_move(table, ctx.person, control.step).seat)


async def play(ctx: Context, control: Control, read: Callable[[View], Action]) -> None:
    def change(table: Table) -> Table:
        action = read(moves.view_to_move(table, ctx.person, control.step))
        return table.mode.after_move(table, moves.play(table, action))

    table = await ctx.move(control.table, change)
    if ctx.reply.tapped_in_public and table.status is Status.PLAYING:
        # A private question or a skipped effect is shown only in the panel.
        scene = table.seen_from(table.seat_played_by(ctx.person.id))
        if scene.my_turn and (is_private(scene.view.question) or skipped_effects(ctx.words, scene)):
            await ctx.reply.show_panel(table)


async def pay_with(ctx: Context, control: Control, selection: Selection) -> None:
    places = selection.chosen

    def pay(view: View) -> Action:
        if any(place >= len(view.hand) for place in places):
            raise IllegalAction(Reason.NOT_IN_HAND)
        return Action(selection.verb, selection.place, tuple(view.hand[place] for place in sorted(places)))

    await play(ctx, control, pay)


async def play_typed(ctx: Context, verb: Verb, card: str | None, pay: str | None) -> None:
    """Play a typed move. If no payment was typed, make the one that the panel would propose."""
    here = await current_control(ctx)
    table, scene = await _to_move(ctx, here)
    target = typed_moves.read_target(ctx.words, scene.view, verb, card)
    if pay is None:
        payment = (await _advise(ctx, table, scene.view, target)).payments[0]
    else:
        payment = typed_moves.read_payment(ctx.words, scene.view, target, pay)
    await play(ctx, here, lambda _: target.paid_with(payment))


async def pay_or_ask(ctx: Context, control: Control) -> None:
    """The board cannot name a payment, so it pays only where there is one sensible way, and else asks."""
    table, scene = await _to_move(ctx, control)
    target = _target(scene.view, Selection.parse(control.argument))
    ranked, payment = await _advise(ctx, table, scene.view, target)
    if payment is None:
        await ctx.reply.show_panel(table, payment_screen(ctx.words, scene, target, ranked))
    else:
        await play(ctx, control, lambda _: target.paid_with(payment))


async def show_payments(ctx: Context, control: Control) -> None:
    table, scene = await _to_move(ctx, control)
    if chosen := next(iter(ctx.values), control.argument):
        screen = await _payments(ctx, table, scene, Selection.parse(chosen))
    else:
        screen = which_move_screen(ctx.words, await _with_offers(ctx, table, scene))
    await ctx.reply.show_panel(table, screen)


async def show_draft(ctx: Context, control: Control) -> None:
    table, scene = await _to_move(ctx, control)
    draft = Selection.parse(control.argument)
    if ctx.chose_in_menu:
        draft = redrafted(draft, ctx.values)
    if draft.verb is Verb.CHOOSE:
        screen = panel_screen(ctx.words, scene, tips=False, draft=draft)
    else:
        screen = await _payments(ctx, table, scene, draft)
    await ctx.reply.show_panel(table, screen)


async def end_turn(ctx: Context, control: Control, *, confirmed: bool) -> None:
    table, scene = await _to_move(ctx, control)
    view = scene.view
    # Where cards are passed on, that question comes first, and Undo leads back from it.
    confirmed = confirmed or is_won(view)  # The panel has just asked for this.
    may_ask = not confirmed and view.question is None and not view.switches.passing
    if may_ask and (left := await ctx.core.ai_worker.search_hand(table, still_open, view)):
        return await ctx.reply.show_panel(table, end_turn_confirmation(ctx.words, scene, left))
    await play(ctx, control, lambda _: END_TURN)
    if ctx.player.wants_tips and table.mode.gives_tips:
        with suppress(StorageError):
            await ctx.remember(turns_played=ctx.player.turns_played + 1)
    return None


async def undo(ctx: Context, control: Control) -> None:
    def change(table: Table) -> Table:
        moves.view_to_move(table, ctx.person, control.step)
        return moves.undo(table)

    await ctx.move(control.table, change)


async def show_hint(ctx: Context, control: Control) -> None:
    table, scene = await _to_move(ctx, control)
    if not table.mode.allows_hints(table):
        raise Refusal("refuse-no-hints")
    ctx.charge(_HINT_FLOOD_COST)
    await ctx.reply.acknowledge()
    advice = await ctx.core.ai_worker.run_for(table, explained_hint, scene.view, table.step)
    table, scene = await _to_move(ctx, control)
    await ctx.reply.show_panel(table, hint_screen(ctx.words, scene, advice))


async def _payments(ctx: Context, table: Table, scene: Scene, draft: Selection) -> Screen:
    target = _target(scene.view, draft)
    ranked = (await _advise(ctx, table, scene.view, target)).payments
    return payment_screen(ctx.words, scene, target, ranked, draft)


async def _advise(ctx: Context, table: Table, view: View, target: Target) -> Advice:
    """Raise IllegalAction if the hand cannot pay."""
    return await ctx.core.ai_worker.search_hand(table, advise_or_refuse, view, target)


async def _with_offers(ctx: Context, table: Table, scene: Scene) -> Scene:
    return scene._replace(offers=await ctx.core.panels.slow_offers(table, scene.view.seat))


def _target(view: View, selection: Selection) -> Target:
    return target_at(view, selection.verb, selection.place)
