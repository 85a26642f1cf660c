"""A host opens a lobby, arranges it and starts its game."""

from collections.abc import Sequence
from enum import StrEnum

from bot.features.lobby import opening
from bot.features.lobby.inviting import Guest, invite_to, with_guests
from bot.features.lobby.screens import (
    KEEP_CARDS,
    RANDOM_SCHOOLS,
    card_sets_screen,
    rivals_screen,
    schools_screen,
    settings_screen,
)
from bot.features.siege.feature import SiegeMode
from bot.interactions.card_sets import card_set_named, card_set_options, cards_behind, default_cards
from bot.interactions.context import Context, P, TableChange
from bot.interactions.obstacles import require_usable_channel
from bot.table import lobby, moves
from bot.table.draws import Drawing
from bot.table.model import Mode, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control
from bot.ui.screens.lobby_settings import CHOOSE_RIVAL, REMOVE
from engine.ai import Level, Rival
from engine.cards import CardSet, Pool

_ONLY_AMONG_PEOPLE = ("turn_clock", "invited_only")


class WayToPlay(StrEnum):
    PRINTED = "printed"
    SIEGE = "siege"


async def start(
    ctx: Context,
    guests: Sequence[Guest],
    *,
    ai: int | None,
    rival: Rival | None,
    cards: str | None,
    thread: bool,
    mode: WayToPlay | None,
    difficulty: int | None,
    **options: object,
) -> None:
    """Open a lobby, or start the caller's own. `options` are fields of `Options`, each None if not given."""
    in_dm = ctx.interaction.guild_id is None
    here = None if thread and not in_dm else await opening.lobby_at_hand(ctx)
    card_set = await (
        card_set_named(ctx, cards) if cards else default_cards(ctx.core, ctx.interaction.guild_id)
    )
    chosen = {name: value for name, value in options.items() if value is not None}
    if in_dm:
        chosen = {name: value for name, value in chosen.items() if name not in _ONLY_AMONG_PEOPLE}
        if "language" in chosen:  # A DM has no board, so all of it is in the player's language.
            await ctx.remember(chosen_language=chosen["language"])
    rules = _chosen_mode(mode, difficulty, here)
    if here is not None and here.status is Status.LOBBY and here.host == ctx.person.id:
        named = await _other_cards(ctx, here, card_set) if cards else None
        chosen["mode"] = rules or here.mode
        if guests:
            await invite_to(
                ctx, here, guests, lambda table: lobby.revise(table, ctx.person, chosen, ai, named, rival)
            )
        else:
            await begin(ctx, here, lobby.start, chosen, ai, named, rival)
    elif here is not None and here.status is Status.LOBBY and ctx.person.id in here.players:
        if guests:
            raise Refusal("refuse-host-only")
        await call_host(ctx, here)
    else:
        terms = (await opening.default_options(ctx)).but(**chosen)
        levels = [terms.level] * (int(in_dm) if ai is None else ai)
        draft = await opening.draft(ctx, rules or Mode(), terms, card_set, levels)
        table = await with_guests(ctx, lobby.seat_rival(draft, ctx.person, rival), guests)
        await (opening.open_in_thread if thread else opening.open_by_the_rule)(ctx, table)


async def begin(
    ctx: Context, table: Table, change: TableChange[P], *args: P.args, **kwargs: P.kwargs
) -> None:
    await require_usable_channel(ctx, table)
    table = await ctx.act(table.id, change, *args, **kwargs)
    await (ctx.reply.show(table) if table.play else ctx.reply.say(ctx.words("lobby-terms-shown")))


async def call_host(ctx: Context, table: Table) -> None:
    ctx.charge(opening.LOBBY_FLOOD_COST)
    table = await ctx.act(table.id, lobby.call_host)
    await ctx.reply.say(ctx.words("lobby-call-sent", pace=table.options.pace))


async def arrange(
    ctx: Context, control: Control, change: TableChange[P], *args: P.args, **kwargs: P.kwargs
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


async def edit_seat(ctx: Context, control: Control) -> None:
    """Act on a choice in the menu of seats or of rivals. The button that leads back comes with no choice."""
    place, _, chosen = "".join(ctx.values).partition(".")
    if not chosen:
        await arrange(ctx, control, lobby.set_options)
    elif chosen == REMOVE:
        await arrange(ctx, control, lobby.remove, int(place))
    elif chosen == CHOOSE_RIVAL:
        lobby.require_host(table := await ctx.load(control.table), ctx.person)
        await ctx.reply.update(rivals_screen(ctx.words, moves.require_step(table, control.step), int(place)))
    else:
        player = Rival(chosen) if chosen in list(Rival) else Level(chosen)
        await arrange(ctx, control, lobby.change_ai, int(place), player)


async def choose_cards(ctx: Context, control: Control) -> None:
    lobby.require_host(table := await ctx.load(control.table), ctx.person)
    if ctx.values and (cards := await _other_cards(ctx, table, await card_set_named(ctx, ctx.values[0]))):
        await arrange(ctx, control, lobby.set_cards, cards)
    elif ctx.values or control.argument == KEEP_CARDS:
        await arrange(ctx, control, lobby.set_options)
    else:
        await ctx.reply.update(card_sets_screen(ctx.words, table, await card_set_options(ctx)))


async def choose_schools(ctx: Context, control: Control) -> None:
    lobby.require_host(table := await ctx.load(control.table), ctx.person)
    if not isinstance(pool := await cards_behind(ctx.core, table), Pool):
        raise Refusal("refuse-set-gone")
    if ctx.values or control.argument == RANDOM_SCHOOLS:
        await arrange(ctx, control, lobby.set_cards, await opening.cards_for(ctx, pool, ctx.values))
    else:
        await ctx.reply.update(schools_screen(ctx.words, table, pool))


async def _other_cards(ctx: Context, table: Table, cards: CardSet | Pool) -> CardSet | Drawing | None:
    """Return None for the pool that the lobby has drawn from, since naming it again keeps the draw."""
    if table.draw is not None and table.draw.pool == cards.digest:
        return None
    return await opening.cards_for(ctx, cards)


def _chosen_mode(way: WayToPlay | None, difficulty: int | None, here: Table | None) -> Mode | None:
    """A difficulty alone means a siege, and a siege alone keeps the difficulty that the lobby has."""
    if difficulty is not None:
        if way is WayToPlay.PRINTED:
            raise Refusal("refuse-difficulty-without-siege")
        return SiegeMode(difficulty=difficulty)
    if way is WayToPlay.SIEGE:
        return (
            here.mode
            if here and here.status is Status.LOBBY and isinstance(here.mode, SiegeMode)
            else SiegeMode()
        )
    return None if way is None else Mode()
