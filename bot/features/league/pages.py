"""These functions show a league's private pages to its players and its organisers."""

from bot.features.league import agreement
from bot.features.league.access import is_visible, organises
from bot.features.league.model import League, Stage
from bot.features.league.screens import organiser, player, results
from bot.features.league.store import LeagueStore
from bot.interactions.context import Context
from bot.table.lobby import new_table_id
from bot.table.model import Table
from bot.ui.screens.screen import OPTIONS_PER_MENU


async def show_leagues(ctx: Context, notice: str = "") -> None:
    """List the server's leagues, the open ones first. In a DM, list the person's own."""
    activities, guild_id = ctx.core.activities, ctx.interaction.guild_id
    if guild_id is None:
        leagues = await activities.of_user(League, ctx.person.id)
    else:
        played = await LeagueStore(ctx.core.database).played(guild_id, OPTIONS_PER_MENU)
        leagues = [*await activities.in_guild(League, guild_id), *await activities.each(League, played)]
    leagues.sort(key=lambda league: (not league.is_open, -league.created_at))
    visible = [league for league in leagues if is_visible(ctx, league)][:OPTIONS_PER_MENU]
    new_id = new_table_id() if ctx.person.organiser else None
    await ctx.reply.go_to(
        player.leagues_screen(ctx.words, visible, ctx.person.id, new_id).with_notice(notice)
    )


async def show_league(ctx: Context, league: League, page: int = 1, notice: str = "") -> None:
    if league.stage is Stage.DRAFT:
        await show_management(ctx, league, notice)
        return
    table, manages = await own_game(ctx, league), organises(ctx, league)
    screen = player.league_screen(ctx.words, league, ctx.person.id, page, table, organiser=manages)
    await ctx.reply.go_to(screen.with_notice(notice))


async def show_management(ctx: Context, league: League, notice: str = "") -> None:
    tables_in = (await ctx.core.servers.get(league.guild_id)).parent_for(league.parent_id)
    plays = agreement.has_stake(league, ctx.person.id)
    await ctx.reply.go_to(
        organiser.manage_screen(ctx.words, league, tables_in, plays=plays).with_notice(notice)
    )


async def show_games(
    ctx: Context, league: League, number: int, page: int | None = None, notice: str = ""
) -> None:
    own, manages = league.player(ctx.person.id), organises(ctx, league)
    screen = results.games_screen(ctx.words, league, number, page, own, organiser=manages)
    await ctx.reply.go_to(screen.with_notice(notice))


async def own_game(ctx: Context, league: League) -> Table | None:
    own = league.player(ctx.person.id)
    for at, match in league.undecided.items():
        if own in match.players and own in league.remaining:
            table = await ctx.core.tables.find(league.table_id(at))  # It may not have been opened yet.
            return table if table and table.is_open else None
    return None
