"""An organiser drafts a league, and chooses when it starts."""

import asyncio

from bot.club.venue import venue_here
from bot.features.league import entry
from bot.features.league.access import league_to_manage
from bot.features.league.model import League, Stage
from bot.features.league.pages import show_management
from bot.features.league.screens import organiser
from bot.features.league.terms import LeagueTerms
from bot.interactions.card_sets import card_set_named, default_cards
from bot.interactions.context import Context
from bot.table.model import Pace
from bot.table.refusal import Refusal
from bot.ui.text import words_in, zones
from bot.ui.text.times import read_time
from engine import standard_set

MOST_OPEN_LEAGUES = 5
LONGEST_NAME = 40
_FIRST_HOURS = {Pace.LIVE: 1, Pace.SLOW: 168}


async def create(ctx: Context, league_id: int, name: str, cards_name: str | None, when: str | None) -> None:
    start = None if when is None else await _read_start(ctx, when)
    guild_id, venue, activities = ctx.managed_server(), await venue_here(ctx), ctx.core.activities
    if len(name) > LONGEST_NAME:
        raise Refusal("refuse-league-name", most=LONGEST_NAME)
    running = await activities.store.in_guild(guild_id, League.kind)
    if len({*running, league_id}) > MOST_OPEN_LEAGUES:
        raise Refusal("refuse-too-many-leagues", most=MOST_OPEN_LEAGUES)
    cards = await (card_set_named(ctx, cards_name) if cards_name else default_cards(ctx.core, guild_id))
    await ctx.core.tables.store.pin(cards)
    server = await ctx.core.servers.get(guild_id)
    language = server.language or ctx.words.language
    number = 1 + len(running) + len(await activities.store.in_guild(guild_id, League.kind, is_open=False))
    terms = LeagueTerms(hours=_FIRST_HOURS[server.pace], seat_bonus=server.seat_bonus)
    now = ctx.core.wall_clock()
    league = League(
        id=league_id,
        guild_id=guild_id,
        name=name or words_in(language)("league-default-name", number=number),
        created_at=now,
        channel_id=venue.channel_id,
        parent_id=venue.outer_id,
        language=language,
        cards=cards.digest,
        cards_name="" if cards.digest == standard_set().digest else cards.name,
        terms=terms,
        starts_at=entry.usual_start(terms, now),
    )
    await activities.open(league if start is None else entry.schedule(league, start, now))
    await show_management(ctx, await league_to_manage(ctx, league_id))


async def remember_zone(ctx: Context, typed: str) -> None:
    zone = await asyncio.to_thread(zones.read_zone, typed)
    await ctx.core.servers.change(ctx.managed_server(), zone=zone)


async def show_start_time(ctx: Context, league: League, chosen: tuple[float, str | None] | None) -> None:
    """`chosen` holds the time and the zone that the organiser has picked so far."""
    entry.require_stage(league, Stage.DRAFT, Stage.SIGN_UP)
    now = ctx.core.wall_clock()
    if chosen is None:
        start = league.starts_at if league.starts_at and league.starts_at > now else entry.next_full_hour(now)
        zone = (await ctx.core.servers.get(league.guild_id)).zone or None
    else:
        start, zone = chosen
        await ctx.core.servers.change(league.guild_id, zone=zone)
    await ctx.reply.go_to(organiser.start_time_screen(ctx.words, league, int(start), zone, now))


async def _read_start(ctx: Context, typed: str) -> float:
    server = await ctx.core.servers.get(guild_id := ctx.managed_server())
    time = await asyncio.to_thread(read_time, typed, ctx.core.wall_clock(), server.zone or None)
    if time.weekly:
        raise Refusal("refuse-league-weekly")
    if time.zone is not None:
        await ctx.core.servers.change(guild_id, zone=time.zone)
    return time.start
