"""Opening, filling and starting a table."""

from collections.abc import Awaitable
from enum import StrEnum

import discord
from discord import app_commands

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
from bot.interactions.context import Deed, P, Visit
from bot.interactions.obstacles import require_usable_channel
from bot.modes import mode_of
from bot.table import invitations, lobby, moves, seats
from bot.table.model import Pace, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.parts import channel_link
from bot.ui.text import Language
from cogs.queue import TableSize, start_in_queue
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


async def _game_in_dm(visit: Visit) -> Table | None:
    own = [] if visit.interaction.guild_id else await visit.app.tables.of_user(visit.person.id)
    return next((table for table in own if mode_of(table).lives_in_dm), None)


class LobbyCog(FadaoCog):
    @subcommand("start", cards=suggest_card_sets)
    async def start(
        self,
        visit: Visit,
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
            await start_in_queue(visit, queue, pace, language)
            return
        in_dm = visit.interaction.guild_id is None
        here = None if thread and not in_dm else await opening.lobby_at_hand(visit)
        card_set = await (
            card_set_named(visit, cards) if cards else default_cards(self.app, visit.interaction.guild_id)
        )
        if in_dm and language is not None:
            await visit.remember(chosen_language=language)  # There is no board: all is in the player's.
        given = {"level": level, "pace": pace, "language": language}
        switches = {} if in_dm else {"turn_clock": clock, "invited_only": invited_only}
        guests = [guest for guest in (with_, with_2, with_3, with_4) if guest is not None]
        chosen: dict[str, object] = {
            name: value for name, value in (given | switches).items() if value is not None
        }
        chosen |= _siege_options(mode, difficulty, here)
        if here is not None and here.status is Status.LOBBY and here.host == visit.person.id:
            named = card_set if cards else None
            if guests:
                await invite_to(
                    visit, here, guests, lambda table: lobby.revise(table, visit.person, chosen, ai, named)
                )
            else:
                await self._begin(visit, here, lobby.start, chosen, ai, named)
        elif here is not None and here.status is Status.LOBBY and visit.person.id in here.players:
            if guests:
                raise Refusal("refuse-host-only")
            await self._call_host(visit, here)
        else:
            options = (await opening.default_options(visit)).but(**chosen)
            levels = [options.level] * (int(in_dm) if ai is None else ai)
            table = await with_guests(visit, await opening.draft(visit, options, card_set, levels), guests)
            await (opening.open_in_thread if thread else opening.open_by_the_rule)(visit, table)

    @subcommand("join")
    async def join(self, visit: Visit) -> None:
        await self._join(visit, await visit.find_table())

    @subcommand("leave")
    async def leave(self, visit: Visit) -> None:
        table = await visit.game_to_quit()
        # Nobody can stand in for the player of a private game, so leaving one is stopping it.
        await (self._leave(visit, table) if mode_of(table).shared else ask_to_stop(visit, table))

    @on_tap(Tap.PLAY)
    async def tap_play(self, visit: Visit, _control: Control) -> None:
        """The shortest way into a game here: one's own, the open lobby, or a new lobby with an AI in it."""
        here = await visit.table_here() or await _game_in_dm(visit)
        if here is not None and here.status is Status.LOBBY and here.channel_id is not None:
            if here.seat_of(visit.person.id) is None:
                await self._take_lobby_seat(visit, here)
            visit.charge(opening.LOBBY_FLOOD_COST)
            await visit.change(here.id, moves.repost)
        elif here is not None and here.seat_of(visit.person.id) is not None:
            await visit.show_panel(here)
        else:
            await self._open_or_join(visit, opening.open_with_an_ai(visit))

    @on_tap(Tap.PLAY_SET)
    async def tap_play_set(self, visit: Visit, control: Control) -> None:
        cards = await self.app.server_sets.load(visit.interaction.guild_id, control.argument)
        await opening.open_with_an_ai(visit, cards)

    @on_tap(Tap.IN_THREAD)
    async def tap_in_thread(self, visit: Visit, control: Control) -> None:
        await opening.accept_offer(visit, control.argument)

    @on_tap(Tap.JOIN)
    async def tap_join(self, visit: Visit, control: Control) -> None:
        await self._join(visit, await visit.load(control.table))

    @on_tap(Tap.LEAVE)
    async def tap_leave(self, visit: Visit, control: Control) -> None:
        """The game may have begun while the tap was on its way."""
        table = await visit.load(control.table)
        place = table.seat_of(visit.person.id)
        if table.status is Status.PLAYING and (place is None or not table.seats[place].yet_to_move):
            raise Refusal("refuse-already-begun")
        await self._leave(visit, table)

    @on_tap(Tap.START)
    async def tap_start(self, visit: Visit, control: Control) -> None:
        table = await visit.load(control.table)
        if table.host == visit.person.id:
            await self._begin(visit, table, lobby.begin)
        else:
            await self._call_host(visit, table)

    @on_tap(Tap.NOT_YET)
    async def tap_not_yet(self, visit: Visit, control: Control) -> None:
        await visit.show(await visit.act(control.table, lobby.answer_call))

    @on_tap(Tap.ARRANGE)
    async def tap_arrange(self, visit: Visit, control: Control) -> None:
        """A moderator may remove a seat there."""
        lobby.require_lobby(table := await visit.load(control.table))
        if not visit.person_at(table).moderator:
            lobby.require_host(table, visit.person)
        await visit.reply.privately(settings_screen(visit.words, table))

    @on_tap(Tap.ADD_AI)
    async def tap_add_ai(self, visit: Visit, control: Control) -> None:
        await self._arrange(visit, control, lobby.add_ai)

    @on_tap(Tap.EDIT_AI)
    async def tap_edit_ai(self, visit: Visit, control: Control) -> None:
        place, chosen = visit.values[0].split(".")
        if chosen == REMOVE:
            await self._arrange(visit, control, lobby.remove, int(place))
        else:
            await self._arrange(visit, control, lobby.change_ai, int(place), Level(chosen))

    @on_tap(Tap.OPTION)
    async def tap_option(self, visit: Visit, control: Control) -> None:
        await self._arrange(visit, control, lobby.toggle, SWITCHES[control.argument])

    @on_tap(Tap.DIFFICULTY)
    async def tap_difficulty(self, visit: Visit, control: Control) -> None:
        """With none, the game is no siege any more."""
        difficulty = opening.difficulty_in(control) if control.argument else None
        await self._arrange(visit, control, lobby.set_options, difficulty=difficulty)

    @on_tap(Tap.ORDER)
    async def tap_order(self, visit: Visit, control: Control) -> None:
        if visit.values[0] == RANDOM_ORDER:
            await self._arrange(visit, control, lobby.set_options, chosen_order=False)
        else:
            await self._arrange(visit, control, lobby.reorder, *map(int, visit.values[0].split(".")))

    @on_tap(Tap.CARD_SET)
    async def tap_card_set(self, visit: Visit, control: Control) -> None:
        lobby.require_host(table := await visit.load(control.table), visit.person)
        if visit.values or control.argument == KEEP_CARDS:
            cards = await card_set_named(visit, visit.values[0]) if visit.values else table.cards
            await self._arrange(visit, control, lobby.set_cards, cards)
        else:
            await visit.reply.update(card_sets_screen(visit.words, table, await card_set_options(visit)))

    @on_tap(Tap.REMATCH)
    async def tap_rematch(self, visit: Visit, control: Control) -> None:
        """The first to ask hosts a lobby like the last game's; those who ask later join it."""
        last = await self.app.tables.get(control.table)
        elsewhere = last.channel_id is None or last.channel_id != visit.interaction.channel_id
        if elsewhere and mode_of(last).shared:
            raise Refusal("refuse-rematch-elsewhere", link=channel_link(last))
        levels = [seat.ai for seat in last.seats if seat.ai is not None and not seat.began_with_person]
        difficulty = opening.difficulty_in(control) if control.argument else last.options.difficulty
        options = last.options.but(chosen_order=False, difficulty=difficulty)
        table = await opening.draft(visit, options, last.cards, levels)
        await self._open_or_join(visit, opening.open_here(visit, invitations.welcoming(table, last)))

    async def _open_or_join(self, visit: Visit, opened: Awaitable[None]) -> None:
        try:
            await opened
        except Refusal:
            if (here := visit.table) is None or here.status is not Status.LOBBY:
                raise
            await self._take_lobby_seat(visit, here)
            await visit.say(visit.words("joined"))

    async def _begin(
        self, visit: Visit, table: Table, begin: Deed[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await require_usable_channel(visit, table)
        table = await visit.act(table.id, begin, *args, **kwargs)
        await (visit.show(table) if table.play else visit.say(visit.words("lobby-terms-shown")))

    async def _call_host(self, visit: Visit, table: Table) -> None:
        visit.charge(opening.LOBBY_FLOOD_COST)
        table = await visit.act(table.id, lobby.call_host)
        await visit.say(visit.words("lobby-call-sent", pace=table.options.pace))

    async def _join(self, visit: Visit, table: Table) -> None:
        if table.status is Status.PLAYING and visit.interaction.message is None:
            return await take_seat(visit, table, None)
        table = await self._take_lobby_seat(visit, table)
        return await (visit.show(table) if visit.tapped_in_public else visit.say(visit.words("joined")))

    async def _take_lobby_seat(self, visit: Visit, table: Table) -> Table:
        await visit.sit_down()
        return await visit.act(table.id, lobby.join)

    async def _leave(self, visit: Visit, table: Table) -> None:
        table = await visit.act(table.id, seats.leave)
        if table.play is not None or mode_of(table).lives_in_dm:
            await visit.show_panel(table)
        else:
            await (visit.show(table) if visit.tapped_in_public else visit.say(visit.words("left")))

    async def _arrange(
        self, visit: Visit, control: Control, deed: Deed[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        in_settings = visit.reply.tapped_in_private and visit.interaction.guild_id is not None
        table = await visit.load(control.table)
        if in_settings and table.status is Status.LOBBY and table.step != control.step:
            notice = visit.words("refusal", reason=visit.words("refuse-stale"))
            await visit.reply.update(settings_screen(visit.words, table).with_notice(notice))
            return
        table = await visit.act(
            table.id, lambda now, by: deed(moves.require_step(now, control.step), by, *args, **kwargs)
        )
        if not in_settings:
            await visit.show(table)
        elif table.is_open:
            await visit.reply.update(settings_screen(visit.words, table))
        else:
            await visit.say(visit.words("closed-lobby"))
