"""A player's moves. A button and a slash command meet in `_play`."""

from collections.abc import Callable
from contextlib import suppress

import engine
from bot.features.play import typed_moves
from bot.features.play.typed_moves import suggest_picks, suggesters
from bot.interactions.context import Visit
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
    async def buy(self, visit: Visit, card: str, pay: str | None = None) -> None:
        await self._play_typed(visit, Verb.BUY, card, pay)

    @subcommand("exorcise", **suggesters(Verb.EXORCISE))
    async def exorcise(self, visit: Visit, card: str | None = None, pay: str | None = None) -> None:
        await self._play_typed(visit, Verb.EXORCISE, card, pay)

    @subcommand("hero", **suggesters(Verb.HERO))
    async def hero(self, visit: Visit, card: str, pay: str | None = None) -> None:
        await self._play_typed(visit, Verb.HERO, card, pay)

    @subcommand("choose", cards=suggest_picks)
    async def choose(self, visit: Visit, cards: str) -> None:
        here = await _here(visit)
        await self._play(
            visit, here, lambda view: engine.choose(typed_moves.read_picks(visit.words, view, cards))
        )

    @subcommand("end-turn")
    async def end_turn(self, visit: Visit, confirm: bool = False) -> None:
        await self._end_turn(visit, await _here(visit), confirmed=confirm)

    @subcommand("undo")
    async def undo(self, visit: Visit) -> None:
        await self.tap_undo(visit, await _here(visit))

    @subcommand("hint")
    async def hint(self, visit: Visit) -> None:
        await self.tap_hint(visit, await _here(visit))

    @on_tap(Tap.TARGET)
    async def tap_target(self, visit: Visit, control: Control) -> None:
        """The board cannot name a payment, so it pays only where there is one sensible way, and else asks."""
        table, scene = await _to_move(visit, control)
        target = _target(scene.view, Selection.parse(control.argument))
        ranked, payment = await self._advise(table, scene.view, target)
        if payment is None:
            await visit.show_panel(table, payment_screen(visit.words, scene, target, ranked))
        else:
            await self._play(visit, control, lambda _: target.paid_with(payment))

    @on_tap(Tap.PAYMENTS)
    async def tap_payments(self, visit: Visit, control: Control) -> None:
        table, scene = await _to_move(visit, control)
        if chosen := next(iter(visit.values), control.argument):
            screen = await self._payments(visit, table, scene, Selection.parse(chosen))
        else:
            screen = which_move_screen(visit.words, await self._with_offers(table, scene))
        await visit.show_panel(table, screen)

    @on_tap(Tap.PAY)
    async def tap_pay(self, visit: Visit, control: Control) -> None:
        selection = Selection.parse(control.argument)
        await self._pay(visit, control, selection.with_chosen({*selection.chosen, *map(int, visit.values)}))

    @on_tap(Tap.CALL_HERO)
    async def tap_call_hero(self, visit: Visit, control: Control) -> None:
        await self._pay(visit, control, Selection.parse("".join(visit.values)))

    async def _pay(self, visit: Visit, control: Control, selection: Selection) -> None:
        places = selection.chosen

        def pay(view: View) -> Action:
            if any(place >= len(view.hand) for place in places):
                raise IllegalAction(Reason.NOT_IN_HAND)
            return Action(
                selection.verb, selection.place, tuple(view.hand[place] for place in sorted(places))
            )

        await self._play(visit, control, pay)

    @on_tap(Tap.ANSWER)
    async def tap_answer(self, visit: Visit, control: Control) -> None:
        picks = Selection.parse(control.argument).chosen | {int(value) for value in visit.values}
        await self._play(visit, control, lambda _: engine.choose(picks))

    @on_tap(Tap.DRAFT)
    async def tap_draft(self, visit: Visit, control: Control) -> None:
        table, scene = await _to_move(visit, control)
        draft = Selection.parse(control.argument)
        if visit.chose_in_menu:
            draft = redrafted(draft, visit.values)
        if draft.verb is Verb.CHOOSE:
            screen = panel_screen(visit.words, scene, tips=False, draft=draft)
        else:
            screen = await self._payments(visit, table, scene, draft)
        await visit.show_panel(table, screen)

    @on_tap(Tap.END_TURN)
    async def tap_end_turn(self, visit: Visit, control: Control) -> None:
        await self._end_turn(visit, control, confirmed=bool(control.argument))

    @on_tap(Tap.UNDO)
    async def tap_undo(self, visit: Visit, control: Control) -> None:
        def undo(table: Table) -> Table:
            moves.view_to_move(table, visit.person, control.step)
            return moves.undo(table)

        await visit.move(control.table, undo)

    @on_tap(Tap.HINT)
    async def tap_hint(self, visit: Visit, control: Control) -> None:
        table, scene = await _to_move(visit, control)
        if not mode_of(table).allows_hints(table):
            raise Refusal("refuse-no-hints")
        visit.charge(_HINT_FLOOD_COST)
        await visit.reply.acknowledge()
        advice = await self.app.ai_worker.run_for(table, hint, scene.view, table.step)
        table, scene = await _to_move(visit, control)
        await visit.show_panel(table, hint_screen(visit.words, scene, advice))

    async def _play_typed(self, visit: Visit, verb: Verb, card: str | None, pay: str | None) -> None:
        """With no payment typed, the one that the panel would propose is made."""
        here = await _here(visit)
        table, scene = await _to_move(visit, here)
        target = typed_moves.read_target(visit.words, scene.view, verb, card)
        if pay is None:
            payment = (await self._advise(table, scene.view, target)).payments[0]
        else:
            payment = typed_moves.read_payment(visit.words, scene.view, target, pay)
        await self._play(visit, here, lambda _: target.paid_with(payment))

    async def _payments(self, visit: Visit, table: Table, scene: Scene, draft: Selection) -> Screen:
        target = _target(scene.view, draft)
        ranked = (await self._advise(table, scene.view, target)).payments
        return payment_screen(visit.words, scene, target, ranked, draft)

    async def _advise(self, table: Table, view: View, target: Target) -> Advice:
        """Raises IllegalAction if the hand cannot pay."""
        return await self.app.ai_worker.search_hand(table, advise_or_refuse, view, target)

    async def _with_offers(self, table: Table, scene: Scene) -> Scene:
        return scene._replace(offers=await self.app.panels.slow_offers(table, scene.view.seat))

    async def _end_turn(self, visit: Visit, control: Control, *, confirmed: bool) -> None:
        table, scene = await _to_move(visit, control)
        view = scene.view
        # Where cards are passed on, that question comes first, and Undo leads back from it.
        confirmed = confirmed or is_won(view)  # The panel has just asked for this.
        may_ask = not confirmed and view.question is None and not view.switches.passing
        if may_ask and (left := await self.app.ai_worker.search_hand(table, still_open, view)):
            return await visit.show_panel(table, end_turn_confirmation(visit.words, scene, left))
        await self._play(visit, control, lambda _: END_TURN)
        if visit.player.wants_tips and mode_of(table).gives_tips:
            with suppress(StorageError):
                await visit.remember(turns_played=visit.player.turns_played + 1)
        return None

    async def _play(self, visit: Visit, control: Control, read: Callable[[View], Action]) -> None:
        def play(table: Table) -> Table:
            action = read(moves.view_to_move(table, visit.person, control.step))
            return mode_of(table).play(table, action)

        table = await visit.move(control.table, play)
        if visit.tapped_in_public and table.status is Status.PLAYING:
            # Some things must be said or asked in private.
            scene = table.seen_from(table.seat_played_by(visit.person.id))
            if scene.my_turn and (is_private(scene.view.question) or skipped_effects(visit.words, scene)):
                await visit.show_panel(table)


async def _here(visit: Visit) -> Control:
    """A slash command acts on the state that it found, as if a button had just been drawn for it."""
    table = await visit.game_meant()
    return Control(Tap.HAND, table.id, table.step)


async def _to_move(visit: Visit, control: Control) -> tuple[Table, Scene]:
    table = await visit.load(control.table)
    return table, table.seen_from(moves.view_to_move(table, visit.person, control.step).seat)


def _target(view: View, selection: Selection) -> Target:
    return target_at(view, selection.verb, selection.place)
