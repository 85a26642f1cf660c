"""Opening, filling and starting a table."""

from collections.abc import Awaitable
from enum import StrEnum

import discord
from discord import app_commands

from bot.features.card_sets.feature import CardSetsFeature
from bot.features.card_sets.offered import card_set_named, card_set_options, default_cards, suggest_card_sets
from bot.features.lobby import opening
from bot.features.lobby.inviting import invite_to, with_guests
from bot.features.lobby.settings_screen import (
    KEEP_CARDS,
    RANDOM_ORDER,
    REMOVE,
    SWITCHES,
    card_sets_screen,
    settings_screen,
)
from bot.features.queue.feature import TableSize, start_in_queue
from bot.interactions.context import Context, P, TableChange
from bot.interactions.obstacles import require_usable_channel
from bot.modes import mode_of
from bot.table import invitations, lobby, moves, seats
from bot.table.model import Pace, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.parts import channel_link
from bot.ui.text import Language
from cogs.seats import ask_to_stop, take_seat
from cogs.support.base import FadaoCog, on_tap, subcommand
from engine.ai import Level
from engine.variants.siege import USUAL_DIFFICULTY


class WayToPlay(StrEnum):
    PRINTED = "printed"
    SIEGE = "siege"


def _siege_options(
    mode: WayToPlay | None, difficulty: int | None, here: Table | None
) -> dict[str, int | None]:
    """A difficulty alone means a siege."""
    if mode is WayToPlay.PRINTED and difficulty is not None:
        raise Refusal("refuse-difficulty-without-siege")
    if mode is WayToPlay.SIEGE and difficulty is None:
        arranged = here.options.difficulty if here and here.status is Status.LOBBY else None
        difficulty = arranged or USUAL_DIFFICULTY
    return {} if mode is None and difficulty is None else {"difficulty": difficulty}


async def _game_in_dm(ctx: Context) -> Table | None:
    own = [] if ctx.interaction.guild_id else await ctx.core.tables.of_user(ctx.person.id)
    return next((table for table in own if mode_of(table).lives_in_dm), None)


class LobbyCog(FadaoCog):
    @subcommand("start", cards=suggest_card_sets)
    async def start(
        self,
        ctx: Context,
        ai: app_commands.Range[int, 0, 4] | None = None,
        level: Level | None = None,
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
        in_dm = ctx.interaction.guild_id is None
        here = None if thread and not in_dm else await opening.lobby_at_hand(ctx)
        card_set = await (
            card_set_named(ctx, cards) if cards else default_cards(self.core, ctx.interaction.guild_id)
        )
        if in_dm and language is not None:
            await ctx.remember(chosen_language=language)  # There is no board: all is in the player's.
        given = {"level": level, "pace": pace, "language": language}
        switches = {} if in_dm else {"turn_clock": clock, "invited_only": invited_only}
        guests = [guest for guest in (with_, with_2, with_3, with_4) if guest is not None]
        chosen: dict[str, object] = {
            name: value for name, value in (given | switches).items() if value is not None
        }
        chosen |= _siege_options(mode, difficulty, here)
        if here is not None and here.status is Status.LOBBY and here.host == ctx.person.id:
            named = card_set if cards else None
            if guests:
                await invite_to(
                    ctx, here, guests, lambda table: lobby.revise(table, ctx.person, chosen, ai, named)
                )
            else:
                await self._begin(ctx, here, lobby.start, chosen, ai, named)
        elif here is not None and here.status is Status.LOBBY and ctx.person.id in here.players:
            if guests:
                raise Refusal("refuse-host-only")
            await self._call_host(ctx, here)
        else:
            options = (await opening.default_options(ctx)).but(**chosen)
            levels = [options.level] * (int(in_dm) if ai is None else ai)
            table = await with_guests(ctx, await opening.draft(ctx, options, card_set, levels), guests)
            await (opening.open_in_thread if thread else opening.open_by_the_rule)(ctx, table)

    @subcommand("join")
    async def join(self, ctx: Context) -> None:
        await self._join(ctx, await ctx.find_table())

    @subcommand("leave")
    async def leave(self, ctx: Context) -> None:
        table = await ctx.game_to_quit()
        # Nobody can stand in for the player of a private game, so leaving one is stopping it.
        await (self._leave(ctx, table) if mode_of(table).shared else ask_to_stop(ctx, table))

    @on_tap(Tap.PLAY)
    async def tap_play(self, ctx: Context, _control: Control) -> None:
        """The shortest way into a game here: one's own, the open lobby, or a new lobby with an AI in it."""
        here = await ctx.table_here() or await _game_in_dm(ctx)
        if here is not None and here.status is Status.LOBBY and here.channel_id is not None:
            if here.seat_of(ctx.person.id) is None:
                await self._take_lobby_seat(ctx, here)
            ctx.charge(opening.LOBBY_FLOOD_COST)
            await ctx.change(here.id, moves.repost)
        elif here is not None and here.seat_of(ctx.person.id) is not None:
            await ctx.reply.show_panel(here)
        else:
            await self._open_or_join(ctx, opening.open_with_an_ai(ctx))

    @on_tap(Tap.PLAY_SET)
    async def tap_play_set(self, ctx: Context, control: Control) -> None:
        cards = await self.core.feature(CardSetsFeature).store.load(
            ctx.interaction.guild_id, control.argument
        )
        await opening.open_with_an_ai(ctx, cards)

    @on_tap(Tap.IN_THREAD)
    async def tap_in_thread(self, ctx: Context, control: Control) -> None:
        await opening.accept_offer(ctx, control.argument)

    @on_tap(Tap.JOIN)
    async def tap_join(self, ctx: Context, control: Control) -> None:
        await self._join(ctx, await ctx.load(control.table))

    @on_tap(Tap.LEAVE)
    async def tap_leave(self, ctx: Context, control: Control) -> None:
        """The game may have begun while the tap was on its way."""
        table = await ctx.load(control.table)
        place = table.seat_of(ctx.person.id)
        if table.status is Status.PLAYING and (place is None or not table.seats[place].yet_to_move):
            raise Refusal("refuse-already-begun")
        await self._leave(ctx, table)

    @on_tap(Tap.START)
    async def tap_start(self, ctx: Context, control: Control) -> None:
        table = await ctx.load(control.table)
        if table.host == ctx.person.id:
            await self._begin(ctx, table, lobby.begin)
        else:
            await self._call_host(ctx, table)

    @on_tap(Tap.NOT_YET)
    async def tap_not_yet(self, ctx: Context, control: Control) -> None:
        await ctx.reply.show(await ctx.act(control.table, lobby.answer_call))

    @on_tap(Tap.ARRANGE)
    async def tap_arrange(self, ctx: Context, control: Control) -> None:
        """A moderator may remove a seat there."""
        lobby.require_lobby(table := await ctx.load(control.table))
        if not ctx.person_at(table).moderator:
            lobby.require_host(table, ctx.person)
        await ctx.reply.privately(settings_screen(ctx.words, table))

    @on_tap(Tap.ADD_AI)
    async def tap_add_ai(self, ctx: Context, control: Control) -> None:
        await self._arrange(ctx, control, lobby.add_ai)

    @on_tap(Tap.EDIT_AI)
    async def tap_edit_ai(self, ctx: Context, control: Control) -> None:
        place, chosen = ctx.values[0].split(".")
        if chosen == REMOVE:
            await self._arrange(ctx, control, lobby.remove, int(place))
        else:
            await self._arrange(ctx, control, lobby.change_ai, int(place), Level(chosen))

    @on_tap(Tap.OPTION)
    async def tap_option(self, ctx: Context, control: Control) -> None:
        await self._arrange(ctx, control, lobby.toggle, SWITCHES[control.argument])

    @on_tap(Tap.DIFFICULTY)
    async def tap_difficulty(self, ctx: Context, control: Control) -> None:
        """With none, the game is no siege any more."""
        difficulty = opening.difficulty_in(control) if control.argument else None
        await self._arrange(ctx, control, lobby.set_options, difficulty=difficulty)

    @on_tap(Tap.ORDER)
    async def tap_order(self, ctx: Context, control: Control) -> None:
        if ctx.values[0] == RANDOM_ORDER:
            await self._arrange(ctx, control, lobby.set_options, chosen_order=False)
        else:
            await self._arrange(ctx, control, lobby.reorder, *map(int, ctx.values[0].split(".")))

    @on_tap(Tap.CARD_SET)
    async def tap_card_set(self, ctx: Context, control: Control) -> None:
        lobby.require_host(table := await ctx.load(control.table), ctx.person)
        if ctx.values or control.argument == KEEP_CARDS:
            cards = await card_set_named(ctx, ctx.values[0]) if ctx.values else table.cards
            await self._arrange(ctx, control, lobby.set_cards, cards)
        else:
            await ctx.reply.update(card_sets_screen(ctx.words, table, await card_set_options(ctx)))

    @on_tap(Tap.REMATCH)
    async def tap_rematch(self, ctx: Context, control: Control) -> None:
        """The first to ask hosts a lobby like the last game's; those who ask later join it."""
        last = await self.core.tables.get(control.table)
        elsewhere = last.channel_id is None or last.channel_id != ctx.interaction.channel_id
        if elsewhere and mode_of(last).shared:
            raise Refusal("refuse-rematch-elsewhere", link=channel_link(last))
        levels = [seat.ai for seat in last.seats if seat.ai is not None and not seat.began_with_person]
        difficulty = opening.difficulty_in(control) if control.argument else last.options.difficulty
        options = last.options.but(chosen_order=False, difficulty=difficulty)
        table = await opening.draft(ctx, options, last.cards, levels)
        await self._open_or_join(ctx, opening.open_here(ctx, invitations.welcoming(table, last)))

    async def _open_or_join(self, ctx: Context, opened: Awaitable[None]) -> None:
        try:
            await opened
        except Refusal:
            if (here := ctx.table) is None or here.status is not Status.LOBBY:
                raise
            await self._take_lobby_seat(ctx, here)
            await ctx.reply.say(ctx.words("joined"))

    async def _begin(
        self, ctx: Context, table: Table, begin: TableChange[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await require_usable_channel(ctx, table)
        table = await ctx.act(table.id, begin, *args, **kwargs)
        await (ctx.reply.show(table) if table.play else ctx.reply.say(ctx.words("lobby-terms-shown")))

    async def _call_host(self, ctx: Context, table: Table) -> None:
        ctx.charge(opening.LOBBY_FLOOD_COST)
        table = await ctx.act(table.id, lobby.call_host)
        await ctx.reply.say(ctx.words("lobby-call-sent", pace=table.options.pace))

    async def _join(self, ctx: Context, table: Table) -> None:
        if table.status is Status.PLAYING and ctx.interaction.message is None:
            return await take_seat(ctx, table, None)
        table = await self._take_lobby_seat(ctx, table)
        return await (
            ctx.reply.show(table) if ctx.reply.tapped_in_public else ctx.reply.say(ctx.words("joined"))
        )

    async def _take_lobby_seat(self, ctx: Context, table: Table) -> Table:
        await ctx.sit_down()
        return await ctx.act(table.id, lobby.join)

    async def _leave(self, ctx: Context, table: Table) -> None:
        table = await ctx.act(table.id, seats.leave)
        if table.play is not None or mode_of(table).lives_in_dm:
            await ctx.reply.show_panel(table)
        else:
            await (ctx.reply.show(table) if ctx.reply.tapped_in_public else ctx.reply.say(ctx.words("left")))

    async def _arrange(
        self, ctx: Context, control: Control, change: TableChange[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        in_settings = ctx.reply.tapped_in_private and ctx.interaction.guild_id is not None
        table = await ctx.load(control.table)
        if in_settings and table.status is Status.LOBBY and table.step != control.step:
            notice = ctx.words("refusal", reason=ctx.words("refuse-stale"))
            await ctx.reply.update(settings_screen(ctx.words, table).with_notice(notice))
            return
        table = await ctx.act(
            table.id, lambda now, by: change(moves.require_step(now, control.step), by, *args, **kwargs)
        )
        if not in_settings:
            await ctx.reply.show(table)
        elif table.is_open:
            await ctx.reply.update(settings_screen(ctx.words, table))
        else:
            await ctx.reply.say(ctx.words("closed-lobby"))
