"""Open a new lobby in the channel, in a thread of its own, or in the DM."""

import asyncio
from collections.abc import Sequence

import discord

from bot.club.venue import in_private_thread, thread_parent
from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.threads import UNTOLD_SECONDS, Parent, is_ours
from bot.documents.admission import require_may_play
from bot.features.lobby.inviting import count_notices, members_with, with_guests
from bot.features.siege.feature import SiegeMode
from bot.interactions.card_sets import default_cards
from bot.interactions.context import Context
from bot.interactions.obstacles import require_usable_channel
from bot.storage.preferences import OfferedLobby, ServerPreferences, ThreadRule
from bot.storage.upgrade import read_table
from bot.table import endings, lobby, moves, threads
from bot.table.draws import Drawing, for_occasion
from bot.table.model import Mode, Options, PlaceKind, Status, Table, ThreadState
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control
from bot.ui.screens.parts import channel_link
from bot.ui.screens.threads import opened_screen, thread_coming_screen
from bot.ui.text import Language, words_in
from engine import CardSet
from engine.ai import Level, Rival
from engine.cards import Pool
from engine.variants.siege import DIFFICULTIES

LOBBY_FLOOD_COST = 4


async def default_options(ctx: Context) -> Options:
    """Return the server's options, in its language or else the host's.

    Discord reports English for every server but a Community server, so English counts as no choice.
    """
    locale = Language.of_locale(ctx.interaction.guild_locale)
    server = await ctx.core.servers.get(ctx.interaction.guild_id)
    return server.options(ctx.words.language if locale is Language.ENGLISH else locale)


def siege_in(control: Control) -> SiegeMode:
    if control.argument not in map(str, DIFFICULTIES):
        raise Refusal("refuse-unknown-button")
    return SiegeMode(difficulty=int(control.argument))


async def cards_for(ctx: Context, cards: CardSet | Pool, schools: Sequence[str] = ()) -> CardSet | Drawing:
    """Return the cards for the caller's lobby.

    A host's draw in a server stays the same until a drawn game is dealt with them there, which others see.
    So neither another lobby nor a change of sets lets them fish for a draw that suits them.
    """
    if isinstance(cards, CardSet):
        return cards
    guild_id, host = ctx.interaction.guild_id, ctx.person.id
    dealt = await ctx.core.tables.store.draws_dealt(guild_id, host)
    return for_occasion(cards, guild_id, host, dealt, schools=schools)


async def draft(
    ctx: Context, mode: Mode, options: Options, cards: CardSet | Pool, ais: Sequence[Level | Rival | None]
) -> Table:
    """Build a lobby for where the caller is, but do not open it. None in `ais` means the usual AI."""
    interaction = ctx.interaction
    if interaction.context.private_channel or interaction.channel_id is None:
        raise Refusal("refuse-needs-channel")  # A panel in a group DM would show its hand to all.
    drawn = await cards_for(ctx, cards)
    if interaction.guild_id is None:
        table = lobby.new_lobby(ctx.person, None, None, options, drawn).with_place(kind=PlaceKind.DM)
    else:
        table = lobby.new_lobby(ctx.person, interaction.guild_id, interaction.channel_id, options, drawn)
        table = table.with_place(
            channel_name=_place_name(interaction), parent_id=getattr(interaction.channel, "parent_id", None)
        ).with_lobby(can_call=(await ctx.core.servers.get(interaction.guild_id)).ping_role is not None)
    table = lobby.with_options(table, mode=mode)
    for player in ais:
        table = lobby.add_ai(table, ctx.person, player)
    return table


def _place_name(interaction: discord.Interaction) -> str:
    """Name the channel, or the parent of a thread that the bot made.

    Such a thread can be named after its players, and erasing would not find their names in a later table.
    """
    place = interaction.channel
    if isinstance(place, discord.Thread) and is_ours(interaction.client, place):
        return place.parent.name if place.parent else ""
    return str(getattr(place, "name", ""))


async def lobby_at_hand(ctx: Context) -> Table | None:
    """Return the channel's table, or in a DM the person's lobby there."""
    if ctx.interaction.guild_id is not None:
        return await ctx.table_here()
    own = await ctx.core.tables.of_user(ctx.person.id)
    ctx.table = next((t for t in own if t.place.is_dm and t.status is Status.LOBBY), None)
    return ctx.table


async def open_with_an_ai(
    ctx: Context, cards: CardSet | Pool | None = None, mode: Mode | None = None
) -> None:
    options = await default_options(ctx)
    cards = cards or await default_cards(ctx.core, ctx.interaction.guild_id)
    await open_by_the_rule(ctx, await draft(ctx, mode or Mode(), options, cards, [None]))


async def open_in_mode(ctx: Context, mode: Mode) -> None:
    """Open a lobby with an AI partner, or change the mode of the one that the person already hosts here."""
    here = await lobby_at_hand(ctx)
    if here is None or here.status is not Status.LOBBY or here.host != ctx.person.id:
        return await open_with_an_ai(ctx, mode=mode)
    ctx.charge(LOBBY_FLOOD_COST)
    table = await ctx.act(here.id, lambda t, by: moves.repost(lobby.set_options(t, by, mode=mode)))
    if table.channel_id:
        return await ctx.reply.say(ctx.words("lobby-opened"))
    return await ctx.reply.show_panel(table)


async def open_by_the_rule(ctx: Context, table: Table) -> None:
    """Open the lobby where the server wants new tables."""
    server = await ctx.core.servers.get(table.guild_id)
    if server.forum_id is not None:
        stays = table.place.parent_id == server.forum_id
    else:
        stays = server.threads is not ThreadRule.ALWAYS or not isinstance(ctx.interaction.channel, Parent)
    if stays:
        return await open_here(ctx, table)
    # Here nothing shows that the first try worked, so a second leads to the first one's lobby.
    for own in await ctx.core.tables.of_user(ctx.person.id):
        hosted = own.status is Status.LOBBY and own.host == ctx.person.id
        if hosted and own.channel_id and own.place.parent_id == _parent_id(server, table):
            raise Refusal("refuse-lobby-in-thread", link=channel_link(own), offer=await _offer(ctx, table))
    return await open_in_thread(ctx, table)


async def open_here(ctx: Context, table: Table) -> None:
    if table.place.is_dm:
        return await _open_in_dm(ctx, table)
    server = await ctx.core.servers.get(table.guild_id)
    # This is checked first, so that a deserted game does not give way for nothing.
    require_may_play(server, ctx.person.id, (table.channel_id, table.place.parent_id))
    try:
        table = await _take_channel(ctx, table)
    except Refusal as refusal:
        if ctx.table is None or not _has_threads(ctx, server):
            raise
        if ctx.table.play is not None and ctx.table.seat_of(ctx.person.id) is not None:
            ctx.table = None  # Otherwise their panel would come in place of the offer.
        raise Refusal(refusal.message_id, **refusal.values, offer=await _offer(ctx, table)) from None
    if not await ctx.core.boards.answer_with_lobby(table, ctx.reply):
        await ctx.reply.say(ctx.words("lobby-opened"))
    return await count_notices(ctx, table)


async def open_in_thread(ctx: Context, table: Table) -> None:
    """If no thread can be had, the lobby is closed again and the cause is told."""
    if table.place.is_dm:
        return await _open_in_dm(ctx, table)
    ctx.table = None
    parent_id = await _usable_parent(ctx, table)
    ctx.charge(LOBBY_FLOOD_COST)
    await ctx.sit_down()
    name = words_in(table.options.language)("thread-name")
    await ctx.core.tables.open_once(threads.in_new_thread(table, parent_id, name))
    await _lead_to_thread(ctx, table.id)
    return await count_notices(ctx, table)


async def accept_offer(ctx: Context, argument: str) -> None:
    """The table takes the id that the button carries, so a second tap opens no second table."""
    (table_id, *guests), kept = (int(each, 16) for each in argument.split(".")), ctx.player.draft
    if await ctx.core.tables.store.has(table_id):
        return await _lead_to_thread(ctx, table_id)
    store = ctx.core.tables.store
    table = read_table(kept.table, await store.card_set(kept.cards), store.modes) if kept else None
    if table is None or table.id != table_id:
        raise Refusal("refuse-old-offer")
    await open_in_thread(ctx, await with_guests(ctx, table, await members_with(ctx, guests)))
    return await ctx.remember(draft=None)


async def _lead_to_thread(ctx: Context, table_id: int) -> None:
    making = asyncio.create_task(ctx.core.threads.make(table_id))
    await asyncio.wait([making], timeout=UNTOLD_SECONDS)
    if not making.done():
        await ctx.reply.go_to(thread_coming_screen(ctx.words))
    try:
        table = await making
    except REQUEST_FAILURES:
        table = await ctx.core.tables.get(table_id)  # Its job goes on trying.
    if table.place.thread not in (ThreadState.WANTED, ThreadState.MADE):
        raise Refusal("refuse-no-thread", cause=ctx.words(f"no-thread-{table.place.thread}"))
    if not table.is_open:
        raise Refusal("refuse-game-over")
    await ctx.reply.go_to(opened_screen(ctx.words, table))


async def _take_channel(ctx: Context, table: Table) -> Table:
    _require_free(here := await ctx.table_here())
    ctx.charge(LOBBY_FLOOD_COST)
    await require_usable_channel(ctx, table)
    if here is not None:
        await ctx.act(here.id, endings.give_way)
    try:
        return await ctx.open(table)
    except Refusal:
        _require_free(await ctx.table_here())  # Someone may have been a moment quicker.
        raise


async def _open_in_dm(ctx: Context, table: Table) -> None:
    if (waiting := await lobby_at_hand(ctx)) is not None:
        return await ctx.reply.show_panel(waiting)
    ctx.charge(LOBBY_FLOOD_COST)
    table = await ctx.open(table)
    if not await ctx.core.boards.answer_in_dm(table, await ctx.reply.reader(table), ctx.reply):
        await ctx.reply.show_panel(table)
    return None


async def _usable_parent(ctx: Context, table: Table) -> int:
    server = await ctx.core.servers.get(table.guild_id)
    if server.threads is ThreadRule.NEVER and server.forum_id is None:
        raise Refusal("refuse-threads-off")
    parent_id = _parent_id(server, table)
    require_may_play(server, ctx.person.id, [parent_id])
    return (await thread_parent(ctx, parent_id)).id


def _parent_id(server: ServerPreferences, table: Table) -> int:
    """A thread cannot hold another, so a table that is asked for in one goes beside it."""
    return server.forum_id or table.place.parent_id or table.channel_id or 0


def _has_threads(ctx: Context, server: ServerPreferences) -> bool:
    can_hold = isinstance(ctx.interaction.channel, Parent | discord.Thread) and not in_private_thread(ctx)
    return server.forum_id is not None or (can_hold and server.threads is not ThreadRule.NEVER)


async def _offer(ctx: Context, table: Table) -> str:
    """Remember the lobby, and return the argument of the button that opens it in a thread.

    The argument has room for the guests, but not for the table's terms.
    """
    await ctx.core.tables.store.pin(table.cards)
    alone = table.with_lobby(invitations=()).with_calls(())
    await ctx.remember(draft=OfferedLobby(cards=table.cards.digest, table=alone.model_dump_json()))
    return ".".join(f"{each:x}" for each in (table.id, *(guest.user for guest in table.lobby.invitations)))


def _require_free(here: Table | None) -> None:
    if here is not None and here.players:
        joinable = here.status is Status.LOBBY and not here.is_full
        raise Refusal("refuse-lobby-open" if joinable else "refuse-channel-taken")
