"""These commands and buttons open, fill and start a table."""

import discord
from discord import app_commands

from bot.features.lobby import calling, hosting, joining, opening
from bot.features.lobby.hosting import WayToPlay
from bot.features.lobby.inviting import invite_to, members_with
from bot.features.lobby.open_tables import open_tables
from bot.features.lobby.opponents_screen import opponents_screen
from bot.features.lobby.screens import (
    invite_screen,
    settings_screen,
)
from bot.features.queue.feature import TableSize, start_in_queue
from bot.features.seats.feature import ask_to_stop
from bot.interactions.card_sets import suggest_card_sets
from bot.interactions.context import Context
from bot.table import invitations, lobby
from bot.table.model import Mode, Pace
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.lobby_settings import RANDOM_ORDER, SWITCHES
from bot.ui.text import Language
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine.ai import Level, Rival


class LobbyCog(FadaoCog):
    @subcommand("start", cards=suggest_card_sets)
    async def start(
        self,
        ctx: Context,
        ai: app_commands.Range[int, 0, 4] | None = None,
        level: Level | None = None,
        rival: Rival | None = None,
        pace: Pace | None = None,
        language: Language | None = None,
        cards: str | None = None,
        thread: bool = False,
        queue: TableSize | None = None,
        clock: bool | None = None,
        invited_only: bool | None = None,
        with_: discord.User | None = None,
        with_2: discord.User | None = None,
        with_3: discord.User | None = None,
        with_4: discord.User | None = None,
        mode: WayToPlay | None = None,
        difficulty: app_commands.Range[int, 1, 5] | None = None,
    ) -> None:
        if queue is not None:
            await start_in_queue(ctx, queue, pace, language)
            return
        guests = [guest for guest in (with_, with_2, with_3, with_4) if guest is not None]
        await hosting.start(
            ctx,
            guests,
            ai=ai,
            rival=rival,
            cards=cards,
            thread=thread,
            mode=mode,
            difficulty=difficulty,
            level=level,
            pace=pace,
            language=language,
            turn_clock=clock,
            invited_only=invited_only,
        )

    @subcommand("join")
    async def join(self, ctx: Context) -> None:
        await joining.join(ctx, await ctx.find_table())

    @subcommand("leave")
    async def leave(self, ctx: Context) -> None:
        table = await ctx.game_to_quit()
        # Nobody can stand in for the player of a private game, so leaving one is stopping it.
        await (joining.leave(ctx, table) if table.place.is_shared else ask_to_stop(ctx, table))

    @on_tap(Tap.PLAY_SET)
    async def tap_play_set(self, ctx: Context, control: Control) -> None:
        cards = await self.core.server_sets.load(ctx.interaction.guild_id, control.argument)
        await opening.open_with_an_ai(ctx, cards)

    @on_tap(Tap.IN_THREAD)
    async def tap_in_thread(self, ctx: Context, control: Control) -> None:
        await opening.accept_offer(ctx, control.argument)

    @on_tap(Tap.JOIN)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        await joining.join(ctx, await ctx.load(control.table))

    @on_tap(Tap.START)
    async def tap_start(self, ctx: Context, control: Control) -> None:
        table = await ctx.load(control.table)
        if table.host == ctx.person.id:
            await hosting.begin(ctx, table, lobby.begin)
        else:
            await hosting.call_host(ctx, table)

    @on_tap(Tap.NOT_YET)
    async def tap_not_yet(self, ctx: Context, control: Control) -> None:
        await ctx.reply.show(await ctx.act(control.table, lobby.answer_call))

    @on_tap(Tap.ARRANGE)
    async def tap_arrange(self, ctx: Context, control: Control) -> None:
        """Show the lobby's settings to its host, or to a moderator, who may remove a seat there."""
        lobby.require_lobby(table := await ctx.load(control.table))
        if not ctx.person_at(table).moderator:
            lobby.require_host(table, ctx.person)
        await ctx.reply.privately(settings_screen(ctx.words, table))

    @on_tap(Tap.ADD_AI)
    async def tap_add_ai(self, ctx: Context, control: Control) -> None:
        await hosting.arrange(ctx, control, lobby.add_ai)

    @on_tap(Tap.EDIT_AI)
    async def tap_edit_ai(self, ctx: Context, control: Control) -> None:
        await hosting.edit_seat(ctx, control)

    @on_tap(Tap.OPTION)
    async def tap_option(self, ctx: Context, control: Control) -> None:
        await hosting.arrange(ctx, control, lobby.toggle, SWITCHES[control.argument])

    @on_tap(Tap.DIFFICULTY)
    async def tap_difficulty(self, ctx: Context, control: Control) -> None:
        """Set the siege's difficulty. A button with no argument turns the siege off."""
        mode = opening.siege_in(control) if control.argument else Mode()
        await hosting.arrange(ctx, control, lobby.set_options, mode=mode)

    @on_tap(Tap.ORDER)
    async def tap_order(self, ctx: Context, control: Control) -> None:
        if ctx.values[0] == RANDOM_ORDER:
            await hosting.arrange(ctx, control, lobby.set_options, chosen_order=False)
        else:
            await hosting.arrange(ctx, control, lobby.reorder, *map(int, ctx.values[0].split(".")))

    @on_tap(Tap.INVITE)
    async def tap_invite(self, ctx: Context, control: Control) -> None:
        lobby.require_host(table := await ctx.load(control.table), ctx.person)
        if ctx.values:
            await invite_to(
                ctx, table, await members_with(ctx, map(int, ctx.values)), lambda current: current
            )
        else:
            await ctx.reply.privately(invite_screen(ctx.words, table))

    @on_tap(Tap.WITHDRAW_INVITATION)
    async def tap_withdraw(self, ctx: Context, control: Control) -> None:
        table = await ctx.act(control.table, invitations.withdraw, int(control.argument))
        await ctx.reply.privately(invite_screen(ctx.words, table))

    @on_tap(Tap.ACCEPT_INVITATION)
    async def tap_accept(self, ctx: Context, control: Control) -> None:
        await ctx.sit_down()
        await ctx.reply.show(await ctx.act(control.table, invitations.accept))

    @on_tap(Tap.DECLINE_INVITATION)
    async def tap_decline(self, ctx: Context, control: Control) -> None:
        await ctx.reply.show(await ctx.act(control.table, invitations.decline))

    @on_tap(Tap.OPPONENTS)
    async def tap_opponents(self, ctx: Context, _control: Control) -> None:
        if ctx.interaction.guild_id is None:
            raise Refusal("refuse-opponents-in-dm")
        await ctx.reply.go_to(opponents_screen(ctx.words, await open_tables(ctx)))

    @on_tap(Tap.PLAY)
    async def tap_play(self, ctx: Context, _control: Control) -> None:
        await joining.play(ctx)

    @on_tap(Tap.LEAVE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        await joining.leave_by_button(ctx, control)

    @on_tap(Tap.REMATCH)
    async def tap_rematch(self, ctx: Context, control: Control) -> None:
        await joining.rematch(ctx, control)

    @on_tap(Tap.JOIN_LISTED)
    async def tap_join_listed(self, ctx: Context, control: Control) -> None:
        await joining.join_listed(ctx, control)

    @on_tap(Tap.CARD_SET)
    async def tap_card_set(self, ctx: Context, control: Control) -> None:
        await hosting.choose_cards(ctx, control)

    @on_tap(Tap.SCHOOLS)
    async def tap_schools(self, ctx: Context, control: Control) -> None:
        await hosting.choose_schools(ctx, control)

    @on_tap(Tap.CALL_PLAYERS)
    async def tap_call_players(self, ctx: Context, control: Control) -> None:
        await calling.call_players(ctx, await ctx.load(control.table))
