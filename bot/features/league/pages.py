"""Showing a league's private pages, for its players' and its organisers' buttons alike."""

from bot.features.league import agreement
from bot.features.league.access import is_visible, organises
from bot.features.league.model import League, Stage
from bot.features.league.screens import organiser, player, results
from bot.interactions.context import Visit
from bot.table.lobby import new_table_id
from bot.table.model import Table
from bot.ui.screens.screen import OPTIONS_PER_MENU


async def show_leagues(visit: Visit, notice: str = "") -> None:
    """The server's, the open ones first; in a DM, one's own."""
    activities, guild_id = visit.app.activities, visit.interaction.guild_id
    if guild_id is None:
        leagues = await activities.of_user(League, visit.person.id)
    else:
        played = await activities.store.leagues_played(guild_id, OPTIONS_PER_MENU)
        leagues = [*await activities.in_guild(League, guild_id), *await activities.each(League, played)]
    leagues.sort(key=lambda league: (not league.is_open, -league.created_at))
    visible = [league for league in leagues if is_visible(visit, league)][:OPTIONS_PER_MENU]
    new_id = new_table_id() if visit.person.organiser else None
    await visit.go_to(
        player.leagues_screen(visit.words, visible, visit.person.id, new_id).with_notice(notice)
    )


async def show_league(visit: Visit, league: League, page: int = 1, notice: str = "") -> None:
    if league.stage is Stage.DRAFT:
        await show_management(visit, league, notice)
        return
    table, manages = await own_game(visit, league), organises(visit, league)
    screen = player.league_screen(visit.words, league, visit.person.id, page, table, organiser=manages)
    await visit.go_to(screen.with_notice(notice))


async def show_management(visit: Visit, league: League, notice: str = "") -> None:
    tables_in = (await visit.app.servers.get(league.guild_id)).parent_for(league.parent_id)
    plays = agreement.has_stake(league, visit.person.id)
    await visit.go_to(
        organiser.manage_screen(visit.words, league, tables_in, plays=plays).with_notice(notice)
    )


async def show_games(
    visit: Visit, league: League, number: int, page: int | None = None, notice: str = ""
) -> None:
    own, manages = league.player(visit.person.id), organises(visit, league)
    screen = results.games_screen(visit.words, league, number, page, own, organiser=manages)
    await visit.go_to(screen.with_notice(notice))


async def own_game(visit: Visit, league: League) -> Table | None:
    own = league.player(visit.person.id)
    for at, match in league.undecided.items():
        if own in match.players and own in league.remaining:
            table = await visit.app.tables.find(league.table_id(at))  # It may not have been opened yet.
            return table if table and table.is_open else None
    return None
